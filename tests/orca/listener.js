// Someone at a keyboard, who knows only what Orca says. The keys go through X, so Orca has the first use of them.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";

import { chromium } from "@playwright/test";

import { test as base, expect } from "../browser/game.js";

export { expect };

/** Milliseconds that speech is waited for. */
const PATIENCE = 30_000;
/** Milliseconds of silence after which Orca has had its say. Chromium gathers changes for up to 350. */
const SILENCE = 700;
/** The most presses of a key that anything may be away. */
const REACH = 25;

const has = (speech, wanted) => (typeof wanted === "string" ? speech.includes(wanted) : wanted.test(speech));

class Listener {
  /** What has been said since the last key, and not cut off. */
  #said = [];
  #spokeAt = 0;
  /** Each key, and what was said after it. */
  transcript = [];

  constructor(orca) {
    createInterface(orca.stdout).on("line", (line) => {
      // Anything else is Orca's reason for not starting.
      const { said, stopped } = line.startsWith("{") ? JSON.parse(line) : { said: line };
      this.#spokeAt = Date.now();
      if (stopped && this.#said.splice(0).length) this.transcript.push("    (cut off)");
      if (!said?.trim()) return;
      this.#said.push(said.replace(/[\u2068\u2069]/g, "").replace(/\s+/g, " ").trim());
      this.transcript.push(`    ${this.#said.at(-1)}`);
    });
  }

  /** Waits until each of some texts or patterns has been said and Orca is silent, and gives all that it said. */
  async hears(...wanted) {
    const isOver = () => wanted.every((each) => has(this.#said.join(" "), each)) && Date.now() - this.#spokeAt > SILENCE;
    await expect.poll(isOver, { timeout: PATIENCE, intervals: [50] }).toBe(true).catch(() => {
      throw new Error(`Orca did not say: ${wanted.join(" … ")}\n\n${this.transcript.slice(-15).join("\n")}`);
    });
    return this.#said.join(" ");
  }

  /** Does something after which only new speech counts. */
  async #act(name, action, wanted) {
    [this.#said, this.#spokeAt] = [[], Date.now()];
    this.transcript.push(name);
    await action();
    return this.hears(...wanted);
  }

  /** Goes to an address. */
  open(url, ...wanted) {
    return this.#act(`Open ${new URL(url).pathname}`, () => this.page.goto(url), wanted);
  }

  /** Presses a key, by xdotool's name for it. Something must be said, and nothing twice. */
  async press(key, ...wanted) {
    const speech = await this.#act(key, () => execFileSync("xdotool", ["key", key]), [/\S/, ...wanted]);
    const doubled = this.#said.filter((part) => part.split(" ").length > 2 && speech.split(part).length > 2);
    expect(doubled, `Orca said twice, in “${speech}”`).toEqual([]);
    return speech;
  }

  /** Types into a field. Outside focus mode, Orca would take the letters as its own commands. */
  type(text, ...wanted) {
    return this.#act(`Type ${text}`, () => execFileSync("xdotool", ["type", "--delay", "50", text]), wanted);
  }

  /** Pastes into a field, of which Orca says nothing. */
  paste() {
    return this.#act("Paste", () => execFileSync("xdotool", ["key", "ctrl+v"]), []);
  }

  /** Presses a key until something is said. */
  async reach(wanted, key = "Tab") {
    for (let presses = 0; presses < REACH; presses++) {
      const speech = await this.press(key);
      if (has(speech, wanted)) return speech;
    }
    throw new Error(`${key} did not reach ${wanted}\n\n${this.transcript.slice(-3 * REACH).join("\n")}`);
  }

  /** Tabs to a button, and presses it. */
  async choose(name, ...wanted) {
    await this.reach(new RegExp(`${name} (push )?button`));
    return this.press("space", ...wanted);
  }
}

/** Runs a program for the length of a visit. */
async function running(command, args, visit) {
  const program = spawn(command, args, { stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(program, "exit");
  try {
    await visit(program);
  } finally {
    // Orca attends to a gentler signal only at its next event.
    program.kill("SIGKILL");
    await ended;
  }
}

export const test = base.extend({
  /** Without a window manager, no window has the focus. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  desktop: [({}, use) => running("openbox", [], use), { scope: "worker", auto: true }],

  /** A new Orca, and a browser with a clean profile. */
  listener: async ({ watch }, use, info) => {
    cpSync(new URL("orca-customizations.py", import.meta.url), info.outputPath("orca/orca-customizations.py"));
    await running("orca", ["--user-prefs", info.outputPath("orca")], async (orca) => {
      const listener = new Listener(orca);
      await listener.hears("Screen reader on");
      const browser = await chromium.launch({ executablePath: process.env.WINDOWED_CHROMIUM, headless: false, args: ["--force-renderer-accessibility", "--ozone-platform=x11"] });
      listener.page = watch(await browser.newPage({ viewport: null, serviceWorkers: "block" })).page;
      await listener.page.bringToFront();
      await listener.hears("frame");
      await use(listener);
      await browser.close();
      writeFileSync(info.outputPath("speech.txt"), listener.transcript.join("\n"));
    });
  },
});
