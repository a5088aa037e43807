// Chooses the interface's language before the first paint, and words the static shell in it.
// It is ES5, since the notice for browsers that are too old needs it too.
(function () {
  /** @type {Record<string, Record<string, string>>} Each language's direction and shell messages, which the build fills in. */
  // @ts-expect-error The build defines it.
  var shells = SHELLS;
  var page = document.documentElement;

  /**
   * The first of some tags that has an interface, else the browser's first, else English.
   * @param {(string | null | undefined)[]} tags
   */
  function choose(tags) {
    var only = page.getAttribute("data-only-language");
    var codes = (only ? [only] : tags.concat(navigator.languages || navigator.language)).map(function (tag) {
      return (tag || "").toLowerCase().split(/[-_]/)[0];
    });
    return codes.filter(function (code) { return Object.keys(shells).indexOf(code) >= 0; })[0] || "en";
  }

  /**
   * What a storage holds under a key, unless it is blocked.
   * @param {"localStorage" | "sessionStorage"} kind
   * @param {string} key
   */
  function stored(kind, key) {
    try {
      return window[kind].getItem(key);
    } catch (blocked) { // eslint-disable-line no-unused-vars -- ES5 must name it.
      return null;
    }
  }

  /** Words each element whose message is at hand, and names the manifest in the page's language. */
  function word() {
    Array.prototype.forEach.call(document.querySelectorAll("[data-say]"), function (element) {
      var text = shells[page.lang][element.getAttribute("data-say")];
      if (text && element.textContent !== text) element.textContent = text;
    });
    var manifest = document.querySelector("link[rel=manifest]");
    var address = page.lang === "en" ? "manifest.webmanifest" : "manifest." + page.lang + ".webmanifest";
    if (manifest && manifest.getAttribute("href") !== address) manifest.setAttribute("href", address);
  }

  /** Fetches the wording of the rare notices, which are in English until it comes. */
  function fetchNotices() {
    if (page.lang === "en" || shells[page.lang].crashed) return;
    document.head.appendChild(document.createElement("script")).src = (page.getAttribute("data-build") || "") + "notices.js";
  }

  /**
   * Takes more messages.
   * @param {typeof shells} more
   */
  function learn(more) {
    for (var code in more) for (var id in more[code]) shells[code][id] = more[code][id];
    word();
  }

  /**
   * Puts the page into a language.
   * @param {string} code
   */
  function show(code) {
    page.lang = code;
    page.dir = shells[code].dir;
    word();
  }

  var linked = (/[#&]ui=([\w-]+)/i.exec(location.hash) || [])[1];
  var ofGame = page.hasAttribute("data-lists") ? [] : [linked, stored("sessionStorage", "hangman:tab-language")];
  show(choose(ofGame.concat(stored("localStorage", "hangman:language"))));
  // An observer runs before each paint, so no English is ever drawn.
  var parsing = new MutationObserver(word);
  parsing.observe(page, { childList: true, subtree: true });
  document.addEventListener("DOMContentLoaded", function () { parsing.disconnect(); word(); });
  /** @type {any} */ (window).hangmanShell = { choose: choose, show: show, fetchNotices: fetchNotices, learn: learn, codes: Object.keys(shells) };
})();
