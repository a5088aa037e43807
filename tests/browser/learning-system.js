// A learning system: scorm-again, which checks all that it is sent, with a package two frames down.
import { readFileSync } from "node:fs";

import { unzipSync } from "fflate";

import { Game, expect } from "./game.js";

/** Runs in the page: starts the API on a pupil's data, and notes each error, commit and finish. */
function startApi(cmi) {
  const api = (window.API = new window.Scorm12API({ logLevel: 5 }));
  api.loadFromJSON(cmi);
  const log = (window.log = { errors: [], finishes: 0 });
  for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
    const call = api[name].bind(api);
    api[name] = (...values) => {
      const answer = call(...values);
      if (api.lastErrorCode !== "0") log.errors.push([name, ...values, api.lastErrorCode]);
      if (name === "LMSCommit") log.committed = api.renderCMIToJSONObject().cmi;
      if (name === "LMSFinish") log.finishes += 1;
      return answer;
    };
  }
  document.body.innerHTML = `<iframe width="900" height="650" srcdoc="<iframe width=860 height=620 src=package/index.html></iframe>"></iframe>`;
}

export class LearningSystem {
  /** Puts a package on a site. */
  constructor(page, site, zip) {
    this.page = page;
    this.url = `${site.url}course.html`;
    site.files.set("course.html", Buffer.from('<!doctype html><link rel="icon" href="data:,"><script src="api.js"></script><body>'));
    site.files.set("api.js", readFileSync("node_modules/scorm-again/dist/scorm12.min.js"));
    for (const [path, bytes] of Object.entries(unzipSync(zip))) site.files.set(`package/${path}`, Buffer.from(bytes));
  }

  /** Opens the package for the pupil with this data, and gives their game. */
  async launch(cmi) {
    await this.page.goto(this.url);
    await this.page.evaluate(startApi, cmi);
    await this.page.frameLocator("iframe").frameLocator("iframe").locator("[data-mask]").click();
    return new Game(Object.assign(this.page.frames().at(-1), { keyboard: this.page.keyboard }));
  }

  /** The data as it was at the last commit. */
  committed() {
    return this.page.evaluate(() => window.log.committed);
  }

  /** Closes the package, which must have made no error and finish once, and gives what it committed. */
  async leave() {
    await this.page.frames().at(-1).goto("about:blank");
    expect(await this.page.evaluate(() => window.log)).toMatchObject({ errors: [], finishes: 1 });
    return this.committed();
  }
}
