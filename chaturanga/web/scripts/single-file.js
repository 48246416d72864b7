// Lets the site run from one HTML file: `fetch` and `import` answer for a made-up address from the assets
// inside it. The worker is sent this function's own text, so it must refer to nothing outside itself.
// biome-ignore lint/correctness/noUnusedVariables: the build writes the call, after this text
function installFiles(root, assets) {
  const bytes = (path) => Uint8Array.fromBase64?.(assets[path]) ?? decode(atob(assets[path]));
  const body = (path) => new Response(bytes(path)).body.pipeThrough(new DecompressionStream("gzip"));
  const pathOf = (url, base) => new URL(url, base).href.replace(root, "");
  const modules = new Map();

  function decode(text) {
    const decoded = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) decoded[index] = text.charCodeAt(index);
    return decoded;
  }

  async function link(path) {
    const text = await new Response(body(path)).text();
    // WebKit's workers cannot import a blob made in a page from a disk.
    if (!globalThis.document) return `data:text/javascript;charset=utf-8,${encodeURIComponent(text)}`;
    return URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
  }

  function addressOf(path) {
    if (!modules.has(path)) modules.set(path, link(path));
    return modules.get(path);
  }

  globalThis.fetch = async (url) => {
    const path = pathOf(url, root);
    if (!(path in assets)) throw new TypeError(`${url} is not in this file`);
    return new Response(body(path), { headers: path.endsWith(".wasm") ? { "content-type": "application/wasm" } : {} });
  };
  const load = async (url, base) => import(await addressOf(pathOf(url, base)));
  globalThis.chaturangaFiles = { load, root, assets, installer: `${installFiles}` };
}
