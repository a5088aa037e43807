// Every screen and panel, and how to reach it from a first visit.
import { readFileSync } from "node:fs";

import { amongResults } from "./class-results.js";
import { expect } from "./game.js";
import { learnLink, playTo } from "./learner.js";
import { lessonLink } from "./lesson-link.js";
import { resultLink } from "./result-link.js";

export const SIZES = {
  phone: { width: 320, height: 568 },
  sideways: { width: 568, height: 320 },
  tablet: { width: 768, height: 1024 },
  laptop: { width: 1366, height: 768 },
  projector: { width: 1920, height: 1080 },
};

const LIST = "volcán - a mountain that erupts\nmañana - tomorrow\nel árbol - tree\n123";
const CROWD = ["W".repeat(40), "فريق النجوم", ...Array(38).fill("Team")].join(",");

const LONG_TEAMS = "Green,Mighty+Jumping+Pygmy+Penguins+of+Year+5,Red";

const DUEL = readFileSync("tests/fixtures/v3/duel-link.txt", "utf8").trim();

const TEAMS = "Otters,Badgers,Red+Kites,Foxes,Owls,Hedgehogs,Wolves,Puffins,Stoats,Hares,Seals,Dragonflies".split(",");

/** The link to a Party of so many teams, with some more keys. */
const party = (teams, keys) => `#rules=party&words=laboratory&players=${TEAMS.slice(0, teams)}&${keys}`;

const playing = (link, letters) => async (game) => {
  await game.open(link);
  await game.type(letters);
};

const learning = (step, settings) => async (game) => {
  await game.open(learnLink(settings));
  await playTo(game, step);
};

const spelling = (code, word, letters) => async (game) => {
  await game.open(`#words=${word}&lang=${code}&hints=on`);
  for (const letter of letters) await game.key(letter).click();
};

const panel = (...names) => async (game) => {
  await playing("#words=cat", "zcat")(game);
  await game.panel(names[0]);
  await game.press(...names.slice(1));
};

/** The set of 25 December 2026: PIANO, LAPTOP, LOCKSMITH and ACCORDION. */
const dailySet = (letters) => async (game) => {
  await game.page.clock.setFixedTime("2026-12-25T12:00");
  await game.open("#daily=en&set=on");
  await game.page.getByText("Daily set 1").waitFor();
  await game.type(letters);
};

async function picturePair(game) {
  await game.open();
  await game.panel("New game");
  await game.choose({ Words: "Picture words", Language: "Deutsch · German", Clues: "Both", "Clue language": "українська · Ukrainian" });
}

async function lesson(game) {
  await game.open();
  await game.addList("Week 12", LIST);
  await game.toGame("Play", "Start");
  await expect(game.page.getByText("1 of 3")).toBeVisible();
}

