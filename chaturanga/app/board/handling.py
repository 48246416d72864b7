"""Handling the board, the same in every scene: taps, drags, keys and typed moves."""

from collections.abc import Callable
from dataclasses import replace

from chaturanga import PASS, Action, Move
from chaturanga.app.board import messages
from chaturanga.app.board.effects import Focus
from chaturanga.app.board.line import Line
from chaturanga.app.board.narration import square_description, what_to_choose
from chaturanga.app.board.routes import Annotate
from chaturanga.app.board.state import Picker, Result, State, with_notice, with_refusal
from chaturanga.engine.refusals import piece_refusal
from chaturanga.game.armies import commanded
from chaturanga.game.game import board_of
from chaturanga.pgn.spelling import typed_action
from chaturanga.rules.errors import AmbiguousError, phrase_of
from chaturanga.rules.phrases import Phrase
from chaturanga.rules.vocabulary import SQUARE_NAMES
from chaturanga.svg.geometry import place, rows

# Plays what the person chose in the open line. An illegal action raises, and the shell tells them why.
Act = Callable[[State, Action], Result]
_TO_THE_FIELD = Focus("[name=move]", clear=True)


def update(state: State, message: messages.Message, act: Act | None = None) -> Result:
    """A feature ends with this, so a message that was meant for a scene that has gone is ignored here."""
    match message:
        case messages.Press(square):
            return _press(replace(state, cursor=square), square, act)
        case messages.Lift(square):
            return _pick_up(_put_down(state), square), []
        case messages.Drop(origin, int(target)) if target != origin:
            state, effects = _attempt(replace(state, cursor=target), Move(origin, target), act)
            return replace(state, sliding=False), effects
        case messages.Choose(text) if chosen := [move for move in state.choices if move.uci() == text]:
            after, effects = _play(_put_down(state), chosen[0], act)
            return after, [*effects, *_back_to_typing(state)]
        case messages.Release() if state.choices:
            return with_notice(_put_down(state)), _back_to_typing(state)
        case messages.Drop(target=None) | messages.Release():
            return _put_down(state), []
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


def _put_down(state: State) -> State:
    return replace(state, selected=None, picker=Picker())


def _back_to_typing(state: State) -> list[Focus]:
    return [_TO_THE_FIELD] * state.picker.typed


def _attempt(state: State, action: Action, act: Act | None, *, typed: bool = False) -> Result:
    line = (state.scene.open_line if act else None) or state.variation_line
    forms = line.forms(action) if line and isinstance(action, Move) else ()
    if len(forms) < 2:
        after, effects = _play(state, action, act)
        return after, [*effects, *[_TO_THE_FIELD] * typed]
    state = replace(state, selected=forms[0].from_square, picker=Picker(forms, typed))
    return with_notice(state, *what_to_choose(forms)), [Focus(".picker button")]


def _play(state: State, action: Action, act: Act | None) -> Result:
    if act and state.scene.open_line:
        return act(state, action)
    if isinstance(action, Move) and state.variation_line:
        return state, [Annotate(action)]
    return _closed(state)


def _press(state: State, square: int, act: Act | None) -> Result:
    held, position = state.selected, state.scene.step.position
    piece = position.piece_at(square)
    if held != square and (held is None or (piece and piece.color in commanded(position))):
        return _pick_up(_put_down(state), square), []
    if state.choices:
        # A second tap on the target leaves the picker open. A tap beside it plays nothing.
        return (state if square == state.choices[0].to_square else with_notice(_put_down(state))), []
    if held is None or held == square:
        return _put_down(state), []
    return _attempt(state, Move(held, square), act)


def _pick_up(state: State, square: int) -> State:
    position, line = state.scene.step.position, state.scene.open_line or state.variation_line
    piece, about = position.piece_at(square), square_description(position, square)
    if line is None or piece is None or piece.color not in commanded(position):
        return with_notice(state, *about) if about else state
    # A piece that cannot move is still held, so that the next tap can be told exactly what is wrong.
    return with_notice(replace(state, selected=square), *about, *_why_stuck(line, square))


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
    try:
        action = typed_action(line.game, text)
    except AmbiguousError as error:
        # A move that lacks only its promotion goes to the picker.
        if not isinstance(unsettled := error.arguments.get("move"), Move):
            raise
        action = unsettled
    return _attempt(state, action, act, typed=True)
