"""Which moves the alpha-beta search tries first, and what it learns of that as it goes."""

from chaturanga.ai.values import piece_values
from chaturanga.engine.board import Board
from chaturanga.engine.codes import PLAIN_MOVES
from chaturanga.engine.moves import attacked, piece_moves

NO_MOVE = -1
# The ranks of the table's move, of the captures that lose nothing, and of the last refutation at this ply.
_FIRST, GOOD_CAPTURE, _KILLER = 1 << 30, 1 << 24, 1 << 22
EVEN_TRADE = 50  # a piece that is worth at most this much more than its victim risks nothing
# Captures go by the greatest victim, and then by the least attacker.
_VICTIM_WEIGHT, _ATTACKER_DIVISOR = 16, 8
_LOSS_DIVISOR = 8  # brings a losing capture to the scale of the quiet moves
_BONUS_PER_SQUARED_PLY, _GREATEST_BONUS = 3, 40
_HISTORY_LIMIT = 200
_REPLY_WEIGHT, _REPLY_QUARTERS_KEPT = 3, 3
_NO_REPLIES: dict[int, int] = {}


class MoveOrder:
    def __init__(self, board: Board, placement: list[list[int]], plies: int) -> None:
        self._board, self._values, self._placement = board, piece_values(board.rules), placement
        self._moves: dict[bytes, list[int]] = {}
        self._history = [[0] * PLAIN_MOVES, [0] * PLAIN_MOVES]  # how well each quiet move has done, by seat
        self._replies: dict[int, dict[int, int]] = {}  # the same, as a reply to each move
        self._killers = [NO_MOVE] * plies

    def ranked(self, first: int, ply: int, last: int) -> list[tuple[int, int]]:
        """Every move with its rank, best first. `last` is the move that led here."""
        board, values, placement = self._board, self._values, self._placement
        cells, history, threats = board.cells, self._history[board.turn], board.tables.threats[board.turn]
        killer, replies = self._killers[ply], self._replies.get(last, _NO_REPLIES)
        ranked = []
        moves = self._moves.get(board.keys[-1])
        if moves is None:
            moves = self._moves[board.keys[-1]] = piece_moves(board)
        for move in moves:
            origin, target = move & 63, move >> 6
            if move == first:
                rank = _FIRST
            elif cells[target]:
                gain, risk = values[cells[target]], values[cells[origin]]
                if risk > gain + EVEN_TRADE and attacked(cells, threats[target]):
                    rank = (gain - risk) // _LOSS_DIVISOR
                else:
                    rank = GOOD_CAPTURE + _VICTIM_WEIGHT * gain - risk // _ATTACKER_DIVISOR
            elif move == killer:
                rank = _KILLER
            else:
                worth = placement[cells[origin]]
                rank = history[move] + worth[target] - worth[origin]
                if move in replies:
                    rank += replies[move]
            ranked.append((rank, move))
        ranked.sort(reverse=True)
        return ranked

    def sort_captures(self, moves: list[int]) -> None:
        cells, values = self._board.cells, self._values
        moves.sort(
            key=lambda move: (
                values[cells[move & 63]] // _ATTACKER_DIVISOR - _VICTIM_WEIGHT * values[cells[move >> 6]]
            )
        )

    def reward(self, move: int, others: list[int], last: int, depth: int, ply: int) -> None:
        """A quiet move refuted the last one, after these others had failed to."""
        self._killers[ply] = move
        history, replies = self._history[self._board.turn], self._replies.setdefault(last, {})
        bonus = min(_GREATEST_BONUS, _BONUS_PER_SQUARED_PLY * depth * depth)
        for each in (move, *others):
            change = bonus if each == move else -bonus
            history[each] += change - history[each] * bonus // _HISTORY_LIMIT
            replies[each] = replies.get(each, 0) * _REPLY_QUARTERS_KEPT // 4 + _REPLY_WEIGHT * change
