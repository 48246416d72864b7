"""What tells one game from another in “Your games”. Nothing is replayed for it."""

from collections.abc import Mapping
from typing import Any

from chaturanga import Color
from chaturanga.app.board.match import FRIEND, HUMAN, Match
from chaturanga.app.board.widgets.names import illustration, name, player_name, ruleset_title
from chaturanga.app.saves.archive import Entry
from chaturanga.app.saves.stored_game import has_move, played
from chaturanga.i18n import _
from chaturanga.rules.phrases import both
from chaturanga.svg.markup import Markup, join, tag


def game_row(entry: Entry, match: Match) -> Markup:
    rules, mine = match.rules, () if match.visiting else match.people
    stage, waiting = _stage(match, entry.save)
    side = _("You: {armies}", armies=both(*mine)) if 0 < len(mine) < len(rules.armies) else ""
    return join(
        illustration(match.line.last.position, (mine or rules.colors)[0], class_="thumbnail"),
        tag(
            "span",
            tag("b", tag("bdi", _company(match))),
            tag("small", stage, class_="waiting" if waiting else None),
            tag("small", " · ".join(filter(None, (side, ruleset_title(rules))))),
            tag("small", entry.when),
        ),
    )


def _company(match: Match) -> str:
    """The other players, each kind once."""
    others = [army for army in match.rules.colors if army not in match.people]
    if others:
        return " · ".join(dict.fromkeys(match.name(army) or player_name(match.player(army)) for army in others))
    if match.names:
        return " – ".join(_called(match, army) for army in match.people)
    return _("People at this board")


def _called(match: Match, army: Color) -> str:
    return match.name(army) or name(army)


def _stage(match: Match, save: Mapping[str, Any]) -> tuple[str, bool]:
    """How it stands, and whether a friend is waiting for this device."""
    mover, number = match.line.last.position.turn, match.line.last.round
    if save["result"]:
        return _ending(match, save["result"].split(",")), False
    if match.visiting:
        return _("Sent to you: no seat taken yet"), False
    if match.player(mover) == HUMAN and len(match.people) < len(match.players):
        return _("Your move, round {round}", round=number), bool(match.friends)
    if match.player(mover) == FRIEND and match.sealed < len(played(save)):
        return _("Your move is not sent yet"), True
    if match.friends and not has_move([save["actions"]]):
        return _("Invitation: {player} to move", player=_called(match, mover)), False
    return _("{player} to move, round {round}", player=_called(match, mover), round=number), False


def _ending(match: Match, result: list[str]) -> str:
    winners = [army for army in match.rules.colors if army.value in result]
    won = {army in winners for army in match.people}
    if not winners:
        return _("Drawn")
    if len(won) == 1 and not match.visiting:
        return _("You won") if won.pop() else _("You lost")
    return _("Won by {armies}", armies=both(*winners))
