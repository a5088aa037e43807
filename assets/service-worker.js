// Keeps one whole build for offline play. scripts/finish-site.mjs fills in RELEASE.

/**
 * This build's name, and the integrity hash of each of its files.
 * @type {{ version: string, files: Record<string, string> }}
 */
const RELEASE = { version: "", files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Caches are shared by the whole origin, which may host the game under several paths. */
const PREFIX = `hangman:${worker.registration.scope}:`;
const CACHE = PREFIX + RELEASE.version;
const PAGES = ["./", "lists.html"];

/** A language's own files, which are kept once they are used. The four that have packs are always kept. */
const ON_USE = /\/(dictionary|picture-words)\/(?!(en|es|fr|de)\.|LICENSE)/;

/**
 * A file's path within its build, which is the same in the next build.
 * @param {string} path
 */
const withinBuild = (path) => path.replace(/^.*build-[^/]*\//, "");

/** The names of this site's caches, oldest first. */
async function builds() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/**
 * Fetches one file of this build. Some hosts rewrite pages, so a page is known by its version instead.
 * @param {string} path
 * @returns {Promise<[string, Response]>}
 */
async function download(path) {
  const isPage = PAGES.includes(path);
  const response = await fetch(path, isPage ? { cache: "no-cache" } : { cache: "no-cache", integrity: RELEASE.files[path] });
  if (!response.ok || (isPage && !(await response.clone().text()).includes(RELEASE.version))) {
    throw new Error(`${path} is not of this build`);
  }
  return [path, response];
}

/** Stores every file that is wanted, or none: after a half-finished deploy, the build in use stays. */
async function install() {
  const kept = await Promise.all((await builds()).map(async (name) => (await caches.open(name)).keys()));
  const used = kept.flat().map(({ url }) => withinBuild(url));
  const wanted = Object.keys(RELEASE.files).filter((path) => !ON_USE.test(path) || used.includes(withinBuild(path)));
  const files = await Promise.all([...PAGES, ...wanted].map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([path, response]) => cache.put(path, response)));
}

/** Drops old builds, but for the last one, which another tab may still be running. */
async function activate() {
  const others = (await builds()).filter((name) => name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Answers from this build, else from the last one, else from the network.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const path = request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  for (const cacheName of [CACHE, ...(await builds())]) {
    const cached = await caches.match(path, { cacheName, ignoreVary: true });
    if (cached) return cached;
  }
  const own = path.slice(worker.registration.scope.length);
  return ON_USE.test(own) && own in RELEASE.files ? keep(own) : fetch(request);
}

/**
 * Fetches a language's file, and keeps it if there is room.
 * @param {string} path
 */
async function keep(path) {
  const [, response] = await download(path);
  await (await caches.open(CACHE)).put(path, response.clone()).catch(() => undefined);
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
