// Starts PyScript and Pyodide once for a page, with true progress and a named cause for each failure.
import { checked, count, failure, load, request } from "./downloads.js";
import { patch, patchSquares } from "./patching.js";
import { guardSlips } from "./slips.js";
import { installStandIns } from "./stand-ins.js";

const RELEASE = $RELEASE;
const PATIENCE = 30_000;
const ENTRY = `from sitecustomize import finish_starting, mount
mount("/chaturanga.zip")
from chaturanga.web.main import connect
finish_starting()
connect()`;

const address = (path) => new URL(`../${path}`, import.meta.url).href;
const archive = (path) => checked(address(path), RELEASE.hashes[path]);

function addScript(core, onFailure) {
  const { interpreter, files, ...settings } = RELEASE.config;
  const absolute = Object.fromEntries(Object.entries(files).map(([path, place]) => [address(path), place]));
  const holder = Object.assign(document.createElement("div"), { hidden: true });
  const script = Object.assign(document.createElement("script"), { type: "py", textContent: ENTRY });
  script.setAttribute("config", JSON.stringify({ ...settings, interpreter: address(interpreter), files: absolute }));
  script.addEventListener("py:done", () => onFailure(failure("crash")));
  // PyScript loads its plugins for MicroPython too, unless told here as well.
  const other = Object.assign(document.createElement("mpy-config"), { textContent: JSON.stringify(settings) });
  holder.append(other, script);
  document.body.append(holder);
  return load(core);
}

// Adds one more of our archives to a running Python.
async function mount(python, name) {
  const response = await archive(RELEASE.app + name);
  python.FS.writeFile(`/${name}`, new Uint8Array(await response.arrayBuffer()));
  python.runPython(`__import__("sitecustomize").mount("/${name}")`);
}

async function startWorker() {
  const { installer = "", root, assets } = globalThis.chaturangaFiles ?? {};
  const source = await (await request(address(`${RELEASE.app}worker.js`))).text();
  const code = await (await archive(`${RELEASE.app}chaturanga.zip`)).arrayBuffer();
  const worker = new Worker(URL.createObjectURL(new Blob([installer, "\n", source], { type: "text/javascript" })));
  worker.postMessage({ interpreter: address(RELEASE.config.interpreter), code, files: assets && { root, assets } }, [code]);
  return worker;
}

// Python raises OSError, with the file's name, when it cannot fetch a language.
const named = (open) => (...all) =>
  open(...all).catch((error) => {
    throw error.type === "OSError" ? failure("network", error.message.trim().split(" ").pop()) : error;
  });

let started;

// The app's own page may hold embedded boards too, and they all share one Python.
export function startPython(onProgress, onStall) {
  started ??= start(onProgress, onStall);
  return started;
}

async function start(onProgress, onStall) {
  try {
    new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
  } catch {
    throw failure("wasm");
  }
  const total = Object.values(RELEASE.sizes).reduce((sum, size) => sum + size);
  let received = 0;
  let watchdog;
  let settled = false;
  const arrived = (bytes) => {
    if (settled) return;
    received += bytes;
    onProgress(received / total);
    clearTimeout(watchdog);
    watchdog = setTimeout(onStall, received < total ? PATIENCE : 3 * PATIENCE, failure("stalled"));
  };
  arrived(0);

  // Everything is asked for at once, and handed over when Pyodide and PyScript come to want it.
  const downloads = new Map();
  const arrivals = Object.entries(RELEASE.sizes).map(async ([path, size]) => {
    const url = address(path);
    if (path.endsWith(".mjs")) return load(url).then(() => arrived(size));
    const download = path in RELEASE.hashes ? archive(path) : request(url);
    // This is the first to wait for the response, so it has its copy before anyone reads the body.
    const counted = download.then((response) => count(response.clone(), url, arrived));
    downloads.set(url, download);
    return counted;
  });
  let removeStandIns;
  try {
    return await new Promise((resolve, reject) => {
      const everything = Promise.all(arrivals);
      everything.catch(reject);
      // WebAssembly that was cut short is refused too, and then the browser is not to blame.
      removeStandIns = installStandIns(downloads, () => everything.then(() => reject(failure("old")), reject));
      const ready = ({ openPage, openElement }) => resolve({ openPage: named(openPage), openElement: named(openElement) });
      const bridge = { root: address(""), guardSlips, load, patch, patchSquares, startWorker, ready };
      addScript(address(RELEASE.core), reject).then(({ hooks }) => {
        // That hook, which only PyScript's own workers use, is the one thing that needs 'unsafe-eval'.
        hooks.worker.onBeforeRunAsync.clear();
        hooks.main.onReady.add(({ interpreter }) => {
          interpreter.registerJsModule("_loader", { ...bridge, mount: (name) => mount(interpreter, name) });
        });
      }, reject);
    });
  } finally {
    settled = true;
    clearTimeout(watchdog);
    removeStandIns?.();
  }
}
