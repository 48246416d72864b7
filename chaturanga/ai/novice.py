"""Level 1: a child who learned the moves today. It likes to capture and to advance, misses much, and never
asks what the reply will be."""

from chaturanga.ai.search import Paused, Search
from chaturanga.ai.values import piece_values
from chaturanga.engine.codes import KING, PASS_CODE, target_of
from chaturanga.engine.moves import exposes_king

_NOTICES_A_CAPTURE = 0.45
_MINDS_THE_KING = 0.3


class NoviceSearch(Search):
    def deliberate(self) -> Paused[None]:
        board, rng = self.board, self.rng
        moves = [move for move in self.choices if move != PASS_CODE]
        if rng.random() < _MINDS_THE_KING:
            moves = [move for move in moves if not exposes_king(board, move)] or moves
        self.plan = (max(moves, key=self._appeal),)
        yield

    def _appeal(self, move: int) -> float:
        board, origin, target = self.board, move & 63, target_of(move)
        if board.cells[target] and self.rng.random() < _NOTICES_A_CAPTURE:
            return piece_values(board.rules)[board.cells[target]]
        files, ranks = board.rules.armies[board.cells[origin] >> 3].heading
        forward = (target % 8 - origin % 8) * files + (target // 8 - origin // 8) * ranks > 0
        return self.rng.random() + (0.15 if forward and board.cells[origin] & 7 != KING else 0)
