// Speaks SCORM 1.2 to the learning system around the page. src/pupil/scorm decides what is said.

/**
 * @typedef {object} Api A learning system. Each call answers with text, and some systems' with booleans.
 * @property {(nothing: "") => unknown} LMSInitialize
 * @property {(nothing: "") => unknown} LMSCommit
 * @property {(nothing: "") => unknown} LMSFinish
 * @property {(name: string) => unknown} LMSGetValue
 * @property {(name: string, value: string) => unknown} LMSSetValue
 * @typedef {Window & { API: Api, hangmanVisit?: "open" | "finished" }} Player The system's page around ours, which outlasts a reload of it.
 * @typedef {{ number: number, word: string, response: string, solved: boolean }} Interaction
 * @typedef {{ words: Interaction[], score: number, completed: boolean, bookmark: string }} Report
 */

/** How many parents are searched, as the standard has it. */
const DEPTH = 7;
/** The most characters in a response. */
const LONGEST_TEXT = 255;
/** The statuses of a lesson that has been played through. */
const FINISHED = ["completed", "passed", "failed"];

/**
 * A window's property, unless it is of another origin.
 * @param {any} frame
 * @param {string} name
 */
function peek(frame, name) {
  try {
    return frame?.[name];
  } catch {
    return undefined;
  }
}

/**
 * The window that has the API: this one, or one of its parents.
 * @param {any} frame
 * @returns {Player | undefined}
 */
function playerAbove(frame) {
  for (let depth = 0; frame && depth <= DEPTH; depth++, frame = peek(frame, "parent")) {
    if (peek(peek(frame, "API"), "LMSInitialize")) return frame;
  }
  return undefined;
}

/**
 * Whether a call to the system succeeds.
 * @param {() => unknown} call
 */
function succeeds(call) {
  try {
    return String(call()) === "true";
  } catch {
    return false;
  }
}

/**
 * A length of time, as HH:MM:SS.
 * @param {number} milliseconds
 */
