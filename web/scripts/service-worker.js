// Keeps one whole release for offline play. The build puts RELEASE, FILES, LANGUAGES and TWINS above this line.
import { inflated } from "./inflate.js";

const SCOPE = self.registration.scope;
const FAMILY = `hearts ${SCOPE} `;
const CACHE = FAMILY + RELEASE;
const ALL_FILES = Object.assign({}, FILES, ...Object.values(LANGUAGES));
const IS_LOCAL = /^(localhost|.*\.localhost|127(\.\d+)+|\[::1\])$/.test(location.hostname);
const LOCAL_MS = 2000;
const wantedLanguages = new Set(); // by folder

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY));
const isHashed = (path) => path.startsWith("assets/");

async function fromAnyRelease(url) {
  for (const cacheName of await ownCaches()) {
    const response = await caches.match(url, { cacheName });
    if (response) return response;
  }
}

/** On a host that does not compress it, the page took the packed twin, which spares a second download. */
async function fromTwin(path) {
  const options = { cache: "only-if-cached", mode: "same-origin", integrity: TWINS[path].integrity };
  const packed = await fetch(SCOPE + TWINS[path].path, options).catch(() => null);
  return packed?.ok && inflated(packed, path);
}

async function fetchChecked(path) {
  const spared = TWINS[path] && (await fromTwin(path));
  if (spared) return spared;
  const url = SCOPE + path;
  const isPage = !ALL_FILES[path];
  // Some hosts add to pages, and git may change their line ends, so those
  // are checked by the release that they name, not by hash.
  const options = { cache: isHashed(path) ? "default" : "no-cache", integrity: ALL_FILES[path] };
  const response = await fetch(url, options).catch(() => fetch(url, { ...options, cache: "reload" }));
  if (!response.ok || (isPage && !(await response.clone().text()).includes(RELEASE))) {
    throw new Error(`${path} is not from release ${RELEASE}`);
  }
  // A copy, because a response that was redirected may not answer a navigation.
  return response.redirected ? new Response(response.body, response) : response;
}

/** A language is stored once it has been used here, and then in every later release. */
async function wantedPaths() {
  const paths = Object.keys(FILES);
  for (const [folder, files] of Object.entries(LANGUAGES)) {
    if (wantedLanguages.has(folder) || (await fromAnyRelease(`${SCOPE}${folder}rules.html`))) paths.push(...Object.keys(files));
  }
  return paths;
}

async function fill() {
  const cache = await caches.open(CACHE);
  const store = async (path) => {
    const url = SCOPE + path;
    if (await cache.match(url)) return;
    await cache.put(url, (isHashed(path) && (await fromAnyRelease(url))) || (await fetchChecked(path)));
  };
  const failure = (await Promise.allSettled((await wantedPaths()).map(store))).find(({ reason }) => reason);
  if (failure) throw failure.reason;
}

async function dropOtherReleases() {
  // Another tab may be in mid-hand on the release before, and may yet need its files.
  if ((await self.clients.matchAll()).length > 1 || self.registration.installing) return;
  for (const name of await ownCaches()) if (name !== CACHE) await caches.delete(name);
}

/** The browser's own copy, if it is the same file: its compiled code is kept with that one. */
async function withCompiledCode(url, stored) {
  const own = await fetch(url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => null);
  const isSame = (name) => own.headers.get(name) === stored.headers.get(name);
  return own?.ok && ["Content-Type", "Content-Length", "Last-Modified", "ETag"].every(isSame) ? own : stored;
}

self.addEventListener("install", (event) => event.waitUntil(fill()));

self.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases().then(() => self.clients.claim())));

self.addEventListener("message", (event) => {
  if (event.data === "take-over") self.skipWaiting();
  wantedLanguages.add(event.data?.keep);
  const answer = (isWhole) => () => event.ports[0].postMessage(isWhole);
  if (event.data === "check") event.waitUntil(fill().then(answer(true), answer(false)));
});

/** On one's own computer, other programs come to use the same port. Whether one of them now answers. */
async function isReplaced() {
  try {
    const response = await fetch(location.href, { cache: "no-store", redirect: "manual", signal: AbortSignal.timeout(LOCAL_MS) });
    return response.status < 500 && !(await response.text()).startsWith("const RELEASE");
  } catch {
    return false; // nothing answers, and the game plays offline
  }
}

/** Saved games are not in the caches, so they are there when Hearts is served again. */
async function retire() {
  await self.registration.unregister();
  for (const name of await ownCaches()) await caches.delete(name);
}

self.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "");
  if (event.request.method !== "GET" || !url.startsWith(SCOPE)) return;
  const asked = url.slice(SCOPE.length);
  const path = [asked, `${asked}.html`, `${asked}index.html`].find((name) => Object.hasOwn(ALL_FILES, name));
  // Also before a page that is not ours, since that may ask for a `manifest.json` of its own.
  const mustCheck = IS_LOCAL && event.request.mode === "navigate";
  if (!path && !isHashed(asked) && !mustCheck) return;
  const answer = async () => {
    if (mustCheck && (await isReplaced())) await retire();
    const stored = await (path ? caches.match(SCOPE + path, { cacheName: CACHE }) : fromAnyRelease(url));
    if (!stored) return fetch(event.request);
    return /\.(wasm|js)$/.test(url) && isHashed(asked) ? withCompiledCode(url, stored) : stored;
  };
  event.respondWith(answer());
});
