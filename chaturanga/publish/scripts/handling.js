// Clicks, drags and keys on a recording, as the live board takes them. Each becomes a press or a named input.
const SLACK = 6; // pixels that a tap may wander
const CURSOR_KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1], Home: [-7, 0], End: [7, 0], PageUp: [0, -7], PageDown: [0, 7] };
const STEP_KEYS = { ArrowLeft: "previous", ArrowRight: "next", Home: "first", End: "last" };
const SHORTCUTS = { KeyT: "board.ThrowDice", KeyP: "board.PassTurn" };

function handleDrags(grid, press, release) {
  let grip;
  let endedAt = -1000;
  const pieceIn = (square) => square.querySelector(".piece");
  grid.onpointerdown = (event) => {
    if (grip?.moving || event.button) return;
    endedAt = -1000;
    const square = event.target.closest(".touchable .occupied");
    grip = square && { square, pointer: event.pointerId, x: event.clientX, y: event.clientY };
  };
  grid.onpointermove = ({ pointerId, buttons, clientX, clientY }) => {
    if (grip?.pointer !== pointerId) return;
    if (!grip.moving) {
      if (!buttons || Math.abs(clientX - grip.x) + Math.abs(clientY - grip.y) < SLACK) return;
      grip.moving = true;
      grid.setPointerCapture(pointerId);
      if (!grip.square.matches(".held")) {
        release();
        press(grip.square);
      }
    }
    Object.assign(grip, { x: clientX, y: clientY });
    // Measured afresh each time, and in squares, so that scrolling and zooming cannot mislead it.
    const { left, top, width, height } = grip.square.getBoundingClientRect();
    pieceIn(grip.square)?.classList.add("dragged");
    pieceIn(grip.square)?.style.setProperty("translate", `${(100 * (clientX - left)) / width - 50}% ${(100 * (clientY - top)) / height - 50}%`);
  };
  grid.onpointerup = grid.onpointercancel = (event) => {
    if (grip?.pointer !== event.pointerId) return;
    const { square, moving } = grip;
    grip = null;
    if (!moving) return;
    endedAt = event.timeStamp;
    pieceIn(square)?.classList.remove("dragged");
    pieceIn(square)?.removeAttribute("style");
    const target = event.type === "pointerup" && grid.getRootNode().elementFromPoint(event.clientX, event.clientY)?.closest("[data-square]");
    if (!target || !grid.contains(target)) release();
    else if (target !== square && square.matches(".held")) press(target, { dragged: true });
  };
  function letGo() {
    grid.onpointerdown = grid.onpointermove = grid.onpointerup = grid.onpointercancel = null;
    return grip;
  }
  return { endsADrag: (click) => click.timeStamp - endedAt < 100, letGo };
}

// Returns the function that stops listening, and gives the grip of any pointer that is down on a piece.
export function handle(table, { squares, moveCursor }, { press, send, type }) {
  const release = () => table.querySelector(".held") && press(table.querySelector(".held"));
  const { endsADrag, letGo } = handleDrags(table.querySelector("[data-region=grid]"), press, release);

  table.onclick = (event) => {
    const target = event.target.closest("[data-event], [data-square]");
    if (!target || target.hasAttribute("aria-disabled")) return;
    const { square, event: name, value } = target.dataset;
    if (!square) send(value === undefined ? name : `${name} ${value}`);
    else if (!endsADrag(event)) press(target);
  };
  table.onsubmit = (event) => {
    event.preventDefault();
    type(event.target.elements.move);
  };

  function deedFor({ target, key, code }) {
    const place = squares.indexOf(target);
    if (key === "Escape" && target.closest(".picker")) return release;
    if (place < 0) return STEP_KEYS[key] && target.closest("[data-region=moves], .stepper, .variations") && (() => send(`board.Go ${STEP_KEYS[key]}`));
    if (key === "Enter" || key === " ") return () => press(target);
    if (key === "Escape") return release;
    if (!CURSOR_KEYS[key]) return SHORTCUTS[code] && (() => send(SHORTCUTS[code]));
    const [column, row] = [place % 8, place >> 3].map((at, axis) => Math.max(0, Math.min(7, at + CURSOR_KEYS[key][axis])));
    return () => {
      moveCursor(squares[8 * row + column].dataset.square);
      squares[8 * row + column].focus();
    };
  }

  // A key that the board uses does not reach the page, which may have shortcuts of its own.
  const kept = new Set();
  table.onkeydown = table.onkeypress = table.onkeyup = (event) => {
    const { target, key, code } = event;
    if (event.type === "keydown") {
      const deed = !(event.ctrlKey || event.metaKey || event.altKey) && deedFor(event);
      const used = target.matches("input") ? !/^(Tab|Escape|F\d+)$/.test(key) : target.matches("button") && (key === "Enter" || key === " ");
      kept[deed || used ? "add" : "delete"](code);
      if (deed) {
        event.preventDefault();
        deed();
      }
    }
    if (kept.has(code)) event.stopPropagation();
  };
  return () => {
    table.onclick = table.onsubmit = table.onkeydown = table.onkeypress = table.onkeyup = null;
    return letGo();
  };
}
