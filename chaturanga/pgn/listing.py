"""A file's games, found a slice at a time and read only when asked for."""

from __future__ import annotations

from typing import NamedTuple

from chaturanga.pgn.reader import read_record
from chaturanga.pgn.record import Record
from chaturanga.pgn.sources import Cursor, Source, next_source
from chaturanga.rules.phrases import Phrase
from chaturanga.rules.ruleset import Ruleset

_CHARACTERS_PER_SLICE = 40_000  # few enough for the page to stay live


class File(NamedTuple):
    """Kept, so that it can be read again in another encoding."""

    contents: bytes
    encoding: str = ""  # the reader's choice, if any


class Listing(NamedTuple):
    text: str
    notes: tuple[Phrase, ...]
    rules: Ruleset | None
    file: File | None = None
    sources: tuple[Source, ...] = ()
    cursor: Cursor = Cursor()
    current: int = 0  # the game that is on the board

    @property
    def complete(self) -> bool:
        return self.cursor.offset >= len(self.text)

    def extended(self) -> Listing:
        found, cursor = [], self.cursor
        while cursor.offset < min(len(self.text), self.cursor.offset + _CHARACTERS_PER_SLICE):
            source, cursor = next_source(self.text, cursor)
            found += [source] if source else []
        return self._replace(sources=(*self.sources, *found), cursor=cursor)

    def whole(self) -> Listing:
        listing = self
        while not listing.complete:
            listing = listing.extended()
        return listing

    def record(self, index: int) -> Record:
        source = self.sources[index]
        return read_record(source._replace(notes=(*self.notes, *source.notes)), self.rules)
