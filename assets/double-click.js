// A button often makes way for another: Next word for Clue, or Start for a letter key. So the second
// half of a double click on one must not land. The keys are left out, and so is Undo,
// since fast taps on them are meant.
(() => {
  let afterButton = false;
  addEventListener(
    "click",
    (event) => {
      if (event.detail === 2 && afterButton) {
        event.preventDefault();
        event.stopPropagation();
      }
      afterButton = event.target instanceof Element && event.target.closest("button:not(.key, #undo)") !== null;
    },
    true,
  );
})();

// Many people press Enter after a letter in the guess field. After a round's last letter the focus is
// on Next word, or nowhere for a moment, and that Enter must not skip the result. Nor must it press a used key again.
(() => {
  let typedAt = -Infinity;
  addEventListener("input", (event) => (typedAt = event.target instanceof Element && event.target.id === "guess" ? event.timeStamp : -Infinity), true);
  let wasLetter = false;
  addEventListener(
    "keydown",
    (event) => {
      const spared = event.timeStamp - typedAt < 2000 ? "body, #next" : wasLetter && ".key[aria-disabled]";
      if (event.key === "Enter" && spared && event.target instanceof Element && event.target.matches(spared)) {
        event.preventDefault();
        event.stopPropagation();
      }
      typedAt = -Infinity;
      wasLetter = /^\p{L}$/u.test(event.key);
    },
    true,
  );
})();
