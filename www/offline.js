// Has the service worker fetch the rest of the site in the background.

export function keepForOffline() {
  // Only dist/ names a release. A checkout that is served as it is must never be cached.
  const release = document.querySelector("meta[name=release]")?.getAttribute("content");
  const { serviceWorker } = navigator;
  if (!release || !serviceWorker) return;
  // The worker drops older releases once it hears that no tab needs them.
  const report = () => serviceWorker.controller?.postMessage(release);
  serviceWorker.addEventListener("controllerchange", report);
  report();
  serviceWorker.register("sw.js").catch(() => {});
}
