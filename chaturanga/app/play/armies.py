"""Who plays each army, what it did lately, what it has captured, and its score."""

from collections.abc import Mapping

from chaturanga import Color, Role, Ruleset
from chaturanga.app.board.line import Step
from chaturanga.app.board.match import FRIEND, HUMAN, LEVEL_OF, Match
from chaturanga.app.board.narration import piece_name
from chaturanga.app.board.widgets.icons import icon
from chaturanga.app.board.widgets.names import emblem, figurine, name, player_name
from chaturanga.app.play.goal import partners
from chaturanga.app.play.recap import deeds, reader
from chaturanga.app.play.scene import Play
from chaturanga.game.armies import in_play, joined, thrones_won
from chaturanga.game.outcome import stakes
from chaturanga.game.position import Position
from chaturanga.i18n import _, say
from chaturanga.rules.phrases import Counted
from chaturanga.rules.ruleset import Alive, Verdict
from chaturanga.svg.markup import Child, Markup, classes, tag

_ORDER = list(Role)


def armies(scene: Play, *, over: bool, brief: bool) -> Markup:
    """`brief` leaves out what each did lately, for a panel that has no room."""
    match, step = scene.match, scene.step
    position, recent = step.position, () if brief else scene.recent
    rules, outcome = position.rules, match.line.outcome if over else None
    points = outcome.points if outcome else position.points
    divided = outcome and rules.scoring and rules.scoring.divides_stakes
    shares = stakes(points, match.line.game.resigned) if divided else {}
    playing = in_play(position) if rules.alive is Alive.KING else rules.colors
    rows, army = [], reader(match)
    for color in position.rules.colors:
        done, other = deeds(recent, color), army not in (color, None)
        who = (
            tag("b", tag("bdi", match.name(color) or name(color))),
            tag("small", _seat(match, color) if color in playing else _("out of the game"), class_="seat-line"),
            done and tag("small", _seat_in_a_word(match, color), class_="brief", aria_hidden="true"),
        )
        rows.append(
            tag(
                "li",
                emblem(position.rules, color),
                tag("span", who, class_="who"),
                _score(rules, points, color, shares.get(color), _honours(position, color)),
                done,
                _spoils(step, color),
                class_=classes(
                    "army",
                    to_move=color is position.turn and not over,
                    told=done,
                    other=other,
                    out=color not in playing,
                ),
            )
        )
    return tag("ul", rows, class_="armies", aria_label=_("The armies"))


def _seat(match: Match, color: Color) -> str:
    """Its colour if a name has taken that place, who plays it, and with whom."""
    named, player = match.name(color), match.player(color)
    parts = [name(color)] if named else []
    if match.people == (color,):
        parts.append(_("You"))
    elif not (named and player == HUMAN):
        parts.append(player_name(player))
    if player in (HUMAN, FRIEND) or not match.people:
        parts += [_("partner: {army}", army=match.name(each) or each) for each in partners(match.rules, color)]
    return " · ".join(parts)


def _seat_in_a_word(match: Match, color: Color) -> str:
    """For a narrow row that has a turn to tell."""
    player, army = match.player(color), reader(match)
    if army and color in partners(match.rules, army):
        return _("partner")
    if player in (HUMAN, FRIEND):
        return name(color) if match.name(color) else _("friend") if player == FRIEND else _("person")
    return _("level {level}", level=player) if LEVEL_OF[player] else _("random")


def _spoils(step: Step, color: Color) -> Markup:
    pieces = sorted((p for captor, p in step.spoils if captor is color), key=lambda p: _ORDER.index(p.role))
    if not pieces:
        return tag("span", class_="spoils")
    label = _("Captured: {pieces}", pieces=[piece_name(step.position.rules, piece) for piece in pieces])
    return tag(
        "span",
        [figurine(step.position.rules, piece) for piece in pieces],
        class_="spoils",
        role="img",
        aria_label=label,
    )


def _honours(position: Position, color: Color) -> Child:
    """A sign for each throne that the army has won, and one if it is joined with its partner."""
    signs = [("joined", _("joined with its partner"))] * (color in joined(position))
    signs += [
        ("throne", _("has won {army}’s throne", army=owner))
        for winner, owner in thrones_won(position)
        if winner is color
    ]
    return [
        tag("span", icon(sign), class_="honour", role="img", aria_label=said, title=said)
        for sign, said in signs
    ]


def _score(
    rules: Ruleset, points: Mapping[Color, int], color: Color, share: int | None, honours: Child
) -> Child:
    if not points:
        return None
    counted = (
        Counted("{count} stake", "{count} stakes", points[color])
        if rules.verdict is Verdict.STAKES
        else Counted("{count} point", "{count} points", points[color])
    )
    return tag(
        "span",
        honours,
        tag("b", points[color], aria_hidden="true"),
        tag("span", say(counted), class_="unseen"),
        share is not None and tag("small", _("{percent}% of the stakes", percent=share)),
        class_="score",
    )
