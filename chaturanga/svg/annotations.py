"""Arrows and marked squares."""

import re
from collections.abc import Iterable
from math import atan2, degrees, hypot

from chaturanga.pgn.comments import Shape, words_of
from chaturanga.rules.actions import Move
from chaturanga.rules.errors import MalformedError
from chaturanga.rules.phrases import excerpt
from chaturanga.rules.vocabulary import SQUARES, Color
from chaturanga.svg.geometry import centre
from chaturanga.svg.markup import Markup, tag

Arrow = tuple[int, int]
INK = "#14606b"
_SHAPE_INKS = {"green": "#1b7a2c", "red": "#b3200f", "yellow": "#d98200", "blue": "#1747b0"}


def read_marks(text: Iterable[str | int]) -> tuple[int, ...]:
    words = words_of(text)
    for word in words:
        if word not in SQUARES:
            raise MalformedError("not-a-square", text=excerpt(word))
    return tuple(dict.fromkeys(SQUARES[word] for word in words))


def read_arrows(text: Iterable[str | Move]) -> tuple[Arrow, ...]:
    arrows = []
    for word in words_of(text):
        ends = re.fullmatch("([a-h][1-8])-?([a-h][1-8])q?", word)
        if not ends or ends[1] == ends[2]:
            raise MalformedError("not-an-arrow", text=excerpt(word))
        arrows.append((SQUARES[ends[1]], SQUARES[ends[2]]))
    return tuple(dict.fromkeys(arrows))


def annotations(
    arrows: Iterable[Arrow], marks: Iterable[int], bottom: Color, shapes: Iterable[Shape] = ()
) -> Markup:
    plain = [_ring(square, bottom) for square in marks], [_arrow(arrow, bottom) for arrow in arrows]
    coloured = (
        tag(
            "g",
            _ring(origin, bottom) if origin == target else _arrow((origin, target), bottom),
            color=_SHAPE_INKS[color],
            fill="currentColor",
        )
        for color, origin, target in shapes
    )
    return tag("g", plain, coloured, class_="ink", color=INK, fill="currentColor", opacity=0.8)


def _ring(square: int, bottom: Color) -> Markup:
    x, y = centre(square, bottom)
    return tag("circle", cx=x, cy=y, r=45, fill="none", stroke="currentColor", stroke_width=7)


def _arrow(arrow: Arrow, bottom: Color) -> Markup:
    (x, y), (end_x, end_y) = centre(arrow[0], bottom), centre(arrow[1], bottom)
    tip = round(hypot(end_x - x, end_y - y)) - 8
    angle = degrees(atan2(end_y - y, end_x - x))
    shape = f"M38 -8H{tip - 36}V-23L{tip} 0L{tip - 36} 23V8H38Z"
    return tag("path", d=shape, transform=f"translate({x:g} {y:g}) rotate({angle:.1f})")
