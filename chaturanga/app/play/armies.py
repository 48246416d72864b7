"""Who plays each army, what it has captured, and its score."""

from collections.abc import Mapping

from chaturanga import Color, Role
from chaturanga.app.board.line import Step
from chaturanga.app.board.narration import piece_name
from chaturanga.app.board.widgets.names import emblem, figurine, name
from chaturanga.i18n import _, say
from chaturanga.rules.phrases import Counted
from chaturanga.svg.markup import Child, Markup, classes, tag

_ORDER = list(Role)


def armies(step: Step, players: Mapping[Color, str], *, over: bool) -> Markup:
    position = step.position
    rows = (
        tag(
            "li",
            emblem(position.rules, color),
            tag("span", tag("b", name(color)), tag("small", players.get(color, "")), class_="who"),
            _score(position.points, color, over=over),
            _spoils(step, color),
            class_=classes("army", to_move=color is position.turn and not over),
        )
        for color in position.rules.colors
    )
    return tag("ul", rows, class_="armies", aria_label=_("The armies"))


def _spoils(step: Step, color: Color) -> Markup:
    pieces = sorted((p for captor, p in step.spoils if captor is color), key=lambda p: _ORDER.index(p.role))
    if not pieces:
        return tag("span", class_="spoils")
    label = _("Captured: {pieces}", pieces=[piece_name(piece) for piece in pieces])
    four = len(step.position.rules.armies) == 4
    return tag(
        "span", [figurine(piece, four) for piece in pieces], class_="spoils", role="img", aria_label=label
    )


def _score(points: Mapping[Color, int], color: Color, *, over: bool) -> Child:
    if not points:
        return None
    total = sum(points.values())
    share = round(100 * points[color] / total) if total else round(100 / len(points))
    return tag(
        "span",
        tag("b", points[color], aria_hidden="true"),
        tag("span", say(Counted("{count} point", "{count} points", points[color])), class_="unseen"),
        over and tag("small", _("{percent}% of the stakes", percent=share)),
        class_="score",
    )
