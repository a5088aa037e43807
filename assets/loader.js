// Runs before the first paint: applies the saved theme, and shows a notice if the game fails.
// The notice is outside the game's root, so it works when the game does not.
(() => {
  /** Milliseconds after which a load is called slow. */
  const PATIENCE = 10_000;
  let started = false;

  /**
   * Shows one of the page's hidden notices.
   * @param {string} id
   */
  function show(id) {
    const reveal = () => document.getElementById(id)?.removeAttribute("hidden");
    // An open modal would cover the notice, and make its button inert.
    document.querySelector("dialog")?.remove();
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
    document.getElementById("load-failed")?.setAttribute("hidden", "");
  });
  addEventListener("hangman-crash", () => show("crashed"));
  addEventListener("error", (event) => failed(event.error), true);
  addEventListener("unhandledrejection", (event) => failed(event.reason));
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.matches("[data-reload]")) location.reload();
  });
})();