function timespan(milliseconds) {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [Math.min(Math.floor(seconds / 3600), 9999), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

/**
 * Another value than an element's, and as near to it as can be, in case the true one never follows.
 * @param {string} name
 * @param {string} value
 */
function nearly(name, value) {
  // A grade book shows two decimals, and so rounds these to the true score.
  if (name.endsWith(".raw")) return value === "100" ? "99.9999" : `${value}.0001`;
  if (name.endsWith(".lesson_status")) return { passed: "completed", completed: "passed", failed: "incomplete" }[value];
  if (name.endsWith(".exit")) return value === "" ? "suspend" : undefined;
  if (name.endsWith(".result")) return "neutral";
  // What follows a bookmark is ignored.
  return /(suspend_data|id|student_response|pattern)$/.test(name) ? `${value}.` : undefined;
}

/** One visit of a pupil, from after `LMSInitialize` to `LMSFinish`. */
class Session {
  /** @param {Api} api */
  constructor(api) {
    this.api = api;
    this.began = this.wordBegan = performance.now();
    this.isOpen = true;
    /** How many interactions there are, for a system that does not count them. */
    this.interactions = 0;
    /** @type {Record<string, string>} The standing and the place that were last reported. */
    this.standing = {};
    /** @type {Record<string, string>} What was set since the last commit that is thought to have arrived. */
    this.unsure = {};
    this.hasFailed = false;
    this.records = !["browse", "review"].includes(this.get("cmi.core.lesson_mode"));
    const isFinished = FINISHED.includes(this.get("cmi.core.lesson_status"));
    // A system takes a lesson that ends with no status as completed.
    if (this.records && !isFinished) this.set({ "cmi.core.lesson_status": "incomplete", "cmi.core.exit": "suspend" });
  }

  /**
   * A value, or nothing if the system has none.
   * @param {string} name
   */
  get(name) {
    try {
      return String(this.api.LMSGetValue(name) ?? "");
    } catch {
      return "";
    }
  }

  /**
   * Sets values, and says whether all were taken.
   * @param {Record<string, string | number>} values
   * @param {string} prefix What their names start with.
   */
  set(values, prefix = "") {
    const taken = Object.entries(values).map(([name, value]) => succeeds(() => this.api.LMSSetValue(prefix + name, String(value))));
    return taken.every(Boolean);
  }

  /** The pupil, as `Enrolment` has it. SCORM writes a name as "Family, Given". */
  enrolment() {
    const name = this.get("cmi.core.student_name").replace(/^([^,]*),(.*)$/, "$2 $1").trim();
    const id = this.get("cmi.core.student_id");
    return { id, name: name || id, bookmark: this.get("cmi.suspend_data"), records: this.records, previews: !this.records };
  }

  /**
   * Passes a move on, commits if it ended a word, and says whether the system took it.
   * @param {Report} report
   */
  report({ words, score, completed, bookmark }) {
    const hasPlace = this.keep({ "cmi.suspend_data": bookmark });
    if (words.length === 0) return hasPlace;
    for (const word of words) this.interact(word);
    this.wordBegan = performance.now();
    // Moodle fails whoever leaves with a score under the pass mark, and then lets them only review.
    const isScored = completed || Number.isNaN(this.passMark());
    const hasScore = !isScored || (this.set({ min: 0, max: 100 }, "cmi.core.score.") && this.keep({ "cmi.core.score.raw": String(score) }));
    const hasStatus = this.keep({ "cmi.core.lesson_status": completed ? this.verdict(score) : "incomplete", "cmi.core.exit": completed ? "" : "suspend" });
    return (this.hasFailed ? this.resend() : this.commit()) && hasPlace && hasScore && hasStatus;
  }

  /**
   * Sets values that must arrive, and says whether all were taken.
   * @param {Record<string, string>} values
   */
  keep(values) {
    Object.assign(this.standing, values);
    return this.set(values);
  }

  /**
   * Adds a word. A system need not keep interactions, so a refusal is no failure.
   * @param {Interaction} interaction
   */
  interact({ number, word, response, solved }) {
    this.interactions = Math.max(Number(this.get("cmi.interactions._count")) || 0, this.interactions) + 1;
    const values = {
      id: `word-${number}`,
      type: "fill-in",
      time: new Date().toTimeString().slice(0, "HH:MM:SS".length),
      "correct_responses.0.pattern": word,
      student_response: response.slice(0, LONGEST_TEXT),
      result: solved ? "correct" : "wrong",
      latency: timespan(performance.now() - this.wordBegan),
    };
    const prefix = `cmi.interactions.${this.interactions - 1}.`;
    for (const [name, value] of Object.entries(values)) this.unsure[prefix + name] = value;
    this.set(values, prefix);
  }

  /** The percentage that passes, if there is one. */
  passMark() {
    return parseFloat(this.get("cmi.student_data.mastery_score"));
  }

  /**
   * The status of a lesson that ended with this score. Only the teacher sets a pass mark.
   * @param {number} score
   */
  verdict(score) {
    if (Number.isNaN(this.passMark())) return "completed";
    return score >= this.passMark() ? "passed" : "failed";
  }

  /** Has the system store what it has been told, with the time so far. */
  commit() {
    if (!this.isOpen || !this.records) return false;
    this.set({ "cmi.core.session_time": timespan(performance.now() - this.began) });
    // Moodle answers "true" with no connection.
    this.hasFailed = !succeeds(() => this.api.LMSCommit("")) || !navigator.onLine;
    if (!this.hasFailed) this.unsure = {};
    return !this.hasFailed;
  }

  /**
   * Commits again all that may not have arrived. Moodle sends only what has changed since it last
   * tried, so other values are committed first.
   */
  resend() {
    const values = { ...this.unsure, ...this.standing };
    const others = Object.entries(values).flatMap(([name, value]) => {
      const other = nearly(name, value);
      return other === undefined ? [] : [[name, other]];
    });
    if (this.isOpen && others.length > 0) {
      this.set(Object.fromEntries(others));
      succeeds(() => this.api.LMSCommit(""));
      this.set(values);
    }
    return this.commit();
  }

  /** Ends the visit, once. */
  finish() {
    if (this.isOpen) succeeds(() => this.api.LMSFinish(""));
    this.isOpen = false;
  }
}

/**
 * Keeps a session's record whole for as long as the page lasts, and then ends it.
 * @param {Session} session
 * @param {Player} player
 */
function attend(session, player) {
  let isReloading = false;
  /** @type {EventTarget | undefined} */
  const navigation = peek(window, "navigation");
  navigation?.addEventListener("navigate", (/** @type {any} */ { destination, downloadRequest }) => {
    isReloading = destination.url === location.href && downloadRequest === null;
  });
  addEventListener("online", () => session.resend());
  // A network can be down while the browser calls itself online, and a phone may close a hidden page without another word.
  document.addEventListener("visibilitychange", () => document.hidden && session.resend());
  addEventListener("pagehide", () => {
    session.resend();
    // Moodle cannot begin a second session in one page, so a reload goes on with the first.
    if (isReloading) return;
    session.finish();
    player.hangmanVisit = "finished";
  });
  // Back can bring a page out of the browser's memory, whose session has ended.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}

/** Begins a session with the learning system, if there is one. */
export function enrol() {
  const player = playerAbove(window) ?? playerAbove(window.opener) ?? playerAbove(peek(window.top, "opener"));
  if (!player || (player.hangmanVisit !== "open" && !succeeds(() => player.API.LMSInitialize("")))) {
    // The reload could not be told from leaving, and only a new page of the system's has a new session.
    const startsAgain = player?.hangmanVisit === "finished";
    if (startsAgain) player.location.reload();
    return { enrolment: { records: false, previews: startsAgain }, report: () => false };
  }
  player.hangmanVisit = "open";
  const session = new Session(player.API);
  attend(session, player);
  return { enrolment: session.enrolment(), report: (/** @type {string} */ json) => session.report(JSON.parse(json)) };
}
