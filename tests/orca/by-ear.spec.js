// A player, a pupil and a teacher who cannot see the screen. The page is read only to carry a link from one to another.
import { learnLink } from "../browser/learner.js";
import { expect, test } from "./listener.js";

const IN_GUESS_FIELD = /Guess a letter entry.*Focus mode/;

/** Opens a round, and goes past the header to the field. */
async function begin(listener, url, ...opening) {
  await listener.open(url, ...opening);
  await listener.press("Tab", "Skip to content link");
  await listener.press("Return", IN_GUESS_FIELD);
}

test("a round is won, and the next is lost, in the field", async ({ listener, site }) => {
  await begin(listener, `${site.url}#words=cat&lives=2`, "3 letters. blank, blank, blank. 2 lives left.");
  await listener.press("t", "T, 1 found. blank, blank, T. 2 lives left.");
  await listener.press("z", "Z, not in the word. blank, blank, T. 1 life left.");
  for (let times = 0; times < 3; times++) await listener.press("z", "You already guessed Z.");
  await listener.press("shift+Tab", "Repeat");
  await listener.press("space", "2 guesses so far. blank, blank, T.", "Z", "1 life left.");
  await listener.press("Tab", IN_GUESS_FIELD);
  await listener.press("a", "A, 1 found.");
  await listener.press("c", "You won! CAT in 4 guesses", "Next word push button");
  await listener.press("space", "3 letters.", IN_GUESS_FIELD);
  await listener.press("h", "H, not in the word.");
  await listener.press("k", "The word was CAT");
});

test("a round is played from browse mode, on the keys and by Solve", async ({ listener, site }) => {
  await listener.open(`${site.url}#words=beak`, "4 letters.");
  await listener.press("t", "No more tables.");
  await listener.reach("Secret word: blank, blank, blank, blank", "g");
  await listener.reach(/Letters.* A push button.*Focus mode/);
  // Each of these letters is one of Orca's commands.
  await listener.press("a", "A, 1 found. blank, blank, A, blank. 5 lives left.");
  await listener.press("e", "E, 1 found.");
  expect(await listener.press("Down")).toBe("J push button.");
  await listener.press("Right", "K push button");
  await listener.press("space", "K, 1 found. blank, E, A, K.");
  await listener.reach("Solve push button", "shift+Tab");
  await listener.press("space", "Solve dialog", /Whole word entry.*Focus mode/);
  await listener.type("beaks");
  const warning = await listener.press("Return", /letters|length/);
  expect(await listener.press("Return")).toBe(warning);
  await listener.press("BackSpace");
  await listener.press("Return", "You won!");
});

test("a round in Hindi says each letter with its vowel sign", async ({ listener, site }) => {
  await listener.open(`${site.url}#lang=hi&words=किताब`, "3 letters. blank ि, blank ा, blank. 5 lives left.");
  await listener.reach(/Letters.*Focus mode/);
  await listener.reach("क push button", "Right");
  await listener.press("space", "क, 1 found. कि, blank ा, blank. 5 lives left.");
});

test("a round in Chinese says a character once its pinyin is whole", async ({ listener, site }) => {
  await begin(listener, `${site.url}#lang=zh&words=熊猫`, "8 letters.");
  for (const letter of "ma") expect(await listener.press(letter, "1 found.")).not.toContain("猫");
  await listener.press("o", "O, 2 found. blank, blank, Ó, blank, blank, M, Ā, O, 猫.");
});

/** Learn's words: how each is typed, and what is heard of it or of its clue. */
const WORDS = [
  { typed: "l'ete", said: "l’été", clue: "Il fait chaud en (blank)" },
  { typed: "le chat", said: "le chat", clue: "purrs" },
  { typed: "le loup", said: "le loup", clue: "wolf" },
];

