// Runs before the first paint: applies the saved theme, and shows a notice if the page fails.
// The notice is outside the game's root, so it works when the game does not.
import { keepOffline, reloadAfresh } from "./offline.js";

(() => {
  /** Milliseconds after which a load is called slow. */
  const PATIENCE = 10_000;
  /** Milliseconds that the first round has the network to itself. */
  const HEAD_START = 1000;
  /** Whether the page is in a frame that gives it no origin, so that even its own files are another site's. */
  const isWalledIn = window.origin === "null" && location.protocol !== "file:";
  let started = false;

  /**
   * Shows one of the page's hidden notices.
   * @param {string} id
   */
  function show(id) {
    const reveal = () => {
      document.getElementById(id)?.removeAttribute("hidden");
      document.querySelector(`#${id} textarea`)?.replaceChildren(location.href);
    };
    // An open modal would cover the notice, and make its button inert.
    if (id !== "load-slow") document.querySelector("dialog[open]")?.remove();
    reveal();
    if (id === "crashed" || id === "walled-in") /** @type {any} */ (window).hangmanShell.fetchNotices();
    document.addEventListener("DOMContentLoaded", reveal);
  }

  /**
   * Treats an error as a failed load if the game has not started, and as a crash if its module trapped.
   * @param {unknown} error
   */
  function failed(error) {
    if (!started) show(isWalledIn ? "walled-in" : "load-failed");
    else if (error instanceof WebAssembly.RuntimeError) show("crashed");
  }

  try {
    document.documentElement.dataset.theme = localStorage.getItem("hangman:theme") ?? "system";
  } catch {
    // The game itself reports blocked storage.
  }

  /** @param {Event} event */
  function touched({ type }) {
    // Saying who is playing comes before the first guess, and is no reason to download more.
    if (document.querySelector(".known")) return;
    removeEventListener(type, touched, true);
    dispatchEvent(new Event("hangman-touched"));
  }

  const slow = setTimeout(() => show("load-slow"), PATIENCE);
  addEventListener("hangman-ready", () => {
    started = true;
    clearTimeout(slow);
    document.getElementById("shell")?.remove();
    document.getElementById("app")?.removeAttribute("hidden");
    setTimeout(keepOffline, HEAD_START);
    for (const name of ["pointerdown", "keydown", "click"]) addEventListener(name, touched, true);
    for (const id of ["load-failed", "walled-in"]) document.getElementById(id)?.setAttribute("hidden", "");
  });
  addEventListener("hangman-update", () => location.reload());
  addEventListener("hangman-crash", () => show("crashed"));
  addEventListener("error", (event) => failed(event.error), true);
  addEventListener("unhandledrejection", (event) => failed(event.reason));
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("[data-reload]")) reloadAfresh();
  });
})();
