// @ts-check
// The service worker keeps one whole build for offline play. The origin may
// hold other sites, or other copies of this one, so it touches only its own
// caches and answers only for its own files.
"use strict";

/**
 * @typedef {object} BuildFile
 * @property {string} name
 * @property {string} integrity
 * @property {boolean} immutable Whether the name holds a hash of the content.
 */

/**
 * Filled in when the site is built.
 * @type {{id: string, files: BuildFile[]}}
 */
const BUILD = JSON.parse("{{build}}");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const SCOPE = worker.registration.scope;
const SHELL = "index.html";
// A URL holds no space, so the prefix of one scope never begins that of another.
const CACHE_PREFIX = `minesweeper ${SCOPE} `;
const CACHE = CACHE_PREFIX + BUILD.id;

worker.addEventListener("install", (event) => {
  event.waitUntil(precache().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOldCaches().then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE)) return;

  const [name] = request.url.slice(SCOPE.length).split(/[?#]/);
  if (name === "" || name === SHELL) {
    event.respondWith(serveShell(event));
  } else if (request.mode === "navigate") {
    // It may be another site below ours, so the network has the first word.
    event.respondWith(fetch(request).catch(async () => (await lookUp(request.url, CACHE)) ?? Response.redirect(SCOPE)));
  } else if (!name.includes("/")) {
    event.respondWith(serveFile(request));
  }
});

/** Stores the whole build, or throws and stores nothing. */
async function precache() {
  const downloads = await Promise.all([downloadShell(), ...BUILD.files.map(downloadFile)]);
  // A build that was rolled back to must count as the newest again.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  try {
    await Promise.all(downloads.map(([name, response]) => cache.put(SCOPE + name, response)));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

/**
 * Checks the shell by its build ID, not by a checksum: some hosts add to HTML.
 * @returns {Promise<[string, Response]>}
 */
async function downloadShell() {
  const response = await download(SHELL, { cache: "reload" });
  if (!(await response.clone().text()).includes(BUILD.id)) {
    throw new Error(`${SHELL} does not belong to build ${BUILD.id}`);
  }
  return [SHELL, response];
}

/**
 * Takes a hashed file from the HTTP cache, where the page has just left it, unless that copy is bad.
 * @param {BuildFile} file
 * @returns {Promise<[string, Response]>}
 */
async function downloadFile({ name, integrity, immutable }) {
  const afresh = () => download(name, { integrity, cache: "reload" });
  return [name, await (immutable ? download(name, { integrity }).catch(afresh) : afresh())];
}

/**
 * @param {string} name
 * @param {RequestInit} options
 * @returns {Promise<Response>}
 */
async function download(name, options) {
  const response = await fetch(SCOPE + name, options);
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  // The copy forgets any redirect: browsers refuse a redirected response for a navigation.
  return new Response(await response.blob(), { headers: response.headers });
}

/** @returns {Promise<string[]>} The caches of this scope's other builds, newest first. */
async function olderCaches() {
  const names = await caches.keys();
  return names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE).reverse();
}

/** Spares the previous build, because a page of it may still be open. */
async function dropOldCaches() {
  const [, ...unused] = await olderCaches();
  await Promise.all(unused.map((name) => caches.delete(name)));
}

/**
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function serveShell(event) {
  const shell = await lookUp(SCOPE + SHELL, CACHE);
  if (shell) return shell;
  // Another site of the origin has deleted our cache. If the refill fails, the next visit retries.
  event.waitUntil(precache().catch(() => undefined));
  return fetch(event.request);
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function serveFile(request) {
  for (const cacheName of [CACHE, ...(await olderCaches())]) {
    const response = await lookUp(request.url, cacheName);
    if (response) return response;
  }
  return fetch(request);
}

/**
 * @param {string} url
 * @param {string} cacheName
 * @returns {Promise<Response | undefined>}
 */
function lookUp(url, cacheName) {
  return caches.match(url, { cacheName, ignoreSearch: true, ignoreVary: true });
}
