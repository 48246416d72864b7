// embed.html: one board, with the names of the address as its attributes.
import "./embed.js";

const PRINTED_BOARD = 370; // pixels, with its caption and title
const board = document.querySelector("chaturanga-board");
// This page's policy lets `src` name no other site.
board.ownOriginOnly = true;

function follow() {
  const names = new Map([...new URLSearchParams(location.search), ...new URLSearchParams(location.hash.slice(1))]);
  for (const name of board.constructor.observedAttributes) {
    if (names.has(name)) board.setAttribute(name, names.get(name));
    else board.removeAttribute(name);
  }
}

// The board is square, so a frame that is too low for it must make it narrower.
function fit() {
  if (matchMedia("print").matches) return;
  const { width, height } = board.getBoundingClientRect();
  board.style.maxWidth = `${Math.max(260, innerHeight - (height - width))}px`;
  // For styles/board-element.css: the side of a square as large as the paper under the printed board.
  board.style.setProperty("--room", `${Math.sqrt(width * Math.max(100, innerHeight - PRINTED_BOARD))}px`);
}

follow();
addEventListener("hashchange", follow);
// The panel and the caption may be known only when a file has arrived.
new ResizeObserver(() => requestAnimationFrame(fit)).observe(board);
addEventListener("resize", fit);
for (const name of ["ready", "move", "end"]) {
  addEventListener(`chaturanga-${name}`, ({ type, detail }) => parent.postMessage({ type, detail }, "*"));
}
