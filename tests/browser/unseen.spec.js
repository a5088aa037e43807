// A teacher's week with no pointer and no screen: only Tab, Enter and typing, steered by what is spoken.
import { expect, test } from "./game.js";

/** The most presses of Tab that anything may be away from where the focus was left. */
const REACH = 20;

/** Someone at a keyboard, who hears the role and name of whatever has the focus. */
function listener({ page }) {
  const focused = page.locator(":focus");
  const heard = async () => ((await focused.count()) ? (await focused.ariaSnapshot()).split("\n")[0] : "");
  async function reach(spoken) {
    const passed = [];
    // A field that is entered by way of its heading has the focus after any key.
    await page.keyboard.press("Shift");
    while (!(await heard()).includes(spoken)) {
      expect(passed.push(await heard()), `${spoken} after ${passed}`).toBeLessThanOrEqual(REACH);
      await page.keyboard.press("Tab");
    }
    return focused;
  }
  return {
    reach,
    press: (name) => reach(`button "${name}"`).then(() => page.keyboard.press("Enter")),
    write: (name, text) => reach(`textbox "${name}`).then(() => page.keyboard.insertText(text)),
    /** Something is said without being looked for: it is in a live region, or has the focus. */
    hears: (text) => expect(page.locator("[role=status], [role=alert], [aria-live], :focus").filter({ hasText: text }).first()).toBeAttached(),
  };
}

test("a list is set, done, handed in, marked and revised by ear", async ({ game, stranger }) => {
  const [teacher, pupil] = [listener(await game.open()), listener(stranger)];
  await teacher.press("Word lists");
  await teacher.hears("Word lists");
  await teacher.press("Add a list");
  await teacher.write("Type or paste", "owl - The owl hoots at night.");
  await teacher.write("List name", "Birds");
  await teacher.press("Save list");
  await teacher.hears("is in your word lists");
  await teacher.press("Share");
  await teacher.hears("Share");
  await teacher.reach('radio "Learn');
  await game.page.keyboard.press("ArrowDown");
  const lesson = await (await teacher.reach('textbox "Link"')).inputValue();

  await stranger.page.goto(lesson);
  await stranger.who.waitFor();
  await pupil.write("Your name", "Ana");
  await stranger.page.keyboard.press("Enter");
  await pupil.hears("The (blank) hoots at night.");
  await pupil.reach('textbox "Guess a letter"');
  await stranger.type("zqxjv\n");
  await pupil.hears("The word was OWL.");
  await pupil.hears("Finished: 0 of 1 found.");
  await pupil.press("Hand in");
  await stranger.dialog.waitFor();
  const result = await (await pupil.reach('textbox "Link"')).inputValue();

  await teacher.press("Back to the lists");
  await teacher.press("Results");
  await teacher.write("Paste links", `Here you are: ${result}`);
  await teacher.press("Add results");
  await teacher.hears("1 result was added");
  expect(await game.page.getByRole("table").ariaSnapshot()).toMatch(/rowheader "Ana.*Lost, 5 misses/s);
  await teacher.press("Make a revision list");
  await teacher.hears("Revision: Birds");
});
