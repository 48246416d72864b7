// <chaturanga-board>. Until Python is wanted this only keeps the board's space and shows the author's picture.
import { download, downloadStyles, exported, load, retryLater, sheetOf } from "./downloads.js";

const TEXTS = $TEXTS;
const NAMES = $NAMES;
const PANEL_HEIGHTS = $PANEL_HEIGHTS;
let release = $RELEASE;

const shell = sheetOf($STYLES);

const waiting = new Set();
const failed = new Set();
let loading;
let callOff;

async function fetchRelease([app, ...expected]) {
  const address = (name) => new URL(`${app}/${name}`, import.meta.url).href;
  const script = load(address("runtime.js"), expected, exported("startPython"));
  const [startPython, sheet] = await Promise.all([script, downloadStyles(address("styles.css"))]);
  const python = await startPython((fraction) => {
    for (const board of waiting) board.showProgress(fraction);
  });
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

function retry() {
  callOff?.();
  for (const board of failed) board.wake();
}

const nearness = new IntersectionObserver(
  (entries) => {
    for (const { isIntersecting, target } of entries) if (isIntersecting) target.wake();
  },
  { rootMargin: "300px" },
);

function element(name, className, ...children) {
  const made = Object.assign(document.createElement(name), { className });
  made.append(...children);
  return made;
}

class ChaturangaBoard extends HTMLElement {
  static observedAttributes = [...NAMES, "start", "save"];
  #words = element("div", "");
  #bar = element("progress", "");
  #button = element("button", "");
  #message = element("div", "message", this.#words, this.#bar, this.#button);
  #holder = element("div", "holder");
  #space = element("div", "space", element("div", "picture", element("slot", "")), this.#holder, this.#message);
  #legend = element("div", "legend");
  #board = null; // a promise, from the moment that this board is wanted
  #queued = false;

  constructor() {
    super();
    this.attachShadow({ mode: "open" }).append(element("div", "shell", this.#space, this.#legend));
    this.shadowRoot.adoptedStyleSheets = [shell];
    for (const kind of ["animationstart", "transitionrun"]) {
      this.shadowRoot.addEventListener(kind, (event) => event.pseudoElement && this.#readScheme());
    }
    this.#words.setAttribute("role", "alert");
    this.#button.onclick = () => (failed.has(this) ? retry() : this.wake());
  }

  // styles/element.css says why.
  #readScheme() {
    this.shadowRoot.firstChild.dataset.scheme = getComputedStyle(this).getPropertyValue("--chaturanga-scheme");
  }

  get #texts() {
    const wanted = this.getAttribute("lang") ? [this.getAttribute("lang")] : navigator.languages;
    return TEXTS[wanted.map((tag) => tag.toLowerCase().split(/[-_]/)[0]).find((tag) => Object.hasOwn(TEXTS, tag))] ?? TEXTS.en;
  }

  // These come in bursts, as when a board is moved or given several attributes, and are answered once.
  connectedCallback() { this.#queue(); }
  disconnectedCallback() { this.#queue(); }
  attributeChangedCallback(name, old, value) { if (old !== value) this.#queue(name === "caption"); }

  #queue(captionOnly) {
    const mode = this.getAttribute("lesson") ? "puzzle" : this.getAttribute("mode")?.trim().toLowerCase();
    this.#space.style.setProperty("--panel", `${PANEL_HEIGHTS[mode] ?? PANEL_HEIGHTS.play}px`);
    this.#legend.textContent = this.getAttribute("caption") ?? "";
    if (this.#queued || captionOnly) return;
    this.#queued = true;
    queueMicrotask(() => {
      this.#queued = false;
      this.#readScheme();
      if (!this.isConnected) this.#sleep();
      else if (this.#board) this.#show();
      else if (failed.has(this)) this.wake();
      else this.#await();
    });
  }

  #await() {
    const start = this.getAttribute("start")?.trim().toLowerCase() || "visible";
    nearness.unobserve(this);
    if (start === "visible") nearness.observe(this);
    const known = start === "visible" || start === "click";
    this.#say(known ? "" : this.#texts.start_value.replace("{value}", () => start), start === "click" ? this.#texts.start : "");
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
    if (this.#board) return;
    nearness.unobserve(this);
    failed.delete(this);
    waiting.add(this);
    this.showProgress(0);
    if (!loading) {
      loading = fetchAll();
      loading.then(retry, () => {
        loading = null;
      });
    }
    this.#board = loading.then(({ python, sheet }) => {
      this.shadowRoot.adoptedStyleSheets = [shell, sheet];
      return python.openElement(this, this.#holder);
    });
    this.#show();
  }

  async #show() {
    const mine = this.#board;
    try {
      const board = await mine;
      if (mine !== this.#board) return;
      const given = this.constructor.observedAttributes.filter((name) => this.hasAttribute(name));
      const table = this.#holder.firstChild;
      const cause = await board.show(Object.fromEntries(given.map((name) => [name, this.getAttribute(name)])));
      if (cause) this.#say(cause);
      else if (this.#holder.firstChild && this.#holder.firstChild !== table) {
        this.#space.classList.add("live");
        this.tell("ready", { fen: this.#holder.querySelector("[data-fen]").dataset.fen });
      }
    } catch (error) {
      if (mine !== this.#board) return;
      this.#sleep();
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
    this.#board = null;
  }

  tell(name, detail) {
    this.dispatchEvent(new CustomEvent(`chaturanga-${name}`, { detail, bubbles: true, composed: true }));
  }
}

if (!customElements.get("chaturanga-board")) customElements.define("chaturanga-board", ChaturangaBoard);
