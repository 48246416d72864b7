"""The saved games of one browser: one key each, never overwritten by anyone who has not read them."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple, Protocol

from chaturanga import Game, Position
from chaturanga.app.board.state import token
from chaturanga.app.saves.stored_game import parse_save
from chaturanga.rules.errors import ChaturangaError, phrase_of
from chaturanga.rules.phrases import Phrase

_GAME = "game:"
_SET_ASIDE = "set-aside:"
_YEAR_9999 = 253_400_000_000


class StorageError(Exception):
    """The browser refused: storage is denied, or full."""


class Storage(Protocol):
    """Reading never fails: where storage is denied it is simply empty."""

    def keys(self) -> list[str]: ...
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...


class Entry(NamedTuple):
    """A line of "Your games". It has a position, or else a fault."""

    key: str
    text: str
    updated: float = 0
    save: Mapping[str, Any] = {}
    position: Position | None = None
    fault: Phrase | None = None
    when: str = ""  # the time as the reader writes it, which only the browser knows


def entry_of(key: str, text: str) -> Entry:
    try:
        save = parse_save(text)
        position = Game(save["rules"], save["position"]).position
    except ChaturangaError as error:
        return Entry(key, text, fault=phrase_of(error))
    return Entry(key, text, _time_of(save), save, position)


def _time_of(save: Mapping[str, Any]) -> float:
    updated = save.get("updated")
    return updated if isinstance(updated, int | float) and 0 <= updated < _YEAR_9999 else 0


class Archive:
    def __init__(self, storage: Storage, entropy: str) -> None:
        self._storage, self._entropy = storage, entropy
        # The game in hand: its key as the app knows it, its key here, and the text last seen under that.
        self._held: tuple[str, str, str | None] = ("", "", None)

    def load(self, key: str) -> str | None:
        text = self._storage.get(_GAME + key)
        self._held = (key, key, text)
        return text

    def save(self, key: str, save: Mapping[str, object], now: float) -> str:
        """Store a game, and return the key that it went under: a new one if another tab has moved it on."""
        _, stored_key, seen = self._held if self._held[0] == key else (key, key, None)
        if self._storage.get(_GAME + stored_key) not in (None, seen):
            stored_key = token(self._entropy, (stored_key, now))
        text = json.dumps({**save, "updated": now})
        self._storage.set(_GAME + stored_key, text)
        self._held = (key, stored_key, text)
        return stored_key

    def delete(self, key: str) -> None:
        self._storage.remove(_GAME + key)
        self._storage.remove(_SET_ASIDE + key)

    def set_aside(self, key: str) -> None:
        """Note that a game failed to replay. The game itself stays exactly as it is."""
        with suppress(StorageError):
            self._storage.set(_SET_ASIDE + key, "1")

    def _texts(self) -> dict[str, str]:
        keys = (key for key in self._storage.keys() if key.startswith(_GAME))  # noqa: SIM118 - not a mapping
        return {key.removeprefix(_GAME): self._storage.get(key) or "" for key in keys}

    def entries(self) -> tuple[Entry, ...]:
        """Every game, the latest first."""
        entries = []
        for key, text in self._texts().items():
            entry = entry_of(key, text)
            if not entry.fault and self._storage.get(_SET_ASIDE + key):
                entry = Entry(key, text, fault=phrase_of(ChaturangaError("save-damaged")))
            entries.append(entry)
        return tuple(sorted(entries, key=lambda entry: -entry.updated))

    def survey(self) -> tuple[str | None, bool]:
        """The key of the latest game, and whether any is unreadable. It replays nothing."""
        times, unreadable = {}, False
        for key, text in self._texts().items():
            try:
                updated = _time_of(parse_save(text))
            except ChaturangaError:
                unreadable = True
            else:
                if not self._storage.get(_SET_ASIDE + key):
                    times[key] = updated
        return max(times, key=times.__getitem__, default=None), unreadable
