// embed.html: one board, with the names of the address as its attributes.
import "./embed.js";

const board = document.querySelector("chaturanga-board");

function follow() {
  const names = new Map([...new URLSearchParams(location.search), ...new URLSearchParams(location.hash.slice(1))]);
  for (const name of board.constructor.observedAttributes) {
    if (names.has(name)) board.setAttribute(name, names.get(name));
    else board.removeAttribute(name);
  }
}

// The board is square, so a frame that is too low for it must make it narrower.
function fit() {
  const { width, height } = board.getBoundingClientRect();
  board.style.maxWidth = `${Math.max(260, innerHeight - (height - width))}px`;
}

follow();
fit();
addEventListener("hashchange", () => {
  follow();
  fit();
});
addEventListener("resize", fit);
for (const name of ["ready", "move", "end"]) {
  addEventListener(`chaturanga-${name}`, ({ type, detail }) => parent.postMessage({ type, detail }, "*"));
}
