"""The saved games of one browser: one key each, never overwritten by anyone who has not read them."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple, Protocol

from chaturanga import Game
from chaturanga.app.board.line import Line
from chaturanga.app.board.match import Match
from chaturanga.app.board.state import token
from chaturanga.app.saves.stored_game import Identity, contains, identity, parse_save, seated, worth_listing
from chaturanga.rules.errors import ChaturangaError, phrase_of
from chaturanga.rules.phrases import Phrase

GAME = "game:"
PAGE_LENGTH = 10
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
    """A line of "Your games". A game has a glimpse, and what cannot be read a fault; the rest are studies."""

    key: str
    text: str
    updated: float = 0
    save: Mapping[str, Any] = {}
    glimpse: Match | None = None  # its players and its last position, with no past
    fault: Phrase | None = None
    when: str = ""  # the time as the reader writes it, which only the browser knows


class Page(NamedTuple):
    number: int = 0
    games: int = 0  # on all pages

    @property
    def first(self) -> int:
        return self.number * PAGE_LENGTH

    @property
    def end(self) -> int:
        return min(self.first + PAGE_LENGTH, self.games)


def entry_of(key: str, text: str) -> Entry:
    try:
        save = parse_save(text)
        glimpse = seated(Line.of(Game(save["rules"], save["position"])), save)
    except ChaturangaError as error:
        return Entry(key, text, fault=phrase_of(error))
    return Entry(key, text, time_of(save), save, glimpse)


def time_of(save: Mapping[str, Any]) -> float:
    updated = save.get("updated")
    return updated if isinstance(updated, int | float) and 0 <= updated < _YEAR_9999 else 0


class _Card(NamedTuple):
    """Enough of a game to find it and to give it its place in the list. One that cannot be read has none."""

    updated: float
    identity: Identity
    listed: bool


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
        self._cards: dict[str, _Card | None] = {}  # by name in storage; a game is read once, until it changes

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
        self.note_change(key)
        self.retry()

    def retry(self) -> None:
        """Store what waits. A game goes under a new key if another tab has taken it another way."""
        for key, (text, replacing) in list(self._refused.items()):
            there = self._storage.get(GAME + key)
            free = there is None or there == replacing or contains(text, there)
            behind = not free and contains(there or "", text)
            stored_key = key if free or behind else token(key, text)
            with suppress(StorageError):
                if not behind:
                    self._storage.set(GAME + stored_key, text)
                del self._refused[key]
                self.note_change(key)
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

    def overtaken(self, key: str) -> bool:
        """Whether this is the game in hand, and another tab has stored something later of it."""
        return key == self._held.stored_key and key not in self._refused and self.text(key) != self._held.seen

    def gone(self, key: str) -> str | None:
        """If the game in hand was stored under this key and is no longer: its key, as the app knows it."""
        return self._held.key if key == self._held.stored_key and self.text(key) is None else None

    def delete(self, key: str) -> None:
        self._refused.pop(key, None)
        self._storage.remove(GAME + key)
        self._storage.remove(_SET_ASIDE + key)
        self.note_change(key)
        self.retry()

    def set_aside(self, key: str) -> None:
        """Note that a game failed to replay. The game itself stays exactly as it is."""
        with suppress(StorageError):
            self._storage.set(_SET_ASIDE + key, "1")
        self.note_change(key)

    def note_change(self, key: str) -> None:
        self._cards.pop(GAME + key, None)

    def _card(self, key: str) -> _Card | None:
        with suppress(ChaturangaError):
            save = parse_save(self.text(key) or "")
            if not self._storage.get(_SET_ASIDE + key):
                return _Card(time_of(save), identity(save), worth_listing(save))
        return None

    def _catalogue(self) -> dict[str, _Card | None]:
        """Only games that are new or changed are read, so a long list costs little more than a short one."""
        names = {*self._storage.keys(), *(GAME + key for key in self._refused)}
        for name in self._cards.keys() - names:
            del self._cards[name]
        for name in names - self._cards.keys():
            if name.startswith(GAME):
                self._cards[name] = self._card(name.removeprefix(GAME))
        return self._cards

    def entry(self, key: str) -> Entry:
        entry = entry_of(key, self.text(key) or "")
        if not entry.fault and self._storage.get(_SET_ASIDE + key):
            return Entry(key, entry.text, fault=phrase_of(ChaturangaError("save-damaged")))
        return entry

    def page(self, number: int) -> tuple[list[Entry], Page]:
        """The games on that page of the list, or on its last, and after them all that cannot be read."""
        cards = self._catalogue().items()
        listed = sorted([(card.updated, name) for name, card in cards if card and card.listed], reverse=True)
        page = Page(max(0, min(number, (len(listed) - 1) // PAGE_LENGTH)), len(listed))
        names = [name for _, name in listed[page.first : page.end]] + [name for name, card in cards if not card]
        return [self.entry(name.removeprefix(GAME)) for name in names], page

    def texts(self) -> tuple[str, ...]:
        """Of every game in the list, readable or not, the latest first."""
        cards = self._catalogue().items()
        found = [(card.updated if card else 0, name) for name, card in cards if not card or card.listed]
        return tuple(self.text(name.removeprefix(GAME)) or "" for _, name in sorted(found, reverse=True))

    def branches(self, wanted: Identity) -> list[str]:
        """The keys under which that game is stored, the latest first."""
        cards = self._catalogue().items()
        found = [(card.updated, name) for name, card in cards if card and card.identity == wanted]
        return [name.removeprefix(GAME) for _, name in sorted(found, reverse=True)]

    def survey(self) -> tuple[str | None, bool]:
        """The key of the latest game, and whether any is unreadable. It replays nothing."""
        times = {name: card.updated for name, card in self._catalogue().items() if card}
        latest = max(times, key=times.__getitem__, default="")
        unreadable = any(_unparsed(self.text(name.removeprefix(GAME))) for name in self._cards.keys() - times)
        return latest.removeprefix(GAME) or None, unreadable


def _unparsed(text: str | None) -> bool:
    """Of one that is only set aside the reader was told when it failed."""
    try:
        parse_save(text or "")
    except ChaturangaError:
        return True
    return False
