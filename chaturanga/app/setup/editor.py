"""Setting up a position by hand."""

from dataclasses import dataclass, replace
from functools import cached_property

from chaturanga import Ruleset
from chaturanga.app.board import handling
from chaturanga.app.board.effects import Effect, ShowAddress
from chaturanga.app.board.line import Step, first_step
from chaturanga.app.board.links import address_of
from chaturanga.app.board.messages import Drop, Form, Message, Press, Redo, Undo
from chaturanga.app.board.narration import piece_name, verdict
from chaturanga.app.board.scene import Scene, Still
from chaturanga.app.board.state import Result, State, with_notice, with_scene
from chaturanga.app.board.widgets.rules_form import chosen_rules
from chaturanga.engine.codes import KING, piece_of
from chaturanga.engine.setup import Marks, Setup, plain_setup, starting_setup
from chaturanga.engine.validity import faults
from chaturanga.game.position import Position, board_at, setup_of
from chaturanga.notation.fen import read_fen
from chaturanga.notation.letters import plain
from chaturanga.rules.errors import IllegalError, MalformedError, phrase_of
from chaturanga.rules.phrases import Phrase, excerpt
from chaturanga.rules.vocabulary import SQUARE_NAMES, Role, Termination


@dataclass(frozen=True, eq=False)
class Editor(Still):
    brush: int | None = None  # the cell that a tap puts down; with none, taps move pieces
    past: tuple[Step, ...] = ()
    future: tuple[Step, ...] = ()  # the next to be redone is last

    kind = "editor"
    embed_modes = ("diagram", "play", "puzzle")

    @property
    def setup(self) -> Setup:
        return setup_of(self.shown.position)

    @cached_property
    def trouble(self) -> tuple[Phrase, ...]:
        """Why nobody can play from here: the position is unsound, or already an ending."""
        if unsound := tuple(map(phrase_of, faults(board_at(self.shown.position)))):
            return unsound
        game = self.line_so_far().game
        outcome = game.outcome()
        if outcome and outcome.termination is Termination.KING_CAPTURED:
            (loser,) = set(self.rules.colors) - outcome.winners
            return (phrase_of(IllegalError("no-king", army=loser)),)
        return (verdict(game, outcome),) if outcome else ()

    def prompts(self) -> tuple[Phrase, ...]:
        return self.trouble

    def playable(self) -> bool:
        return not self.trouble

    def saving_effects(self, before: Scene | None) -> list[Effect]:
        return [ShowAddress(address_of(self.link_fields()))] if before else []


class PickBrush(Message):
    cell: int | None = None  # as the engine numbers pieces. The empty cell erases; with none, taps move pieces


class Clear(Message): ...


class ResetArmies(Message): ...


class Configure(Message):
    form: Form  # the ruleset, its options and the player to move


class ReadFen(Message):
    fen: str


class SetPoints(Message):
    form: Form  # by each army's name


class ToggleThrone(Message):
    pair: int  # four times the winner's seat, plus the seat of the throne


class ToggleReturned(Message):
    seat: int


class ToggleOut(Message):
    seat: int


def begin(state: State, position: Position | None) -> State:
    """By default from the position on the board."""
    setup = setup_of(state.scene.step.position)._replace(dice=(), clock=0)
    return with_scene(state, Editor(first_step(position or Position(state.scene.rules, setup))))


