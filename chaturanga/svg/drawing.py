"""A standalone picture of a position."""

from collections.abc import Iterable

from chaturanga.game.armies import greyed, throne_squares, thrones_won
from chaturanga.game.position import Position
from chaturanga.pgn.comments import Shape
from chaturanga.rules.vocabulary import Color
from chaturanga.svg.annotations import Arrow, annotations
from chaturanga.svg.ashtapada import ashtapada
from chaturanga.svg.dice import DICE_STRIP, dice_strip
from chaturanga.svg.geometry import FRAME, SIZE, SQUARE, place
from chaturanga.svg.markup import Markup, join, tag
from chaturanga.svg.pieces import definitions, figure, throne

NAMESPACE = "http://www.w3.org/2000/svg"


def layers(
    position: Position,
    bottom: Color,
    arrows: Iterable[Arrow] = (),
    marks: Iterable[int] = (),
    shapes: Iterable[Shape] = (),
) -> Markup:
    """The board and all that is on it, for a document that already defines the figures."""

    def onto(square: int, margin: int = 0) -> str:
        column, row = place(square, bottom)
        return f"translate({column * SQUARE + margin} {row * SQUARE + margin})"

    rules, won, grey = position.rules, thrones_won(position), greyed(position)
    thrones = (
        tag("g", throne(owner, [winner for winner, whose in won if whose is owner]), transform=onto(square))
        for square, owner in throne_squares(rules).items()
    )
    figures = (
        figure(rules, piece, bottom=bottom, out=piece.color in grey, transform=onto(square, 3) + " scale(.94)")
        for square, piece in sorted(position.pieces().items())
    )
    return join(ashtapada(bottom), thrones, figures, annotations(arrows, marks, bottom, shapes))


def definitions_for(position: Position) -> Markup:
    return definitions(position.rules.figure(piece.role) for piece in position.pieces().values())


def standalone(content: Markup, position: Position, title: str, size: int) -> Markup:
    dice = position.dice
    height = SIZE + DICE_STRIP * bool(dice)
    return tag(
        "svg",
        tag("title", title),
        definitions_for(position),
        content,
        dice_strip(dice, long=position.rules.die.long),
        xmlns=NAMESPACE,
        viewBox=f"{-FRAME} {-FRAME} {SIZE} {height}",
        width=size,
        height=round(size * height / SIZE),
        role="img",
    )
