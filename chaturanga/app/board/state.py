"""What one board knows, whichever feature has it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import NamedTuple

from chaturanga import Color, Move
from chaturanga.app.board.effects import Effect, StoreProgress
from chaturanga.app.board.line import Line, Step
from chaturanga.app.board.messages import Form, Frozen
from chaturanga.app.board.preferences import Preferences
from chaturanga.app.board.routes import Route
from chaturanga.app.board.scene import Scene
from chaturanga.app.board.standing import Standing
from chaturanga.pgn.listing import Listing
from chaturanga.rules.phrases import Phrase
from chaturanga.svg.annotations import Arrow
from chaturanga.svg.markup import Markup

Sheet = tuple[str, Markup]  # a dialog's title and body


class BoardOptions(NamedTuple):
    """What the address or the embedding author has fixed."""

    undo: bool = True
    hints: bool = True
    caption: str = ""
    embedded: bool = False
    from_contents: bool = False  # the board began at the list of lessons

    @property
    def roaming(self) -> bool:
        """Whether the reader may go on to other lessons. One that is embedded by itself leads nowhere."""
        return self.from_contents or not self.embedded


class Notice(NamedTuple):
    phrases: tuple[Phrase, ...] = ()
    refusal: bool = False
    awaiting: bool = False  # it promises a reply, so it goes when that is dropped


class Tally(NamedTuple):
    """What it has taken to do the puzzle or lesson on the board. Starting it again does not clear this."""

    mistakes: int = 0
    hints: int = 0
    solutions: int = 0  # times that one was shown


class Picker(NamedTuple):
    """Moves between the same two squares, which differ in a promotion or an exchange."""

    moves: tuple[Move, ...] = ()
    typed: bool = False  # the keyboard goes back to the move field


class Analysing(NamedTuple):
    """The chances are on show. These are the latest that were found."""

    step: Step | None = None
    chances: tuple[float, ...] = ()
    line: tuple[Step, ...] = ()


class Dialog(Frozen):
    def edited(self, form: Form) -> Dialog:
        """This dialog with what its form now says."""
        return self

    def requests(self, state: State) -> list[Effect]:
        """What it needs done, now that it has been opened or edited."""
        return []

    def sheet(self, state: State) -> Sheet:
        raise NotImplementedError


@dataclass(frozen=True, eq=False)
class State:
    scene: Scene
    bottom: Color
    entropy: str  # from the browser, once: every new seed and key is drawn from it
    options: BoardOptions = field(default_factory=BoardOptions)
    preferences: Preferences = field(default_factory=Preferences)
    language: str = "en"
    done: frozenset[str] = frozenset()  # the ids of finished lessons
    tally: Tally = field(default_factory=Tally)
    standing: Standing | None = None  # for the last match that was seen to be over
    ticket: int = 0  # a reply that was asked for under another is stale
    selected: int | None = None
    picker: Picker = field(default_factory=Picker)
    cursor: int = 12  # the square that the keyboard is on
    sliding: bool = False  # whether the step shown was just played, and not by dragging
    arrows: tuple[Arrow, ...] = ()
    marks: tuple[int, ...] = ()
    notice: Notice = field(default_factory=Notice)
    dialog: Dialog | None = None
    dialog_error: Phrase | None = None
    listing: Listing | None = None  # the file that the scene comes from
    analysing: Analysing | None = None
    hinted: Step | None = None  # where the last hint was given
    rules_open: bool = False  # beside the board, in a match
    page: str = ""  # the address that share links begin with
    home: str = ""  # the address of the site; the single file has none

    @property
    def file(self) -> Listing | None:
        return self.scene.as_file() or self.listing

    @property
    def choices(self) -> tuple[Move, ...]:
        """What the picker offers. Whatever puts its piece down closes it."""
        moves = self.picker.moves
        return moves if moves and moves[0].from_square == self.selected else ()

    @property
    def analysable(self) -> bool:
        """An embedded board shows what its author chose, and a page without hints has none before the end."""
        helped = self.options.hints or self.scene.finished_game() is not None
        return self.scene.analysable and helped and not self.options.embedded

    @property
    def variation_line(self) -> Line | None:
        """Where a move would begin a study. An embedded board keeps none."""
        step = None if self.options.embedded else self.scene.past_step
        return Line.from_step(step) if step else None


Result = tuple[State, Sequence[Effect | Route]]


def with_notice(state: State, *phrases: Phrase) -> State:
    return replace(state, notice=Notice(phrases))


def with_refusal(state: State, *reasons: Phrase) -> State:
    return replace(state, selected=None, notice=Notice(reasons, refusal=True))


def with_dialog(state: State, dialog: Dialog | None, error: Phrase | None = None) -> State:
    return replace(state, dialog=dialog, dialog_error=error)


def with_scene(state: State, scene: Scene) -> State:
    """The state with a new scene on a cleared board."""
    return replace(
        with_dialog(state, None),
        scene=scene,
        bottom=scene.bottom,
        notice=Notice(),
        sliding=False,
        tally=Tally(),
        listing=None,
        analysing=None,
    )


def with_tally(state: State, *, mistakes: int = 0, hints: int = 0, solutions: int = 0) -> State:
    return replace(state, tally=Tally(*map(sum, zip(state.tally, (mistakes, hints, solutions), strict=True))))


def with_lesson_done(state: State, lesson: str) -> Result:
    return (replace(state, done=state.done | {lesson}), [StoreProgress(lesson)]) if lesson else (state, [])


def token(entropy: str, purpose: object) -> str:
    return "".join(Random(f"{entropy}:{purpose}").choices("abcdefghijkmnpqrstuvwxyz23456789", k=10))


def fresh_token(state: State, purpose: str) -> str:
    return token(state.entropy, (state.ticket, purpose))
