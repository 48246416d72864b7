"""Visits every state of a board once, and notes what it looks like and where each input leads.

A *situation* is what decides how the board acts. What is only said or animated on the way into one belongs
to the *outcome* of the input, which keeps the situations few. docs/architecture.md has the stored form.
"""

import re
from collections.abc import Hashable
from dataclasses import replace

from chaturanga.app.board.effects import Announce, Effect, Focus, Stop, Wait
from chaturanga.app.board.messages import Message, PassTurn, Press, ThrowDice, TypeMove
from chaturanga.app.board.state import Notice, State, Tally
from chaturanga.app.board.widgets.names import sentences
from chaturanga.app.learn.exercise import Exercise
from chaturanga.app.shell import page
from chaturanga.app.shell.app import App
from chaturanga.app.shell.decoding import button_message
from chaturanga.app.shell.signals import signals
from chaturanga.app.shell.update import settle, update
from chaturanga.app.study.replay import Replay
from chaturanga.publish.screens import Pool, Screens, with_gap
from chaturanga.publish.work import Work
from chaturanga.rules.errors import MalformedError
from chaturanga.rules.vocabulary import SQUARE_NAMES

MOST_STATES = 2000
_BUTTON = re.compile(r'data-event="([^"]+)"(?: data-value="([^"]*)")?( aria-disabled)?')
_MARKS = str.maketrans("", "", "+#x=")  # player.js drops the same from what is typed
_TIMER = "timer"


def as_recorded(state: State) -> State:
    """A recording differs from the live board in one thing: a lesson's piece may not wander from its rings."""
    scene = state.scene
    if not isinstance(scene, Exercise):
        return state
    tasks = tuple(task._replace(direct=bool(task.visits)) for task in scene.lesson.tasks)
    return replace(state, scene=replace(scene, lesson=scene.lesson._replace(tasks=tasks)))


def record(state: State) -> Work[dict[str, object]]:
    """Raises `too-many-states`: at once where that can be told, and else on passing the limit."""
    scene = state.scene
    if not scene.recordable() or (isinstance(scene, Replay) and len(scene.places) > MOST_STATES):
        raise MalformedError("too-many-states", limit=MOST_STATES)
    return _Recorder(as_recorded(state)).run()


