// <chaturanga-board>. It draws a diagram by itself. Any other board it sketches, and then hands to Python.
import { download, downloadStyles, exported, load, retryLater, sheetOf } from "./downloads.js";
import { needsJudging, openDiagram, readDiagram, sketchOf } from "./diagram.js";
import { element, outlineOf } from "./outline.js";
import { fetchFile, readLink, roughText } from "./source.js";

const LANGUAGES = $LANGUAGES;
const WORDS = { en: $ENGLISH };
const NAMES = $NAMES;
const PANEL_HEIGHTS = $PANEL_HEIGHTS;
let release = $RELEASE;

const MODES_OF_SCENES = { diagram: "diagram", play: "play", replay: "game", exercise: "puzzle" };

const [shell, overrides] = $STYLES.map(sheetOf);

// A diagram is ready at once, but the page's own scripts must have had their turn to listen.
const listening = new Promise((resolve) => {
  if (document.readyState === "complete") resolve();
  for (const kind of ["DOMContentLoaded", "load"]) addEventListener(kind, resolve);
});

const waiting = new Set();
const failed = new Set();
let loading;
let running = false;
let callOff;

async function fetchRelease([app, ...expected]) {
  const address = (name) => new URL(`${app}/${name}`, import.meta.url).href;
  const script = load(address("runtime.js"), expected, exported("startPython"));
  const [startPython, sheet] = await Promise.all([script, downloadStyles(address("styles.css"))]);
  const python = await startPython((fraction) => {
    for (const board of waiting) board.showProgress(fraction);
  });
  running = true;
  return { python, sheet };
}

// This script may come from a cache, and name a folder that has gone. The server's copy names the present one.
async function fetchAll() {
  try {
    return await fetchRelease(release);
  } catch (error) {
    // A host's answer for a missing file may be a page, or be hidden from other sites.
    if (!["missing", "page", "network"].includes(error.reason)) throw error;
    const read = async (response) => JSON.parse(/\["app-[^\]]+"\]/.exec(await response.text())[0]);
    const present = await download(new URL(`?now=${Date.now()}`, import.meta.url).href, read).catch(() => release);
    if (present[0] === release[0]) throw error;
    release = present;
    return fetchRelease(release);
  }
}

const askedFor = {};

// If they cannot be had, a board does without them until Python brings the whole language.
function fetchWords(language) {
  const address = new URL(`${release[0]}/words-${language}.json`, import.meta.url).href;
  askedFor[language] ??= download(address, (response) => response.json())
    .catch(() => WORDS.en)
    .then((words) => { WORDS[language] = words; });
  return askedFor[language];
}

function retry() {
  callOff?.();
  for (const board of failed) board.wake();
}

const nearness = new IntersectionObserver(
  (entries) => {
    for (const { isIntersecting, target } of entries) {
      if (isIntersecting) target.wake();
      else target.sketch();
    }
  },
  { rootMargin: "300px" },
);

// Null if it takes Python to show these names, or to say what is wrong with them.
function plainDiagram(names) {
  const switches = [names.undo, names.hints].every((value = "") => /^\s*(on|off)?\s*$/i.test(value));
  const plain = names.mode?.trim().toLowerCase() === "diagram" && !(names.pgn || names.src || names.game || names.lesson);
  const diagram = plain && switches && readDiagram(names);
  return diagram && !needsJudging(diagram) ? diagram : null;
}

class ChaturangaBoard extends HTMLElement {
  static observedAttributes = NAMES;
  #words = element("div", "");
  #bar = element("progress", "");
  #button = element("button", "");
  #message = element("div", "message", this.#words, this.#bar, this.#button);
  #holder = element("div", "holder");
  #sketch = element("div", "sketch");
  #slot = element("slot", "");
  #paper = element("div", "paper");
  #space = element("div", "space", element("div", "picture", this.#sketch, this.#slot), this.#holder, this.#message, this.#paper);
  #legend = element("div", "legend");
  #caption = ""; // the chapter's own
  #source = null; // what `src` or `game` has come to
  #diagram = null; // while a diagram is shown with no Python
  #asked = false;
  #board = null; // a promise, from the moment that this board is wanted
  #queued = false;

