"""The stored form of a match. docs/formats.md describes it; every released version must stay readable."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import chain
from operator import attrgetter
from typing import Any

from chaturanga import Color, Game, MalformedError, Ruleset
from chaturanga.app.board.line import Line
from chaturanga.app.board.match import FRIEND, Match, Undone, checked_names, checked_seed, read_players
from chaturanga.notation.actions import read_long

VERSION = 2
_TEXT_FIELDS = ("rules", "start", "players", "seed", "actions", "resigned", "position", "result")
# With what version 1 meant.
_SINCE_2: Mapping[str, object] = {"names": [], "offers": "", "sealed": 0, "visiting": False}
_AGREEMENT = "agreement"  # in the place of an army that resigned
_MOVE = re.compile("[a-h][1-8]")
Identity = tuple[str, str, str]


def save_of(match: Match) -> dict[str, object]:
    """In version 1 wherever that holds it all, since a tab of an older release may still be open."""
    line, outcome = match.line, match.line.outcome
    save: dict[str, object] = {
        "version": 1,
        "rules": str(match.rules),
        "start": line.game.start.fen(),
        "players": ",".join(match.players),
        "seed": match.seed,
        "actions": " ".join(map(attrgetter("uci"), line.steps[1:])),
        "resigned": _stop(line.game),
        "undone": [[" ".join(a.uci() for a in each.actions), _stop(each)] for each in match.undone],
        # These two let the list of games be drawn without replaying any.
        "position": line.last.position.fen(),
        "result": (_listed(outcome.winners) or "draw") if outcome else "",
    }
    more = {
        "names": list(match.names),
        "offers": _listed(match.offers),
        "sealed": match.sealed,
        "visiting": match.visiting,
    }
    agreed = line.game.agreed or any(each.agreed for each in match.undone)
    return save | more | {"version": VERSION} if more != _SINCE_2 or match.friends or agreed else save


def _listed(armies: Iterable[Color]) -> str:
    return ",".join(sorted(army.value for army in armies))


def _stop(ended: Game | Undone) -> str:
    return _AGREEMENT if ended.agreed else ended.resigned.value if ended.resigned else ""


def parse_save(text: str) -> Mapping[str, Any]:
    """The fields of the present version, with their types checked but nothing replayed."""
    try:
        save = json.loads(text)
    except (ValueError, RecursionError):
        save = None
    if not isinstance(save, dict) or type(save.get("version")) is not int:
        raise MalformedError("save-damaged")
    if save["version"] > VERSION:
        raise MalformedError("save-newer")
    if save["version"] < VERSION:
        save.update(_SINCE_2)
    undone = save.get("undone")
    pairs = isinstance(undone, list) and all(isinstance(each, list) and len(each) == 2 for each in undone)
    if not pairs or any(type(save.get(name)) is not type(empty) for name, empty in _SINCE_2.items()):
        raise MalformedError("save-damaged")
    texts = [*map(save.get, _TEXT_FIELDS), *save["names"], *chain(*save["undone"])]
    if not all(isinstance(text, str) for text in texts):
        raise MalformedError("save-damaged")
    return save


def read_match(text: str) -> Match:
    save = parse_save(text)
    start = Game(save["rules"], save["start"])
    rules = start.rules
    line = Line.at(start.position).then(*_stretch(rules, save["actions"], save["resigned"]))
    if line.last.position.fen() != save["position"]:
        raise MalformedError("save-damaged")
    return replace(seated(line, save), undone=tuple(_stretch(rules, *each) for each in save["undone"]))


def seated(line: Line, save: Mapping[str, Any]) -> Match:
    """The line with the players of a stored game."""
    rules = line.game.rules
    if len(save["names"]) not in (0, len(rules.armies)):
        raise MalformedError("save-damaged")
    return Match(
        line,
        read_players(rules, save["players"]),
        checked_seed(save["seed"]),
        names=checked_names(save["names"]),
        offers=frozenset(_army(rules, name) for name in save["offers"].split(",") if name),
        sealed=save["sealed"],
        visiting=save["visiting"],
    )


def identity(save: Mapping[str, Any]) -> Identity:
    """What all the links of one game have in common, whoever sends them."""
    return save["rules"], save["start"], save["seed"]


def played(save: Mapping[str, Any]) -> list[str]:
    """The actions, and after them a resignation or an agreement."""
    return f"{save['actions']} {save['resigned']}".split()


def has_move(actions: Iterable[str]) -> bool:
    """A throw or a pass is none."""
    return any(map(_MOVE.search, actions))


def worth_listing(save: Mapping[str, Any]) -> bool:
    """It has a move, if only one taken back; or it is an invitation, which a friend may yet answer."""
    return has_move([save["actions"], *chain(*save["undone"])]) or FRIEND in save["players"]


def contains(text: str, other: str) -> bool:
    """Whether a stored game has all that another has played, be it played on from or only taken back."""
    try:
        save, part = parse_save(text), parse_save(other)
    except MalformedError:
        return text == other
    whole, past = played(save) + " ".join(chain(*reversed(save["undone"]))).split(), played(part)
    return identity(save) == identity(part) and whole[: len(past)] == past


def _stretch(rules: Ruleset, actions: str, stop: str) -> Undone:
    resigned = _army(rules, stop) if stop not in ("", _AGREEMENT) else None
    return Undone(tuple(map(read_long, actions.split())), resigned, stop == _AGREEMENT)


def _army(rules: Ruleset, name: str) -> Color:
    return rules.colors[rules.seat(name)]
