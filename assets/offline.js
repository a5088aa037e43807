// Starts the service worker, and passes news of updates to and from the game. The loader runs it
// once the first round is playable, and only in a release build.
(async () => {
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  try {
    registration = await navigator.serviceWorker.register("service-worker.js");
  } catch {
    // Plain http and some frames have no service workers. The game works without one.
  }
  if (!registration) return;
  const installed = registration;

  /** Tells the game if a whole new build is waiting behind the one in use. */
  function offer() {
    if (installed.waiting && navigator.serviceWorker.controller) dispatchEvent(new Event("hangman-update-ready"));
  }

  /** Follows a build that is being fetched. */
  function watch() {
    installed.installing?.addEventListener("statechange", offer);
  }

  // A language's files that came before there was a worker to keep them are asked for again through it.
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    const used = performance.getEntriesByType("resource").filter(({ name }) => /\/(dictionary|picture-words)\//.test(name));
    for (const { name } of used) fetch(name).catch(() => undefined);
  });
  offer();
  watch();
  installed.addEventListener("updatefound", watch);
  addEventListener("visibilitychange", () => {
    if (!document.hidden) installed.update().catch(() => undefined);
  });
  addEventListener("hangman-update", () => {
    // With nothing waiting, another tab has already switched.
    if (!installed.waiting) return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    installed.waiting.postMessage("take over");
  });
})();
