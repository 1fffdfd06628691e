// Keeps one whole release for offline play. `make dist` fills in the two constants.
const RELEASE = "@RELEASE@";
const FILES = "@FILES@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several copies of the site may share an origin, and so its caches.
const PREFIX = `quad ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;
const NETWORK_TIMEOUT_MS = 600;

async function install() {
  const page = await fetch("./", { cache: "no-cache" });
  if (!(await page.clone().text()).includes(RELEASE)) throw new Error("The page is of another release.");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  // A browser refuses to navigate to a response that came through a redirect, such as from `/` to `/index.html`.
  // A new response with the same body and headers has no such history.
  await cache.put("./", new Response(page.body, page));
  await worker.skipWaiting();
}

/**
 * A tab of an older release loads its games from that release's cache, so older caches are dropped only when the
 * one open tab reports this release.
 * @param {unknown} release
 */
async function dropOlderReleases(release) {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (release !== RELEASE || tabs.filter(({ url }) => url.startsWith(worker.registration.scope)).length > 1) return;
  // The names come in the order in which the caches were made, and a later one may be in the middle of installing.
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)));
}

/** A navigation's redirect is not followed here. It has status 0, and goes back to the browser. @param {Response} response */
function isPageOrRedirect(response) {
  return response.ok || response.type === "opaqueredirect";
}

/**
 * The page comes from the network if that has it soon, so that a reload brings the newest release. On a slow network
 * the new release comes one load later, as the browser updates this worker meanwhile.
 * @param {Request} request
 */
async function page(request) {
  const fresh = fetch(request, { cache: "no-cache" }).catch(() => Response.error());
  const isOurs = [worker.registration.scope, `${worker.registration.scope}index.html`].includes(
    request.url.split(/[?#]/)[0] ?? "",
  );
  const cached = isOurs && (await caches.match("./", { cacheName: CACHE }));
  if (!cached) return fresh;
  const answered = fresh.then((response) => (isPageOrRedirect(response) ? response : cached));
  return Promise.race([answered, new Promise((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS, cached))]);
}

/** Every file but the page is in a folder named after its release, so a cached copy is never stale. @param {Request} request */
async function respond(request) {
  return request.mode === "navigate" ? page(request) : ((await caches.match(request)) ?? fetch(request));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(dropOlderReleases(event.data)));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
