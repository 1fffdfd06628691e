// Keeps one whole release for offline play. `make dist` fills in the two constants.
const RELEASE = "@RELEASE@";
const FILES = "@FILES@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several copies of the site may share an origin, and so its caches.
const PREFIX = `quad ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;

async function install() {
  const page = await fetch("./", { cache: "no-cache" });
  if (!(await page.clone().text()).includes(RELEASE)) throw new Error("The page is of another release.");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put("./", page);
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The page comes from the network when there is one, so that a reload brings the newest release.
 * All else is in a folder named after its release, and never changes.
 * @param {Request} request
 */
async function respond(request) {
  const cache = await caches.open(CACHE);
  if (request.mode !== "navigate") return (await cache.match(request)) ?? fetch(request);
  const fresh = await fetch(request, { cache: "no-cache" }).catch(() => Response.error());
  const isUnreachable = fresh.type === "error" || fresh.status >= 500;
  return (isUnreachable && (await cache.match("./"))) || fresh;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