class _Recorder:
    def __init__(self, state: State) -> None:
        self._first = App(state)
        self._situations: list[App] = []
        self._numbers: dict[Hashable, int] = {}
        self._pool = Pool()
        self._screens = Screens(self._pool)
        self._notices: dict[Hashable, int] = {}
        self._anywhere: dict[str, int] = {}  # the move list's buttons, which lead to the same place from any
        self._listed: dict[int, str] = {}  # those buttons, by the situation that they lead to

    def run(self) -> Work[dict[str, object]]:
        start = self._outcome(None, *settle(None, self._first, []))
        presses, inputs = [], []
        for number, app in enumerate(self._situations):
            row, tried = [], dict[Hashable, int]()
            for square, name in enumerate(SQUARE_NAMES):
                if (kind := _kind_of_press(app.state, square)) not in tried:
                    tried[kind] = self._try(app, Press(square), name)
                    yield number / len(self._situations)
                row.append(tried[kind])
            presses.append(row)
            inputs.append(self._other_inputs(app, number))
        parts = {"start": start, "presses": presses, "inputs": inputs, "anywhere": self._anywhere}
        return parts | self._screens.stored() | {"pool": self._pool.values}

    def _other_inputs(self, app: App, number: int) -> dict[str, int]:
        panels, rows = self._screens.controls(number)
        if not number:
            for key, message in _buttons(rows).items():
                after, effects = update(app, message)
                self._anywhere[key] = self._outcome(
                    None, replace(after, state=replace(after.state, sliding=False)), effects
                )
                self._listed[self._number(after)] = key
        messages = _buttons(panels) | _keys(app, typing="data-submit" in panels)
        inputs = {key: self._try(app, message) for key, message in messages.items()}
        if "typed" in inputs and app.state.selected is None:
            inputs["spellings"] = self._pool.add(_spellings(app.state))
        # From a neighbour, a button of the list slides the piece and tells the page of the move.
        for target in (number, *(self._pool.values[outcome].get("to") for outcome in list(inputs.values()))):
            if (key := self._listed.get(target, "")) and key not in inputs:
                inputs[key] = self._try(app, button_message(*key.split(" ")))
        return inputs

    def _try(self, app: App, message: Message, square: str = "") -> int:
        return self._outcome(app, *update(app, message), square)

    def _number(self, app: App) -> int:
        state = app.state
        key = (state.scene.identity(), state.selected, state.bottom, state.arrows, state.marks)
        if key not in self._numbers:
            if len(self._situations) == MOST_STATES:
                raise MalformedError("too-many-states", limit=MOST_STATES)
            self._numbers[key] = len(self._situations)
            # With no cursor on the board: where the keyboard is, the player keeps to itself.
            calm = App(replace(state, notice=Notice(), sliding=False, cursor=-1, tally=Tally()))
            self._situations.append(calm)
            self._screens.add(calm)
        return self._numbers[key]

    def _outcome(self, before: App | None, app: App, effects: list[Effect], square: str = "") -> int:
        """What an input came to. Its `square` is left open in the words, so that many inputs share them."""
        state, number = app.state, self._number(app)
        outcome: dict[str, object] = {"to": number} if self._situations[number] is not before else {}
        if before is None or state.notice is not before.state.notice:
            outcome["notice"] = self._notice(app, square)
        if state.sliding:
            outcome["motion"] = self._screens.difference(
                number, App(replace(state, notice=Notice(), cursor=-1))
            )
        if any(state.tally):
            outcome["tally"] = state.tally
        if events := list(signals((before or self._first).state.scene, state.scene, Tally())):
            outcome["events"] = [event for event in events if before or event[0] == "end"]
        spoken = []
        for effect in effects:
            match effect:
                case Stop():
                    outcome["wait"] = 0
                case Wait(seconds):
                    outcome["wait"] = seconds
                case Announce(phrases) if phrases:
                    spoken.append(self._pool.add(with_gap(sentences(phrases), square)))
                case Focus(selector, clear):
                    outcome["focus"] = [selector, clear]
        return self._pool.add(outcome | {"say": spoken} if spoken else outcome)

    def _notice(self, app: App, square: str) -> int:
        state = app.state
        words = with_gap(sentences(state.notice.phrases), square)
        # With no words of its own it shows those of the scene.
        key = (words or state.scene.identity(), state.notice.refusal)
        if key not in self._notices:
            self._notices[key] = self._pool.add(with_gap(page.panels(state).notice, square if words else ""))
        return self._notices[key]


def _buttons(markup: str) -> dict[str, Message]:
    found = [(name, value) for name, value, disabled in _BUTTON.findall(markup) if not disabled]
    return {f"{name} {value}".strip(): button_message(name, value or None) for name, value in found}


def _keys(app: App, *, typing: bool) -> dict[str, Message]:
    """The inputs that need no button."""
    scene, keys = app.state.scene, dict[str, Message]()
    for effect in scene.automatic_effects(app.state.preferences):
        keys |= {_TIMER: effect.then} if isinstance(effect, Wait) else {}
    if typing:
        keys |= {message.dom_name(): message for message in (ThrowDice(), PassTurn())}
        keys["typed"] = TypeMove("")
    return keys


def _spellings(state: State) -> dict[str, str]:
    """What may be typed, and the two presses that it comes to."""
    line = state.scene.open_line
    return {line.game.san(move).translate(_MARKS): move.uci()[:4] for move in line.moves} if line else {}


def _kind_of_press(state: State, square: int) -> Hashable:
    """With nothing in hand, a press on a piece that cannot be picked up only tells how such a piece moves."""
    line, piece = state.scene.open_line, state.scene.step.position.piece_at(square)
    return (
        square
        if state.selected is not None or (line and piece and piece.color is line.game.turn)
        else piece and piece.role
    )
