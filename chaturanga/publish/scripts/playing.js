// Plays a recording on a table. It knows no rule and no screen: it applies stored outcomes.
import { guardSlips } from "../../web/scripts/slips.js";
import { handle } from "./handling.js";
import { filled, screenOf } from "./screen.js";

const PRESS = "board.Press";

export const inflate = (bytes) => new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"))).json();

// `tell` is given the events for a host page. `heard` is given each input, as a message's name and value, whether
// the recording had an answer to it, and the situation that it left.
export function play(table, recording, { tell, heard }) {
  const { pool, situations, presses, inputs, anywhere } = recording;
  const screen = screenOf(table, recording);
  let [stance, inHand, situation, timer, tally] = [0, "", 0, 0, [0, 0, 0]];

  function apply(number, square, { dragged, quiet } = {}) {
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

  function send(key, manner) {
    const [name, number] = key.split(" ");
    const square = name === PRESS && "abcdefgh"[number % 8] + (1 + (number >> 3));
    const outcome = square ? presses[situation][number] : (inputs[situation][key] ?? anywhere[key]);
    if (square) screen.moveCursor(square);
    if (outcome !== undefined) apply(outcome, square, manner);
    heard?.(key, outcome !== undefined, situations[situation]);
  }

  const press = ({ dataset: { square } }, manner) => send(`${PRESS} ${"abcdefgh".indexOf(square[0]) + 8 * (square[1] - 1)}`, manner);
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
    if (!origin || table.querySelector(".dice.due")) return send("board.TypeMove ");
    quietly(origin);
    if (target.matches(".target")) field.value = "";
    press(target);
    if (table.querySelector(".picker") && squares.length > 4) send(`board.Choose ${squares}`);
  }

  guardSlips(table);
  apply(recording.start);
  return { send, letGo: handle(table, screen, { press, send, type }) };
}
