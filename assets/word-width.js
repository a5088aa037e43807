// Tiles are sized by the width of their word's box. A browser with no container units is told that width.
if (!CSS.supports("width", "1cqw")) {
  const widths = new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) {
      if (!target.isConnected) widths.unobserve(target);
      // On the child, since the game rewrites the box's own style.
      else for (const child of Array.from(target.children)) /** @type {HTMLElement} */ (child).style.setProperty("--cqw", `${contentRect.width / 100}px`);
    }
  });
  const watchWords = () => {
    for (const word of Array.from(document.querySelectorAll(".mask"))) {
      // Observing it afresh reports its size again, for any new child.
      widths.unobserve(word);
      widths.observe(word);
    }
  };
  new MutationObserver(watchWords).observe(document.documentElement, { childList: true, subtree: true });
}
