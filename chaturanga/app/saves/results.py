"""The results against each level of the computer. docs/formats.md describes the stored form."""

import json
from collections import Counter
from contextlib import suppress

from chaturanga.app.board.match import Match
from chaturanga.app.board.standing import Standing, counted_as, opposing_level
from chaturanga.app.board.state import token
from chaturanga.app.saves.archive import Storage, StorageError

VERSION = 1


def standing(storage: Storage, match: Match, *, just_ended: bool) -> Standing | None:
    """The tally to show at this game's end. One that was merely opened may be another's, and adds nothing."""
    level = opposing_level(match)
    if level is None or not (result := counted_as(match)):
        return None
    # Read afresh, since another tab may have finished a game too.
    key = f"results:{match.rules.name}:{level}"
    if (games := _read(storage.get(key))) is None:
        return None
    if just_ended:
        # The seed outlasts undo, a reload and a second tab, so a game has one place, for its latest result.
        games[token(match.seed, match.rules)] = result
        with suppress(StorageError):
            storage.set(key, json.dumps({"version": VERSION, "games": games}, separators=(",", ":")))
    counts = Counter(games.values())
    return Standing(match.rules.name, level, counts["won"], counts["drawn"], counts["lost"]) if games else None


def _read(text: str | None) -> dict[str, str] | None:
    """None for a text that is damaged or newer, which must then be left as it is."""
    if text is None:
        return {}
    with suppress(ValueError, RecursionError, KeyError, TypeError, AttributeError):
        stored = json.loads(text)
        if stored["version"] == VERSION:
            return {game: str(result) for game, result in stored["games"].items()}
    return None
