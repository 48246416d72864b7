"""Between the engine's codes, the public actions, and their long form."""

import re
from collections.abc import Iterable

from chaturanga.engine.board import Board
from chaturanga.engine.codes import (
    EXCHANGE,
    KINDS,
    PASS_CODE,
    PLAIN_MOVES,
    RETIRE_CODE,
    ROLES,
    THROW_CODES,
    THROWS,
    target_of,
)
from chaturanga.engine.refusals import refusal
from chaturanga.notation.letters import FEN_ROLES
from chaturanga.rules.actions import PASS, RETIRE, Action, Move, Pass, Retire, Throw
from chaturanga.rules.errors import AmbiguousError, IllegalError, MalformedError
from chaturanga.rules.phrases import any_of, excerpt
from chaturanga.rules.vocabulary import SQUARES, Role

_LONG_MOVE = re.compile("([a-h][1-8])([a-h][1-8])([kqbnrpf])?(x)?")
_THROW = re.compile("([0-9]{1,9}):")


def promotion_of(board: Board, move: int) -> Role | None:
    if target_of(move) not in board.tables.far_edge[board.cells[move & 63]]:
        return None
    return ROLES.get(move // PLAIN_MOVES & 7) or board.rules.promotion.always


def action_of(board: Board, code: int) -> Action:
    if code == RETIRE_CODE:
        return RETIRE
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
    return Move(code & 63, target_of(code), promotion_of(board, code), code >= EXCHANGE)


def code_of(action: Action) -> int:
    """Of a move, only its squares: `legal_code` gives all that it needs to be played."""
    if isinstance(action, Move):
        return action.from_square + 64 * action.to_square
    if isinstance(action, Throw):
        return THROW_CODES[action.faces]
    if isinstance(action, Pass | Retire):
        return PASS_CODE if isinstance(action, Pass) else RETIRE_CODE
    raise MalformedError("not-an-action", text=excerpt(repr(action)))


def played_code(board: Board, action: Action) -> int:
    """Of an action as a history keeps it, which is known to be legal here."""
    code = code_of(action)
    if isinstance(action, Move) and action.promotion and not board.rules.promotion.always:
        code += PLAIN_MOVES * KINDS[action.promotion]
    return code + EXCHANGE * (isinstance(action, Move) and action.exchange)


def forms_of(board: Board, plain: int, open_actions: list[int]) -> list[int]:
    """The open moves between the same two squares."""
    if board.tables.has_choices:
        return [code for code in open_actions if code < PASS_CODE and code % PLAIN_MOVES == plain]
    return [plain] if plain in open_actions else []


def legal_code(board: Board, action: Action, open_actions: list[int]) -> int:
    """A promotion may go unsaid where there is no choice, but it may not be said wrongly."""
    code = code_of(action)
    if not isinstance(action, Move):
        if code in open_actions or (code == RETIRE_CODE and board.rules.retiring):
            return code
        raise refusal(board, code)
    forms = forms_of(board, code, open_actions)
    if not forms:
        raise refusal(board, code)
    roles = dict.fromkeys(role for form in forms if (role := promotion_of(board, form)))
    if action.promotion and not roles:
        raise IllegalError("no-promotion")
    if action.promotion not in roles and (action.promotion or len(roles) > 1):
        pieces = any_of(map(board.rules.figure, roles))
        if action.promotion:
            raise IllegalError("promotion-role", pieces=pieces)
        raise AmbiguousError("promotion-choice", pieces=pieces, move=action)
    for form in forms:
        if action.promotion in (None, promotion_of(board, form)) and (form >= EXCHANGE) == action.exchange:
            return form
    raise IllegalError("no-exchange")


def stripped(text: str) -> str:
    if not isinstance(text, str):
        raise MalformedError("not-text", kind=type(text).__name__)
    return text.strip()


def read_other_than_move(text: str) -> Throw | Pass | Retire | None:
    if text.lower() == "retire":
        return RETIRE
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
        promotion = FEN_ROLES[move[3].upper()] if move[3] else None
        return Move(SQUARES[move[1]], SQUARES[move[2]], promotion, bool(move[4]))
    if other := read_other_than_move(text):
        return other
    raise MalformedError("not-an-action", text=excerpt(text))
