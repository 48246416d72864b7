"""Reads lessons, problems and the history from their TOML files. docs/lessons.md has the format."""

import json
import sys
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from chaturanga.game.game import Game, game_from
from chaturanga.game.position import Position
from chaturanga.lessons.tasks import Lesson, Task, Way
from chaturanga.notation.fen import read_fen
from chaturanga.rules.actions import Move
from chaturanga.rules.catalogue import ruleset
from chaturanga.rules.ruleset import Ruleset
from chaturanga.rules.vocabulary import SQUARES

Entry = Mapping[str, Any]
ANY_MOVE = "*"


@cache
def content(name: str) -> Entry:
    path = Path(__file__).with_name(name)
    found: Entry
    if sys.platform == "emscripten":
        # The build has converted it, so that no browser needs a TOML parser.
        found = json.loads(path.with_suffix(".json").read_bytes())
    else:
        import tomllib

        found = tomllib.loads(path.with_suffix(".toml").read_text("utf-8"))
    return found


def entries() -> dict[str, Entry]:
    """Every lesson and then every problem, by id, in the order in which they are offered."""
    return {entry["id"]: entry for name in ("lessons", "problems") for entry in content(name)["lesson"]}


def shelves() -> dict[str, list[Entry]]:
    """The entries under each heading. One that has a heading begins the next."""
    found: dict[str, list[Entry]] = {}
    heading = ""
    for entry in entries().values():
        heading = entry.get("heading", heading)
        found.setdefault(heading, []).append(entry)
    return found


def _ways(game: Game, words: list[str]) -> Iterator[Way]:
    if not words:
        yield game.history
        return
    moves = [move for move in game.legal_moves if isinstance(move, Move)]
    for action in moves if words[0] == ANY_MOVE else [game.parse_san(words[0])]:
        game.push(action)
        yield from _ways(game, words[1:])
        game.pop()


def _alternatives(start: Position, texts: list[str]) -> dict[Way, Way]:
    found = {}
    for text in texts:
        played, rest = (part.split() for part in text.split("|"))
        way = next(_ways(game_from(start), played + rest))
        found[way[: len(played)]] = way[len(played) :]
    return found


def rules_of(task: Entry) -> Ruleset:
    return ruleset(task.get("rules", "chaturanga dice=none"))


def _task(entry: Entry) -> Task:
    rules = rules_of(entry)
    if entry.get("free") or "visits" in entry:
        start = Position(rules, read_fen(rules, entry["fen"]), True)
    else:
        start = Game(rules, entry.get("fen")).position
    return Task(
        start,
        entry["prompt"],
        entry.get("praise", ""),
        tuple(way for text in entry.get("ways", ()) for way in _ways(game_from(start), text.split())),
        tuple(SQUARES[name] for name in entry.get("visits", "").split()),
        entry.get("once", False),
        entry.get("wrong", {}),
        alternatives=_alternatives(start, entry["alternatives"]) if "alternatives" in entry else None,
    )


@cache
def lesson(identifier: str) -> Lesson:
    entry = entries()[identifier]
    return Lesson(
        identifier,
        entry["title"],
        tuple(map(_task, entry["task"])),
        entry.get("kind", "lesson"),
        tuple(entry.get("story", ())),
        entry.get("attribution", ""),
        tuple(entry.get("caveats", ())),
        tuple(entry.get("sources", ())),
        {int(number): text for number, text in entry.get("comments", {}).items()},
    )


def following(identifier: str) -> str | None:
    order = list(entries())
    return next(iter(order[order.index(identifier) + 1 :]), None)
