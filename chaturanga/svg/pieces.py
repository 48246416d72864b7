"""A piece in its army's colours. Each drawing is defined once and then referred to."""

from collections.abc import Iterable

from chaturanga.rules.ruleset import Ruleset
from chaturanga.rules.vocabulary import Color, Figure, Piece, Role
from chaturanga.svg import art
from chaturanga.svg.geometry import walking_direction
from chaturanga.svg.markup import Markup, join, tag

_BADGES = ((14, 14), (86, 14), (13, 38))  # where a throne shows around any piece


def definitions(figures: Iterable[Figure] = Figure) -> Markup:
    wanted = set(figures)
    drawn = (
        tag("g", Markup(art.FIGURES[each.value]), id=_identifier(each)) for each in Figure if each in wanted
    )
    return tag("defs", drawn)


def _identifier(shape: Figure) -> str:
    return f"chaturanga-{shape.value}"


def in_colours(color: Color, *parts: Markup, out: bool = False, transform: str | None = None) -> Markup:
    body, outline, trim = art.GREY if out else art.PALETTES[color.value]
    return tag(
        "g",
        tag("g", parts, class_="army-out" if out else f"army-{color.value}"),
        fill=body,
        stroke=outline,
        color=trim,
        stroke_width=art.STROKE_WIDTH,
        stroke_linejoin="round",
        stroke_linecap="round",
        transform=transform,
    )


def figure(
    rules: Ruleset,
    piece: Piece,
    *,
    marked: bool = True,
    bottom: Color | None = None,
    out: bool = False,
    transform: str | None = None,
) -> Markup:
    """A piece in a 100-unit box. Of four armies each has a mark, and on a board pawns show their way."""
    parts = [tag("use", href="#" + _identifier(rules.figure(piece.role)))]
    four = marked and len(rules.armies) == 4
    if four and piece.color.value in art.MARKS:
        parts.append(Markup(art.MARKS[piece.color.value]))
    if four and bottom and piece.role is Role.PAWN:
        parts.append(Markup(art.HEADINGS[walking_direction(piece.color, bottom)]))
    return in_colours(piece.color, *parts, out=out, transform=transform)


def throne(owner: Color, winners: Iterable[Color] = ()) -> Markup:
    """In a 100-unit box, faint, to lie under a piece. Each army that has won it leaves its mark there."""
    badges = (
        in_colours(
            color,
            Markup(art.MARKS[color.value].replace(' fill="currentColor"', "")),
            transform=f"translate({x - 50} {y - 88})",
        )
        for color, (x, y) in zip(winners, _BADGES, strict=False)
    )
    return join(tag("g", in_colours(owner, Markup(art.THRONE)), opacity=0.4), badges)
