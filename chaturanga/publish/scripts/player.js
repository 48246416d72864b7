// Plays each <chaturanga-recording> that was made for it. It knows no rule and no screen: it applies stored outcomes.
import { guardSlips } from "../../web/scripts/slips.js";
import { handle } from "./handling.js";
import { filled, screenOf } from "./screen.js";

const PLAYER = "$PLAYER";
const SHARED = "$SHARED";

function unpack(text) {
  const bytes = Uint8Array.from(atob(text), (each) => each.charCodeAt(0));
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"))).json();
}

function play(host, table, recording) {
  const { pool, situations, presses, inputs, anywhere } = recording;
  const screen = screenOf(table, recording);
  const tell = (name, detail) => host.dispatchEvent(new CustomEvent(`chaturanga-${name}`, { detail, bubbles: true, composed: true }));
  let [stance, inHand, situation, timer, tally] = [0, "", 0, 0, [0, 0, 0]];

  function apply(number, square, { dragged, quiet } = {}) {
    if (number === undefined) return;
    const { to = stance, held = "", motion, notice, say = [], events = [], wait, focus, tally: more = [0, 0, 0] } = pool[number];
    const [shown, ...spoken] = [notice, ...say].map((each) => filled(pool[each], square, inHand));
    [stance, inHand] = [to, filled(held, square, inHand)];
    situation = situations.indexOf(stance + inHand);
    tally = tally.map((count, index) => count + more[index]);
    screen.show(situation, dragged ? {} : motion, shown);
    for (const line of quiet ? [] : spoken) screen.say(line);
    if (wait !== undefined) clearTimeout(timer);
    if (wait) timer = setTimeout(send, 1000 * wait, "timer");
    const target = focus && table.querySelector(focus[0]);
    target?.focus();
    if (target && focus[1]) target.value = "";
    const [mistakes, hints, solutions] = tally;
    for (const [name, detail] of events) tell(name, "solved" in detail ? { ...detail, solved: !solutions, mistakes, hints } : { ...detail });
  }

  const send = (key) => apply(inputs[situation][key] ?? anywhere[key]);

  function press({ dataset: { square } }, manner) {
    screen.moveCursor(square);
    apply(presses[situation]["abcdefgh".indexOf(square[0]) + 8 * (square[1] - 1)], square, manner);
  }

  const quietly = (square) => square && press(square, { quiet: true });

  // A typed move is two presses, which also tell why it is illegal, if it names its squares.
  function type(field) {
    const text = field.value.replace(/[\s+#x=!?]/g, "");
    if (text === "--") return send("board.PassTurn");
    quietly(table.querySelector(".held"));
    const spellings = pool[inputs[situation].spellings] ?? {};
    const alike = Object.keys(spellings).filter((each) => each.toLowerCase() === text.toLowerCase());
    const squares = (spellings[alike.length === 1 ? alike[0] : text] ?? text).toString().toLowerCase();
    const [origin, target] = (squares.match(/^.?([a-h][1-8])-?([a-h][1-8])[kqbnr]?x?$/) ?? []).slice(1).map((name) => table.querySelector(`[data-square=${name}]`));
    if (!origin || table.querySelector(".dice.due")) return send("typed");
    quietly(origin);
    if (target.matches(".target")) field.value = "";
    press(target);
    if (table.querySelector(".picker") && squares.length > 4) send(`board.Choose ${squares}`);
  }

  guardSlips(table);
  handle(table, screen, { press, send, type });
  apply(recording.start);
  tell("ready", { fen: table.querySelector("[data-fen]").dataset.fen });
}

async function startAll() {
  const hosts = [...document.querySelectorAll(`chaturanga-recording[data-player="${PLAYER}"]`)].filter((host) => !host.started);
  if (!hosts.length) return;
  for (const host of hosts) host.started = true;
  const [[styles, skeleton], ...recordings] = await Promise.all([SHARED, ...hosts.map((host) => host.dataset.recording)].map(unpack));
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  for (const [index, host] of hosts.entries()) {
    // What was inside the element is still there, for paper.
    const root = host.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet];
    root.innerHTML = `<div class="shell recording"><div class="holder">${skeleton}</div></div><slot></slot>`;
    // styles/element.css says why.
    const readScheme = () => root.firstChild.setAttribute("data-scheme", getComputedStyle(host).getPropertyValue("--chaturanga-scheme"));
    for (const kind of ["animationstart", "transitionrun"]) root.addEventListener(kind, (event) => event.pseudoElement && readScheme());
    readScheme();
    root.querySelector("[data-region=caption]").textContent = recordings[index].caption;
    play(host, root.querySelector(".table"), recordings[index]);
  }
}

startAll();
addEventListener("DOMContentLoaded", startAll);
