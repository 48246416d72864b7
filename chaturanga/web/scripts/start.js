// Starts the page, and says why if it cannot. The build makes it a classic script, since modules do not load
// from file://.
import { WHOLE, download, downloadStyles, exported, intact, load, retryLater, watched } from "./downloads.js";
import { visitTo } from "./visit.js";

const TEXTS = $TEXTS;
const { app, core, files } = $RELEASE;
// Milliseconds for which the recording may have the connection to itself. The offline copy needs no connection.
const HEAD_START = performance.getEntriesByType("navigation")[0]?.workerStart ? 0 : 2000;
const script = document.currentScript;
const root = new URL(".", script.dataset.root ?? location.href).href;
const address = (name) => `${root}${app}/${name}`;
const table = document.querySelector(".table");
const [heading, detail, bar, button] = ["span", "p", "progress", "button"].map((name) => table.querySelector(`${name}.starting`));
const card = [...table.querySelectorAll(".turn-card > *")].map((region) => [region, [...region.childNodes]]);
const readVisit = () => visitTo(root, Object.keys(TEXTS));
const visit = readVisit();
const texts = TEXTS[visit.language];
const recordingName = `first-turn-${visit.language}.bin`;
const styled = () => getComputedStyle(document.documentElement).getPropertyValue(WHOLE);
let callOff;
let fetched = 0;
let recorded; // the first turn, once it has arrived
let playing; // the same, while it is on the table
let loading; // until Python takes over, or fails to

function progress(fraction) {
  fetched = fraction;
  heading.textContent = fraction < 1 ? texts.loading : texts.starting;
  bar.value = fraction;
  playing?.progress(fraction);
}

function show(failed, words) {
  heading.textContent = failed ? texts.failed : texts.loading;
  detail.textContent = words;
  detail.setAttribute("role", failed ? "alert" : "status");
  bar.hidden = failed;
  button.hidden = !failed;
  if (failed && recorded) for (const [region, nodes] of card) region.replaceChildren(...nodes);
  // Without its styles, the board pushes the message out of sight.
  if (failed && !styled()) detail.scrollIntoView({ block: "center" });
}

async function fetchRecording() {
  const [firstTurn, bytes] = await Promise.all([
    load(address("first-turn.js"), files["first-turn.js"], exported("firstTurn")),
    download(address(recordingName), (response) => intact(response, files[recordingName])),
  ]);
  return firstTurn(table, bytes);
}

// Without the recording, the page starts as any other does.
async function playFirstTurn(styles) {
  if (!visit.first) return;
  [recorded] = await Promise.all([recorded ?? fetchRecording(), styles]).catch(() => [recorded]);
  if (!recorded || !loading || playing || !styled()) return;
  // The player would make other things of the loader's elements, which a failure needs again.
  for (const [region] of card) region.replaceChildren();
  playing = recorded;
  playing.begin();
  playing.progress(fetched);
  table.parentNode.dataset.visit = "first";
}

// Gives what was done in the recording, even before a reload that could not fetch it again.
function handOver() {
  const done = playing?.stop() ?? (visit.first && history.state);
  playing = loading = undefined;
  return done;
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
  loading = true;
  show(false, texts.patience);
  try {
    if (location.protocol === "file:" && script.src) throw { reason: "file" };
    const styles = awaitStyles();
    const firstTurn = Promise.race([playFirstTurn(styles), new Promise((resolve) => setTimeout(resolve, HEAD_START))]);
    const [startPython] = await Promise.all([load(address("runtime.js"), files["runtime.js"], exported("startPython")), styles, firstTurn]);
    if (script.src) document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href: root + core }));
    const python = await startPython(progress);
    await python.openPage(table, handOver);
    table.parentNode.removeAttribute("data-visit");
  } catch (error) {
    handOver()?.grip?.square.querySelector(".dragged")?.removeAttribute("style");
    show(true, texts[error.reason ?? "crash"].replace("{file}", error.file));
    callOff = retryLater(error, start);
    if (!error.reason) throw error;
  }
}

// A link to another game, or Back from one, while Python is not there to follow it.
addEventListener("hashchange", () => {
  if (table.parentNode.dataset.visit && readVisit().first !== visit.first) location.reload();
});
// After a reload the pieces wait, since some may have moved.
table.parentNode.dataset.visit = visit.first && !history.state ? "first" : "other";
if (visit.theme) document.documentElement.dataset.theme = visit.theme;
detail.classList.remove("overdue");
button.textContent = texts.retry;
// A reload also finds a newer release. Once the game is up, the patcher has made this element another button.
button.onclick = () => {
  if (button.matches(".starting")) location.reload();
};
start();
