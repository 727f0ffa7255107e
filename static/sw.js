// The service worker, which caches one complete build for offline use. The build script prepends the constant BUILD,
// with the version and the hash of each file.
"use strict";

const SCOPE = new URL(registration.scope);
// Cache names include the path, since other copies of the game and other sites may share the origin.
const PREFIX = `hjorne:${SCOPE.pathname}:`;
const CACHE = PREFIX + BUILD.version;
const HASHES = new Map(Object.entries(BUILD.files).map(([path, hash]) => [new URL(path, SCOPE).href, hash]));
const PAGE = new URL("index.html", SCOPE).href;
const LANGUAGES = new URL("languages/", SCOPE).href;
const NETWORKS = new URL("networks/", SCOPE).href;

/**
 * Downloads a file and verifies its hash, retrying once without the HTTP cache. A server in mid-deployment or a
 * captive portal may answer with different content.
 * @param {string} url
 * @returns {Promise<Response>}
 */
async function download(url) {
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    const response = await fetch(url, { cache });
    const body = await response.arrayBuffer();
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
    if (Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === HASHES.get(url)) {
      // Build a new response, because a redirected one cannot be used for a navigation.
      return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
    }
  }
  throw new Error(`${url} is not the file of this build`);
}

/**
 * Replaces a file's cached copy with a verified download.
 * @param {string} url
 * @returns {Promise<Response>}
 */
async function repair(url) {
  const response = await download(url);
  await (await caches.open(CACHE)).put(url, response.clone());
  return response;
}

/**
 * Downloads the files that are missing from the cache. Nothing is stored unless they all arrive.
 * @returns {Promise<void>}
 */
async function complete() {
  const kept = (await caches.has(CACHE)) ? await (await caches.open(CACHE)).keys() : [];
  const missing = [...HASHES.keys()].filter((url) => !kept.some((request) => request.url === url));
  const files = await Promise.all(missing.map(async (url) => ({ url, response: await download(url) })));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ url, response }) => cache.put(url, response)));
}

/**
 * Takes control of the open tabs, and deletes the caches of earlier builds unless a tab may still need one.
 * @returns {Promise<void>}
 */
async function takeOver() {
  await clients.claim();
  // The tab that accepted the update reloads. Any other tab keeps running an earlier build.
  if ((await clients.matchAll({ type: "window" })).length > 1) return;
  const outdated = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
}

addEventListener("install", (event) => event.waitUntil(complete()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));

addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = pathname === SCOPE.pathname && origin === SCOPE.origin ? PAGE : origin + pathname;
  if (event.request.method !== "GET") return;
  if (url.startsWith(NETWORKS) && event.request.cache === "reload") {
    // The engine could not use the cached network. If the server has a newer build's file, that one may serve instead.
    event.respondWith(repair(url).catch(() => fetch(event.request)));
  } else if (HASHES.has(url)) {
    event.respondWith(caches.match(url, { cacheName: CACHE }).then((kept) => kept ?? fetch(event.request)));
  } else if (url.startsWith(LANGUAGES)) {
    // A tab that runs an earlier build needs that build's message catalogues. Their file names include a checksum,
    // so it is safe to search all caches.
    event.respondWith(caches.match(url).then((kept) => kept ?? fetch(event.request)));
  }
});

// Handles requests from the page. Their types are defined in src/web/platform/offline.rs.
addEventListener("message", (event) => {
  if (event.data?.kind === "activate") {
    event.waitUntil(skipWaiting());
  } else if (event.data?.kind === "status") {
    const ready = complete().then(
      () => true,
      () => false,
    );
    event.waitUntil(ready.then((ready) => event.source?.postMessage({ ready })));
  }
});
