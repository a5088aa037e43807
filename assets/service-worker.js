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

/** Stores every file or none: after a half-finished deploy, the build in use stays. */
async function install() {
  const files = await Promise.all([...PAGES, ...Object.keys(RELEASE.files)].map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([path, response]) => cache.put(path, response)));
}

/** Drops old builds, but for the last one, which another tab may still be running. */
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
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
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  for (const cacheName of [CACHE, ...older]) {
    const cached = await caches.match(path, { cacheName, ignoreVary: true });
    if (cached) return cached;
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
