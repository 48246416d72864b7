"""Visits every state of a board once, and notes what it looks like and where each input leads.

A *situation* is what decides how the board acts: a *stance*, and the piece in hand. What is only said or
animated on the way into one belongs to the *outcome* of the input, which keeps the situations few.
docs/architecture.md has the stored form.
"""

import re
from collections.abc import Hashable
from dataclasses import replace

from chaturanga.app.board.effects import Announce, Effect, Focus, Stop, Wait
from chaturanga.app.board.messages import Message, PassTurn, Press, ThrowDice, TypeMove
from chaturanga.app.board.scene import Scene
from chaturanga.app.board.state import Notice, State, Tally
from chaturanga.app.board.widgets.names import sentences
from chaturanga.app.learn.exercise import Exercise
from chaturanga.app.learn.puzzle import Puzzle
from chaturanga.app.shell import page
from chaturanga.app.shell.app import App
from chaturanga.app.shell.decoding import button_message
from chaturanga.app.shell.signals import signals
from chaturanga.app.shell.update import settle, update
from chaturanga.app.study.replay import Replay
from chaturanga.engine.refusals import within_gait
from chaturanga.game.armies import commanded, greyed, throne_squares
from chaturanga.game.position import board_at
from chaturanga.publish.screens import Pool, Screens, with_gaps
from chaturanga.publish.work import Work
from chaturanga.rules.actions import Move
from chaturanga.rules.errors import MalformedError
from chaturanga.rules.vocabulary import SQUARE_NAMES

MOST_STATES = 2000
_BUTTON = re.compile(r'data-event="([^"]+)"(?: data-value="([^"]*)")?( aria-disabled)?')
_MARKS = str.maketrans("", "", "+#x=")  # playing.js drops the same from what is typed
_TIMER = "timer"
_NOTHING_TYPED = f"{TypeMove.dom_name()} "  # a message's name and value, like the key of a button
_SITUATIONS_OF_A_HINT = 5  # the piece lifted, then touched; the arrow, with the piece down, lifted or held


def as_recorded(state: State) -> State:
    """A recording differs from the live board in one thing: a lesson's piece may not wander from its rings."""
    scene = state.scene
    if not isinstance(scene, Exercise):
        return state
    tasks = tuple(task._replace(direct=bool(task.visits)) for task in scene.lesson.tasks)
    return replace(state, scene=replace(scene, lesson=scene.lesson._replace(tasks=tasks)))


def record(state: State) -> Work[dict[str, object]]:
    """Raises `too-many-states`: at once where that can be told, and else on passing the limit."""
    if not state.scene.recordable() or fewest_situations(state) > MOST_STATES:
        raise MalformedError("too-many-states", limit=MOST_STATES)
    return Recorder(as_recorded(state)).run()


def fewest_situations(state: State) -> int:
    """Those that can be counted without trying any input. The count stops once it is past the limit."""
    scene = state.scene
    if isinstance(scene, Replay):
        return len(scene.places)
    if not isinstance(scene, Puzzle):
        return 1
    count, waiting = 1, [(scene, False)]
    while waiting and count <= MOST_STATES:
        puzzle, shown = waiting.pop()
        position, choosing = puzzle.step.position, puzzle.open_line is not None
        helped = choosing and state.options.hints
        count += (shown or helped) + bool(puzzle.step.number)
        if choosing:
            count += sum(piece.color is position.turn for piece in position.pieces().values())
        if helped and isinstance(puzzle.suggestion(), Move):
            count += _SITUATIONS_OF_A_HINT
        firsts = dict.fromkeys(way[0] for way in puzzle.ways if way)
        for index, action in enumerate(list(firsts)[: None if choosing else 1]):
            if not (after := puzzle.advanced(action)).done:
                waiting.append((after, (shown or helped) and not index))
    return count


