"""Pieces, armies and games as the reader sees them."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from chaturanga import Color, Piece, Role, Ruleset
from chaturanga.app.board.match import FRIEND, HUMAN
from chaturanga.game.position import Position
from chaturanga.i18n import _, say
from chaturanga.rules.descriptions import RULESET_DESCRIPTIONS
from chaturanga.rules.phrases import NAMES, Phrase, Verbatim
from chaturanga.rules.vocabulary import Figure
from chaturanga.svg.drawing import layers
from chaturanga.svg.geometry import VIEW_BOX
from chaturanga.svg.markup import Markup, join, tag
from chaturanga.svg.pieces import figure


@cache
def figurine(rules: Ruleset, piece: Piece, *, marked: bool = True) -> Markup:
    drawn = figure(rules, piece, marked=marked)
    return tag("svg", drawn, class_="figurine", viewBox="0 0 100 100", aria_hidden="true")


def emblem(rules: Ruleset, color: Color) -> Markup:
    return figurine(rules, Piece(color, Role.KING))


def illustration(position: Position, bottom: Color, *ink: Iterable[Any], class_: str | None = None) -> Markup:
    """A whole board among other things. `ink` is its arrows, then its marks."""
    return tag("svg", layers(position, bottom, *ink), viewBox=VIEW_BOX, class_=class_, aria_hidden="true")


def name(named: Color | Figure) -> str:
    return _(NAMES[named])


def ruleset_title(rules: Ruleset) -> str:
    return _(RULESET_DESCRIPTIONS[rules.name].title)


def player_name(player: str) -> str:
    if player == HUMAN:
        return _("A person")
    if player == FRIEND:
        return _("A friend by link")
    return _("Computer, at random") if player == "random" else _("Computer, level {level}", level=player)


def shown(phrase: Phrase) -> Markup:
    """An author's words take their own direction."""
    return (
        tag("span", say(phrase), dir="auto", class_="words")
        if isinstance(phrase, Verbatim)
        else join(say(phrase))
    )


def sentences(phrases: Iterable[Phrase]) -> str:
    return " ".join(map(say, phrases))
