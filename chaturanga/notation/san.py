"""Actions in short algebraic notation."""

import re

from chaturanga.engine.board import Board
from chaturanga.engine.codes import EXCHANGE, KINDS, PASS_CODE, PAWN, ROLES, target_of
from chaturanga.engine.moves import king_attacked, legal_moves
from chaturanga.engine.refusals import refusal, role_refusal, within_gait
from chaturanga.notation.actions import (
    action_of,
    choice_of,
    forms_of,
    promotion_of,
    read_other_than_move,
    stripped,
)
from chaturanga.notation.letters import FEN_ROLES, plain
from chaturanga.rules.actions import Action, Move
from chaturanga.rules.errors import AmbiguousError, IllegalError, MalformedError
from chaturanga.rules.phrases import any_of, either, excerpt
from chaturanga.rules.vocabulary import SQUARE_NAMES, SQUARES, Role

_MOVE = re.compile(
    "(?P<role>[KQBNRPEFAMG])?(?P<origin>[a-h]?[1-8]?)(?P<link>[-x:]?)(?P<target>[a-h][1-8]):?"
    r"(?:[=/(]?(?P<promotion>[KQBNRPEFAMGkqbnrfmg])\)?)?(?P<exchange>=[Xx]|x)?"
)
_CASTLING = re.compile("[O0o]-[O0o](-[O0o])?")


def write_san(board: Board, code: int) -> str:
    """The short form of an action that is legal on this board."""
    if code >= PASS_CODE:
        return "--" if code == PASS_CODE else action_of(board, code).uci()
    origin, target = code & 63, target_of(code)
    kind, capture = board.cells[origin] & 7, "x" if board.cells[target] else ""
    start = (
        _pawn_start(board, origin, target)
        if kind == PAWN
        else ROLES[kind].value + _distinction(board, origin, target)
    )
    role = promotion_of(board, code)
    suffix = ("=" + role.value if role else "") + ("=X" if code >= EXCHANGE else "")
    return start + capture + SQUARE_NAMES[target] + suffix + _check_mark(board, code)


def _rivals(board: Board, origin: int, target: int) -> list[str]:
    """Where other pieces of the same role stand that could make a move to this square."""
    cells, kind = board.cells, board.cells[origin] & 7
    if sum(cells.count(seat * 8 + kind) for seat in board.commanded(board.turn)) == 1:
        return []
    origins = (move & 63 for move in legal_moves(board) if target_of(move) == target)
    return [SQUARE_NAMES[other] for other in origins if other != origin and cells[other] & 7 == kind]


def _pawn_start(board: Board, origin: int, target: int) -> str:
    name = SQUARE_NAMES[origin]
    if not board.cells[target]:
        # Pawns of joined armies walk toward each other.
        return name if board.joined(board.turn) and _rivals(board, origin, target) else ""
    # Two pawns that run along ranks can capture on one square from the same file, and so can those.
    along_ranks = board.rules.armies[board.turn].heading[0] != 0
    opposed = board.joined(board.turn) and any(rival[0] == name[0] for rival in _rivals(board, origin, target))
    return name if along_ranks or opposed else name[0]


def _distinction(board: Board, origin: int, target: int) -> str:
    rivals, name = _rivals(board, origin, target), SQUARE_NAMES[origin]
    if not rivals:
        return ""
    return next((part for part in name if not any(part in rival for rival in rivals)), name)


def _check_mark(board: Board, move: int) -> str:
    if not board.tables.checkmate:
        return ""
    mover = board.turn
    board.push(move)
    mark = ("+" if legal_moves(board) else "#") if king_attacked(board, 1 - mover) else ""
    board.pop()
    return mark


def read_san(board: Board, text: str, open_actions: list[int]) -> Action:
    """The action meant. A move that comes back may still be illegal, but it is the only candidate."""
    written = stripped(text)
    text = plain(written).rstrip("+#!?")
    if other := read_other_than_move(text):
        return other
    parts = _MOVE.fullmatch(text)
    if parts is None:
        if _CASTLING.fullmatch(text):
            raise IllegalError("castling")
        raise MalformedError("not-an-action", text=excerpt(written))
    target = SQUARES[parts["target"]]
    promotion = FEN_ROLES[parts["promotion"].upper()] if parts["promotion"] else None
    exchange = bool(parts["exchange"])
    role = FEN_ROLES[parts["role"]] if parts["role"] else None
    if parts["origin"] in SQUARES:
        origin = SQUARES[parts["origin"]]
        if role and board.cells[origin] and board.cells[origin] & 7 != KINDS[role]:
            raise IllegalError("wrong-role", square=parts["origin"], role=any_of([board.rules.figure(role)]))
        return Move(origin, target, promotion, exchange)
    role = role or Role.PAWN
    pieces = [seat * 8 + KINDS[role] for seat in board.commanded(board.turn)]
    origins = [s for s, cell in enumerate(board.cells) if cell in pieces and parts["origin"] in SQUARE_NAMES[s]]
    if role is Role.PAWN:
        capture = parts["link"] in ("x", ":")
        if capture or not parts["origin"]:
            origins = [origin for origin in origins if _is_diagonal(origin, target) == capture]
    moves = [forms[0] for origin in origins if (forms := forms_of(board, origin + 64 * target, open_actions))]
    if len(moves) > 1:
        candidates = [f"{write_san(board, move)} ({choice_of(board, move).uci()})" for move in moves]
        raise AmbiguousError("ambiguous-move", text=excerpt(written), candidates=either(*candidates))
    if not moves:
        raise _why_none(board, role, origins, target)
    return Move(moves[0] & 63, target, promotion, exchange)


def _is_diagonal(origin: int, target: int) -> bool:
    return origin % 8 != target % 8 and origin // 8 != target // 8


def _why_none(board: Board, role: Role, origins: list[int], target: int) -> IllegalError:
    if forbidden := role_refusal(board, role):
        return forbidden
    likely = [origin for origin in origins if within_gait(board, origin, target)]
    if likely:
        return refusal(board, min(likely, key=lambda origin: abs(origin - target)) + 64 * target)
    mover = board.rules.colors[board.turn]
    return IllegalError(
        "no-such-move", role=role, piece=board.rules.figure(role), mover=mover, target=SQUARE_NAMES[target]
    )
