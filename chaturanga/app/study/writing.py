"""A study on the board, being written."""

from __future__ import annotations

import re
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from chaturanga import ChaturangaError, Color, Game, pgn
from chaturanga.app.board.effects import Effect, SaveStudy, ShowAddress
from chaturanga.app.board.line import Line, Step
from chaturanga.app.board.links import address_of
from chaturanga.app.board.scene import Scene
from chaturanga.app.board.state import State, fresh_token
from chaturanga.app.board.studies import MOST_CHAPTERS, Study, chapters_in, source_of
from chaturanga.app.study.draft import Draft, Path, path_to
from chaturanga.app.study.replay import Place
from chaturanga.game.game import board_of, game_from
from chaturanga.pgn.chapters import mode_named
from chaturanga.pgn.comments import Shape
from chaturanga.pgn.listing import Listing
from chaturanga.pgn.reader import read_record
from chaturanga.pgn.record import Record
from chaturanga.rules.phrases import Phrase

_MOST_UNDONE = 500


class Version(NamedTuple):
    """A study, and where in it the author is."""

    study: Study
    chapter: int
    draft: Draft  # of that chapter
    path: Path = ()

    @staticmethod
    def at(study: Study, index: int) -> Version:
        """It raises if that chapter cannot be read."""
        return Version(
            study, index, Draft.of(read_record(source_of(study.chapters[index])._replace(number=index + 1)))
        )

    @staticmethod
    def near(study: Study, index: int = 0) -> Version:
        """At that chapter, or the first that can be read. If none can, at a new one."""
        for each in (min(index, len(study.chapters) - 1), *range(len(study.chapters))):
            with suppress(ChaturangaError, IndexError):
                return Version.at(study, each)
        return Version.at(replace(study, chapters=(*study.chapters, pgn.dumps(Game()))), len(study.chapters))

    def with_draft(self, draft: Draft, path: Path | None = None) -> Version:
        same = draft is self.draft
        study = self.study if same else self.study.with_chapters(self.chapter, self.chapter + 1, draft.text)
        return Version(study, self.chapter, draft, self.path if path is None else path)


@dataclass(frozen=True, eq=False)
class Writing(Scene):
    now: Version
    past: tuple[Version, ...] = ()
    future: tuple[Version, ...] = ()  # the next to be redone is last
    typing: Hashable = None  # the field that the last change was typed in: more of that is the same change
    stored: bool = False  # one that is only looked at is not kept
    pen: str = ""  # the colour in which taps draw, while they do not move pieces
    face: int = 0  # the first of two dice that are being chosen

    kind = "writing"
    embed_modes = ("game", "diagram", "play", "puzzle")

    @cached_property
    def place(self) -> Place:
        place = self.now.draft.places[0]
        for index in self.now.path:
            place = place.sequels[index]
        return place

    @property
    def step(self) -> Step:
        return self.place.step

    @property
    def mode(self) -> str:
        return mode_named(self.now.draft.tag("ChapterMode"))

    @property
    def bottom(self) -> Color:
        rules, army = self.rules, self.now.draft.tag("Orientation").lower()
        usual = self.now.draft.root.step.position.turn if self.mode == "puzzle" else rules.colors[0]
        return next((color for color in rules.colors if color.value == army), usual)

    @property
    def shapes(self) -> tuple[Shape, ...]:
        return self.place.before.shapes + self.place.after.shapes

    @cached_property
    def line(self) -> Line:
        return Line.from_step(self.step)

    @property
    def open_line(self) -> Line | None:
        return None if self.pen or self.line.outcome else self.line

    @property
    def history_key(self) -> Hashable:
        return self.kind, self.now.study.key

    @property
    def analysable(self) -> bool:
        return not board_of(self.line.game).endless

    @property
    def reviewable(self) -> bool:
        return len(self.now.draft.places) > 1

    def game_shown(self) -> Game:
        return self.line.game

    def why_closed(self) -> tuple[Phrase, ...]:
        return () if self.pen else (Phrase("The game is over."),)

    def changed(self, version: Version, typing: Hashable = None) -> Writing:
        """A change that can be undone, or only another place in the same study."""
        if version.study is self.now.study:
            return replace(
                self, now=version, face=0, typing=self.typing if version[1:] == self.now[1:] else None
            )
        past = self.past if typing and typing == self.typing else (*self.past[-_MOST_UNDONE:], self.now)
        return Writing(version, past, (), typing, True, self.pen)

    def undone(self) -> Writing:
        return Writing(
            self._keyed(self.past[-1]), self.past[:-1], (*self.future, self.now), None, True, self.pen
        )

    def redone(self) -> Writing:
        return Writing(
            self._keyed(self.future[-1]), (*self.past, self.now), self.future[:-1], None, True, self.pen
        )

    def _keyed(self, version: Version) -> Version:
        """The study may have been given another key since."""
        return version._replace(study=replace(version.study, key=self.now.study.key))

    def as_record(self) -> Record:
        return read_record(source_of(self.now.draft.text))

    def as_file(self) -> Listing:
        return self._file

    @cached_property
    def _file(self) -> Listing:
        return Listing(self.now.study.pgn(), (), None).whole()

    def as_puzzle(self) -> Record:
        return self.as_record()

    def link_fields(self) -> dict[str, str]:
        return {"mode": self.mode, "pgn": self.now.draft.text}

    def saving_effects(self, before: Scene | None) -> list[Effect]:
        now, last = self.now, before.now if isinstance(before, Writing) else None
        effects: list[Effect] = []
        if not self.stored:
            return (
                []
                if last or before is None
                else [ShowAddress(address_of({"mode": "game", "pgn": now.draft.text}))]
            )
        if last is None or (last.study.title, last.study.chapters) != (now.study.title, now.study.chapters):
            effects.append(SaveStudy(now.study))
        if not isinstance(before, Writing) or before._address != self._address or not before.stored:
            effects.insert(0, ShowAddress(self._address))
        return effects

    @cached_property
    def _address(self) -> dict[str, str]:
        step = self.now.draft.places.index(self.place) + 1
        return {"study": self.now.study.key, "chapter": str(self.now.chapter + 1), "step": str(step)}


def writing_at(study: Study, chapter: str = "", step: str = "") -> Writing:
    """A stored study, at the place that an address gives, or as near to it as there is."""
    index, number = (
        max(0, int(text) - 1) if re.fullmatch("[0-9]{1,9}", text) else 0 for text in (chapter, step)
    )
    version = Version.near(study, index)
    places = version.draft.places
    return Writing(version._replace(path=path_to(places[number]) if number < len(places) else ()), stored=True)


def chapter_from(scene: Scene) -> str:
    """A position that nobody could play from is a diagram."""
    if scene.playable():
        return pgn.dumps(scene.as_puzzle() if scene.kind == "exercise" else scene.as_record())
    return pgn.dumps(game_from(scene.step.position), {"ChapterMode": "diagram"})


def study_from(state: State) -> Writing:
    """Of the open file, or else of what is on the board; at the place shown."""
    scene, listing, key = state.scene, state.listing, fresh_token(state, "study")
    if listing and listing.complete and len(listing.sources) <= MOST_CHAPTERS:
        study = Study(key, listing.sources[0].tag("StudyName"), chapters_in(listing, listing.sources))
        version = Version.at(study, listing.current)
    else:
        version = Version.at(Study(key, "", (chapter_from(scene),)), 0)
    path: Path = ()
    for action in scene.line_so_far().game.history if scene.kind in ("play", "replay") else ():
        path = version.draft.played(path, action)[1]
    return Writing(version._replace(path=path))
