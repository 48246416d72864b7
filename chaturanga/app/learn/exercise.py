"""Working through a lesson or a puzzle: what is common to following a solution and to walking a piece."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from chaturanga import Action, Color, Game, Throw
from chaturanga.app.board.effects import Effect, ShowAddress, ShowStep, Wait
from chaturanga.app.board.line import Line, Step
from chaturanga.app.board.links import address_of
from chaturanga.app.board.messages import Message
from chaturanga.app.board.preferences import Preferences
from chaturanga.app.board.scene import Scene
from chaturanga.lessons.tasks import Lesson, Task
from chaturanga.pgn.chapters import orientation_of
from chaturanga.rules.phrases import Phrase

PAUSE = 0.7
READING_PAUSE = 2.2  # to see a throw that allows no move, or where a wrong move leads
QUESTION = Phrase("The solution starts from the beginning, and your moves will be lost.")


class Proceed(Message):
    """The defence replies, or the solution shows its next action."""


@dataclass(frozen=True, eq=False)
class Exercise(Scene):
    lesson: Lesson
    index: int
    line: Line
    showing: bool = False  # the solution is playing itself
    asking: bool = False  # whether the solution may take the place of the person's moves
    hinted: bool = False
    lifted: bool = False  # a hint has picked a piece up, and the person has touched nothing since

    kind = "exercise"
    embed_modes = ("puzzle", "diagram")

    @property
    def task(self) -> Task:
        return self.lesson.tasks[self.index]

    @property
    def solver(self) -> Color:
        return self.task.start.turn

    @property
    def step(self) -> Step:
        return self.line.last

    @property
    def bottom(self) -> Color:
        return orientation_of(self.lesson.record) or self.solver

    @property
    def done(self) -> bool:
        raise NotImplementedError

    @property
    def last_task(self) -> bool:
        return self.index == len(self.lesson.tasks) - 1

    @property
    def lesson_id(self) -> str:
        return self.lesson.id

    @property
    def history_key(self) -> Hashable:
        return self.lesson.id or self.lesson.record

    def aim(self) -> Phrase:
        return self.task.phrase(self.task.prompt)

    def prompts(self) -> tuple[Phrase, ...]:
        if self.asking:
            return (QUESTION,)
        return () if self.step.number or self.hinted else (self.aim(),)

    def suggestion(self) -> Action | None:
        """The next action of a solution from here, if one is known."""
        raise NotImplementedError

    def advanced(self, action: Action) -> Exercise:
        """The scene after an action, good or bad. An illegal one raises."""
        raise NotImplementedError

    def attempt(self, action: Action) -> Exercise | Phrase:
        """The scene after the person's action, or why it is not the answer."""
        raise NotImplementedError

    def weighing(self) -> Iterator[None]:
        """Does in short steps whatever would make an attempt from here take long."""
        yield from ()

    def remarks(self) -> list[Phrase]:
        """What the author says of the person's last move, and of what has followed it."""
        return []

    def identity(self) -> Hashable:
        return self.index, self.line.game.history, self.showing, self.asking, self.hinted, self.lifted

    def recordable(self) -> bool:
        return not any(task.once for task in self.lesson.tasks)

    def dead_end(self) -> bool:
        return False

    @property
    def open_line(self) -> Line | None:
        line = self.line
        has_choice = line.moves or line.last.position.dice_due
        return (
            line if has_choice and line.game.turn is self.solver and not (self.done or self.showing) else None
        )

    def next_throw(self) -> Throw:
        throw = self.suggestion()
        assert isinstance(throw, Throw)
        return throw

    def steps_since(self, before: Scene) -> tuple[Step, ...]:
        return self.line.steps_since(before.line) if isinstance(before, Exercise) else ()

    def finished_game(self) -> Game | None:
        return self.line.game if self.done and self.last_task else None

    def automatic_effects(self, preferences: Preferences) -> list[Effect]:
        waiting = self.done or self.open_line or self.suggestion() is None
        pause = PAUSE if self.line.moves or self.step.position.dice_due else READING_PAUSE
        return [] if waiting else [Wait(pause, Proceed())]

    def saving_effects(self, before: Scene | None) -> list[Effect]:
        if before is None:
            return []
        step = ShowStep(self.index + 1)
        if isinstance(before, Exercise) and before.lesson is self.lesson:
            return [] if before.index == self.index else [step]
        return [ShowAddress(address_of(self.link_fields())), step]
