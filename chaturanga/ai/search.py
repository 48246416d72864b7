"""What every search has in common: a budget of nodes, pauses, and an answer at any moment."""

from collections.abc import Generator, Iterator
from contextlib import suppress
from random import Random
from typing import TypeVar

from chaturanga.ai.chances import Chances, static_chances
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
        self.start = board.copy()
        self.nodes = 0
        self.next_pause = NODES_PER_PAUSE
        self.choices = open_actions(board)
        rng.shuffle(self.choices)
        self.plan: tuple[int, ...] = (min(self.choices),)  # the best so far, to the turn's end if known
        self.winning = False  # whether the plan wins by force

    @property
    def chances(self) -> Chances:
        """Each army's expected share of the win, if the plan is followed."""
        board = self.start.copy()
        for action in self.plan:
            board.push(action)
        return static_chances(board)

    def run(self) -> Iterator[None]:
        if len(self.choices) > 1:
            yield from self.weigh()

    def weigh(self) -> Paused[None]:
        """As `run`, for someone who wants the chances even of a forced move."""
        with suppress(BudgetSpentError):
            yield from self.deliberate()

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
