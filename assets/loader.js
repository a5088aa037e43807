// Runs before the first paint: applies the saved theme, shows a notice if the game fails, and
// fetches the desk, which is the module with the panels.
// The notice is outside the game's root, so it works when the game does not.
(() => {
  /** Milliseconds after which a load is called slow. */
  const PATIENCE = 10_000;
  /** Milliseconds that the first round has the network to itself. */
  const HEAD_START = 1000;
  /** The folder of the files that load late. Only a release build has one. */
  const { build } = document.documentElement.dataset;
  let started = false;

  /**
   * Shows one of the page's hidden notices.
   * @param {string} id
   */
  function show(id) {
    const reveal = () => document.getElementById(id)?.removeAttribute("hidden");
    // An open modal would cover the notice, and make its button inert.
    if (id !== "load-slow") document.querySelector("dialog[open]")?.remove();
    reveal();
    document.addEventListener("DOMContentLoaded", reveal);
  }

  /**
   * Treats an error as a failed load if the game has not started, and as a crash if its module trapped.
   * @param {unknown} error
   */
  function failed(error) {
    if (!started) show("load-failed");
    else if (error instanceof WebAssembly.RuntimeError) show("crashed");
  }

  /** @type {Promise<{ visit(message: string): void } | undefined> | undefined} */
  let desk;
  let attempts = 0;

  /** Fetches the desk, unless it is here or on its way. A failed import is cached, so each try has its own address. */
  function fetchDesk() {
    const address = new URL(`${build ?? ""}desk.js?${attempts++}`, location.href);
    return (desk ??= import(address.href)
      .then(async (module) => (await module.default(), module))
      .catch(() => (desk = undefined)));
  }

  /** Fetches the desk, then starts offline play. The game needs neither to go on. */
  async function fetchRest() {
    await fetchDesk();
    if (build) await import(`./${build}offline.js`).catch(() => undefined);
  }

  /**
   * Passes the table's message on to the desk, or tells the table that there is no desk.
   * @param {Event} event
   */
  async function visitDesk(event) {
    const { detail } = /** @type {CustomEvent<string>} */ (event);
    if (!detail && !desk) return;
    document.documentElement.classList.add("busy");
    const module = await fetchDesk();
    document.documentElement.classList.remove("busy");
    if (module) module.visit(detail);
    else dispatchEvent(new CustomEvent("hangman-from-desk", { detail: "failed" }));
  }

  try {
    const { theme } = JSON.parse(localStorage.getItem("hangman:settings") ?? "{}");
    if (typeof theme === "string") document.documentElement.dataset.theme = theme;
  } catch {
    // The game itself reports blocked or damaged storage.
  }

  const slow = setTimeout(() => show("load-slow"), PATIENCE);
  addEventListener("hangman-ready", () => {
    started = true;
    clearTimeout(slow);
    setTimeout(fetchRest, HEAD_START);
    document.getElementById("load-failed")?.setAttribute("hidden", "");
  });
  addEventListener("hangman-to-desk", visitDesk);
  addEventListener("hangman-crash", () => show("crashed"));
  addEventListener("error", (event) => failed(event.error), true);
  addEventListener("unhandledrejection", (event) => failed(event.reason));
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.matches("[data-reload]")) location.reload();
  });
})();
