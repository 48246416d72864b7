// Keeps one whole release for offline use. Files are stored by their content's hash, so a new release
// fetches only what changed, and sits beside the old one until that one has no page left open.
const FILES = $FILES;
const APP = "$APP";
const LANGUAGES = $LANGUAGES; // by file: each is kept only once a page has used its language
const SCOPE = self.registration.scope;
const CACHE = `chaturanga:${SCOPE}`;
const keyOf = (path) => `${SCOPE}?content=${encodeURIComponent(FILES[path])}`;
// These notes outlive a release, so that the next one keeps the same languages.
const noteOf = (language) => `${SCOPE}?language=${language}`;

async function keep(cache, path) {
  if (await cache.match(keyOf(path))) return;
  // Some hosts rewrite pages as they serve them, so a page is checked by the release that it names.
  const page = path.endsWith(".html");
  const check = page ? {} : { integrity: FILES[path] };
  const ask = (cache) => fetch(SCOPE + path, { ...check, cache });
  // The browser's cache may hold a bad answer, and have been told to keep it for ever.
  const response = await ask(path.includes("/") ? "default" : "no-cache").catch(() => ask("reload"));
  if (!response.ok || (page && !(await response.clone().text()).includes(APP))) {
    throw new Error(`${path} is missing, or belongs to another release`);
  }
  // A new Response forgets its address, which for a file that a later release shares would be the wrong one.
  const type = path.endsWith(".wasm") ? "application/wasm" : response.headers.get("content-type");
  await cache.put(keyOf(path), new Response(await response.blob(), { headers: { "content-type": type, "chaturanga-kept": "checked" } }));
}

async function keepAll(language = "") {
  const cache = await caches.open(CACHE);
  // The first release kept every language, and left no note of which are in use.
  const unknown = self.registration.active && !(await cache.match(noteOf("")));
  const used = async (path) => !LANGUAGES[path] || unknown || LANGUAGES[path] === language || cache.match(noteOf(LANGUAGES[path]));
  await Promise.all(Object.keys(FILES).map(async (path) => (await used(path)) && keep(cache, path)));
  await Promise.all(["", language].map((each) => cache.put(noteOf(each), new Response())));
}

async function takeOver() {
  const cache = await caches.open(CACHE);
  const wanted = new Set(Object.keys(FILES).map(keyOf));
  // A still newer release may be filling the cache at this moment.
  for (const request of self.registration.installing ? [] : await cache.keys()) {
    if (!wanted.has(request.url) && !request.url.startsWith(noteOf(""))) await cache.delete(request);
  }
  await self.clients.claim();
}

function pathOf(url) {
  const { origin, pathname } = new URL(url);
  const path = (origin + pathname).startsWith(SCOPE) ? (origin + pathname).slice(SCOPE.length) || "index.html" : "";
  return Object.hasOwn(FILES, path) ? path : null;
}

self.addEventListener("install", (event) => event.waitUntil(keepAll()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

self.addEventListener("fetch", (event) => {
  const path = event.request.method === "GET" && pathOf(event.request.url);
  if (!path) return;
  event.respondWith(caches.match(keyOf(path), { cacheName: CACHE }).then((kept) => kept ?? fetch(event.request)));
});

async function answer({ data, source }) {
  const [request, language] = String(data).split(" ");
  if (request === "check") {
    // The browser, or another page of this host, may have emptied the cache.
    source.postMessage(await keepAll(language).then(() => "ready", () => "incomplete"));
  } else if (request === "update") {
    // Another tab may be in the middle of a game on the old release.
    const pages = await self.clients.matchAll({ includeUncontrolled: true });
    if (pages.filter((page) => pathOf(page.url)).length > 1) source.postMessage("crowded");
    else await self.skipWaiting();
  }
}

self.addEventListener("message", (event) => event.waitUntil(answer(event)));
