// Puts new markup into the page. Python says what changed; these loops would be too slow across the bridge.
import { Idiomorph } from "./idiomorph.js";

export function patch(element, html, morphStyle) {
  // What someone is typing is not ours to replace.
  const beforeAttributeUpdated = (name, node) => name !== "value" || !node.matches(":focus:not(button, option, [type=range])");
  const beforeNodeMorphed = (old, fresh) => !old.isEqualNode(fresh);
  Idiomorph.morph(element, html, { morphStyle, callbacks: { beforeAttributeUpdated, beforeNodeMorphed } });
}

// A move changes some twenty squares, and a morph of each, or of all 64, would cost a third of its time.
export function patchSquares(grid, places, html) {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  const squares = grid.querySelectorAll("[data-square]");
  [...template.content.children].forEach((fresh, index) => {
    const old = squares[places[index]];
    for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
    for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    if (!old.isEqualNode(fresh)) old.replaceChildren(...fresh.childNodes);
  });
}

export function spliceRows(list, start, count, html) {
  for (const row of [...list.children].slice(start, start + count)) row.remove();
  if (list.children[start]) list.children[start].insertAdjacentHTML("beforebegin", html);
  else list.insertAdjacentHTML("beforeend", html);
}
