// Keeps one whole build for offline play. scripts/finish-site.mjs fills in RELEASE.
//
// It must never leave a visitor worse off than having no worker. So it answers only for the game's own
// files, keeps nothing of how the host sent them, and goes to the network whenever anything fails.

/**
 * This build's name, and the integrity hash of each of its files.
 * @type {{ version: string, files: Record<string, string> }}
 */
const RELEASE = { version: "", files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

/** Caches are shared by the whole origin, which may host the game under several paths. */
const PREFIX = `hangman:${scope}:`;
const CACHE = PREFIX + RELEASE.version;

/**
 * Each page, with the addresses that one host or another serves it at.
 * @type {Record<string, string[]>}
 */
const PAGES = { "index.html": ["index.html", ""], "pupil.html": ["pupil.html", "pupil"], "learn.html": ["learn.html", "learn"], "lists.html": ["lists.html", "lists"] };

/** The paths of any build's files. Each names its build or its contents, so that it never changes. */
const OF_A_BUILD = /^(build-[^/]+\/|hangman-[^/]+\.(js|wasm)$)/;

/** A language's own files, which are kept once they are used. English and the words of the packs are always kept. */
const ON_USE = /\/pinyin\/|manifest\.\w+\.webmanifest|\/locales\/(?!en\.)|\/dictionary\/(?!en\.|LICENSE)|\/picture-words\/(?!(en|es|fr|de)\.)/;

/** Whether only the pupil's page has been opened in this browser. assets/offline.js says so in the worker's address. */
const IS_FOR_HOMEWORK = worker.location.search === "?homework";

/** What homework does not need. */
const BEYOND_HOMEWORK = /^(hangman-|lists\.html)|\/(game-rest|lists|importer|unzipper|scanner|records|export|daily|library\/|packs\/|sets\/|picture-words\/)|\.(lists|game)\./;

/** The game's module. */
const GAME = /\/hangman-[^/]+\.wasm$/;

/** Where a cache lists the tabs that were open before its build took over. */
const EARLIER_TABS = "earlier-tabs.json";

/**
 * The types that a browser insists on, by a file's ending.
 * @type {Record<string, string>}
 */
const TYPES = { html: "text/html; charset=utf-8", js: "text/javascript", wasm: "application/wasm", svg: "image/svg+xml" };

/** Milliseconds to wait before each try at a file. */
const TRIES = [0, 500, 2000];

/** Milliseconds after which a download is given up. */
const PATIENCE = 120_000;

/**
 * What a file is kept for: the same in the next build, and for all the files of one interface language.
 * @param {string} path
 */
const purpose = (path) => path.replace(/^.*build-[^/]*\/([^.]*).*/, "$1");

/** The names of this site's caches, oldest first. */
async function builds() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/**
 * The addresses in one cache.
 * @param {string} name
 */
async function contents(name) {
  return (await (await caches.open(name)).keys()).map(({ url }) => url);
}

/**
 * Fetches one file of this build, as a fresh response: a browser refuses a page that was redirected, and
 * a script of the wrong type. Some hosts rewrite pages, so a page is known by its `data-page`, not its hash.
 * @param {string} path
 * @param {string} address
 */
async function download(path, address = path) {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), PATIENCE);
  const response = await fetch(scope + address, { cache: "no-cache", integrity: RELEASE.files[path], signal: stop.signal });
  const body = await response.blob();
  const isOther = path in PAGES && !(await body.text()).includes(`${RELEASE.version}:${path}`);
  if (!response.ok || isOther) throw new Error(`${path} is not of this build`);
  const headers = new Headers(response.headers);
  for (const name of ["content-encoding", "content-length", "content-disposition", "vary"]) headers.delete(name);
  const type = TYPES[path.slice(path.lastIndexOf(".") + 1)];
  if (type) headers.set("content-type", type);
  return new Response(body, { headers });
}

/**
 * Fetches a file from any address that it may have, and tries again if that fails.
 * @param {string} path
 */
async function insist(path) {
  for (const pause of TRIES) {
    await new Promise((resume) => setTimeout(resume, pause));
    for (const address of PAGES[path] ?? [path]) {
      const response = await download(path, address).catch(() => undefined);
      if (response) return response;
    }
  }
  throw new Error(`${path} could not be fetched`);
}

