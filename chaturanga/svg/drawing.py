"""A standalone picture of a position."""

from collections.abc import Iterable

from chaturanga.pgn.comments import Shape
from chaturanga.rules.vocabulary import Color, Piece, Role
from chaturanga.svg.annotations import Arrow, annotations
from chaturanga.svg.ashtapada import ashtapada
from chaturanga.svg.dice import DICE_STRIP, dice_strip
from chaturanga.svg.geometry import FRAME, SIZE, SQUARE, place
from chaturanga.svg.markup import Markup, join, tag
from chaturanga.svg.pieces import definitions, figure

NAMESPACE = "http://www.w3.org/2000/svg"


def layers(
    pieces: dict[int, Piece],
    bottom: Color,
    arrows: Iterable[Arrow] = (),
    marks: Iterable[int] = (),
    shapes: Iterable[Shape] = (),
    *,
    four: bool,
) -> Markup:
    """The board and all that is on it, for a document that already defines the figures."""
    figures = []
    for square, piece in sorted(pieces.items()):
        column, row = place(square, bottom)
        transform = f"translate({column * SQUARE + 3} {row * SQUARE + 3}) scale(.94)"
        figures.append(figure(piece, four=four, bottom=bottom, transform=transform))
    return join(ashtapada(bottom), figures, annotations(arrows, marks, bottom, shapes))


def standalone(content: Markup, roles: set[Role], title: str, size: int, dice: tuple[int, ...] = ()) -> Markup:
    height = SIZE + DICE_STRIP * bool(dice)
    return tag(
        "svg",
        tag("title", title),
        definitions(role for role in Role if role in roles),
        content,
        dice_strip(dice),
        xmlns=NAMESPACE,
        viewBox=f"{-FRAME} {-FRAME} {SIZE} {height}",
        width=size,
        height=round(size * height / SIZE),
        role="img",
    )