  constructor() {
    super();
    this.attachShadow({ mode: "open" }).append(element("div", "shell", this.#space, this.#legend));
    this.shadowRoot.adoptedStyleSheets = [shell, overrides];
    for (const kind of ["animationstart", "transitionrun"]) {
      this.shadowRoot.addEventListener(kind, (event) => event.pseudoElement && this.#readScheme());
    }
    this.#words.setAttribute("role", "alert");
    this.#legend.dir = "auto";
    this.#slot.addEventListener("slotchange", () => this.#space.matches(".live") || this.#outline());
    this.#space.addEventListener("focusin", ({ target }) => {
      const [square, board] = [target, this.#space].map((each) => each.getBoundingClientRect());
      this.#space.classList.toggle("low", square.bottom > board.top + board.width * 0.55);
    });
    this.#button.onclick = () => {
      if (failed.has(this)) return retry();
      if (this.#source?.error) this.#source = null;
      else this.#asked = true;
      this.#queue();
    };
  }

  // styles/element.css says why.
  #readScheme() {
    this.shadowRoot.firstChild.dataset.scheme = getComputedStyle(this).getPropertyValue("--chaturanga-scheme");
  }

  get #language() {
    const wanted = this.getAttribute("lang") ? [this.getAttribute("lang")] : navigator.languages;
    return wanted.map((tag) => tag.trim().toLowerCase().split(/[-_]/)[0]).find((tag) => LANGUAGES.includes(tag)) ?? "en";
  }

  get #said() { return WORDS[this.#language] ?? WORDS.en; }
  get #texts() { return this.#said.texts; }

