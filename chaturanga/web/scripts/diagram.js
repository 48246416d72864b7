// A diagram with no Python. site/fragments.py cuts the app's own view into pieces with {gaps}, and this fills them.
import { armyOf, readPosition, words } from "./fen.js";

const { pool, seats, ink, figures, thrones } = $VIEW;
const CURSOR_KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1], Home: [-7, 0], End: [7, 0], PageUp: [0, -7], PageDown: [0, 7] };
const LOG_LENGTH = 6;

const filled = (markup, values) => markup.replace(/\{(\w+)\}/g, (_, gap) => values[gap]);
const fill = (number, values) => filled(pool[number], values);
const pieceOn = ({ pieces }, [file, rank]) => pieces[8 * (8 - rank) + file.charCodeAt() - 97];
const kindOf = ({ rules }, piece) => rules.kinds[piece.at(-1).toUpperCase()];
const listed = (text = "") => [...new Set(words(text.replaceAll(",", " ")))];

// What these names show, or null. `shapes` are an author's, each a colour's letter and one or two squares.
export function readDiagram(names, shapes = []) {
  const position = readPosition(names.rules, names.fen);
  if (!position) return null;
  const facing = names.orientation?.trim().toLowerCase();
  const marks = listed(names.marks);
  const arrows = listed(names.arrows).map((word) => /^([a-h][1-8])-?(?!\1)([a-h][1-8])q?$/.exec(word)?.slice(1).join(""));
  const readable = marks.every((mark) => /^[a-h][1-8]$/.test(mark)) && arrows.every(Boolean);
  if (!readable || (facing && !position.rules.armies.includes(facing))) return null;
  return { ...position, facing, marks, arrows: [...new Set(arrows)], shapes };
}

// Who has won a throne, come back or gone out is for Python to judge. A sketch does without it.
export function needsJudging({ rules, pieces, extras }) {
  const armiesWith = (letter) => new Set(pieces.filter((piece) => letter.test(piece)).map(armyOf)).size;
  const [armies, kings] = [armiesWith(/./), armiesWith(/K/)];
  return !!(extras.thrones || extras.returned || extras.out) || (rules.greys && kings > 0 && kings < armies);
}

function inkOf({ marks, arrows, shapes }, squares) {
  const centre = (name) => [squares.indexOf(name) % 8, squares.indexOf(name) >> 3].map((at) => 100 * at + 50);
  const draw = (ends) => {
    const [[x, y], [endX, endY]] = [ends.slice(0, 2), ends.slice(-2)].map(centre);
    const tip = Math.round(Math.hypot(endX - x, endY - y)) - 8;
    const angle = ((Math.atan2(endY - y, endX - x) * 180) / Math.PI).toFixed(1);
    return fill(tip > 0 ? ink.arrow : ink.ring, { x, y, tip, neck: tip - 36, angle });
  };
  const drawn = [...[...marks, ...arrows].map(draw), ...shapes.map(([colour, ends]) => fill(ink[colour], { shape: draw(ends) }))];
  return drawn.length ? fill(ink.all, { shapes: drawn.join("") }) : "";
}

function tableOf(diagram, said, bottom, cursor) {
  const { rules, fen, marks } = diagram;
  const seat = seats[rules.armies.length][bottom];
  const names = seat.squares.split(" ");
  const squares = names.map((square) => {
    const piece = pieceOn(diagram, square);
    const figure = piece && figures[kindOf(diagram, piece)];
    const throne = rules.thrones && said.thrones[square];
    const contents = (throne ? pool[thrones[square]] : "") + (piece && fill(seat.pieces[piece], { figure }));
    const told = (piece ? said.pieces[figure][armyOf(piece)] : said.empty) + (throne ? throne[0] : "");
    return filled(said.squares[4 * !!piece + 2 * marks.includes(square) + (square === cursor)], { square, contents, told });
  });
  const parts = { drawing: pool[seat.drawing], ink: inkOf(diagram, names), definitions: pool[ink.definitions] };
  const settings = { fen, armies: rules.armies.length, dice: rules.dice, diced: fen.includes("dice") ? " diced" : "" };
  const innerHTML = filled(said.table, { ...squares, ...parts, ...settings });
  return Object.assign(document.createElement("div"), { innerHTML }).firstChild;
}

// Only a picture: nothing in it can be taken for a live board.
export function sketchOf(diagram, said, bottom) {
  const table = tableOf(diagram, said, bottom);
  const board = table.querySelector(".board");
  const label = board.querySelector(".grid").getAttribute("aria-label");
  const labels = [...board.querySelectorAll(".occupied")].map((square) => square.getAttribute("aria-label"));
  for (const part of board.querySelectorAll("[role]")) {
    for (const name of part.getAttributeNames()) if (name !== "class") part.removeAttribute(name);
  }
  board.setAttribute("role", "img");
  board.setAttribute("aria-label", labels.join("; ") || label);
  return [table.firstChild, board];
}

// Puts a board that takes input into `holder`. Gives the function that shows a diagram on it.
export function openDiagram(holder) {
  let [cursor, diagram, said, bottom] = ["e2"];
  const squares = () => [...holder.querySelectorAll("[data-square]")];

  function moveCursor(target) {
    cursor = target.dataset.square;
    for (const square of squares()) {
      square.classList.toggle("cursor", square === target);
      square.tabIndex = square === target ? 0 : -1;
    }
  }

  function press(target) {
    moveCursor(target);
    const piece = pieceOn(diagram, cursor);
    const textContent = piece ? said.kinds[kindOf(diagram, piece)] : diagram.rules.thrones && said.thrones[cursor]?.[1];
    if (!textContent) return;
    const log = holder.querySelector("[role=log]");
    holder.querySelector(".notice").textContent = textContent;
    log.append(Object.assign(document.createElement("p"), { textContent }));
    if (log.childElementCount > LOG_LENGTH) log.firstChild.remove();
  }

  holder.onclick = ({ target }) => target.dataset.square && press(target);
  // A key that the board uses does not reach the page, which may have shortcuts of its own.
  holder.onkeydown = holder.onkeyup = (event) => {
    const { target, key } = event;
    const step = CURSOR_KEYS[key];
    if (event.ctrlKey || event.metaKey || event.altKey || !target.dataset.square || !(step || key === "Enter" || key === " ")) return;
    event.stopPropagation();
    if (event.type === "keyup") return;
    event.preventDefault();
    if (!step) return press(target);
    const place = squares().indexOf(target);
    const [column, row] = [place % 8, place >> 3].map((at, axis) => Math.max(0, Math.min(7, at + step[axis])));
    moveCursor(squares()[8 * row + column]);
    holder.querySelector(".cursor").focus();
  };

  return (...shown) => {
    [diagram, said] = shown;
    bottom = diagram.facing || bottom || diagram.rules.armies[0];
    const focused = holder.matches(":focus-within");
    holder.replaceChildren(tableOf(diagram, said, bottom, cursor));
    if (focused) holder.querySelector(".cursor").focus({ preventScroll: true });
  };
}
