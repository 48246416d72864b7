// What a board will be, as far as its names say without a move being played: its mode, its first position, and
// a game as text. It stands in until Python runs, and on paper, since printing waits for nothing.
const { lessons, variants, modes } = $STUDY;
const TOKEN = /\{(?<comment>[^}]*)\}?|;(?<rest>.*)|^%.*|\[\/?\w+\]|<\/?\w+>|\[\s*(?<tag>\w+)\s+["'“”„«‘](?<value>.{0,1000}?)["'“”»’]\s*\]|(?<word>\$\d+|[()]|[^\s{;$()[<]+)/gm;
const COMMAND = /\[%([^[\]]*)\]/g;
const RESULT = /^(1-0|0-1|1\/2-1\/2|\*|\d+(-\d+){3})$/;

const own = (table, key = "") => (Object.hasOwn(table, key.trim().toLowerCase()) ? table[key.trim().toLowerCase()] : undefined);

export function element(name, className, ...children) {
  const made = Object.assign(document.createElement(name), { className });
  for (const child of children) made.append(child);
  return made;
}

function* gamesIn(text) {
  let game = { tags: {}, tokens: [] };
  for (const { groups: { comment, rest, tag, value, word } } of text.matchAll(TOKEN)) {
    // Words above the first tags are a title.
    if (tag && game.tokens.length) {
      if (Object.keys(game.tags).length) yield game;
      game = { tags: {}, tokens: [] };
    }
    if (tag) game.tags[tag.toLowerCase()] = value.replace(/\\(.)/g, "$1").trim().replace(/^[?.]+$/, "");
    else if (word || comment || rest) game.tokens.push({ word, comment: comment ?? rest });
    if (RESULT.test(word)) {
      yield game;
      game = { tags: {}, tokens: [] };
    }
  }
  if (game.tokens.length || Object.keys(game.tags).length) yield game;
}

function chapterOf(text, wanted) {
  let number = 0;
  for (const game of gamesIn(text)) if (wanted === `${++number}` || wanted === game.tags.chaptername) return game;
}

const wordsOf = (comment) => comment.replace(COMMAND, " ").replace(/\s+/g, " ").trim();
const remark = (name, text) => Object.assign(element(name, "", text), { dir: "auto" });

function shapesIn(comment) {
  const commands = [...comment.matchAll(COMMAND)].filter(([, text]) => /^c[as]l\s/i.test(text)).map(([, text]) => text).join();
  return [...commands.matchAll(/([GRYB])((?:[a-h][1-8]){1,2})/gi)].map(([, colour, ends]) => [colour.toUpperCase(), ends.toLowerCase()]);
}

function movesOf(tokens, said) {
  const text = element("p", "");
  let [depth, gap] = [0, ""];
  for (const { word, comment } of tokens) {
    depth += (word === "(") - (word === ")");
    if (!word) text.append(gap, remark("i", wordsOf(comment)));
    else if (word[0] === "$") text.append(said.glyphs[+word.slice(1)] ?? "");
    else if (word === ")") text.append(word);
    else if (word !== "*") text.append(gap, depth ? word : element("b", "", word));
    gap = word === "(" ? "" : " ";
  }
  return text;
}

export function outlineOf(names, said) {
  if (names.lesson) {
    const board = own(lessons, names.lesson) ?? { rules: names.rules };
    const marks = `${board.marks ?? ""} ${names.marks ?? ""}`;
    return { mode: "puzzle", board: { ...board, marks }, bottom: board.bottom, text: [] };
  }
  const { tags = {}, tokens = [] } = chapterOf(names.pgn ?? "", names.chapter?.trim() || "1") ?? {};
  const mode = names.mode?.trim().toLowerCase() || (names.src || tags.chaptermode ? own(modes, tags.chaptermode) : "play");
  const first = tokens.findIndex(({ word }) => word && !RESULT.test(word));
  const opening = (first < 0 ? tokens : tokens.slice(0, first)).map(({ comment }) => comment).join(" ");
  const seats = tags.blue ? ["red", "blue", "yellow", "green"] : ["white", "green", "yellow", "black", "red"];
  const players = seats.map((army) => tags[army]).filter(Boolean).join(" – ");
  const title = [tags.chaptername, players, tags.event, tags.site, tags.date].filter(Boolean).join(" · ");
  // A puzzle's moves are its answer.
  const moves = first >= 0 && mode !== "puzzle" && movesOf(tokens.slice(first), said);
  const lines = (mode === "diagram" ? [] : [title, wordsOf(opening)]).filter(Boolean).map((line) => remark("p", line));
  return {
    mode,
    board: { rules: tags.rules || own(variants, tags.variant) || names.rules, fen: tags.fen || names.fen },
    bottom: tags.orientation?.toLowerCase(),
    shapes: shapesIn(opening),
    caption: mode === "diagram" ? wordsOf(opening) : "",
    text: moves ? [...lines, moves] : lines,
  };
}
