// Three things of the browser's are replaced while PyScript and Pyodide start, since neither has a setting or a
// hook for what we need. A host page shares them, so each passes on whatever is not ours, and all are put back.

// Replaces a property, and returns the way back.
function replace(owner, name, value) {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });
  return () => (original ? Object.defineProperty(owner, name, original) : delete owner[name]);
}

// Browsers compile WebAssembly as it arrives only under its own type, which many servers do not know.
function typed(response, url) {
  if (!url.endsWith(".wasm") || response.headers.get("content-type") === "application/wasm") return response;
  return new Response(response.body, { headers: { "content-type": "application/wasm" } });
}

// `fetch`: they would ask for their files one after another, and tell of neither progress nor a bad file. We ask
// for all at once, count and check them, and hand each over when it is wanted.
function fetchFrom(downloads) {
  const { fetch: real } = globalThis;
  return (url, ...rest) => downloads.get(`${url}`)?.then((response) => typed(response, `${url}`)) ?? real(url, ...rest);
}

// `instantiateStreaming`: if the browser refuses its WebAssembly, Pyodide writes to the console and waits for
// ever. Its call is told from a host page's by one of its imports.
function instantiateOrTell(onRefused) {
  const { instantiateStreaming: real } = WebAssembly;
  return (source, imports, ...rest) =>
    real(source, imports, ...rest).catch((error) => {
      if (imports?.env?.Jsv_GetError_import) onRefused();
      throw error;
    });
}

// `indexedDB`: PyScript waits for its caches there, for ever where storage is denied, as in a frame on another
// site. We need none of them, so it is given empty ones.
function withoutPyScriptCaches() {
  const answer = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => answer([]), clear: answer };
  const database = { close() {}, transaction: () => ({ objectStore: () => store }) };
  let real = {};
  try {
    real = indexedDB ?? real;
  } catch {
    // Storage is denied, which is the very case that this is for.
  }
  const open = (name, ...rest) => (`${name}`.startsWith("IDBMap/") ? answer(database) : real.open(name, ...rest));
  return new Proxy(real, { get: (_, name) => (name === "open" ? open : real[name]?.bind?.(real)) });
}

// `downloads` maps addresses to promised responses. Returns the function that puts everything back.
export function installStandIns(downloads, onWasmRefused) {
  const undo = [
    replace(globalThis, "fetch", fetchFrom(downloads)),
    replace(WebAssembly, "instantiateStreaming", instantiateOrTell(onWasmRefused)),
    replace(globalThis, "indexedDB", withoutPyScriptCaches()),
  ];
  return () => {
    for (const restore of undo) restore();
  };
}
