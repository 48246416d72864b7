"""What the alpha-beta search leaves out or searches less deeply, with the margins that it goes by.

Margins are in hundredths of a pawn and depths in plies. `static` is a position's score without any search,
`improving` says that it is no worse than on the mover's last turn, and `narrow` that the search asks only
whether the score reaches beta.
"""

from collections.abc import Sequence
from math import log

from chaturanga.ai.move_order import EVEN_TRADE
from chaturanga.engine.board import Board
from chaturanga.engine.moves import attacked

DEEPEST = 60
UNGUIDED_DEPTH = 4  # from here, a full search with no move to try first would be mostly waste

# Whole positions

_AHEAD_DEPTH, _AHEAD_PER_PLY, _AHEAD_IF_IMPROVING = 6, 42, 30
_BEHIND_MARGIN = 110
_NULL_DEPTH, _NULL_MEN = 2, 4
_NULL_REDUCTION, _NULL_DEPTH_PER_PLY, _NULL_LEAD_PER_PLY, _NULL_PLIES_FOR_LEAD = 4, 4, 40, 2


def far_ahead(static: int, beta: int, depth: int, improving: bool) -> bool:
    """Reverse futility: the lead is more than the plies that remain are likely to undo."""
    return depth <= _AHEAD_DEPTH and static - _AHEAD_PER_PLY * depth + _AHEAD_IF_IMPROVING * improving >= beta


def far_behind(static: int, alpha: int, depth: int) -> bool:
    """Razoring: on the last ply only a capture could make up the loss."""
    return depth == 1 and static + _BEHIND_MARGIN <= alpha


def null_move_depth(lead: int, depth: int, men: int) -> int | None:
    """How deeply to test whether a lead over beta survives a pass, or None if that is not worth testing."""
    if lead < 0 or depth < _NULL_DEPTH or men < _NULL_MEN:
        return None
    for_lead = min(_NULL_PLIES_FOR_LEAD, lead // _NULL_LEAD_PER_PLY)
    return depth - _NULL_REDUCTION - depth // _NULL_DEPTH_PER_PLY - for_lead


# Quiet moves and losing captures

_MOVES_AT_ANY_DEPTH, _MOVES_FOR_A_WIDE_WINDOW = 5, 2
_REDUCTION_BASE, _REDUCTION_DIVISOR, _LATEST = 0.85, 1.8, 63
_ABOVE_ZERO = 0.01  # so that depth 0 has a logarithm
_REDUCTIONS = [
    [
        int(_REDUCTION_BASE + log(depth + _ABOVE_ZERO) * log(n + 1) / _REDUCTION_DIVISOR)
        for n in range(_LATEST + 1)
    ]
    for depth in range(2 * DEEPEST)
]
_POOR_RANK, _GOOD_RANK = -20, 40
_FULL_ROOT_MOVES = 3
_FUTILE_DEPTH, _FUTILE_MARGIN, _FUTILE_PER_PLY = 5, 32, 34
_GIFT_DEPTH, _CHECKING_GIFT_DEPTH, _GIFT_MARGIN = 3, 2, 100


def moves_worth_trying(depth: int, improving: bool, narrow: bool) -> int:
    """Late move pruning: after so many, only checks are tried."""
    count = (_MOVES_AT_ANY_DEPTH + depth * depth) * (1 + improving) // 2 - 1
    return count if narrow else count + _MOVES_FOR_A_WIDE_WINDOW


def reduction(depth: int, seen: int, rank: int, improving: bool, narrow: bool) -> int:
    """Late move reduction: the plies to take off the first look at a move. It may be below zero."""
    usual = _REDUCTIONS[depth][seen if seen < _LATEST else _LATEST]
    return usual + (not improving) + (rank < _POOR_RANK) - (rank > _GOOD_RANK) - (not narrow)


def root_reduction(depth: int, index: int) -> int:
    if index < _FULL_ROOT_MOVES:
        return 0
    return max(0, min(_REDUCTIONS[depth][min(index, _LATEST)] - 1, depth - 2))


def futile(static: int, alpha: int, left: int) -> bool:
    """Whether a quiet move is unlikely to reach alpha in the plies that are left after it."""
    return left < _FUTILE_DEPTH and static + _FUTILE_MARGIN + _FUTILE_PER_PLY * left <= alpha


def gives_away(board: Board, values: Sequence[int], move: int, left: int, checking: int) -> bool:
    """Whether a much cheaper piece can leap on this one, with too few plies left for a sacrifice to pay."""
    if left >= (_CHECKING_GIFT_DEPTH if checking else _GIFT_DEPTH):
        return False
    cells = board.cells
    stake = values[cells[move & 63]] - values[cells[move >> 6]] - _GIFT_MARGIN
    if stake > _GIFT_MARGIN:
        for origin, attackers in board.tables.threats[board.turn][move >> 6].leapers:
            if cells[origin] in attackers and values[cells[origin]] < stake:
                return True
    return False


def line_is_clear(board: Board, move: int, king: int) -> bool:
    """For a piece that will sight the king: whether nothing stands between, so that it checks."""
    cells, target = board.cells, move >> 6
    if not board.tables.reach[cells[move & 63]][target][1]:
        return True
    step = abs(target - king) // max(abs(target % 8 - king % 8), abs(target // 8 - king // 8))
    return not any(cells[min(target, king) + step : max(target, king) : step])


# Captures past the last ply

FEW_MEN = 2  # against so few, any capture may lead to a bare king, so none is left out
_CAPTURE_MARGIN = 70


def poor_capture(board: Board, values: Sequence[int], move: int, shortfall: int) -> bool:
    """Whether it wins too little to make up the shortfall from alpha, or loses the piece for a lesser one."""
    cells = board.cells
    gain = values[cells[move >> 6]]
    return gain + _CAPTURE_MARGIN <= shortfall or (
        values[cells[move & 63]] > gain + EVEN_TRADE
        and attacked(cells, board.tables.threats[board.turn][move >> 6])
    )
