// Moves the focus so that a screen reader follows it.

/** Milliseconds that a screen reader is given to notice that a screen has changed. */
const PAUSE = 500;
/** The same for a modal that has opened, where a press must not come before its button has the focus. */
const BLINK = 120;
/** What takes typing. */
const FIELD = "input[type=text], textarea";
/** Where the focus is as a screen changes. A modal opens with it in its head, from where only Firefox needs the detour to a field. */
const BETWEEN_SCREENS = `body, main, main h2${CSS.supports("-moz-appearance", "none") ? ", .sheet-head *" : ""}`;

let isPointing = false;
/** @type {Element | undefined} What had the focus last. */
let last;
/** @type {(() => void) | undefined} Takes the focus on to the field that is waiting for it. */
let goOn;

/** @param {string[]} selectors */
const first = (...selectors) => /** @type {HTMLElement | undefined} */ (selectors.map((selector) => document.querySelector(selector)).find(Boolean));

/**
 * Gives an element the focus. Orca says nothing of a field that takes it as a button goes, and keeps the letter
 * keys for its own commands. It can be as silent about a modal that opens at a button. So from a keyboard these are
 * entered by way of a heading. Any key cuts that short.
 * @param {HTMLElement} element
 */
export function focus(element) {
  const isField = element.matches(FIELD);
  const heading = isField ? first("dialog[open]", "main h2[tabindex]", "main") : element.id === "first" && first("#sheet-title");
  const isBetweenScreens = document.activeElement?.matches(isField ? BETWEEN_SCREENS : ".sheet-head *");
  if (!heading || !isBetweenScreens || isPointing || last?.matches(FIELD)) return element.focus();
  heading.focus({ preventScroll: true });
  const enter = () => {
    if (goOn !== enter) return;
    goOn = undefined;
    if (document.activeElement === heading) element.focus();
  };
  goOn = enter;
  requestAnimationFrame(() => setTimeout(enter, isField ? PAUSE : BLINK));
}

addEventListener("pointerdown", () => (isPointing = true), true);
addEventListener("focusin", ({ target }) => (last = target instanceof Element ? target : undefined));
addEventListener(
  "keydown",
  () => {
    isPointing = false;
    goOn?.();
  },
  true,
);

// On a slow device Yew draws a result or a step in one task, and moves the focus in the next. In between, Orca would
// read whatever had taken the place of the field, and so say it twice.
new MutationObserver(() => {
  if (last?.isConnected === false && document.activeElement === document.body) first("#next", ".learn h2")?.focus();
}).observe(document, { childList: true, subtree: true });

// The link past the header needs this script, since the address is the game's and must not change.
addEventListener("DOMContentLoaded", () => first(".skip")?.removeAttribute("hidden"));
addEventListener("click", (event) => {
  if (!(event.target instanceof Element && event.target.closest(".skip"))) return;
  event.preventDefault();
  first("#next", ".asking input", "#guess", "main h2[tabindex]", "main")?.focus();
});
