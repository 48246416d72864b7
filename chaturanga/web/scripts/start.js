// Starts the page, and says why if it cannot. The build makes it a classic script, since modules do not load
// from file://.
import { WHOLE, downloadStyles, exported, load, retryLater, watched } from "./downloads.js";

const TEXTS = $TEXTS;
const [app, ...expected] = $RELEASE;
const script = document.currentScript;
const address = (name) => new URL(`${app}/${name}`, script.dataset.root ?? location.href).href;
const table = document.querySelector(".table");
const [heading, detail, bar, button] = ["span", "p", "progress", "button"].map((name) => table.querySelector(`${name}.starting`));
const wanted = [new URLSearchParams(location.search).get("lang"), ...navigator.languages];
const texts = TEXTS[wanted.map((tag) => tag?.slice(0, 2).toLowerCase()).find((tag) => tag in TEXTS)] ?? TEXTS.en;
const styled = () => getComputedStyle(document.documentElement).getPropertyValue(WHOLE);
let callOff;

function progress(fraction) {
  heading.textContent = fraction < 1 ? texts.loading : texts.starting;
  bar.value = fraction;
}

function show(failed, words) {
  heading.textContent = failed ? texts.failed : texts.loading;
  detail.textContent = words;
  detail.setAttribute("role", failed ? "alert" : "status");
  bar.hidden = failed;
  button.hidden = !failed;
  // Without its styles, the board pushes the message out of sight.
  if (failed && !styled()) detail.scrollIntoView({ block: "center" });
}

async function awaitStyles() {
  const link = document.querySelector("link[rel=stylesheet]");
  const settled = (resolve) => {
    link.onload = link.onerror = resolve;
    addEventListener("load", resolve);
  };
  try {
    if (link && !styled() && document.readyState !== "complete") await watched(link.href, () => new Promise(settled));
  } finally {
    // Nothing is drawn while the page waits for it.
    if (!styled()) link?.remove();
  }
  if (styled()) return;
  document.adoptedStyleSheets = [await downloadStyles(address("styles.css"))];
  scrollTo(0, 0);
}

async function start() {
  callOff?.();
  show(false, texts.patience);
  try {
    if (location.protocol === "file:" && script.src) throw { reason: "file" };
    const [startPython] = await Promise.all([load(address("runtime.js"), expected, exported("startPython")), awaitStyles()]);
    const python = await startPython(progress);
    await python.openPage(table);
  } catch (error) {
    show(true, texts[error.reason ?? "crash"].replace("{file}", error.file));
    callOff = retryLater(error, start);
    if (!error.reason) throw error;
  }
}

detail.classList.remove("overdue");
button.textContent = texts.retry;
// A reload also finds a newer release. Once the game is up, the patcher has made this element another button.
button.onclick = () => {
  if (button.matches(".starting")) location.reload();
};
start();
