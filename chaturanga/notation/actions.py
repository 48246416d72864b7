"""Between the engine's codes, the public actions, and their long form."""

import re
from collections.abc import Iterable

from chaturanga.engine.board import Board
from chaturanga.engine.codes import PASS_CODE, THROW_CODES, THROWS
from chaturanga.notation.letters import FEN_ROLES
from chaturanga.rules.actions import PASS, Action, Move, Pass, Throw
from chaturanga.rules.errors import IllegalError, MalformedError
from chaturanga.rules.phrases import excerpt
from chaturanga.rules.vocabulary import SQUARES, Role

_LONG_MOVE = re.compile("([a-h][1-8])([a-h][1-8])([kqbnrpf])?")
_THROW = re.compile("([0-9]{1,9}):")


def promotes(board: Board, move: int) -> bool:
    piece = board.cells[move & 63]
    return piece != 0 and board.tables.arrival[piece][move >> 6] != piece


def action_of(board: Board, code: int) -> Action:
    return Throw(THROWS[code]) if code in THROWS else choice_of(board, code)


def actions_of(board: Board, codes: Iterable[int]) -> tuple[Action, ...]:
    """A line of play from this position."""
    board, actions = board.copy(), []
    for code in codes:
        actions.append(action_of(board, code))
        board.push(code)
    return tuple(actions)


def choice_of(board: Board, code: int) -> Move | Pass:
    if code == PASS_CODE:
        return PASS
    return Move(code & 63, code >> 6, board.rules.promotion if promotes(board, code) else None)


def code_of(action: Action) -> int:
    if isinstance(action, Move):
        return action.from_square + 64 * action.to_square
    if isinstance(action, Throw):
        return THROW_CODES[action.faces]
    if isinstance(action, Pass):
        return PASS_CODE
    raise MalformedError("not-an-action", text=excerpt(repr(action)))


def check_promotion(board: Board, move: int, role: Role | None) -> None:
    """A promotion may go unsaid, since there is no choice, but it may not be said wrongly."""
    if role is not None and not promotes(board, move):
        raise IllegalError("no-promotion")
    if role not in (None, board.rules.promotion):
        raise IllegalError("promotion-role")


def stripped(text: str) -> str:
    if not isinstance(text, str):
        raise MalformedError("not-text", kind=type(text).__name__)
    return text.strip()


def read_throw_or_pass(text: str) -> Throw | Pass | None:
    if text in ("0000", "--"):
        return PASS
    if throw := _THROW.fullmatch(text):
        faces = tuple(sorted(map(int, throw[1])))
        if faces not in THROW_CODES:
            raise MalformedError("not-a-throw", text=text)
        return Throw(faces)
    return None


def read_long(text: str) -> Action:
    text = stripped(text)
    if move := _LONG_MOVE.fullmatch(text.lower()):
        return Move(SQUARES[move[1]], SQUARES[move[2]], FEN_ROLES[move[3].upper()] if move[3] else None)
    if other := read_throw_or_pass(text):
        return other
    raise MalformedError("not-an-action", text=excerpt(text))
