// Starts the service worker of the site that this page belongs to, if it belongs to one.

export function keepSiteOffline() {
  const manifest = document.querySelector('link[rel="manifest"]');
  if (!(manifest instanceof HTMLLinkElement) || !location.protocol.startsWith("http")) return;
  // A browser may refuse, as in private browsing. The site then works online alone.
  navigator.serviceWorker?.register(new URL("offline.js", manifest.href)).catch(() => {});
}
