// A site's service worker. The network comes first, so a rebuilt site shows at once, and a stored
// copy answers when the network does not. A copy is stored under its content's digest, so a rebuild
// costs only the files that changed.
import { given } from "./given.js";

/** @type {{digests: Record<string, string>, ahead: string[]}} Every file, and those to store before they are asked for. */
const { digests, ahead } = given();
/** The DOM's types, which the other modules need, have no service worker. @type {any} */
const worker = self;
/** @type {string} */
const home = worker.registration.scope;
const PATIENCE_MILLISECONDS = 4000;

const openStore = () => caches.open(`crossword3d:${home}`);
const keyOf = (/** @type {string} */ name) => `${home}${name}?${digests[name]}`;

/** Some hosts drop ".html" from an address. @param {string} address */
function fileAt(address) {
  if (!address.startsWith(home)) return undefined;
  const path = address.slice(home.length).split(/[?#]/)[0] || "index.html";
  return [path, `${path}.html`].find((name) => Object.hasOwn(digests, name));
}

/** It is copied, since a response that was redirected may not answer a navigation. @param {string} name @param {Response} response */
async function keep(name, response) {
  if (response.ok)
    await (await openStore()).put(keyOf(name), new Response(response.body, response));
}

async function storeAhead() {
  const store = await openStore();
  const fetchIfNew = async (/** @type {string} */ name) =>
    (await store.match(keyOf(name))) ?? keep(name, await fetch(home + name, { cache: "no-cache" }));
  await Promise.all(ahead.map(fetchIfNew));
  await worker.skipWaiting();
}

async function dropOutdated() {
  const store = await openStore();
  const current = new Set(Object.keys(digests).map(keyOf));
  for (const { url } of await store.keys()) if (!current.has(url)) await store.delete(url);
  await worker.clients.claim();
}

function notStored() {
  const page = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Offline</title><p>You are offline, and this page is not stored yet. <a href="${home}index.html">All puzzles</a>`;
  return new Response(page, { status: 503, headers: { "Content-Type": "text/html" } });
}

/** @param {string} name @param {Promise<Response>} fresh */
async function answer(name, fresh) {
  const stored = await caches.match(keyOf(name)).catch(() => undefined);
  if (!stored) return fresh.catch(notStored);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, stored));
  const working = fresh.then((response) => (response.status < 500 ? response : stored));
  return Promise.race([working.catch(() => stored), late]);
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(storeAhead()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(dropOutdated()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const name = event.request.method === "GET" && fileAt(event.request.url);
  if (!name) return;
  const fresh = fetch(event.request, { cache: "no-cache" });
  event.waitUntil(fresh.then((response) => keep(name, response.clone())).catch(() => {}));
  event.respondWith(answer(name, fresh));
});
