// A control that has just appeared under a pointer or a held key does not fire.
const PAUSE = 500; // milliseconds: longer than a double tap, shorter than it takes to read what has appeared
const REACH = 16; // pixels that a second tap may stray
const CONTROLS = "button, label, a, select, textarea, [data-square]";
const AROUND = [[0, 0], [-REACH, 0], [REACH, 0], [0, -REACH], [0, REACH]];

// Elements are reused for other controls, so a control is known by what it does.
const meaning = (control) => {
  const { event, value, square } = control?.dataset ?? {};
  return square ?? (event ? `${event} ${value}` : control?.textContent);
};

export function guardSlips(table) {
  // Python asks too when it takes over from a recording, whose guard knows of the last tap.
  if (table.guarded) return;
  table.guarded = true;
  let tap; // the latest tap beside the board, where the thumb may still be
  let focus; // what the keyboard was on
  let fresh = { until: 0 }; // the button that has come under the keyboard
  const root = () => table.getRootNode();
  const at = (x, y) => root().elementFromPoint?.(x, y)?.closest(CONTROLS);
  const stop = (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  function watchPointer() {
    const under = at(tap.x, tap.y);
    const now = meaning(under);
    if (now === tap.seen) return;
    tap.seen = now;
    if (now === tap.meant) return;
    for (const [across, down] of AROUND) {
      const control = at(tap.x + across, tap.y + down);
      const late = control?.dataset.square && performance.now() > tap.time + PAUSE;
      // An animation ends by itself, and is no attribute for the next patch to remove.
      if (table.contains(control) && !late) control.animate({ pointerEvents: ["none", "none"] }, PAUSE);
    }
  }

  function watchFocus() {
    const control = root().activeElement;
    if (meaning(control) === focus.meant) return;
    focus.meant = meaning(control);
    fresh = { control, until: performance.now() + PAUSE };
  }

  new MutationObserver(() => {
    if (tap) watchPointer();
    if (focus) watchFocus();
  }).observe(table, { subtree: true, childList: true, attributeFilter: ["data-event", "data-value", "open"] });

  const listen = (kind, listener) => table.addEventListener(kind, listener, true);
  listen("click", (event) => {
    const control = event.target.closest(CONTROLS);
    if (!event.detail) {
      if (control === fresh.control && performance.now() < fresh.until) stop(event);
      return;
    }
    focus = undefined;
    if (!control || control.dataset.square) return;
    const meant = meaning(control);
    tap = { x: event.clientX, y: event.clientY, time: performance.now(), meant, seen: meant };
  });
  // A dialog closes at a press beside it, which the second half of a double tap may be.
  listen("mousedown", (event) => {
    const near = tap && Math.hypot(event.clientX - tap.x, event.clientY - tap.y) < 2 * REACH;
    if (near && event.target.localName === "dialog" && performance.now() < tap.time + PAUSE) stop(event);
  });
  listen("keydown", (event) => {
    const typing = event.target.matches(event.key === "Enter" ? "textarea" : "textarea, input");
    const acts = ["Enter", " "].includes(event.key) || ["KeyT", "KeyP"].includes(event.code);
    if (event.repeat && acts && !typing) stop(event);
    focus = { meant: meaning(event.target) };
  });
  listen("keyup", (event) => {
    focus = { meant: meaning(event.target) };
  });
}
