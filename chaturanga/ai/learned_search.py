"""The search for games with dice and games for four, in which each player does the best for their own side.

Every plan for the turn gets a look. The best few are then followed one turn further, through every throw, and
the best of those one more, until the budget is spent or one plan stands alone.
"""

from random import Random
from typing import NamedTuple

from chaturanga.ai.chances import Chances, by_seat
from chaturanga.ai.learned.model import Shares, model_for
from chaturanga.ai.search import Paused, Search
from chaturanga.ai.throws import throws_of
from chaturanga.engine.board import Board
from chaturanga.engine.codes import PASS_CODE, target_of
from chaturanga.engine.endings import ending
from chaturanga.engine.moves import forcing_moves
from chaturanga.engine.turns import open_actions

Plan = tuple[int, ...]

# By depth, how many of the thinker's plans are followed, and how far behind the best they may be.
_FOLLOWED = (16, 4, 3, 3, 2, 2)
_BEHIND = (0.15, 0.02, 0.02, 0.02, 0.02, 0.02)
_NODES_A_THROW = 25  # a guess, until the first step has been measured
_REPLIES = 3  # without dice, how many of a later player's moves are followed
_FIRST_MOVES = 2  # with two dice, how many of their quiet first moves are tried with every second
# A quiet turn loses this share of its odds for each quiet move before it, or both sides would wait for ever.
_IMPATIENCE, _MOST_IMPATIENT = 0.005, 40
_NOISE = 0.012  # the share of its odds that a plan may gain for each unit of a level's noise


class Option(NamedTuple):
    shares: Shares
    plan: Plan
    final: bool = False
    bias: float = 1.0  # on the odds


class LearnedSearch(Search):
    def __init__(self, board: Board, budget: int, rng: Random, turns: int, noise: int = 0) -> None:
        """`turns` is the most that it looks past its own."""
        super().__init__(board, budget, rng)
        self._turns, self._noise = turns, noise
        self._model, self._sides = model_for(board.rules), board.tables.sides
        self._side, self._with_dice = self._sides[board.turn], board.tables.every_turn
        self._best: Option | None = None

    @property
    def chances(self) -> Chances:
        return by_seat(self.start, self._best.shares) if self._best else super().chances

    def deliberate(self) -> Paused[None]:
        found: dict[object, Option] = {}
        yield from self._list_plans((), found)
        options, cost = list(found.values()), _NODES_A_THROW
        growth = (
            len(throws_of(self.board.rules.die, self.board.rules.die.count)) if self._with_dice else _REPLIES
        )
        for depth in range(min(self._turns, len(_FOLLOWED))):
            options.sort(key=self._appeal, reverse=True)
            least = options[0].shares[self._side] - _BEHIND[depth]
            options = [each for each in options[: _FOLLOWED[depth]] if each.shares[self._side] >= least]
            # A step is worth beginning only if it can compare two plans.
            if self.winning or (depth and len(options) == 1) or self.nodes + 2 * growth * cost > self.budget:
                return
            before = self.nodes
            for index, option in enumerate(options):
                options[index] = option._replace(shares=(yield from self._after(option, depth + 1)))
                self._offer(options[index], anew=not index)
            cost = (self.nodes - before) // len(options)

    def _appeal(self, option: Option) -> float:
        share = option.shares[self._side]
        return option.bias * (share + 1e-6) / (1 - share + 1e-6)

    def _offer(self, option: Option, *, anew: bool = False) -> None:
        if anew or not self._best or self._appeal(option) > self._appeal(self._best):
            self._best, self.plan = option, option.plan
            self.winning = option.final and option.shares[self._side] == 1

    def _list_plans(self, begun: Plan, found: dict[object, Option]) -> Paused[None]:
        board, clock = self.board, self.start.clock
        # Captures come first, so that a small budget still sees them.
        for action in sorted(
            open_actions(board), key=lambda each: each == PASS_CODE or not board.cells[target_of(each)]
        ):
            yield from self.pause()
            if self.winning:
                return
            self.enter(action)
            if board.dice and not ending(board, stuck=False):
                yield from self._list_plans((*begun, action), found)
            elif (key := (board.cells, board.points, board.marks)) not in found:
                bias = 1 + _NOISE * self._noise * self.rng.random()
                if board.clock > clock:
                    bias *= 1 - _IMPATIENCE * min(clock + 1, _MOST_IMPATIENT)
                option = self._glance((*begun, action))
                won = option.final and option.shares[self._side] == 1
                found[key] = option._replace(bias=1e3 if won else bias)
                self._offer(found[key])
            board.pop()

    def _glance(self, plan: Plan) -> Option:
        """At the board as it stands, with the plan played."""
        if found := ending(self.board, stuck=False):
            return Option(self._model.result(found), plan, final=True)
        return Option(self._model.shares(self.board), plan)

    def _after(self, option: Option, depth: int) -> Paused[Shares]:
        if option.final or not depth:
            return option.shares
        for action in option.plan:
            self.enter(action)
        shares = yield from self._expected(depth)
        for _ in option.plan:
            self.board.pop()
        return shares

    def _expected(self, depth: int) -> Paused[Shares]:
        """The shares after so many more turns, from the start of one."""
        board, side = self.board, self._sides[self.board.turn]
        if not self._with_dice:
            yield from self.pause()
            ranked = sorted(map(self._tried, open_actions(board)), key=lambda each: -each.shares[side])
            outcomes = []
            for option in ranked[:_REPLIES]:
                outcomes.append((yield from self._after(option, depth - 1)))
            return max(outcomes, key=lambda shares: shares[side])
        total = [0.0] * self._model.sides
        singles: dict[int, Option] = {}
        followed: dict[Plan, Shares] = {}
        for throw, chance in throws_of(board.rules.die, board.rules.die.count).items():
            yield from self.pause()
            self.enter(throw)
            best = self._best_turn(side, singles)
            # Many throws are used alike, and so lead to the same position.
            moves = tuple(action for action in best.plan if action != PASS_CODE)
            if moves not in followed:
                followed[moves] = yield from self._after(best, depth - 1)
            board.pop()
            total = [sum_ + chance * share for sum_, share in zip(total, followed[moves], strict=True)]
        return tuple(total)

    def _tried(self, action: int) -> Option:
        """One action, and no use of a die that is left."""
        board = self.board
        self.enter(action)
        if board.dice and not ending(board, stuck=False):
            self.enter(PASS_CODE)
            option = self._glance((action, PASS_CODE))
            board.pop()
        else:
            option = self._glance((action,))
        board.pop()
        return option

    def _best_turn(self, side: int, singles: dict[int, Option]) -> Option:
        """With dice in hand. The best first moves are tried with every second, the rest with captures."""
        board, actions = self.board, open_actions(self.board)
        for action in actions:
            if action not in singles:
                singles[action] = self._tried(action)
        actions.sort(key=lambda action: -singles[action].shares[side])
        best = singles[actions[0]]
        if len(board.dice) < 2:
            return best
        captures = set(forcing_moves(board))
        for rank, first in enumerate(each for each in actions if each != PASS_CODE and not singles[each].final):
            self.enter(first)
            promising = rank < _FIRST_MOVES or first in captures
            for second in open_actions(board) if promising else forcing_moves(board):
                # A capture that was there before is tried as the first move.
                if second != PASS_CODE and (promising or second not in captures):
                    option = self._tried(second)
                    if option.shares[side] > best.shares[side]:
                        best = option._replace(plan=(first, second))
            board.pop()
        return best