class Recorder:
    def __init__(self, state: State, *, whole_page: bool = False) -> None:
        self._first = App(state)
        self._situations: list[App] = []
        self._stances: dict[Hashable, int] = {}
        self._numbers: dict[str, int] = {}  # of situations, by their names, such as "3" or "3e2"
        self._pool = Pool()
        self._screens = Screens(self._pool, whole_page=whole_page)
        self._notices: dict[Hashable, int] = {}
        self._anywhere: dict[str, int] = {}  # the move list's buttons, which lead to the same place from any
        self._listed: dict[int, str] = {}  # those buttons, by the stance that they lead to

    def run(self) -> Work[dict[str, object]]:
        start = self._outcome(None, *settle(None, self._first, []))
        presses, inputs, weighed = [], [], set()
        for number, app in enumerate(self._situations):
            scene, done = app.state.scene, number / len(self._situations)
            if isinstance(scene, Exercise) and scene.line not in weighed:
                weighed.add(scene.line)
                yield from (done for _ in scene.weighing())
            row, tried = [], dict[Hashable, int]()
            for square, kind in enumerate(kinds_of_press(app.state)):
                if kind not in tried:
                    tried[kind] = self._try(app, Press(square), SQUARE_NAMES[square])
                    yield done
                row.append(tried[kind])
            presses.append(row)
            inputs.append((yield from self._other_inputs(app, number, done)))
        parts = {"start": start, "presses": presses, "inputs": inputs, "anywhere": self._anywhere}
        return parts | self._screens.stored() | {"situations": list(self._numbers), "pool": self._pool.values}

    def situations(self) -> dict[str, App]:
        return dict(zip(self._numbers, self._situations, strict=True))

    def identity(self, scene: Scene) -> Hashable:
        return scene.identity()

    def wanted(self, message: Message) -> bool:
        """Whether to record where this button, key or timer leads."""
        return True

    def _other_inputs(self, app: App, number: int, done: float) -> Work[dict[str, int]]:
        panels, rows = self._screens.controls(number)
        if not number:
            for key, message in _buttons(rows).items():
                after, effects = update(app, message)
                self._anywhere[key] = self._outcome(
                    None, replace(after, state=replace(after.state, sliding=False)), effects
                )
                self._listed[self._stance(after.state)] = key
                yield done
        messages = _buttons(panels) | _keys(app, typing="data-submit" in panels)
        inputs = {key: self._try(app, message) for key, message in messages.items() if self.wanted(message)}
        if _NOTHING_TYPED in inputs and app.state.selected is None:
            inputs["spellings"] = self._pool.add(_spellings(app.state))
        # From a neighbour, a button of the list slides the piece and tells the page of the move.
        neighbours = [self._pool.values[outcome].get("to") for outcome in inputs.values()]
        for target in (self._stance(app.state), *neighbours):
            if (key := self._listed.get(target, "")) and key not in inputs:
                inputs[key] = self._try(app, button_message(*key.split(" ")))
        return inputs

    def _try(self, app: App, message: Message, square: str = "") -> int:
        return self._outcome(app, *update(app, message), square)

    def _stance(self, state: State) -> int:
        key = (self.identity(state.scene), state.bottom, state.arrows, state.marks, state.choices)
        return self._stances.setdefault(key, len(self._stances))

    def _number(self, app: App, stance: int) -> int:
        state = app.state
        if (key := f"{stance}{_held(state)}") not in self._numbers:
            if len(self._situations) == MOST_STATES:
                raise MalformedError("too-many-states", limit=MOST_STATES)
            self._numbers[key] = len(self._situations)
            # With no cursor on the board: where the keyboard is, the player keeps to itself.
            calm = App(replace(state, notice=Notice(), sliding=False, cursor=-1, tally=Tally()))
            self._situations.append(calm)
            self._screens.add(calm)
        return self._numbers[key]

    def _outcome(self, before: App | None, app: App, effects: list[Effect], square: str = "") -> int:
        """What an input came to. Its squares are left open, so that many inputs share one outcome."""
        state, stance = app.state, self._stance(app.state)
        number, gaps = self._number(app, stance), (square, _held(before.state) if before else "")
        outcome: dict[str, object] = {} if before and self._stance(before.state) == stance else {"to": stance}
        if state.selected is not None:
            outcome["held"] = with_gaps(_held(state), *gaps)
        if before is None or state.notice is not before.state.notice:
            outcome["notice"] = notice = self._notice(app, gaps)
            if isinstance(state.scene, Exercise):
                self._screens.allow_for(number, notice)
        if state.sliding:
            outcome["motion"] = self._screens.difference(
                number, App(replace(state, notice=Notice(), cursor=-1))
            )
        if any(state.tally):
            outcome["tally"] = state.tally
        events = list(signals((before or self._first).state.scene, state.scene, Tally()))
        if events and not self._screens.whole_page:
            outcome["events"] = [event for event in events if before or event[0] == "end"]
        spoken = []
        for effect in effects:
            match effect:
                case Stop():
                    outcome["wait"] = 0
                case Wait(seconds, then) if self.wanted(then):
                    outcome["wait"] = seconds
                case Announce(phrases) if phrases:
                    spoken.append(self._pool.add(with_gaps(sentences(phrases), *gaps)))
                case Focus(selector, clear):
                    outcome["focus"] = [selector, clear]
        return self._pool.add(outcome | {"say": spoken} if spoken else outcome)

    def _notice(self, app: App, gaps: tuple[str, str]) -> int:
        state = app.state
        words = with_gaps(sentences(state.notice.phrases), *gaps)
        # With no words of its own it shows those of the scene.
        key = (words or self.identity(state.scene), state.notice.refusal)
        if key not in self._notices:
            markup = page.panels(state).notice
            self._notices[key] = self._pool.add(with_gaps(markup, *gaps) if words else str(markup))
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
        keys[_NOTHING_TYPED] = TypeMove("")
    return keys


def _spellings(state: State) -> dict[str, str]:
    """What may be typed, and the two presses that it comes to, with the picker's answer if it gives one."""
    line = state.scene.open_line
    if line is None:
        return {}
    spellings = {}
    for move in line.moves:
        squares, written = move.uci()[:4], line.game.san(move)
        choosing = len(line.forms(Move(move.from_square, move.to_square))) > 1
        settled = choosing and len(line.forms(move)) == 1
        spellings[written.translate(_MARKS)] = move.uci() if settled else squares
        spellings |= {written.partition("=")[0].translate(_MARKS): squares} if choosing else {}
    return spellings


def _held(state: State) -> str:
    return "" if state.selected is None else SQUARE_NAMES[state.selected]


def kinds_of_press(state: State) -> list[Hashable]:
    """For each square. Presses of one kind differ only in the square that the words name, so one is tried.

    With nothing in hand, a piece that cannot be picked up only tells how such a piece moves. With a piece in
    hand, every square that it could never reach is refused alike.
    """
    scene, held = state.scene, state.selected
    position = scene.step.position
    pieces, board = position.pieces(), board_at(position)
    movers = commanded(position) if scene.open_line or held is not None else ()
    prompt = sentences((scene.aim(),)) if isinstance(scene, Exercise) else ""

    def kind(square: int) -> Hashable:
        piece = pieces.get(square)
        if (
            (piece and piece.color in movers)
            or square in throne_squares(position.rules)
            or SQUARE_NAMES[square] in prompt
        ):
            return square
        if held is None:
            return piece and (piece if piece.color in greyed(position) else piece.role)
        return square if within_gait(board, held, square) else None

    return list(map(kind, range(64)))
