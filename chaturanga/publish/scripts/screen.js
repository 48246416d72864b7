// Shows a recording's screens. It knows slots, as publish/screens.py cuts them, and nothing of what is in them.
const LOG_LENGTH = 6;

export const filled = (text, square, held) => text?.replaceAll("\0?", square).replaceAll("\0!", held);
const parse = (html) => Object.assign(document.createElement("template"), { innerHTML: html }).content;

// Elements are kept where they can be, and with them the focus and what is being typed.
function morph(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  // A new id makes an animation start afresh.
  if (old.nodeName !== fresh.nodeName || !old.attributes || (fresh.id && old.id !== fresh.id)) return old.replaceWith(fresh);
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) old.setAttribute(name, value);
  morphChildren(old, fresh);
}

function morphChildren(old, fresh) {
  const [kept, wanted] = [[...old.childNodes], [...fresh.childNodes]];
  for (const [index, child] of wanted.entries()) kept[index] ? morph(kept[index], child) : old.append(child);
  for (const child of kept.slice(wanted.length)) child.remove();
}

export function screenOf(table, { pool, screens, cards }) {
  const region = (name) => table.querySelector(`[data-region=${name}]`);
  const squares = [...table.querySelectorAll("[role=row] > *")];
  const list = region("moves");
  const shown = {};
  let cursor = "e2";

  function fill(slot, html) {
    const place = slot.slice(1);
    if (slot[0] === "@") {
      const [selector, name] = place.split(" ");
      (table.querySelector(selector) ?? table).setAttribute(name, html);
    } else if (slot[0] === "#") morph(squares[place], parse(html).firstChild);
    else if (slot[0] === "=") list.children[place] ? morph(list.children[place], parse(html).firstChild) : list.append(parse(html));
    else if (slot[0] !== "!") morphChildren(region(slot), parse(html));
  }

  function moveCursor(name = cursor) {
    cursor = name;
    for (const square of squares) {
      square.classList.toggle("cursor", square.dataset.square === name);
      square.tabIndex = square.dataset.square === name ? 0 : -1;
    }
  }

  function show(number, motion, notice) {
    const hadFocus = table.matches(":focus-within");
    const slots = Object.assign({}, ...screens.slice(0, number + 1), motion);
    const names = pool[slots["!squares"]].split(" ");
    let listChanged = false;
    for (const [slot, value] of Object.entries(slots)) {
      const html = slot[0] === "#" ? filled(pool[value], names[slot.slice(1)]) : pool[value];
      if (shown[slot] === html) continue;
      shown[slot] = html;
      fill(slot, html);
      listChanged ||= slot[0] === "=";
    }
    if (notice !== undefined) {
      fill("notice", notice);
      table.querySelector(".notice")?.scrollTo(0, 0);
    }
    moveCursor();
    // In a game, the arrows should go on stepping.
    if (hadFocus && !table.matches(":focus-within")) (table.dataset.scene === "replay" ? list : table.querySelector(".cursor")).focus({ preventScroll: true });
    const current = listChanged && list.querySelector("[aria-current]");
    if (current) list.scrollTop += current.getBoundingClientRect().top - list.getBoundingClientRect().top - list.clientHeight / 2;
  }

  function say(text) {
    const log = table.querySelector("[role=log]");
    log.append(Object.assign(document.createElement("p"), { textContent: text }));
    if (log.childElementCount > LOG_LENGTH) log.firstChild.remove();
  }

  // The card is as high as its fullest at this width, so that the page does not jump.
  function keepRoom() {
    const card = table.querySelector(".turn-card");
    const heights = cards.map((parts) => {
      const trial = card.cloneNode(true);
      trial.removeAttribute("style");
      for (const [index, part] of parts.entries()) trial.children[index].innerHTML = filled(pool[part], "a1", "a1");
      card.after(trial);
      const height = trial.offsetHeight + 1;
      trial.remove();
      return height;
    });
    card.style.height = `${Math.max(...heights)}px`;
  }

  if (cards.length) new ResizeObserver(keepRoom).observe(table.querySelector(".board"));
  return { squares, show, say, moveCursor };
}