/** Stores every file that is wanted and missing, or none: after a half-finished upload, the build in use stays. */
async function fill() {
  const names = await builds();
  const kept = names.includes(CACHE) ? await contents(CACHE) : [];
  const used = (await Promise.all(names.map(contents))).flat().map(purpose);
  const wanted = Object.keys(RELEASE.files).filter((path) => !ON_USE.test(path) || used.includes(purpose(path)));
  const missing = [...wanted, ...Object.keys(PAGES)].filter((path) => !kept.includes(scope + path) && !(IS_FOR_HOMEWORK && BEYOND_HOMEWORK.test(path)));
  const responses = await Promise.all(missing.map(insist));
  const cache = await caches.open(CACHE);
  // The pages go in last, so that a full disk leaves no page without its files.
  for (const [place, path] of missing.entries()) await cache.put(scope + path, responses[place]);
}

/** The tabs and frames that are open on this site. */
async function tabs() {
  const clients = await worker.clients.matchAll({ includeUncontrolled: true });
  return clients.filter(({ url }) => url.startsWith(scope));
}

/** Drops older builds once no tab can be running one. The last is kept, for a tab that was just opening. */
async function tidy() {
  const list = await caches.match(scope + EARLIER_TABS, { cacheName: CACHE });
  const [earlier, open, names] = await Promise.all([list?.json(), tabs(), builds()]);
  if (!earlier || open.some(({ id }) => earlier.includes(id))) return;
  const older = names.slice(0, names.indexOf(CACHE));
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
}

/** Takes over every tab. Each goes on with the build that it has, until it is reloaded. */
async function activate() {
  await worker.clients.claim();
  await (await caches.open(CACHE)).put(scope + EARLIER_TABS, new Response(JSON.stringify((await tabs()).map(({ id }) => id))));
  await tidy();
}

/**
 * A file from the caches. A language's file that is not there yet is fetched, and kept if there is room.
 * @param {string} path
 */
async function stored(path) {
  for (const cacheName of OF_A_BUILD.test(path) ? await builds() : [CACHE]) {
    const cached = await caches.match(scope + path, { cacheName, ignoreVary: true });
    if (cached) return cached;
  }
  if (!ON_USE.test(path) || !(path in RELEASE.files)) return undefined;
  const response = await download(path);
  await (await caches.open(CACHE)).put(scope + path, response.clone()).catch(() => undefined);
  return response;
}

/**
 * The game's page. A copy that was kept only to lead to homework is the last resort, since the host may no longer have its module.
 * @param {Request} request
 */
async function gamePage(request) {
  const [kept, module] = await Promise.all(["index.html", Object.keys(RELEASE.files).find((path) => GAME.test(`/${path}`)) ?? ""].map(stored));
  return kept && module ? kept : fetch(request).catch((error) => kept ?? Promise.reject(error));
}

/**
 * The path of the game's file at an address, unless that is something else of the host's.
 * @param {string} url
 */
function ownPath(url) {
  if (!url.startsWith(scope)) return undefined;
  const path = url.slice(scope.length).split(/[?#]/)[0];
  const page = Object.keys(PAGES).find((name) => PAGES[name].includes(path));
  return page ?? (OF_A_BUILD.test(path) || Object.hasOwn(RELEASE.files, path) ? path : undefined);
}

/**
 * Tells a page which build this is, and whether all of it is stored, after fetching what the browser has evicted.
 * @param {MessagePort | undefined} port
 */
async function report(port) {
  const isWhole = await fill().then(() => true, () => false);
  port?.postMessage({ version: RELEASE.version, isWhole });
  await tidy();
}

// A whole build takes over at once, so that any reload gets it, even if the last one cannot start.
worker.addEventListener("install", (event) => event.waitUntil(fill().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(report(event.ports[0])));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.method === "GET" && ownPath(request.url);
  if (!path) return;
  if (path === "index.html") return event.respondWith(gamePage(request).catch(() => fetch(request)));
  const answer = stored(path).catch(() => undefined);
  event.respondWith(answer.then((response) => response ?? fetch(request)));
  // The other page will need the rest of this language.
  if (ON_USE.test(path) && path.includes("/locales/")) event.waitUntil(answer.then(fill).catch(() => undefined));
});
