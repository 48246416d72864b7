"""A study as it is kept: a title, and each chapter as PGN, which is read only when that chapter is opened."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from chaturanga import MalformedError
from chaturanga.pgn.listing import Listing
from chaturanga.pgn.pgn4 import is_pgn4
from chaturanga.pgn.sources import Cursor, Source, next_source
from chaturanga.pgn.writer import tag_lines

MOST_CHAPTERS = 100


@dataclass(frozen=True)
class Study:
    key: str
    title: str
    chapters: tuple[str, ...]

    def pgn(self) -> str:
        name = tag_lines({"StudyName": self.title}) if self.title else ""
        return "\n".join(name + chapter for chapter in self.chapters)

    def with_chapters(self, start: int, stop: int, *chapters: str) -> Study:
        """With these in place of those from `start` to `stop`."""
        changed = (*self.chapters[:start], *chapters, *self.chapters[stop:])
        if len(changed) > MOST_CHAPTERS:
            raise MalformedError("chapters-full", limit=MOST_CHAPTERS)
        return replace(self, chapters=changed)


@lru_cache(maxsize=2 * MOST_CHAPTERS)
def source_of(chapter: str) -> Source:
    if source := next_source(chapter, Cursor())[0]:
        return source
    raise MalformedError("no-game")


def chapters_in(listing: Listing, sources: Iterable[Source]) -> tuple[str, ...]:
    """Games of a file with their moves as they were written, so that one that cannot be read is kept too."""
    chapters = []
    for source in sources:
        # A tag that cannot be read has no name, and its whole line for a value.
        lines = [
            tag_lines({name: value}) if name else value + "\n"
            for name, value, _ in source.tags
            if name.lower() != "studyname"
        ]
        if (
            listing.rules
            and not source.tag("Rules")
            and not is_pgn4(source)
            and source.tag("Variant").lower() in ("", "?", "from position")
        ):
            lines.append(tag_lines({"Rules": str(listing.rules)}))
        chapters.append(f"{''.join(lines) or tag_lines({'Event': '?'})}\n{source.movetext.strip() or '*'}\n")
    return tuple(chapters)


def file_name(title: str) -> str:
    return re.sub(r"[\s!-/:-@[-`{-~]+", "-", title).strip("-")[:60] or "chaturanga"
