// Runs first, as a script of its own. It is ES5, so that it runs in the browsers that it turns away.
(function () {
  // Safari 15.4, Firefox 98 and Chrome 99 are the first to have both of these interfaces.
  if (!("HTMLDialogElement" in window && "CSSLayerBlockRule" in window && "WebAssembly" in window)) {
    // The rest is hidden, not removed: the module may start all the same, and would take over an empty body.
    var style = document.createElement("style");
    style.textContent = "body > :not(#too-old) { display: none !important }";
    document.head.appendChild(style);
    document.addEventListener("DOMContentLoaded", function () {
      var notice = document.getElementById("too-old");
      if (notice) notice.removeAttribute("hidden");
      /** @type {any} */ (window).hangmanShell.fetchNotices();
    });
  } else if (CSS.supports("container-type", "size")) {
    // Safari 15 runs WebAssembly only under 'unsafe-eval'. Every browser that passes this test has
    // the narrower permission, so a second policy takes the wider one back.
    var policy = document.createElement("meta");
    policy.httpEquiv = "Content-Security-Policy";
    policy.content = "script-src * blob: 'unsafe-inline' 'wasm-unsafe-eval'";
    document.head.appendChild(policy);
  }
})();
