"""Actions in short algebraic notation."""

import re

from chaturanga.engine.board import Board
from chaturanga.engine.codes import KINDS, PASS_CODE, PAWN, ROLES
from chaturanga.engine.moves import king_attacked, legal_moves
from chaturanga.engine.refusals import refusal, role_refusal, within_gait
from chaturanga.notation.actions import action_of, code_of, promotes, read_throw_or_pass, stripped
from chaturanga.notation.letters import FEN_ROLES, plain
from chaturanga.rules.actions import Action, Move
from chaturanga.rules.errors import AmbiguousError, IllegalError, MalformedError
from chaturanga.rules.phrases import any_of, either, excerpt
from chaturanga.rules.vocabulary import SQUARE_NAMES, SQUARES, Role

_MOVE = re.compile(
    "(?P<role>[KQBNRPEFAMG])?(?P<origin>[a-h]?[1-8]?)(?P<link>[-x:]?)(?P<target>[a-h][1-8]):?"
    r"(?:[=/(]?(?P<promotion>[KQBNRPEFAMGkqbnrfmg])\)?)?"
)
_CASTLING = re.compile("[O0o]-[O0o](-[O0o])?")


def write_san(board: Board, code: int) -> str:
    """The short form of an action that is legal on this board."""
    if code >= PASS_CODE:
        return "--" if code == PASS_CODE else action_of(board, code).uci()
    origin, target = code & 63, code >> 6
    kind, capture = board.cells[origin] & 7, "x" if board.cells[target] else ""
    if kind != PAWN:
        start = ROLES[kind].value + _distinction(board, code)
    elif capture:
        # Two pawns that run along ranks can capture on one square from the same file.
        along_ranks = board.rules.armies[board.turn].heading[0] != 0
        start = SQUARE_NAMES[origin] if along_ranks else SQUARE_NAMES[origin][0]
    else:
        start = ""
    promotion = "=" + board.rules.promotion.value if promotes(board, code) else ""
    return start + capture + SQUARE_NAMES[target] + promotion + _check_mark(board, code)


def _distinction(board: Board, move: int) -> str:
    origin, target, cells = move & 63, move >> 6, board.cells
    if cells.count(cells[origin]) == 1:
        return ""
    rivals = [
        SQUARE_NAMES[other & 63]
        for other in legal_moves(board)
        if other >> 6 == target and other != move and cells[other & 63] == cells[origin]
    ]
    name = SQUARE_NAMES[origin]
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
    if other := read_throw_or_pass(text):
        return other
    parts = _MOVE.fullmatch(text)
    if parts is None:
        if _CASTLING.fullmatch(text):
            raise IllegalError("castling")
        raise MalformedError("not-an-action", text=excerpt(written))
    target = SQUARES[parts["target"]]
    promotion = FEN_ROLES[parts["promotion"].upper()] if parts["promotion"] else None
    role = FEN_ROLES[parts["role"]] if parts["role"] else None
    if parts["origin"] in SQUARES:
        origin = SQUARES[parts["origin"]]
        if role and board.cells[origin] and board.cells[origin] & 7 != KINDS[role]:
            raise IllegalError("wrong-role", square=parts["origin"], role=any_of((role,)))
        return Move(origin, target, promotion)
    role = role or Role.PAWN
    piece = board.turn * 8 + KINDS[role]
    origins = [s for s, cell in enumerate(board.cells) if cell == piece and parts["origin"] in SQUARE_NAMES[s]]
    if role is Role.PAWN:
        capture = parts["link"] in ("x", ":")
        if capture or not parts["origin"]:
            origins = [origin for origin in origins if _is_diagonal(origin, target) == capture]
    moves = [Move(origin, target, promotion) for origin in origins if origin + 64 * target in open_actions]
    if len(moves) > 1:
        candidates = [f"{write_san(board, code_of(move))} ({move.uci()})" for move in moves]
        raise AmbiguousError("ambiguous-move", text=excerpt(written), candidates=either(*candidates))
    if not moves:
        raise _why_none(board, role, origins, target)
    return moves[0]


def _is_diagonal(origin: int, target: int) -> bool:
    return origin % 8 != target % 8 and origin // 8 != target // 8


def _why_none(board: Board, role: Role, origins: list[int], target: int) -> IllegalError:
    if forbidden := role_refusal(board, role):
        return forbidden
    likely = [origin for origin in origins if within_gait(board, origin, target)]
    if likely:
        return refusal(board, min(likely, key=lambda origin: abs(origin - target)) + 64 * target)
    mover = board.rules.colors[board.turn]
    return IllegalError("no-such-move", role=role, mover=mover, target=SQUARE_NAMES[target])
