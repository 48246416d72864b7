// Reads a ruleset's name and a FEN as notation/fen.py does, and judges nothing. It gives null for whatever it
// cannot read, and Python then names the cause. The tables come from site/fragments.py.
const { rulesets, letters, typography, throws, longest } = $NOTATION;
const NUMBER = /^\d{1,9}$/;

export const words = (text) => text.toLowerCase().split(/\s+/).filter(Boolean);
export const armyOf = (piece) => (piece[1] ? piece[0] : piece < "a" ? "w" : "b");

function rulesNamed(text) {
  const [name, ...options] = words(text);
  // A ruleset's default comes first among its forms.
  const fits = (all) => all[0] === name && options.every((option) => all.includes(option, 1));
  return new Set(options).size === options.length && rulesets.find((rules) => fits(words(rules.name)));
}

function fieldsOf(fen) {
  let text = fen.replace(/[^ -~]/g, (sign) => typography[sign] ?? sign).trim();
  text = text.replace(/^fen *[:=] */i, "").replace(/^["']+|["']+$/g, "");
  if (!text.includes(" ")) {
    text = (text.split(/[&?#]/)[0] || text).replace(/%[2-7][\da-f]/gi, decodeURIComponent).replace(/[_+]/g, " ");
  }
  return text.replace(/\s[a-z][a-z\d_]+(\s[^;]*)?;.*/s, "").trim().split(/\s+/);
}

// Each square's piece as we write it, or "", from a8 to h1.
function readPlacement(text, four) {
  const piece = (token) => {
    const letter = letters[token.at(-1).toUpperCase()];
    if (four) return token[1] && letter && token[0] + letter;
    return token < "a" ? letter : letter?.toLowerCase();
  };
  const rows = text.replace(/\/?(\[-\])?(\[\])?$/, "").split("/").map((row) =>
    (row.match(four ? /[gybr][A-Z]|./g : /./g) ?? []).flatMap((token) => (/[1-8]/.test(token) ? Array(+token).fill("") : piece(token))),
  );
  return rows.length === 8 && rows.every((row) => row.length === 8 && !row.includes(undefined)) && rows.flat();
}

function rulesSuiting([placement, ...fields]) {
  const four = (readPlacement(placement, true) || []).some(Boolean);
  const given = fields.filter((field) => /^(?!dice=).*=/i.test(field)).map((field) => field.toLowerCase().split("=")[0]);
  return rulesets.find((rules) => rules.armies.length > 2 === four && given.every((name) => rules.fields.includes(name)));
}

function readCounters(fields) {
  const numbers = [];
  for (const [index, field] of fields.entries()) {
    if (NUMBER.test(field) && numbers.length < 2) numbers.push(+field);
    else if (numbers.length || index > 1 || !/^(-+|[KQkqA-Ha-h]{1,4}|[a-h][36])$/.test(field)) return null;
  }
  return [numbers[0] ?? 0, numbers[1] || 1];
}

const inOrderOfPlay = (items) => {
  const key = (letters) => [...letters].map((letter) => "gybr".indexOf(letter)).join("");
  return [...new Set(items)].sort((one, other) => key(one) - key(other));
};
const areArmies = (letters) => /^(?!.*(.).*\1)[gybr]+$/.test(letters);

// As we write it, or nothing if it cannot be read.
function readExtra(name, value) {
  const parts = value.split(",");
  if (name === "dice") return throws.find((faces) => faces === [...value].sort().join(""));
  if (name === "thrones") return parts.every((pair) => pair.length === 2 && areArmies(pair)) && inOrderOfPlay(parts).join();
  if (name === "returned" || name === "out") return areArmies(parts.join("")) && inOrderOfPlay(parts.join("")).join("");
  return parts.length === 4 && parts.every((part) => NUMBER.test(part)) && parts.map(Number).join();
}

function readExtras(rules, fields) {
  const found = {};
  for (const field of fields) {
    const [, name, value] = /(.*?)=(.*)/.exec(field.toLowerCase());
    if (!rules.fields.includes(name) || found[name]) return null;
    found[name] = readExtra(name, value);
    if (!found[name]) return null;
  }
  return Object.fromEntries(rules.fields.filter((name) => /[^0,]/.test(found[name] ?? "")).map((name) => [name, found[name]]));
}

export function readPosition(rulesText, text) {
  if (text?.length > longest) return null;
  const rules = rulesText ? rulesNamed(rulesText) : text ? rulesSuiting(fieldsOf(text)) : rulesets[0];
  if (!rules) return null;
  const [placement, ...fields] = fieldsOf(text || rules.start);
  const pieces = readPlacement(placement, rules.armies.length > 2);
  const [mover, ...rest] = fields.filter((field) => !field.includes("="));
  const counters = readCounters(rest);
  const extras = readExtras(rules, fields.filter((field) => field.includes("=")));
  if (!pieces || !counters || !extras) return null;
  const present = (army) => pieces.some((piece) => piece && armyOf(piece) === army[0]);
  const turn = mover ? rules.armies.find((army) => army[0] === mover.toLowerCase()) : (rules.armies.find(present) ?? rules.armies[0]);
  if (!turn) return null;
  const written = pieces.map((piece, at) => (at && at % 8 === 0 ? "/" : "") + (piece || 1)).join("").replace(/1+/g, (run) => run.length);
  const further = Object.entries(extras).map((field) => field.join("="));
  return { rules, pieces, turn, extras, fen: [written, turn[0], "- -", ...counters, ...further].join(" ") };
}