/** Does the step of Learn that has just been announced, without a fault. */
async function doStep(listener, speech) {
  const { typed, said, clue } = WORDS.find((word) => speech.includes(word.clue) || speech.includes(word.said));
  if (speech.includes("Whole word")) {
    await listener.type(typed);
    return listener.press("Return", `Well done! ${said}.`);
  }
  if (speech.includes("lives") || /blank, blank\./.test(speech)) {
    if (!IN_GUESS_FIELD.test(speech)) await listener.reach(IN_GUESS_FIELD);
    const letters = [...typed.replace(/[ ']/, "")];
    const keys = speech.includes("lives") ? [...new Set(letters)] : letters;
    for (const key of keys.slice(0, -1)) await listener.press(key, "blank");
    return listener.press(keys.at(-1), `Well done! ${said}.`);
  }
  if (speech.includes("Which article?")) await listener.reach(said.startsWith("le") ? "le push button" : /l['’] push button/);
  else await listener.reach(speech.includes("What goes with it?") ? clue : said);
  return listener.press("space", `Yes! ${said}.`);
}

test("a sitting of Learn is played to its end, with one mistake", async ({ listener, site }) => {
  await listener.open(site.url + learnLink("accents=loose"), /Your name entry.*Focus mode/);
  await listener.type("Ana");
  await listener.press("Return", "A new word. l’été. l, apostrophe, é, t, é. Il fait chaud en été.", "Next push button");
  await listener.press("space", "A new word. le chat. l, e, space, c, h, a, t.");
  await listener.press("space", "A new word. le loup.");
  let [steps, hasErred] = ["", false];
  for (let speech; !(speech = await listener.press("space", /blank|purrs|wolf|l’été|le chat|le loup|known/)).includes("known"); steps += speech) {
    if (hasErred || !speech.includes("Whole word")) {
      await doStep(listener, speech);
      continue;
    }
    hasErred = true;
    expect(speech).toMatch(/Whole word entry.*Focus mode/);
    await listener.type("lete");
    await listener.press("Return", "You wrote: l, e, t, e. It is: l’été. l, apostrophe, é, t, é. Type it once.");
    await listener.type("l'ete");
    await listener.press("Return", "That is right now.");
  }
  for (const step of ["Which word is it?", "What goes with it?", "Find the word", "Build it in order", "Spell it"]) expect(steps).toContain(step);
  await listener.hears("0 of 3 known", "tomorrow");
  await listener.choose("Hand in", "Your result", "Send as a link");
});

const link = (listener) => listener.page.getByLabel("Link", { exact: true }).inputValue();

/** Writes a list, and gives the link of a Test on it. */
async function setTest(teacher, site) {
  await teacher.open(`${site.url}lists.html`, "heading level 2 Word lists");
  await teacher.choose("Add a list", "Add a list", /Type or paste.*erupts glacier.*Focus mode/);
  await teacher.type("hen - The hen clucks.\ri", "2 words");
  await teacher.type("ce cream - cold and sweet");
  await teacher.reach("List name");
  await teacher.type("Farm");
  await teacher.choose("Save list", "“Farm” is in your word lists.");
  await teacher.choose("Share", "Share “Farm”");
  await teacher.reach(/Learn.*selected radio button/);
  await teacher.reach(/Test.*not selected radio button/, "r");
  await teacher.press("space", "selected");
  await teacher.choose("Copy link", "Copied.");
  return link(teacher);
}

/** Takes it with one mistake that sounds right, and copies the link that hands it in. */
async function takeTest(pupil, url) {
  await pupil.open(url, /Your name entry.*Focus mode/);
  await pupil.type("Ana");
  let speech = await pupil.press("Return", "Question 1 of 2.");
  for (const next of ["Question 2 of 2.", "Your mark: 1 of 2"]) {
    expect(speech).toMatch(/The \(blank\) clucks\.|cold and sweet/);
    await pupil.type(speech.includes("clucks") ? "hen" : "icecream");
    speech = await pupil.press("Return", next);
  }
  expect(await pupil.reach("Type it again")).toContain("You wrote: i, c, e, c, r, e, a, m. It is: ice cream. i, c, e, space, c, r, e, a, m");
  await pupil.type("ice");
  for (let times = 0; times < 2; times++) await pupil.press("Return", "Not yet.");
  await pupil.type(" cream");
  await pupil.press("Return", "That is right now.");
  await pupil.reach("Hand in push button", "shift+Tab");
  await pupil.press("space", "Your result", "Send as a link");
  await pupil.press("space", "Copied.");
  expect(await pupil.press("Escape")).not.toContain("Copied.");
  await pupil.press("Tab", "Next pupil push button");
  await pupil.press("space", "Who is playing?");
}

test("a Test is set, taken and handed in, and its results are read", async ({ listener, site }) => {
  await takeTest(listener, await setTest(listener, site));
  await listener.open(`${site.url}lists.html`, "heading level 2 Word lists");
  await listener.choose("Results", "Results");
  await listener.reach(/Paste links.*Focus mode/);
  await listener.paste();
  await listener.choose("Add results", "1 result was added.", "Results: Farm");
  await listener.press("t", "table with 2 rows 4 columns");
  await listener.press("Down", "Ana link", "1 of 2", "Right image");
  await listener.reach("Misspelt", "Down");
  await listener.press("Down", "icecream");
});

// Orca says a heading's level only if it has yet to notice that the button is gone.
test("each of the teacher's screens is named when the button that opened it has gone", async ({ listener, site }) => {
  await setTest(listener, site);
  await listener.open(`${site.url}lists.html`, "heading level 2 Word lists");
  for (const [button, title] of [["Results", "Results"], ["Share", "Share “Farm”"], ["Print", "Worksheet for “Farm”"]]) {
    await listener.choose(button, title);
    await listener.choose("Back to the lists", "Word lists");
  }
});
