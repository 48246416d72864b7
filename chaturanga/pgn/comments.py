"""What a comment holds besides its words: arrows, rings, and commands for other programs."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from chaturanga.rules.actions import Move
from chaturanga.rules.arguments import require_type
from chaturanga.rules.errors import MalformedError
from chaturanga.rules.phrases import excerpt
from chaturanga.rules.vocabulary import SQUARE_NAMES, SQUARES

SHAPE_COLORS = {"G": "green", "R": "red", "Y": "yellow", "B": "blue"}
_COMMAND = re.compile(r"\[%([^\s\[\]]*+)([^\[\]]*+)\]")
_SHAPE = re.compile("([GRYB])([a-h][1-8])([a-h][1-8])?", re.IGNORECASE)
_UNWRITABLE = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff\ufeff]")


class Shape(NamedTuple):
    """An arrow, or a ring if it ends where it begins."""

    color: str
    origin: int
    target: int


class Comment(NamedTuple):
    text: str = ""
    shapes: tuple[Shape, ...] = ()


def read_comment(*comments: str) -> Comment:
    """The comments that stand together, as one. No command shows in its text."""
    written = " ".join(comments)
    shapes = (
        Shape(SHAPE_COLORS[color.upper()], SQUARES[origin.lower()], SQUARES[(target or origin).lower()])
        for name, arguments in _COMMAND.findall(written)
        if name.lower() in ("cal", "csl")
        for color, origin, target in _SHAPE.findall(arguments)
    )
    return Comment(" ".join(_COMMAND.sub(" ", written).split()), tuple(dict.fromkeys(shapes)))


def shape_word(shape: Shape) -> str:
    """As in a command: `Ge2e4`, or `Rd4` for a ring."""
    color, origin, target = shape
    return color[0].upper() + SQUARE_NAMES[origin] + SQUARE_NAMES[target] * (origin != target)


def read_shape(word: str) -> Shape | None:
    """With no colour it is green."""
    written = word if len(word) % 2 else "G" + word
    return read_comment(f"[%cal {written}]").shapes[0] if _SHAPE.fullmatch(written) else None


def _word(item: object) -> str:
    if isinstance(item, Move):
        return item.uci()
    return SQUARE_NAMES[item] if type(item) is int and 0 <= item < 64 else str(item)


def words_of(text: Iterable[object]) -> list[str]:
    require_type(text, str, Iterable)
    joined = text if isinstance(text, str) else " ".join(map(_word, text))
    return joined.lower().replace(",", " ").split()


def read_shapes(text: Iterable[object], *, rings: bool) -> list[Shape]:
    shapes = []
    for word in words_of(text):
        shape = read_shape(word.replace("-", "").removesuffix("q"))
        if shape is None or (shape.origin == shape.target) != rings:
            raise MalformedError("not-a-square" if rings else "not-an-arrow", text=excerpt(word))
        shapes.append(shape)
    return list(dict.fromkeys(shapes))


def one_line(text: str) -> str:
    """What is typed, as a comment or a tag can hold it."""
    return " ".join(_UNWRITABLE.sub(" ", text).split())


def with_text(comments: Sequence[str], text: str) -> tuple[str, ...]:
    """The comments as one, with other words and the same commands."""
    text = one_line(text)
    commands = (found[0] for found in _COMMAND.finditer(" ".join((*comments, text))))
    return _as_one(read_comment(text).text, *dict.fromkeys(commands))


def with_shapes(comments: Sequence[str], shapes: Sequence[Shape]) -> tuple[str, ...]:
    """The comments as one, with other arrows and rings, and all else as it was."""
    rest = _COMMAND.sub(
        lambda found: " " if found[1].lower() in ("cal", "csl") else found[0], " ".join(comments)
    )
    words = {
        name: [shape_word(each) for each in shapes if (each.origin == each.target) == (name == "csl")]
        for name in ("csl", "cal")
    }
    return _as_one(rest, *(f"[%{name} {','.join(each)}]" for name, each in words.items() if each))


def _as_one(*parts: str) -> tuple[str, ...]:
    return tuple(filter(None, [" ".join(" ".join(parts).split())]))
