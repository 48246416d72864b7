"""The stored form of a match. docs/formats.md describes it; every released version must stay readable."""

import json
from collections.abc import Mapping
from operator import attrgetter
from typing import Any

from chaturanga import Action, Color, Game, MalformedError, Ruleset
from chaturanga.app.board.line import Line
from chaturanga.app.board.match import Match, Undone, checked_seed, read_players
from chaturanga.notation.actions import read_long

VERSION = 1
_TEXT_FIELDS = ("rules", "start", "players", "seed", "actions", "resigned", "position", "result")


def save_of(match: Match) -> dict[str, object]:
    line, outcome = match.line, match.line.outcome
    return {
        "version": VERSION,
        "rules": str(match.rules),
        "start": line.game.start.fen(),
        "players": ",".join(match.players),
        "seed": match.seed,
        "actions": " ".join(map(attrgetter("uci"), line.steps[1:])),
        "resigned": _name(line.game.resigned),
        "undone": [[" ".join(a.uci() for a in each.actions), _name(each.resigned)] for each in match.undone],
        # These two let the list of games be drawn without replaying any.
        "position": line.last.position.fen(),
        "result": (",".join(sorted(map(_name, outcome.winners))) or "draw") if outcome else "",
    }


def _name(color: Color | None) -> str:
    return color.value if color else ""


def parse_save(text: str) -> Mapping[str, Any]:
    """The fields, with their types checked but nothing replayed."""
    try:
        save = json.loads(text)
    except (ValueError, RecursionError):
        save = None
    if not isinstance(save, dict) or type(save.get("version")) is not int:
        raise MalformedError("save-damaged")
    if save["version"] > VERSION:
        raise MalformedError("save-newer")
    undone = save.get("undone")
    pairs = isinstance(undone, list) and all(isinstance(each, list) and len(each) == 2 for each in undone)
    texts = (
        [*map(save.get, _TEXT_FIELDS), *(text for each in save["undone"] for text in each)] if pairs else [0]
    )
    if not all(isinstance(text, str) for text in texts):
        raise MalformedError("save-damaged")
    return save


def read_match(text: str) -> Match:
    save = parse_save(text)
    start = Game(save["rules"], save["start"])
    rules = start.rules
    line = Line.at(start.position).then(_actions(save["actions"]), _army(rules, save["resigned"]))
    if line.last.position.fen() != save["position"]:
        raise MalformedError("save-damaged")
    undone = tuple(Undone(_actions(actions), _army(rules, resigned)) for actions, resigned in save["undone"])
    return Match(line, read_players(rules, save["players"]), checked_seed(save["seed"]), undone)


def contains(text: str, other: str) -> bool:
    """Whether a stored game has all that another has played, be it played on from or only taken back."""
    try:
        save, part = parse_save(text), parse_save(other)
    except MalformedError:
        return text == other
    stretches = [(save["actions"], save["resigned"]), *reversed(save["undone"])]
    whole, played = " ".join(map(" ".join, stretches)).split(), f"{part['actions']} {part['resigned']}".split()
    same_game = all(save[name] == part[name] for name in ("rules", "start", "players", "seed"))
    return same_game and whole[: len(played)] == played


def _actions(text: str) -> tuple[Action, ...]:
    return tuple(map(read_long, text.split()))


def _army(rules: Ruleset, name: str) -> Color | None:
    return rules.colors[rules.seat(name)] if name else None
