"""Cuts a file into its games without reading any move, so that a large one is listed quickly."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from chaturanga.rules.errors import MalformedError, phrase_of
from chaturanga.rules.phrases import Phrase, excerpt

MOST_TOKENS = 200_000
GAME_BREAK = "\f"  # stands where a wrapper began or ended; a file's own have become line ends
DASH = "[-\u2010-\u2015\u2212]"
_QUOTE = "[\"'\u2018\u2019\u201c\u201d\u201e\u00ab\u00bb]"
# An unclosed comment stops at the next game's tags, or it would swallow the rest of the file.
_IN_BRACES = r'\{(?:[^}\n]++|\n(?![ \t]*+\n\[\w++ ++"))*+'
COMMENT = rf"{_IN_BRACES}\}}?|;[^\n]*+"
# Ѕ is the byte of ½, in a file that was taken for Windows-1251.
_HALF = r"(?:1/2|[½Ѕ]|0\.5)"
RESULT = (
    rf"(?<![\w/-])(?:\d{{1,10}}(?:{DASH}\d{{1,10}}){{3}}|{_HALF} ?{DASH} ?{_HALF}"
    rf"|1 ?{DASH} ?0|0 ?{DASH} ?1|1:0|0:1|1/2|[½Ѕ])(?![\w/:-])|\*"
)
_TAG = (
    r'\[[^\S\n]*+(?P<name>[A-Za-z]\w*+)[^\S\n]*+[:=]?+[^\S\n]*+(?:"(?P<strict>(?:\\.|[^\\"\n])*+)"'
    rf"|{_QUOTE}(?P<loose>[^\n]*?){_QUOTE}|(?P<bare>(?:(?!{_QUOTE})[^\]\n])*+))[^\S\n]*+\]"
)
# Repeats are possessive throughout: one that gave back what it took would try a long run again and again.
_LANDMARK = re.compile(
    rf"(?=[{{;[()*\d½Ѕ{GAME_BREAK}]|(?<![^\n]))(?:"  # most characters can begin none of them
    rf"{COMMENT}|(?<![^\n])%[^\n]*+|(?P<tag>{_TAG})|(?P<broken>\[[^\n]*+)|(?P<open>\()|(?P<close>\))"
    rf"|(?P<result>(?:{RESULT})(?:[ \t]*+\n?+[ \t]*+{_IN_BRACES}\}})*+)|(?P<break>{GAME_BREAK})"
    r"|(?<![^\n])(?P<first>[ \t]*+1(?=\)|\.(?![ \t]*+[.…]))))"
)
_TWO_SQUARES = re.compile(r"[^\W\d][1-8].*?[^\W\d][1-8]", re.DOTALL)
_BLANK_LINE = re.compile(r"\n[ \t]*+\n")
_MORE_TAGS = re.compile(r"\n\[")
_COMMENTS = re.compile(COMMENT)
_MOVE_LIKE = re.compile(
    r"(?:^\s*+|\d[.)…]{1,4}\s{0,4})(?:\S{0,4}[a-hA-H\u0430\u0441\u0435àñå][1-8]|[1-6]{1,2}:|--|O-O|retire\b)"
)


class Source(NamedTuple):
    """One game's share of a file."""

    number: int
    line: int  # on which it begins
    tags: tuple[tuple[str, str, int], ...]  # name, value, line; a tag that cannot be read has no name
    movetext: str
    movetext_line: int
    notes: tuple[Phrase, ...] = ()

    def tag(self, name: str) -> str:
        return next((value for each, value, _ in self.tags if each.lower() == name.lower()), "")


class Cursor(NamedTuple):
    offset: int = 0
    line: int = 1
    games: int = 0


def _value(tag: re.Match[str]) -> str:
    if tag["strict"] is not None:
        return re.sub(r'\\(["\\])', r"\1", tag["strict"])
    return tag["bare"].strip() if tag["loose"] is None else tag["loose"]


