"""Movetext as a list of tokens."""

import re
from typing import NamedTuple

from chaturanga.notation.letters import plain
from chaturanga.pgn.sources import COMMENT, DASH, MOST_TOKENS, RESULT, Source, too_many_tokens

GLYPHS = {
    "!": 1, "?": 2, "!!": 3, "??": 4, "!?": 5, "?!": 6, "□": 7, "=": 10, "∞": 13,
    "⩲": 14, "⩱": 15, "±": 16, "∓": 17, "+-": 18, "-+": 19,
    "+=": 14, "+/=": 14, "=+": 15, "=/+": 15, "+/-": 16, "-/+": 17,
}  # fmt: skip
_SIGNS = "|".join(re.escape(sign).replace(r"\-", DASH) for sign in sorted(GLYPHS, key=len, reverse=True))
_TOKEN = re.compile(
    rf"(?P<line>\n++)|(?P<comment>{COMMENT})|(?<![^\n])%[^\n]*|(?P<result>{RESULT}|\((?:{RESULT})\))"
    rf"|(?P<glyph>\$[0-9]{{1,9}}(?![0-9])|[!?]{{1,2}}|(?:{_SIGNS})(?![^\s),])|\((?:{_SIGNS})\))|(?P<open>\()|(?P<close>\))"
    r"|(?P<throw>[0-9]{1,9}:)|(?P<pass>0000|Z0)|(?P<number>[0-9]++)(?:[.…]++|\)|(?![^\s{(]))|[.…,]++"
    r"|(?P<move>[^\s{;()$!?,.…*]++(?:\([A-Z]\))?)|(?P<junk>\$[0-9]*+|\S)"
)
_MOVE_WITH_SIGN = re.compile(rf"(.{{1,9}}?[1-8QFGKBNRX])({_SIGNS})")


class Token(NamedTuple):
    kind: str  # comment, open, close, number, result, glyph or action
    text: str
    line: int
    offset: int  # in the movetext


def tokenize(source: Source, most_actions: int) -> list[Token]:
    """Stops after one action too many, so that an oversized game is refused at once."""
    tokens, actions, line = [], 0, source.movetext_line
    for count, found in enumerate(_TOKEN.finditer(source.movetext), len(source.tags)):
        if count >= MOST_TOKENS:
            raise too_many_tokens(source.number, line)
        kind, text, offset = found.lastgroup, found[0], found.start()
        if kind in ("number", "result", "glyph"):
            text = found[kind].strip("()")
        signed = _MOVE_WITH_SIGN.fullmatch(text) if kind == "move" else None
        if kind in ("throw", "pass", "move", "junk"):
            if not plain(text):
                continue
            kind, actions = "action", actions + 1
        if signed:
            tokens += [Token("action", signed[1], line, offset), Token("glyph", signed[2], line, offset)]
        elif kind and kind != "line":
            tokens.append(Token(kind, text, line, offset))
        if kind in ("line", "comment"):
            line += text.count("\n")
        if actions > most_actions:
            break
    return tokens


def glyph_number(text: str) -> int:
    return int(text[1:]) if text.startswith("$") else GLYPHS[plain(text)]


def result_text(text: str) -> str:
    """A result as we write it."""
    text = plain(text).replace(" ", "").replace(":", "-")
    text = re.sub(r"[½Ѕ]|0\.5", "1/2", text)
    return "1/2-1/2" if text == "1/2" else text