/** Screens without a modal, where the word and the keys must be in view. */
export const TABLES = {
  first: async (game) => {
    await game.open();
    await game.press("Clue");
  },
  hints: playing("#words=laboratory&hints=on", "rsnae"),
  won: playing("#words=snowflake&picture=snowman", "zsnowflake"),
  lost: playing("#words=ice+cream&picture=balloons", "czxqjv"),
  long: playing("#words=Ausländerfeindlichkeit", "eiw"),
  phrase: playing("#words=el+conejillo+de+Indias&lang=es", "eiw"),
  longest: playing(`#words=${"abcdefghiw".repeat(6)}`, "aw"),
  polish: playing("#words=żółw&hints=on", "ab"),
  arabic: spelling("ar", "مدرسة+الأطفال", "مضسلظا"),
  hebrew: spelling("he", "שוקולד", "ובלת"),
  georgian: spelling("ka", "პეპელა", "ეჰლბ"),
  korean: spelling("ko", "코끼리+열차", "ㅋㅗㄱㅎㅏ"),
  kana: spelling("ja", "チョコレート", "こあよん"),
  hindi: spelling("hi", "विद्यालय", "यकम"),
  malayalam: spelling("ml", "കൈതച്ചക്ക", "ചഈ"),
  thai: spelling("th", "น้ำแข็ง", "งก"),
  chinese: spelling("zh", "熊[xióng]猫[māo]", "MAOZ"),
  kanji: spelling("ja", "学校[がっこう]へ行[い]く", "いん"),
  sindhi: spelling("sd", "ڪتاب", "اڄبڻ"),
  pictures: async (game) => {
    await picturePair(game);
    await game.press("Start");
    await game.boards.locator(".clue[lang=uk]").waitFor();
  },
  "four pictures": playing("#rules=unlimited&boards=4&lang=it", "aesn"),
  unlimited: playing("#rules=unlimited&words=mountain", "aesn"),
  four: playing("#rules=unlimited&boards=4", "aesn"),
  sixteen: playing(`#rules=unlimited&boards=16&words=sea,${[..."bcdfghjklmpqrtv"].map((letter) => `${letter}antern`)}`, "aesn"),
  party: playing("#rules=party&words=giraffe&players=Owls,Foxes,Otters", "fz"),
  crowd: playing(`#rules=party&words=giraffe&players=${CROWD}`, "bcdhjklmnopqstuvw"),
  "two teams": playing(party(2, "timer=600"), ""),
  "four teams against the picture": playing(party(4, "scoring=letters&goal=20&teamlives=8&timer=600"), "azoxrqt"),
  "twelve teams": playing(party(12, "scoring=letters"), "zaxoqcrdetf"),
  ticks: async (game) => {
    await game.open(party(12, "answers=everyone"));
    await game.press("Reveal");
    await game.page.getByRole("checkbox", { name: "Owls" }).check();
  },
  podium: playing(party(12, "scoring=letters&goal=3"), "azoxlqtwbcry"),
  standings: async (game) => {
    await playing("#rules=party&words=ox&players=Owls,Foxes,Otters", "zox")(game);
    await game.press("End game");
  },
  "long team names": playing(`#rules=party&words=ox&players=${LONG_TEAMS}`, "z"),
  "podium under a notice": async (game) => {
    await playing(`#rules=party&words=ox&players=${LONG_TEAMS}`, "ox")(game);
    await game.press("End game");
    await game.page.evaluate(() => void (location.hash = "#lives=99"));
    await game.notice.waitFor();
  },
  lesson,
  "a lesson with every tool": async (game) => {
    await (await game.open()).addList("Week 12", LIST);
    await game.press("Play");
    await game.page.getByText("More options").click();
    await game.field("Coach").check();
    await game.toGame("Start");
  },
  "a dictation": async (game) => {
    await game.page.addInitScript(() => Object.assign(speechSynthesis, { getVoices: () => [{ lang: "es", name: "Voz", localService: true }], speak() {} }));
    await game.page.addInitScript(() => void (window.SpeechSynthesisUtterance = Object));
    await (await game.open()).addList("Week 12", LIST);
    await game.press("Play");
    await game.page.getByText("More options").click();
    await game.page.getByLabel("Say each word aloud").check();
    await game.toGame("Start");
    await game.button("Listen").waitFor();
  },
  daily: async (game) => {
    await panel("Daily word", "Play today’s word")(game);
    await expect(game.page.getByText(/Daily word \d/)).toBeVisible();
    await game.type("zqxjvkwy");
  },
  archive: async (game) => {
    await game.page.clock.setFixedTime("2027-01-20T12:00");
    await game.open("#daily=en&day=1");
    await game.page.getByText("Does not count").waitFor();
  },
  "daily set": dailySet("eaoinp"),
  "daily set won": dailySet("eaoinpltcksmhrd"),
  "daily set lost": dailySet("aoinpzqxjv"),
  meaning: async (game) => {
    await playing("#lang=de&words=hund", "hund")(game);
    await game.page.getByText("der Hund").waitFor();
  },
  "sixteen solved": playing("#rules=unlimited&boards=16", "abcdefghijklmnopqrstuvwxyz"),
  duel: playing(DUEL, "ze"),
  paused: async (game) => {
    await game.open("#words=cat&view=dialogs");
    await game.close();
  },
  "team lesson": async (game) => {
    await playing("#words=cat", "c")(game);
    await game.addList("The longest name that a list can ever have".slice(0, 40), LIST);
    await game.press("Play");
    await game.page.getByRole("radio", { name: "Party" }).check();
    await game.toGame("Start");
    await game.type("z");
  },
  notice: playing("#lives=99", "1"),
  beginner: playing(lessonLink("given=article,vowels&case=written"), "z"),
  "lesson over": async (game) => {
    await playing(lessonLink(), "let")(game);
    await game.press("Next word", "Skip", "Reveal");
  },
};