  get #names() {
    return Object.fromEntries(NAMES.filter((name) => this.hasAttribute(name)).map((name) => [name, this.getAttribute(name)]));
  }

  // These come in bursts, as when a board is moved or given several attributes, and are answered once.
  connectedCallback() { this.#queue(); }
  disconnectedCallback() { this.#queue(); }
  attributeChangedCallback(name, old, value) { if (old !== value) this.#queue(name === "caption"); }

  #queue(captionOnly) {
    this.#label();
    if (this.#queued || captionOnly) return;
    this.#queued = true;
    queueMicrotask(() => {
      this.#queued = false;
      this.#readScheme();
      if (this.isConnected) return this.#follow();
      this.#asked = false;
      this.#sleep();
    });
  }

  #label(caption = this.#caption) {
    this.#caption = caption;
    this.#legend.textContent = this.getAttribute("caption") || caption;
  }

  #keepRoom(mode) {
    this.#space.style.setProperty("--panel", `${PANEL_HEIGHTS[mode] ?? PANEL_HEIGHTS.play}px`);
  }

  #follow() {
    const names = this.#names;
    const start = names.start?.trim().toLowerCase() || "visible";
    const diagram = plainDiagram(names);
    const source = this.#obtain(names);
    nearness.unobserve(this);
    if (!WORDS[this.#language]) {
      fetchWords(this.#language).then(() => this.#queue());
      return this.#outline();
    }
    if (diagram && (start === "visible" || this.#asked)) return this.#draw(diagram, names);
    if (this.#diagram || source?.error) this.#sleep();
    if (source?.pending && this.#board) return;
    // Once Python runs, a board that is in view is live too soon to be worth a sketch.
    this.#outline(!running || start !== "visible");
    if (source?.error) this.#refuse(source.error, names.src);
    else if (source?.pending) this.#say("");
    else if (this.#board) this.#show();
    else if (failed.has(this) || (this.#asked && start !== "visible")) this.wake();
    else if (start === "click") this.#say("", this.#texts.start);
    else if (start !== "visible") this.#say(this.#texts.start_value.replace("{value}", () => start));
    else {
      this.#say("");
      nearness.observe(this);
    }
  }

  // Even a board that waits needs its game, to keep the right room and to be printed.
  #obtain({ lesson, game, src }) {
    const key = lesson ? "" : game ? `game ${game}` : src && `src ${src}`;
    if (!key) this.#source = null;
    else if (key !== this.#source?.key) {
      const source = { key, pending: true };
      this.#source = source;
      // Python says what is wrong with a link.
      const found = game ? readLink(game).then((names) => ({ names }), () => ({})) : fetchFile(src).then((file) => ({ file }));
      found.catch((error) => ({ error })).then((outcome) => {
        Object.assign(source, outcome, { pending: false });
        if (source === this.#source) this.#queue();
      });
    }
    return this.#source;
  }

  #refuse({ reason, status }, src) {
    const foreign = this.ownOriginOnly && /^\s*(\w+:|\/\/)/.test(src) && !src.trim().startsWith(`${location.origin}/`);
    const cause = this.#texts[foreign ? "src_foreign" : reason].replace("{status}", status);
    this.#say(cause.replace("{file}", () => src.slice(0, 100)), foreign ? "" : this.#texts.retry);
  }

  sketch() { if (!this.#sketch.firstChild) this.#outline(); }

  #outline(drawn = true) {
    const { file, names: linked } = this.#source ?? {};
    const names = { ...this.#names, ...linked, ...(file && { pgn: roughText(file, this.#language) }) };
    const { mode, board, bottom, shapes, caption = "", text } = outlineOf(names, this.#said);
    const known = !this.#source || file || linked;
    const diagram = known && !this.querySelector("svg, img") && readDiagram({ ...names, ...board }, shapes);
    const { armies } = diagram?.rules ?? {};
    const seat = diagram && (diagram.facing || (armies.includes(bottom) ? bottom : /^(puzzle|play)$/.test(mode) ? diagram.turn : armies[0]));
    const live = this.#space.matches(".live");
    this.#sketch.replaceChildren(...(diagram && drawn && !live ? sketchOf(diagram, this.#said, seat) : []));
    this.#space.classList.toggle("sketched", !!diagram);
    this.#space.classList.toggle("furnished", !!(this.firstElementChild || this.textContent.trim()));
    this.#paper.replaceChildren(...(live ? [] : text));
    const length = text.reduce((sum, line) => sum + line.textContent.length, 1);
    this.shadowRoot.firstChild.style.setProperty("--root-of-length", Math.sqrt(length));
    if (live) return;
    this.#keepRoom(mode);
    this.#label(caption);
  }

  #draw(diagram, { rules, fen }) {
    const key = JSON.stringify([rules, fen]);
    const fresh = key !== this.#diagram?.key;
    if (fresh) {
      this.#sleep();
      this.#diagram = { key, show: openDiagram(this.#holder) };
    }
    this.#diagram.show(diagram, this.#said);
    if (fresh) this.#reveal();
  }

  // Only now is it certain what kind of board this is.
  async #reveal() {
    const holder = this.#holder;
    const { scene, lesson } = holder.firstChild.dataset;
    const { fen } = holder.querySelector("[data-fen]").dataset;
    this.#keepRoom(lesson ? "puzzle" : MODES_OF_SCENES[scene]);
    this.#label(holder.querySelector("[data-region=caption]").textContent);
    this.#say("");
    this.#space.classList.add("live");
    this.#sketch.replaceChildren();
    this.#paper.replaceChildren();
    if (this.#diagram) await listening;
    if (holder === this.#holder) this.tell("ready", { fen });
  }

  #say(words, button = "", progress = null) {
    this.#space.classList.remove("live");
    this.#words.textContent = words;
    this.#button.textContent = button;
    this.#bar.hidden = progress === null;
    this.#bar.value = progress ?? 0;
    this.#bar.setAttribute("aria-label", this.#texts.loading);
    this.#message.classList.toggle("busy", progress !== null);
    this.#message.hidden = !words && !button && progress === null;
  }

  showProgress(fraction) { this.#say("", "", fraction); }

  #fail({ reason = "crash", file = "" }) {
    const hopeless = reason === "wasm" || reason === "old";
    this.#say(`${this.#texts.failed}. ${this.#texts[reason].replace("{file}", file)}`, hopeless ? "" : this.#texts.retry);
    failed.add(this);
    callOff?.();
    callOff = retryLater({ reason }, retry);
  }

  wake() {
    if (this.#board || this.#diagram) return;
    nearness.unobserve(this);
    failed.delete(this);
    this.#asked = true;
    waiting.add(this);
    this.showProgress(0);
    if (!loading) {
      loading = fetchAll();
      loading.then(retry, () => {
        loading = null;
      });
    }
    const holder = this.#holder;
    this.#board = loading.then(({ python, sheet }) => {
      this.shadowRoot.adoptedStyleSheets = [shell, sheet, overrides];
      return python.openElement(this, holder);
    });
    this.#show();
  }

  async #show() {
    const mine = this.#board;
    try {
      const board = await mine;
      // A file that is still on its way will call again.
      if (mine !== this.#board || this.#source?.pending) return;
      const table = this.#holder.firstChild;
      const cause = await board.show({ ...this.#names, ...(this.#source?.file && { file: this.#source.file }) });
      if (mine !== this.#board) return;
      if (cause) {
        this.#say(cause);
        this.#label("");
        this.#sketch.replaceChildren();
        this.#space.classList.remove("sketched");
      } else if (this.#holder.firstChild && this.#holder.firstChild !== table) this.#reveal();
    } catch (error) {
      if (mine !== this.#board) return;
      this.#sleep();
      this.#outline();
      this.#fail(error);
      if (!error.reason) throw error;
    } finally {
      waiting.delete(this);
    }
  }

  #sleep() {
    nearness.unobserve(this);
    waiting.delete(this);
    failed.delete(this);
    this.#board?.then((board) => board.close(), () => {});
    this.#board = this.#diagram = null;
    // Python clears its holder later, when that must no longer be ours.
    const holder = element("div", "holder");
    this.#holder.replaceWith(holder);
    this.#holder = holder;
    this.#space.classList.remove("live");
  }

  tell(name, detail) {
    this.dispatchEvent(new CustomEvent(`chaturanga-${name}`, { detail, bubbles: true, composed: true }));
  }
}

if (!customElements.get("chaturanga-board")) customElements.define("chaturanga-board", ChaturangaBoard);
