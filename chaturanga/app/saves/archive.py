"""The saved games of one browser: one key each, never overwritten by anyone who has not read them."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple, Protocol

from chaturanga import Game, Position
from chaturanga.app.board.state import token
from chaturanga.app.saves.stored_game import contains, parse_save
from chaturanga.rules.errors import ChaturangaError, phrase_of
from chaturanga.rules.phrases import Phrase

GAME = "game:"
_IN_HAND = "in-hand"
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
    """A line of "Your games". A game has a position, and what cannot be read a fault; the rest are studies."""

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
    return Entry(key, text, time_of(save), save, position)


def time_of(save: Mapping[str, Any]) -> float:
    updated = save.get("updated")
    return updated if isinstance(updated, int | float) and 0 <= updated < _YEAR_9999 else 0


class _Held(NamedTuple):
    """The game in hand."""

    key: str = ""  # as the app knows it
    stored_key: str = ""  # another, once it has parted from a second tab's line
    seen: str | None = None  # what this tab last read or wrote there


class Archive:
    """`tab` is storage of this tab's own. It has the game in hand, to tell after a reload what others did."""

    def __init__(self, storage: Storage, tab: Storage) -> None:
        self._storage, self._tab = storage, tab
        self._held = _Held()
        self._refused: dict[str, tuple[str, str | None]] = {}  # by key: the text, and what it is to replace

    @property
    def refusing(self) -> bool:
        """Whether any game waits for room."""
        return bool(self._refused)

    def stored_key(self, key: str) -> str:
        return self._held.stored_key if self._held.key == key else key

    def is_stored(self, key: str) -> bool:
        return key not in self._refused and self._storage.get(GAME + key) is not None

    def text(self, key: str) -> str | None:
        return self._refused[key][0] if key in self._refused else self._storage.get(GAME + key)

    def load(self, key: str, *, unsaved: bool = False) -> str | None:
        """Take a game in hand. If the tab has an `unsaved` later text, what others stored since is not read."""
        noted_key, _, noted = (self._tab.get(_IN_HAND) or "").partition(" ")
        self._held = _Held(key, key, noted if noted_key == key else None)
        if unsaved or key in self._refused:
            return self.text(key)
        self.keep_own_line()
        self._hold(self._held._replace(seen=self.text(self._held.stored_key)))
        return self._held.seen

    def save(self, key: str, save: Mapping[str, object], now: float) -> None:
        if self._held.key != key:
            self._held = _Held(key, key)
        self.put(self._held.stored_key, json.dumps({**save, "updated": now}), self._held.seen)

    def put(self, key: str, text: str, replacing: str | None = None) -> None:
        self._refused[key] = (text, replacing)
        self.retry()

    def retry(self) -> None:
        """Store what waits. A game goes under a new key if another tab has written over what it replaces."""
        for key, (text, replacing) in list(self._refused.items()):
            free = self._storage.get(GAME + key) in (None, replacing, text)
            stored_key = key if free else token(key, text)
            with suppress(StorageError):
                self._storage.set(GAME + stored_key, text)
                del self._refused[key]
                if key == self._held.stored_key:
                    self._hold(_Held(self._held.key, stored_key, text))

    def _hold(self, held: _Held) -> None:
        self._held = held
        with suppress(StorageError):
            self._tab.set(_IN_HAND, f"{held.stored_key} {held.seen or ''}")

    def keep_own_line(self) -> None:
        """If another tab has taken back moves of the game in hand and played others, keep ours beside them."""
        _, key, seen = self._held
        if seen and (text := self._storage.get(GAME + key)) and not contains(text, seen):
            self.put(key, *self._refused.get(key, (seen, None)))

    def gone(self, key: str) -> str | None:
        """If the game in hand was stored under this key and is no longer: its key, as the app knows it."""
        return self._held.key if key == self._held.stored_key and self.text(key) is None else None

    def delete(self, key: str) -> None:
        self._refused.pop(key, None)
        self._storage.remove(GAME + key)
        self._storage.remove(_SET_ASIDE + key)
        self.retry()

    def set_aside(self, key: str) -> None:
        """Note that a game failed to replay. The game itself stays exactly as it is."""
        with suppress(StorageError):
            self._storage.set(_SET_ASIDE + key, "1")

    def _texts(self) -> dict[str, str]:
        keys = (key for key in self._storage.keys() if key.startswith(GAME))  # noqa: SIM118 - not a mapping
        stored = {key.removeprefix(GAME): self._storage.get(key) or "" for key in keys}
        return stored | {key: text for key, (text, _) in self._refused.items()}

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
                updated = time_of(parse_save(text))
            except ChaturangaError:
                unreadable = True
            else:
                if not self._storage.get(_SET_ASIDE + key):
                    times[key] = updated
        return max(times, key=times.__getitem__, default=None), unreadable
