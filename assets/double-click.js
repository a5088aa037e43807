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
