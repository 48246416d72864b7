"""What is on the board: a game in play, a record, a lesson. The other features ask only this much of it."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass
from typing import ClassVar

from chaturanga import Color, Game, Ruleset, Throw
from chaturanga.app.board.effects import Effect
from chaturanga.app.board.line import Line, Step
from chaturanga.app.board.preferences import Preferences
from chaturanga.pgn.comments import Shape
from chaturanga.pgn.listing import Listing
from chaturanga.pgn.record import Record, record_from
from chaturanga.rules.phrases import Phrase
from chaturanga.svg.annotations import Arrow


class Scene:
    kind: ClassVar[str]  # for the style sheets
    touchable: ClassVar[bool] = True  # whether its pieces can ever be dragged
    embed_modes: ClassVar[tuple[str, ...]] = ("diagram", "play")  # the first suits the scene best

    @property
    def step(self) -> Step:
        """What the board shows."""
        raise NotImplementedError

    @property
    def rules(self) -> Ruleset:
        return self.step.position.rules

    @property
    def bottom(self) -> Color:
        """The army that a newcomer to this scene sits behind."""
        return self.rules.colors[0]

    @property
    def lesson_id(self) -> str:
        """The value of the name `lesson` that leads here, if any does."""
        return ""

    @property
    def caption(self) -> str:
        return ""

    @property
    def marks(self) -> tuple[int, ...]:
        return ()

    @property
    def arrows(self) -> tuple[Arrow, ...]:
        return ()

    @property
    def shapes(self) -> tuple[Shape, ...]:
        """The author's arrows and rings."""
        return ()

    @property
    def recent(self) -> tuple[Step, ...]:
        """What others played since the reader's last move, which stays marked on the board."""
        return ()

    @property
    def open_line(self) -> Line | None:
        """The line in which the person may act now, if any."""
        return None

    @property
    def past_step(self) -> Step | None:
        """The step shown, if a move from it would be a variation."""
        return None

    @property
    def history_key(self) -> Hashable:
        """The browser's Back leads from one of these to the last."""
        return self.kind, self.lesson_id

    @property
    def guarded(self) -> tuple[Color, ...]:
        """The armies whose kings deserve a warning."""
        return ()

    @property
    def analysable(self) -> bool:
        """Whether the computer may tell the chances here."""
        return False

    @property
    def reviewable(self) -> bool:
        """Whether there is also a game to review."""
        return False

    def game_shown(self) -> Game:
        """For the computer to weigh."""
        return self.line_so_far().game

    def why_closed(self) -> tuple[Phrase, ...]:
        """Why there is no open line."""
        return ()

    def next_throw(self) -> Throw:
        """The throw that is due in the open line."""
        raise NotImplementedError

    def line_so_far(self) -> Line:
        """The game up to the step shown, to play on from. It raises if the position is not a legal one."""
        return Line.of(Game(self.rules, self.step.position.fen()))

    def as_record(self) -> Record:
        return Record(self.line_so_far().game)

    def as_file(self) -> Listing | None:
        """All that it belongs to, if it is one chapter of several."""
        return None

    def as_puzzle(self) -> Record:
        """The position of a puzzle made from this scene, with its solution if that is known."""
        return record_from(self.step.position, [])

    def playable(self) -> bool:
        return True

    def link_fields(self) -> dict[str, str]:
        """What a share link must hold to come back to this scene."""
        if self.lesson_id:
            return {"lesson": self.lesson_id}
        return {"rules": str(self.rules), "setting-up": self.step.position.fen()}

    def about_link(self) -> tuple[Phrase, bool]:
        """What its share link gives to whoever opens it, and whether there can be one now."""
        return Phrase("The link holds all that is on this board."), True

    def identity(self) -> Hashable:
        """Equal for two scenes of one board that look and act alike. None if there are too many to record."""
        return None

    def recordable(self) -> bool:
        return self.identity() is not None

    def steps_since(self, before: Scene) -> tuple[Step, ...]:
        """What was played on the way from that scene to this one."""
        return ()

    def finished_game(self) -> Game | None:
        """The game, once this scene has come to its end."""
        return None

    def prompts(self) -> tuple[Phrase, ...]:
        """What a listener must be told after each change: an ending, or that it is their turn."""
        return ()

    def automatic_effects(self, preferences: Preferences) -> list[Effect]:
        """What happens next without the person."""
        return []

    def saving_effects(self, before: Scene | None) -> list[Effect]:
        """What must be stored, now that this scene has followed that one."""
        return []


@dataclass(frozen=True, eq=False)
class Still(Scene):
    """A scene with one position and no moves."""

    shown: Step

    @property
    def step(self) -> Step:
        return self.shown
