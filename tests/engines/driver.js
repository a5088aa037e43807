// Just enough of a WebDriver client. Playwright drives only its own builds of WebKit and Firefox.
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";

/** Milliseconds that anything is waited for. */
const PATIENCE = 30_000;
/** Those that a browser may take to make its profile and start. */
const LAUNCH = 120_000;

/** Each engine's driver, and what a session asks of it. */
const ENGINES = {
  webkit: {
    program: "WebKitWebDriver",
    capabilities: () => {
      const binary = execSync("ls /usr/lib/*/webkit2gtk-4.1/MiniBrowser", { encoding: "utf8" }).trim();
      return { "webkitgtk:browserOptions": { binary, args: ["--automation"] } };
    },
  },
  firefox: { program: "geckodriver", capabilities: () => ({ "moz:firefoxOptions": { args: ["-headless"] } }) },
};

/** Tries something until it gives a true value, which is returned. */
export async function until(what, attempt) {
  let cause;
  for (const end = Date.now() + PATIENCE; Date.now() < end; await pause(100)) {
    const value = await attempt().catch((error) => void (cause = error));
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${what}`, { cause });
}

/** A loopback port that nothing is using. */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Opens a browser with a clean profile, hands it to a visit, and closes it. */
export async function withBrowser(engine, visit) {
  const [{ program, capabilities }, port] = [ENGINES[engine], await freePort()];
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1", NO_AT_BRIDGE: "1" };
  const driver = spawn(program, ["--host=127.0.0.1", `--port=${port}`], { env, stdio: "ignore" });
  const headers = { "content-type": "application/json" };
  const call = async (method, path, body, patience = PATIENCE) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, headers, body: JSON.stringify(body), signal: AbortSignal.timeout(patience) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await until(program, () => call("GET", "/status"));
    const session = await call("POST", "/session", { capabilities: { alwaysMatch: capabilities() } }, LAUNCH);
    const send = (method, path, body) => call(method, `/session/${session.sessionId}${path}`, body);
    return await visit(new Browser(send), session.capabilities.browserVersion).finally(() => send("DELETE", ""));
  } finally {
    driver.kill();
  }
}

/** The XPath of the field whose label starts with some words. */
const field = (label) => `//*[@id=//label[starts-with(., "${label}")]/@for]`;

/** One browser's window. */
class Browser {
  constructor(send) {
    this.send = send;
  }

  open(url) {
    return this.send("POST", "/url", { url });
  }

  /** Reloads as a user would. WebDriver's own command is a forced reload in Firefox, which goes round the service worker. */
  async reload() {
    await this.run(() => {
      document.body.dataset.old = "";
      setTimeout(() => location.reload());
    });
    await until("the reload", () => this.run(() => !("old" in document.body.dataset)));
  }

  /** What a function returns in the page. */
  run(code, ...args) {
    return this.send("POST", "/execute/sync", { script: `return (${code})(...arguments)`, args });
  }

  /** Sends a command to the element at an XPath, once it is there and takes it. */
  act(xpath, command, body) {
    return until(xpath, async () => {
      const element = await this.send("POST", "/element", { using: "xpath", value: xpath });
      // WebKit's driver does not always scroll to it.
      await this.run((shown) => shown.scrollIntoView({ block: "nearest" }), element);
      // A driver clicks where the element was a moment ago, and says nothing if it has moved since.
      const top = () => this.run((shown) => shown.getBoundingClientRect().top, element);
      if ((await top()) !== (await pause(100).then(top))) return false;
      await this.send("POST", `/element/${Object.values(element)[0]}/${command}`, body);
      return true;
    });
  }

  /** Presses buttons in turn, by their names. */
  async press(...names) {
    for (const name of names) await this.act(`//button[normalize-space()="${name}" or @aria-label="${name}"]`, "click", {});
  }

  /** Chooses the radio button whose label starts with some words. */
  tick(label) {
    return this.act(`//label[.//input][starts-with(normalize-space(), "${label}")]`, "click", {});
  }

  /** Types into the field whose label starts with some words. */
  type(label, text) {
    return this.act(field(label), "value", { text: text.replaceAll("\n", "\uE007") });
  }

  /** The text of the field whose label starts with some words, once it has any. */
  read(label) {
    return until(label, () => this.run((xpath) => document.evaluate(xpath, document).iterateNext().value, field(label)));
  }
}
