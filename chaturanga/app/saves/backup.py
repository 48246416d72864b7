"""Saved games as PGN and back, with tags for all that the moves do not say. docs/formats.md has them."""

import json
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime

from chaturanga import ChaturangaError, MalformedError, pgn
from chaturanga.app.board.line import Line
from chaturanga.app.board.match import Match, read_players
from chaturanga.app.saves.archive import time_of
from chaturanga.app.saves.stored_game import VERSION, contains, identity, parse_save, read_match, save_of
from chaturanga.pgn.reader import read_record
from chaturanga.pgn.sources import Source
from chaturanga.rules.errors import phrase_of
from chaturanga.rules.phrases import Phrase

_JSON_TAGS = [(field.title(), field) for field in ("undone", "names", "offers", "sealed", "visiting")]


def backup_of(text: str) -> str:
    """Empty for a game that does not replay."""
    try:
        save, game = parse_save(text), read_match(text).line.game
    except ChaturangaError:
        return ""
    moment = datetime.fromtimestamp(time_of(save), UTC).isoformat()
    tags = {"Date": moment[:10].replace("-", "."), "UTCTime": moment[11:19]}
    tags |= {"Players": save["players"], "Seed": save["seed"]}
    tags |= {tag: json.dumps(save[field], ensure_ascii=False) for tag, field in _JSON_TAGS if save[field]}
    names = zip(game.rules.colors, save["names"], strict=False)
    return pgn.dumps(game, tags | {army.value.title(): name for army, name in names if name})


def missing(texts: list[str], kept: Iterable[str]) -> list[str]:
    """Those of these games that are not among the kept ones, as they are or played on."""
    alike: dict[tuple[object, ...], list[str]] = {}
    for text in kept:
        with suppress(ChaturangaError):
            alike.setdefault(_kind(text), []).append(text)
    return [text for text in texts if not any(contains(each, text) for each in alike.get(_kind(text), ()))]


def _kind(text: str) -> tuple[object, ...]:
    save = parse_save(text)
    return *identity(save), save["players"]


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
    save = parse_save(json.dumps(save_of(Match(Line.of(record.game), players, source.tag("Seed")))))
    try:
        moment = f"{source.tag('Date').replace('.', '-')}T{source.tag('UTCTime')}Z"
        updated = datetime.fromisoformat(moment).timestamp()
        tagged = {field: json.loads(source.tag(tag)) for tag, field in _JSON_TAGS if source.tag(tag)}
    except (ValueError, RecursionError):
        raise MalformedError("not-a-backup", game=source.number) from None
    match = read_match(json.dumps({**save, **tagged, "version": VERSION}))
    return json.dumps(save_of(match) | {"updated": updated})
