"""What every search has in common: a budget of nodes, pauses, and an answer at any moment."""

from collections.abc import Generator, Iterator
from random import Random
from typing import TypeVar

from chaturanga.engine.board import Board
from chaturanga.engine.turns import open_actions

T = TypeVar("T")
# A search is a generator that yields now and then, so that a page can draw or a worker can be stopped.
Paused = Generator[None, None, T]
NODES_PER_PAUSE = 100


class BudgetSpentError(Exception):
    pass


class Search:
    """A node is every position entered. The board is the search's own, and is left wherever it stops."""

    def __init__(self, board: Board, budget: int, rng: Random) -> None:
        self.board, self.budget, self.rng = board, budget, rng
        self.nodes = 0
        self.next_pause = NODES_PER_PAUSE
        self.choices = open_actions(board)
        rng.shuffle(self.choices)
        self.plan: tuple[int, ...] = (min(self.choices),)  # the best so far, to the turn's end if known
        self.winning = False  # whether the plan wins by force

    def run(self) -> Iterator[None]:
        if len(self.choices) > 1:
            try:
                yield from self.deliberate()
            except BudgetSpentError:
                return

    def deliberate(self) -> Paused[None]:
        raise NotImplementedError

    def enter(self, action: int) -> None:
        if self.nodes >= self.budget:
            raise BudgetSpentError
        self.nodes += 1
        self.board.push(action)

    def pause(self) -> Paused[None]:
        if self.nodes >= self.next_pause:
            self.next_pause = self.nodes + NODES_PER_PAUSE
            yield
