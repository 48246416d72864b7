"""Saved games as PGN and back, with tags for all that the moves do not say. docs/formats.md has them."""

import json
from collections.abc import Iterable
from datetime import UTC, datetime

from chaturanga import ChaturangaError, MalformedError, pgn
from chaturanga.app.board.line import Line
from chaturanga.app.board.match import Match, read_players
from chaturanga.app.saves.archive import Entry
from chaturanga.app.saves.stored_game import contains, read_match, save_of
from chaturanga.pgn.reader import read_record
from chaturanga.pgn.sources import Source
from chaturanga.rules.errors import phrase_of
from chaturanga.rules.phrases import Phrase


def backup_of(entry: Entry) -> str:
    """Empty for a game that does not replay."""
    moment = datetime.fromtimestamp(entry.updated, UTC).isoformat()
    tags = {"Date": moment[:10].replace("-", "."), "UTCTime": moment[11:19]}
    tags |= {"Players": entry.save["players"], "Seed": entry.save["seed"]}
    tags |= {"Undone": json.dumps(entry.save["undone"])} if entry.save["undone"] else {}
    try:
        return pgn.dumps(read_match(entry.text).line.game, tags)
    except ChaturangaError:
        return ""


def missing(texts: list[str], entries: Iterable[Entry]) -> list[str]:
    """Those of these games that are not among the entries, as they are or played on."""
    by_seed: dict[str, list[str]] = {}
    for entry in entries:
        by_seed.setdefault(entry.save.get("seed", ""), []).append(entry.text)
    return [
        text
        for text in texts
        if not any(contains(kept, text) for kept in by_seed.get(json.loads(text)["seed"], ()))
    ]


def text_from(source: Source) -> str | Phrase:
    """The stored text of a game from a backup, or why there is none."""
    try:
        return _text_from(source)
    except ChaturangaError as error:
        return phrase_of(error)


def _text_from(source: Source) -> str:
    if not source.tag("Players"):
        raise MalformedError("not-a-backup", game=source.number)
    record = read_record(source)
    players = read_players(record.game.rules, source.tag("Players"))
    save = save_of(Match(Line.of(record.game), players, source.tag("Seed")))
    try:
        moment = f"{source.tag('Date').replace('.', '-')}T{source.tag('UTCTime')}Z"
        save |= {
            "undone": json.loads(source.tag("Undone") or "[]"),
            "updated": datetime.fromisoformat(moment).timestamp(),
        }
    except (ValueError, RecursionError):
        raise MalformedError("not-a-backup", game=source.number) from None
    text = json.dumps(save)
    read_match(text)
    return text
