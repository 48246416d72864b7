"""Handling the board, the same in every scene: taps, drags, keys and typed moves."""

from collections.abc import Callable
from dataclasses import replace

from chaturanga import PASS, Action, Move
from chaturanga.app.board import messages
from chaturanga.app.board.effects import Focus
from chaturanga.app.board.line import Line
from chaturanga.app.board.narration import piece_description
from chaturanga.app.board.routes import Annotate
from chaturanga.app.board.state import Result, State, with_notice, with_refusal
from chaturanga.engine.refusals import piece_refusal
from chaturanga.game.game import board_of
from chaturanga.pgn.spelling import typed_action
from chaturanga.rules.errors import phrase_of
from chaturanga.rules.phrases import Phrase
from chaturanga.rules.vocabulary import SQUARE_NAMES
from chaturanga.svg.geometry import place, rows

# Plays what the person chose in the open line. An illegal action raises, and the shell tells them why.
Act = Callable[[State, Action], Result]


def update(state: State, message: messages.Message, act: Act | None = None) -> Result:
    """A feature ends with this, so a message that was meant for a scene that has gone is ignored here."""
    match message:
        case messages.Press(square):
            return _press(replace(state, cursor=square), square, act)
        case messages.Lift(square):
            return _pick_up(state, square), []
        case messages.Drop(origin, int(target)) if target != origin:
            state, effects = _attempt(replace(state, cursor=target), Move(origin, target), act)
            return replace(state, sliding=False), effects
        case messages.Drop(target=None) | messages.Release():
            return replace(state, selected=None), []
        case messages.MoveCursor(square, across, down):
            column, row = place(square, state.bottom)
            cursor = rows(state.bottom)[max(0, min(7, row + down))][max(0, min(7, column + across))]
            return replace(state, cursor=cursor), [Focus(f'[data-square="{SQUARE_NAMES[cursor]}"]')]
        case messages.ThrowDice():
            return _throw(state, act)
        case messages.PassTurn():
            return _attempt(state, PASS, act)
        case messages.TypeMove(text):
            return _type_move(state, text.strip(), act)
        case messages.Rotate():
            colors = state.scene.rules.colors
            bottom = colors[(colors.index(state.bottom) + 1) % len(colors)]
            return with_notice(
                replace(state, bottom=bottom), Phrase("{army} is at the bottom.", army=bottom)
            ), []
    return state, []


def _closed(state: State) -> Result:
    return with_refusal(state, *state.scene.why_closed()), []


def _attempt(state: State, action: Action, act: Act | None) -> Result:
    if act and state.scene.open_line:
        return act(state, action)
    if isinstance(action, Move) and state.variation_line:
        return state, [Annotate(action)]
    return _closed(state)


def _press(state: State, square: int, act: Act | None) -> Result:
    held, position = state.selected, state.scene.step.position
    if held == square:
        return replace(state, selected=None), []
    piece = position.piece_at(square)
    if held is None or (piece and piece.color is position.turn):
        return _pick_up(state, square), []
    return _attempt(state, Move(held, square), act)


def _pick_up(state: State, square: int) -> State:
    scene, line = state.scene, state.scene.open_line or state.variation_line
    piece = scene.step.position.piece_at(square)
    if piece is None:
        return replace(state, selected=None)
    about = piece_description(scene.rules, piece.role)
    if line is None or piece.color is not line.game.turn:
        return with_notice(replace(state, selected=None), about)
    # A piece that cannot move is still held, so that the next tap can be told exactly what is wrong.
    return with_notice(replace(state, selected=square), about, *_why_stuck(line, square))


def _why_stuck(line: Line, square: int) -> list[Phrase]:
    if any(move.from_square == square for move in line.moves):
        return []
    refusal = piece_refusal(board_of(line.game), square)
    return [phrase_of(refusal) if refusal else Phrase("It has no move now.")]


def _throw(state: State, act: Act | None) -> Result:
    line = state.scene.open_line
    if line is None:
        return _closed(state)
    return _attempt(state, state.scene.next_throw(), act) if line.last.position.dice_due else (state, [])


def _type_move(state: State, text: str, act: Act | None) -> Result:
    line = state.scene.open_line
    if line and line.last.position.dice_due:
        # Nobody types their own dice. Enter throws them, and whatever is typed waits for the result.
        return _throw(state, act)
    if not text:
        return with_notice(state, Phrase("Type a move such as e3, Nf3 or g1f3, or -- to pass.")), []
    if (line := line or state.variation_line) is None:
        return _closed(state)
    state, effects = _attempt(state, typed_action(line.game, text), act)
    return state, [*effects, Focus("[name=move]", clear=True)]