/** Screens with a modal. */
export const PANELS = {
  "new game": panel("New game"),
  "new party": async (game) => {
    await panel("New game")(game);
    await game.page.getByRole("radio", { name: "Party" }).check();
    await game.page.getByText("More options").click();
  },
  "edit teams": async (game) => {
    await game.open(party(4, ""));
    await game.panel("Edit teams");
  },
  "new picture game": picturePair,
  help: panel("Help"),
  licences: async (game) => {
    await panel("Help")(game);
    await game.page.getByText("Licences", { exact: true }).click();
    await expect(game.dialog).toContainText("MIT License");
  },
  settings: panel("Settings"),
  "save by hand": async (game) => {
    await panel("Settings")(game);
    // The page takes itself to be in a frame that it cannot look at.
    await game.page.evaluate(() => void (window.parent = document.head.appendChild(document.createElement("iframe")).contentWindow));
    await game.press("Export a backup");
    await game.dialog.getByRole("link").waitFor();
  },
  statistics: panel("Statistics"),
  "daily word": async (game) => {
    await game.page.clock.setFixedTime("2027-01-20T12:00");
    await panel("Daily word")(game);
  },
  "the daily set's panel": async (game) => {
    await TABLES["daily set won"](game);
    await game.page.clock.setFixedTime("2027-01-20T12:00");
    await game.panel("Daily set");
  },
  "statistics against par": async (game) => {
    await TABLES["daily set won"](game);
    await game.panel("Statistics");
    await game.page.getByText("Wins against par").waitFor();
  },
  continue: async (game) => {
    await lesson(game);
    await game.press("Skip", "Skip", "Skip");
    await game.close();
    await playing(`#rules=party&words=ox&players=${CROWD}`, "zo")(game);
    await playing("#words=cat", "c")(game);
    await game.panel("Continue");
  },
  restore: async (game) => {
    await panel("Settings")(game);
    await game.field("Import a backup").setInputFiles("tests/fixtures/v1/backup.json");
    await game.button("Add to what is here").waitFor();
  },
  "undo an import": async (game) => {
    await PANELS.restore(game);
    await game.press("Replace everything", "Settings", "Undo the last import");
    await game.button("Undo the import").waitFor();
  },
  "pupil's help": async (game) => {
    await game.open(lessonLink());
    await game.press("Help");
    await game.dialog.getByRole("link").waitFor();
  },
  "look through": playing(lessonLink("look=on"), ""),
  "handed in": async (game) => {
    await playing(lessonLink(), "zlet")(game);
    await game.press("Hand in");
    await game.field("Link").waitFor();
  },
  "a device's pupils": async (game) => {
    await game.open(lessonLink());
    await game.panel("Ana");
  },
  "duel reply": async (game) => {
    await playing(DUEL, "zhen")(game);
    await game.panel("Reply with a word");
  },
  "duel link": async (game) => {
    await PANELS["duel reply"](game);
    await game.field("Secret word").fill("owl");
    await game.press("Make the link");
  },
  "duel correction": async (game) => {
    await PANELS["duel link"](game);
    await game.press("See or change your word");
  },
  stump: panel("New game", "Stump the computer"),
  confirm: panel("Statistics", "Reset statistics"),
  solve: async (game) => {
    await game.open("#words=laboratory");
    await game.solve("lab");
  },
  talk: playing("#words=laboratory&view=dialogs", "r\n"),
  review: async (game) => {
    await playing("#words=planet", "eazplnt")(game);
    await game.press("Review");
    await expect(game.dialog).toContainText("Sound choices");
  },
  dodges: async (game) => {
    await playing("#words=cat,dog,hen,pig,cow,owl&evil=on&lives=3", "aeiuz")(game);
    await game.press("How it dodged");
  },
  recap: async (game) => {
    await lesson(game);
    await game.solve(await game.secret());
    await game.press("Next word", "Skip", "Skip");
    await game.dialog.waitFor();
  },
};

