"""Level 2 with dice: the turn that looks best by a rough count, with no thought for the reply."""

from random import Random

from chaturanga.ai.army_scores import ArmyScorer
from chaturanga.ai.search import Paused, Search
from chaturanga.engine.board import Board
from chaturanga.engine.codes import PASS_CODE, target_of
from chaturanga.engine.endings import ending
from chaturanga.engine.turns import open_actions


class DiceSearch(Search):
    def __init__(self, board: Board, budget: int, rng: Random, noise: int = 0) -> None:
        super().__init__(board, budget, rng)
        self._noise, self._best = noise, -2.0
        self._seat, self._scorer = board.turn, ArmyScorer(board)
        self._seen: set[bytes] = set()

    def deliberate(self, begun: tuple[int, ...] = ()) -> Paused[None]:
        board, scorer, seat = self.board, self._scorer, self._seat
        for action in sorted(
            open_actions(board), key=lambda each: each == PASS_CODE or not board.cells[target_of(each)]
        ):
            yield from self.pause()
            plan = (*begun, action)
            self.enter(action)
            found = ending(board, stuck=False)
            if board.dice and not found:
                yield from self.deliberate(plan)
            elif board.cells not in self._seen:
                self._seen.add(board.cells)
                scores = (
                    scorer.final(board, found)
                    if found
                    else scorer.scores(board, self.rng.random() * self._noise)
                )
                if scores[seat] > self._best:
                    self._best, self.plan, self.winning = scores[seat], plan, scores[seat] == 1
            board.pop()