def _section(text: str, cursor: Cursor) -> tuple[Source, Cursor]:
    """Tags and what follows them, up to a result, the next tags, or the start of another game without tags."""
    tags: list[tuple[str, str, int]] = []
    names: set[str] = set()
    start, line, end, depth, in_tags = cursor.offset, cursor.line, len(text), 0, True
    last_first = start  # where a line last began with move 1
    for count, found in enumerate(_LANDMARK.finditer(text, cursor.offset)):
        if count == MOST_TOKENS:
            raise too_many_tokens(
                cursor.games + 1, cursor.line + text.count("\n", cursor.offset, found.start())
            )
        name = found["name"] or ""
        gap = text[start : found.start()] if in_tags else ""
        in_tags = in_tags and not gap.strip() and found[0][0] in f"[;%{GAME_BREAK}"
        if found["tag"] and (not in_tags or (name.lower() in names and gap.count("\n") > 1)):
            end = found.start()
            break
        if in_tags:
            # Among the tags a remark is passed over, but one after the last tag opens the moves.
            if found[0][0] in ";%" and not _MORE_TAGS.match(text, found.end()):
                in_tags = False
                continue
            line, start = line + gap.count("\n"), found.end()
            if found[0][0] == "[":
                tags.append((name, _value(found) if name else found[0], line))
                names.add(name.lower())
        elif found["break"] or (found["result"] and not depth):
            end = found.end()
            break
        elif found["first"] and not depth and not tags:
            if _ends_a_game(text[last_first : found.start()]):
                end = found.start()
                break
            last_first = found.start()
        else:
            depth = max(0, depth + bool(found["open"]) - bool(found["close"]))  # moves may be numbered 1) 2)
    movetext = text[start:end]
    first_line = tags[0][2] if tags else line + movetext.removesuffix(movetext.lstrip()).count("\n")
    source = Source(cursor.games + 1, first_line, tuple(tags), movetext, line)
    return source, cursor._replace(offset=end, line=line + movetext.count("\n"))


def too_many_tokens(game: int, line: int) -> MalformedError:
    cause = phrase_of(MalformedError("too-many-tokens", limit=MOST_TOKENS))
    return MalformedError("pgn-line", game=game, line=line, cause=cause)


def _ends_a_game(before: str) -> bool:
    """Whether move 1 after this text is a new game's. Some people give the reply to it the same number."""
    moves = _COMMENTS.sub("{}", _unescaped(before))
    return bool(_MOVE_LIKE.search(moves) and (_BLANK_LINE.search(moves) or _TWO_SQUARES.search(moves)))


def _unescaped(text: str) -> str:
    return re.sub("(?m)^%.*", "", text)


def next_source(text: str, cursor: Cursor) -> tuple[Source | None, Cursor]:
    """The next game, or None at the end. Prose around a game is left out, with a note."""
    notes: list[Phrase] = []
    for _ in range(MOST_TOKENS):
        if cursor.offset >= len(text):
            return None, cursor
        source, cursor = _section(text, cursor)
        if _is_game(source):
            rest, after = _section(text, cursor)
            if after.offset == len(text) and not _is_game(rest):
                notes, cursor = notes + _left_out(rest), after
            return source._replace(notes=tuple(notes)), cursor._replace(games=source.number)
        notes = (notes + _left_out(source))[:3]
    raise too_many_tokens(cursor.games + 1, cursor.line)


def _is_game(source: Source) -> bool:
    return bool(source.tags or _MOVE_LIKE.search(_COMMENTS.sub(" ", _unescaped(source.movetext))))


def _left_out(source: Source) -> list[Phrase]:
    prose = " ".join(_unescaped(source.movetext).lstrip()[:1000].split())
    return [Phrase("Text outside the game was left out: “{text}”", text=excerpt(prose))] if prose else []


def all_sources(text: str, notes: list[Phrase]) -> Iterator[Source]:
    """Every game, each with the notes on the file as a whole. There must be one."""
    source, cursor = next_source(text, Cursor())
    if source is None:
        raise MalformedError("no-game")
    while source:
        yield source._replace(notes=(*notes, *source.notes))
        source, cursor = next_source(text, cursor)
