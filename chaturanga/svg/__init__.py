"""Pictures of positions."""

import re
from collections.abc import Iterable

from chaturanga.game.position import Position
from chaturanga.notation.fen import fen_fields, read_dice, read_fen, rules_suiting
from chaturanga.pgn.comments import Shape, read_shapes, words_of
from chaturanga.rules.actions import Move
from chaturanga.rules.catalogue import as_ruleset
from chaturanga.rules.errors import MalformedError
from chaturanga.rules.phrases import excerpt
from chaturanga.rules.ruleset import Ruleset
from chaturanga.rules.vocabulary import Color
from chaturanga.svg.annotations import read_arrows, read_marks
from chaturanga.svg.drawing import layers, standalone

__all__ = ["board"]


class _Picture(str):
    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def board(
    position: Position | str,
    *,
    rules: Ruleset | str | None = None,
    orientation: Color | str = Color.WHITE,
    arrows: str | Iterable[str | Move] = "",
    marks: str | Iterable[str | int] = "",
    title: str = "",
    size: int = 434,
) -> str:
    """An SVG document, which Jupyter displays. Text is a FEN or any placement, legal or not.

    `rules` says which game a text is of, and so whether it has boats, thrones, grey armies or a long die.
    `arrows` are as in `"e2e3 g1f3"` and `marks` as in `"d4 e5"`, or lists of moves and of squares.
    A G, R, Y or B before one gives it that colour, as a `pgn.Node` has them.
    `title` is what a screen reader says.
    """
    if not isinstance(position, Position):
        position = _depicted(position, rules)
    elif rules is not None:
        position = _depicted(position.fen(), rules)
    bottom = next((color for color in Color if orientation in (color, color.value)), None)
    if bottom is None:
        raise MalformedError("unknown-army", army=excerpt(orientation), valid=[color.value for color in Color])
    if type(size) is not int or size < 1:
        raise MalformedError("bad-size", size=excerpt(size))
    (arrows, coloured_arrows), (marks, coloured_marks) = (
        _by_colour(arrows, rings=False),
        _by_colour(marks, rings=True),
    )
    content = layers(position, bottom, read_arrows(arrows), read_marks(marks), coloured_arrows + coloured_marks)
    return _Picture(standalone(content, position, title or position.fen().split()[0], size))


def _depicted(text: str, named: Ruleset | str | None) -> Position:
    """Only what shows is read, so a FEN's other fields may be anything."""
    rules = rules_suiting(text) if named is None else as_ruleset(named)
    placement, *fields = fen_fields(text)
    shown = [field for field in fields if field.lower().startswith(("thrones=", "out="))]
    dice = next((read_dice(field[5:]) for field in fields if field.lower().startswith("dice=")), ())
    setup = read_fen(rules, " ".join([placement, rules.colors[0].letter, *shown]))
    return Position(rules, setup._replace(dice=dice), True)


def _by_colour(given: Iterable[object], *, rings: bool) -> tuple[list[str], list[Shape]]:
    """Those that name no colour, and those that do."""
    words = words_of(given)
    coloured = [word for word in words if re.match("[gryb][a-h]", word)]
    return [word for word in words if word not in coloured], read_shapes(coloured, rings=rings)