const listed = (...names) => async (game) => {
  await (await game.open()).addList("Week 12", LIST);
  await game.press(...names);
};

const printed = (name) => async (game) => {
  await listed("Print")(game);
  await game.page.getByRole("radio", { name }).check();
};

/** The screens that scroll down but never sideways: a Test's, and those of the lists page. */
export const LISTS = {
  "who is playing": async (game) => {
    await game.open(lessonLink(), "Maximiliane von Hohenzollern-Sigmaringen");
    await game.press("Maximiliane von Hohenzollern-Sigmaringen", "Next pupil");
    await game.playAs("ليلى");
    await game.press("ليلى", "Next pupil");
  },
  "Learn: meet": learning("A new word"),
  "Learn: choose a clue": learning("What goes with it"),
  "Learn: find": learning("Find the word", "spacing=wide&tint=pink"),
  "Learn: build": learning("Build it"),
  "Learn: a miss": async (game) => {
    await learning("Spell it", "tint=green")(game);
    await game.answer("l’ete");
  },
  "Learn: the ending": learning(/known$/, "tint=blue"),
  question: (game) => game.open(lessonLink("recall=on&given=article")),
  corrections: async (game) => {
    await LISTS.question(game);
    await game.answer("ete", "le chat", "la louppe");
    await game.button("Hand in").waitFor();
  },
  "a sealed result": async (game) => {
    await game.page.goto(`${game.url}lists.html${resultLink({ name: "Ana", words: [], size: 1 })}`);
    await game.field("Link").waitFor();
  },
  key: async (game) => {
    await game.page.goto(`${game.url}lists.html#key`);
    await game.field("Link").waitFor();
  },
  "no lists": async (game) => {
    await (await game.open()).lists();
    await game.page.getByRole("heading", { name: "Short vowels" }).waitFor();
  },
  topics: async (game) => {
    await LISTS["no lists"](game);
    await game.choose({ "Year or topics": "Topics for language learners" });
    for (const name of ["Add", "Clues"]) await game.button(name).first().click();
  },
  "find words": async (game) => {
    await LISTS["no lists"](game);
    await game.press("Find words");
    await game.field("Pattern").fill("dge");
    await game.button("Save list").waitFor();
  },
  "fill in clues": async (game) => {
    await (await game.open()).addList("Week 12", "because\nfriend\nzzyzx");
    await game.press("More", "Fill in clues");
    await game.button("Save list").waitFor();
  },
  results: amongResults(),
  "a Practice's results": amongResults("Week 11"),
  "a Test's results": amongResults("Week 12"),
  "a pupil's results": amongResults("Week 12", "Ana García"),
  "a class's results": amongResults("Mark book: 7B"),
  "a sheet for parents": amongResults("Mark book: 7B", "Ana García"),
  "paper test": async (game) => {
    await LISTS["a class's results"](game);
    await game.press("Add a paper test");
    await game.field("Ana García").fill("99");
  },
  "a name that left the register": async (game) => {
    await LISTS["paper test"](game);
    await game.field("Ana García").fill("9");
    await game.page.evaluate(() => void (location.hash = "#classes"));
    await game.press("Edit");
    await game.page.getByLabel("Register").fill("Ana Ruiz\nCai Lin");
    await game.press("Save class", "Back to the lists", "Results");
    await game.page.getByRole("link", { name: "Mark book: 7B" }).click();
    await game.page.getByText("1 name to match").click();
  },
  lists: async (game) => {
    await listed("More", "Delete")(game);
    await game.addList("Week 13", LIST);
    await game.press("Add a list");
    await game.page.getByLabel("Type or paste").fill("half typed");
    await game.press("Back to the lists");
  },
  editor: async (game) => {
    await LISTS["no lists"](game);
    await game.press("Add a list");
    await game.page.getByLabel("Type or paste").fill(LIST);
    await game.page.getByRole("region", { name: "Preview" }).waitFor();
  },
  "editor with doubts": async (game) => {
    await LISTS.editor(game);
    await game.page.getByLabel("Type or paste").fill("Week 1,Week 2\nhund,fisk\nbord,stol\nskole,søster\nsommer,vinter\n(en) sol,123");
    await game.button("Save as 2 lists").waitFor();
    await game.press("Remove word 2", "Add a row");
    await game.page.getByText("More options").click();
  },
  "editor with readings": async (game) => {
    await LISTS.editor(game);
    await game.page.getByLabel("Type or paste").fill("银行 - bank\n长 - long");
    await game.field("Reading 2").waitFor();
  },
  "editor with a wide table": async (game) => {
    await LISTS.editor(game);
    await game.page.getByLabel("Type or paste").fill("Week 3\nNo.,German,Plural,English,Example\n1,die Lampe (f.),Lampen,lamp,Die Lampe ist an.\n2,123,,a number,");
    await game.field("Column “Plural”").waitFor();
  },
  "saved list in the editor": async (game) => {
    await listed("More", "Edit")(game);
    await game.page.getByLabel("Type or paste").fill("otter - a hunter of rivers");
    await game.main.getByRole("table").nth(1).waitFor();
  },
  "picture words": async (game) => {
    await LISTS["no lists"](game);
    await game.press("Picture words");
    await game.main.getByText("hedgehog").waitFor();
  },
  play: listed("Play"),
  share: async (game) => {
    await listed("Share")(game);
    await game.page.getByRole("img", { name: "QR code" }).waitFor();
  },
  "backup after homework": async (game) => {
    await game.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await listed("Share", "Copy link")(game);
    await game.button("Keep a backup file").waitFor();
  },
  worksheet: async (game) => {
    await listed("Share", "Worksheet")(game);
    await game.field("Words to choose from").check();
  },
  "look, cover, write, check": printed("Look, cover, write, check"),
  "word search": printed("Word search"),
  crossword: printed("Crossword"),
  "dictation script": printed("Dictation script"),
  "word cards": printed("Word cards"),
  "share with every option": async (game) => {
    await LISTS.share(game);
    await game.preset("Practice");
    for (const fold of ["More options", "Embed code"]) await game.page.getByText(fold, { exact: true }).click();
    await game.page.getByLabel("Say each word aloud").check();
  },
  class: async (game) => {
    await listed("More", "Add a class")(game);
    await game.field("Class name").fill("Year 7 Spanish");
    await game.field("Register (optional)").fill("García, Ana\nOkafor, Ben\nليلى حسن\nAna García");
  },
  classes: async (game) => {
    await LISTS.class(game);
    await game.press("Save class");
  },
  "filed list": async (game) => {
    await LISTS.classes(game);
    await game.press("Back to the lists", "More");
    await game.choose({ "File under": "Year 7 Spanish" });
  },
  combining: listed("More", "Duplicate", "Combine"),
  challenge: async (game) => {
    await (await game.open()).press("New game", "Challenge a friend");
    await game.field("Secret word").waitFor();
  },
};
