"""Reading and writing game records. docs/formats.md says what is accepted, and the limits."""

from collections.abc import Iterable, Mapping

from chaturanga.game.game import Game
from chaturanga.pgn.decoding import decoded
from chaturanga.pgn.reader import read_record
from chaturanga.pgn.record import Record
from chaturanga.pgn.sources import all_sources
from chaturanga.pgn.tree import Node
from chaturanga.pgn.writer import write_record
from chaturanga.rules.arguments import require_type
from chaturanga.rules.catalogue import as_ruleset
from chaturanga.rules.ruleset import Ruleset

__all__ = ["Node", "Record", "dumps", "loads"]


def loads(data: str | bytes, rules: Ruleset | str | None = None, encoding: str | None = None) -> list[Record]:
    """Every game in a file. `rules` is for games whose tags name none. The first bad game raises.

    Bytes are read in `encoding`, or else in the likeliest of those that docs/formats.md lists.
    """
    given = None if rules is None else as_ruleset(rules)
    return [read_record(source, given) for source in all_sources(*decoded(data, encoding))]


def dumps(games: Game | Record | Iterable[Game | Record], tags: Mapping[str, str] | None = None) -> str:
    """PGN for one game or several. `tags` go into each; a `Result` counts only for an unfinished game."""
    require_type(tags or {}, Mapping)
    texts = []
    for game in games if isinstance(games, Iterable) else [games]:
        require_type(game, Game, Record)
        texts.append(write_record(Record(game) if isinstance(game, Game) else game, dict(tags or {})))
    return "\n".join(texts)
