// Every screen and panel, and how to reach it from a first visit.
import { expect } from "./game.js";

export const SIZES = {
  phone: { width: 320, height: 568 },
  sideways: { width: 568, height: 320 },
  tablet: { width: 768, height: 1024 },
  laptop: { width: 1366, height: 768 },
  projector: { width: 1920, height: 1080 },
};

const LIST = "volcán - a mountain that erupts\nmañana - tomorrow\nel árbol - tree\n123";
const CROWD = ["W".repeat(40), "فريق النجوم", ...Array(38).fill("Team")].join(",");

const playing = (link, letters) => async (game) => {
  await game.open(link);
  await game.type(letters);
};

const panel = (...names) => async (game) => {
  await playing("#words=cat", "zcat")(game);
  await game.panel(names[0]);
  await game.press(...names.slice(1));
};

async function lesson(game) {
  await game.open();
  await game.addList("Week 12", LIST);
  await game.press("Play", "Start");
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
  unlimited: playing("#rules=unlimited&words=mountain", "aesn"),
  four: playing("#rules=unlimited&boards=4", "aesn"),
  sixteen: playing(`#rules=unlimited&boards=16&words=sea,${[..."bcdfghjklmpqrtv"].map((letter) => `${letter}antern`)}`, "aesn"),
  party: playing("#rules=party&words=giraffe&players=Owls,Foxes,Otters", "fz"),
  crowd: playing(`#rules=party&words=giraffe&players=${CROWD}`, "bcdhjklmnopqstuvw"),
  standings: async (game) => {
    await playing("#rules=party&words=ox&players=Owls,Foxes,Otters", "zox")(game);
    await game.press("End game");
  },
  lesson,
  daily: async (game) => {
    await panel("Daily word", "Play today’s word")(game);
    await expect(game.page.getByText(/Daily word \d/)).toBeVisible();
    await game.type("zqxjvkwy");
  },
  paused: async (game) => {
    await game.open("#words=cat&view=dialogs");
    await game.close();
  },
  notice: playing("#lives=99", "1"),
};

/** Screens with a modal. */
export const PANELS = {
  "new game": panel("New game"),
  "new party": async (game) => {
    await panel("New game")(game);
    await game.page.getByRole("radio", { name: "Party" }).check();
  },
  help: panel("Help"),
  settings: panel("Settings"),
  statistics: panel("Statistics"),
  "daily word": async (game) => {
    await game.page.clock.setFixedTime("2027-01-20T12:00");
    await panel("Daily word")(game);
  },
  lists: async (game) => {
    await game.open();
    await game.addList("Week 12", LIST);
  },
  editor: async (game) => {
    await panel("Word lists", "Add a list")(game);
    await game.page.getByLabel("Type or paste").fill(LIST);
    await game.page.getByRole("region", { name: "Preview" }).waitFor();
  },
  share: async (game) => {
    await PANELS.lists(game);
    await game.press("Share");
    await game.page.getByRole("img", { name: "QR code" }).waitFor();
  },
  challenge: panel("Word lists", "Challenge a friend"),
  stump: panel("New game", "Stump the computer"),
  confirm: panel("Settings", "Reset statistics"),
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