def update(state: State, scene: Editor, message: Message) -> Result:
    rules, cells, marks = scene.rules, scene.setup.cells, scene.setup.marks
    match message:
        case Press(square):
            return _press(replace(state, cursor=square), scene, square), []
        case Drop(origin, target) if target != origin:
            return _put(state, scene, {origin: 0} | ({} if target is None else {target: cells[origin]})), []
        case Undo() if scene.past:
            return _with_editor(
                state, scene, Editor(scene.past[-1], scene.brush, scene.past[:-1], (*scene.future, scene.shown))
            ), []
        case Redo() if scene.future:
            return _with_editor(
                state,
                scene,
                Editor(scene.future[-1], scene.brush, (*scene.past, scene.shown), scene.future[:-1]),
            ), []
        case PickBrush(cell):
            return replace(state, scene=replace(scene, brush=cell), selected=None), []
        case Clear():
            return _showing(state, scene, Position(rules, plain_setup(rules, bytes(64)))), []
        case ResetArmies():
            return _showing(state, scene, Position(rules, starting_setup(rules))), []
        case Configure(form):
            return _configured(state, scene, chosen_rules(form), form["turn"]), []
        case ReadFen(fen):
            notes: list[Phrase] = []
            return with_notice(_showing(state, scene, Position(rules, read_fen(rules, fen, notes))), *notes), []
        case SetPoints(form) if rules.scoring:
            points = tuple(_points(form.get(color.value, "")) for color in rules.colors)
            return _showing(state, scene, Position(rules, scene.setup._replace(points=points))), []
        case ToggleThrone(pair) if rules.thrones:
            return _marked(state, scene, marks._replace(thrones=marks.thrones ^ {divmod(pair, 4)})), []
        case ToggleReturned(seat) if rules.returns:
            return _marked(state, scene, marks._replace(returned=marks.returned ^ {seat})), []
        case ToggleOut(seat) if rules.retiring:
            return _marked(state, scene, marks._replace(retired=marks.retired ^ {seat})), []
    return handling.update(state, message)


def _points(text: str) -> int:
    digits = plain(text).strip() or "0"
    if not digits.isdecimal() or len(digits) > 9:
        raise MalformedError("not-points", text=excerpt(text))
    return int(digits)


def _marked(state: State, scene: Editor, marks: Marks) -> State:
    return _showing(state, scene, Position(scene.rules, scene.setup._replace(marks=marks)))


def _showing(state: State, scene: Editor, position: Position) -> State:
    if position == scene.shown.position:
        return with_notice(replace(state, selected=None))
    return _with_editor(state, scene, Editor(first_step(position), scene.brush, (*scene.past, scene.shown)))


def _with_editor(state: State, before: Editor, scene: Editor) -> State:
    """With other armies, the brush and the side at the bottom mean nothing."""
    if scene.rules.colors != before.rules.colors:
        return with_scene(state, replace(scene, brush=None))
    if scene.brush and piece_of(scene.rules, scene.brush).role not in scene.rules.roles:
        scene = replace(scene, brush=None)
    return with_notice(replace(state, scene=scene))


def _press(state: State, scene: Editor, square: int) -> State:
    cells, held = scene.setup.cells, state.selected
    if scene.brush is not None:
        return _put(state, scene, {square: 0 if cells[square] == scene.brush else scene.brush})
    if held is None or held == square:
        return replace(state, selected=square if cells[square] and held is None else None)
    return _put(state, scene, {held: 0, square: cells[held]})


def _put(state: State, scene: Editor, changes: dict[int, int]) -> State:
    cells = bytes(changes.get(square, cell) for square, cell in enumerate(scene.setup.cells))
    # An army with no king is out as it is, and a FEN may not say so twice.
    retired = frozenset(seat for seat in scene.setup.marks.retired if seat * 8 + KING in cells)
    setup = scene.setup._replace(cells=cells, dice=(), marks=scene.setup.marks._replace(retired=retired))
    if scene.brush and piece_of(scene.rules, scene.brush).role is Role.KING:
        # The king may be one that was counted as captured.
        setup = setup._replace(kings_taken=plain_setup(scene.rules, cells).kings_taken)
    position, square = Position(scene.rules, setup), list(changes)[-1]
    state, piece, name = _showing(state, scene, position), position.piece_at(square), SQUARE_NAMES[square]
    if piece:
        return with_notice(
            state, Phrase("{piece} on {square}.", piece=piece_name(scene.rules, piece), square=name)
        )
    return with_notice(state, Phrase("{square} is empty.", square=name))


def _configured(state: State, scene: Editor, rules: Ruleset, turn: str) -> State:
    """The pieces stay if they can."""
    if rules.colors != scene.rules.colors:
        return _showing(state, scene, Position(rules, starting_setup(rules)))
    untouched = scene.setup.cells == starting_setup(scene.rules).cells
    setup = starting_setup(rules) if untouched else plain_setup(rules, scene.setup.cells)
    if rules.name == scene.rules.name:
        setup = scene.setup._replace(dice=())
    return _showing(state, scene, Position(rules, setup._replace(turn=rules.seat(turn))))
