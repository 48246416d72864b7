"""What a comment holds besides its words: arrows, rings, and commands for other programs."""

import re
from typing import NamedTuple

from chaturanga.pgn.record import Record, annotations_of
from chaturanga.rules.vocabulary import SQUARES

SHAPE_COLORS = {"G": "green", "R": "red", "Y": "yellow", "B": "blue"}
_COMMAND = re.compile(r"\[%([^\s\[\]]*+)([^\[\]]*+)\]")
_SHAPE = re.compile("([GRYB])([a-h][1-8])([a-h][1-8])?", re.IGNORECASE)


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


def introduction(record: Record) -> Comment:
    """The comment before the first move."""
    annotations = annotations_of(record)
    return read_comment(*(annotations.nodes[0].before if annotations.nodes else annotations.loose))
