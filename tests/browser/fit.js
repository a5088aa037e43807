// Whether a table fits its screen.

/** What is wrong with the layout, as a list of complaints. */
export function complaints(upright) {
  const found = [];
  const box = (element) => element.getBoundingClientRect();
  const within = (inner, outer) => inner.left >= outer.left - 1 && inner.right <= outer.right + 1 && inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) found.push("the page scrolls");
  for (const control of document.querySelectorAll("header button, .caption button, .tools > *, .key")) {
    if (!within(box(control), screen)) found.push(`${control.textContent} is off the screen`);
  }
  const tools = [...document.querySelectorAll("main > .toolbox .tools:not(.views) > *")].map(box);
  if (upright && tools.some(({ top }) => top >= tools[0].bottom)) found.push("the tools wrap");
  for (const name of document.querySelectorAll(".stage:not(.many-teams) .name, .called")) {
    if (name.scrollWidth > name.clientWidth + 1) found.push(`${name.textContent} is cut`);
  }
  const podium = document.querySelector(".podium");
  if (innerHeight > 700 && podium?.scrollHeight > podium?.clientHeight + 1) found.push("the podium has a scroll bar");
  for (const key of document.querySelectorAll(".key")) {
    if (box(key).width < 24 || box(key).height < (upright ? 44 : 24)) found.push(`${key.textContent} is too small`);
  }
  if (![...document.querySelectorAll(".single .tile, .with-set .tile")].every((tile) => within(box(tile), box(tile.closest(".boards"))))) found.push("the word is cut off");
  const single = document.querySelector(".single");
  if (innerHeight > 700 && single?.scrollHeight > single?.clientHeight) found.push("one word has a scroll bar");
  const player = document.querySelector("[aria-current]");
  if (player && !within(box(player), box(player.closest("section")))) found.push("the player is out of view");
  return found;
}
