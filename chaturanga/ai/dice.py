"""Play with dice: plan the whole turn, then weigh every throw that the others may get.

Looking ahead, a player only raids or passes. A raid is a turn that captures, perhaps after a quiet move that
brings the piece within range or clears its path. That keeps a whole round of four players within reach.
"""

from collections import Counter
from functools import cache
from itertools import product
from random import Random

from chaturanga.ai.army_scores import ArmyScorer, Scores
from chaturanga.ai.search import Paused, Search
from chaturanga.engine.board import Board
from chaturanga.engine.codes import PASS_CODE, THROW_CODES, target_of
from chaturanga.engine.endings import ending
from chaturanga.engine.moves import forcing_moves, piece_moves
from chaturanga.engine.tables import Hand
from chaturanga.engine.turns import open_actions
from chaturanga.rules.dice import Die
from chaturanga.rules.gaits import PATTERNS

Plan = tuple[int, ...]

# The others are taken to stand still, when in truth they will dodge about half of our threats.
_OWN_THREATS = 0.5


@cache
def hands_of(die: Die) -> dict[Hand, float]:
    """Each throw with its chance. Faces that name the same pieces are one case: ten hands of twenty-one."""
    faces = die.faces
    alike = [min(other for other in faces if faces[other] == faces[face]) for face in faces]
    ways = Counter(tuple(sorted(hand)) for hand in product(alike, repeat=die.count))
    return {hand: count / ways.total() for hand, count in ways.items()}


class DiceSearch(Search):
    def __init__(self, board: Board, budget: int, rng: Random, turns: int, noise: int = 0) -> None:
        """`turns` is how many turns to look past our own. With none it does not even mind attacks."""
        super().__init__(board, budget, rng)
        self._turns, self._noise = turns, noise
        self._best = -2.0
        self._seat, self._scorer = board.turn, ArmyScorer(board)
        self._sliding = {
            face: any(PATTERNS[board.rules.gait(role)].slides for role in roles)
            for face, roles in board.rules.die.names
        }

    def deliberate(self) -> Paused[None]:
        plans: dict[bytes, tuple[float, Plan]] = {}
        yield from self._list_plans((), plans)
        if self.winning or not self._turns:
            return
        # Best first, so that wherever the budget ends, the likeliest plans have had their turn.
        best = -2.0
        for first_look, plan in sorted(plans.values(), key=lambda entry: -entry[0]):
            for action in plan:
                self.enter(action)
            deep = (yield from self._outlook(self._turns))[self._seat]
            # The first look knows of attacks from armies that a short outlook does not reach.
            score = 0.85 * deep + 0.15 * first_look
            for _ in plan:
                self.board.pop()
            if score > best:
                best, self.plan = score, plan

    def _list_plans(self, begun: Plan, plans: dict[bytes, tuple[float, Plan]]) -> Paused[None]:
        board, scorer, seat = self.board, self._scorer, self._seat
        for action in sorted(
            open_actions(board), key=lambda each: each == PASS_CODE or not board.cells[target_of(each)]
        ):
            yield from self.pause()
            plan = (*begun, action)
            self.enter(action)
            found = ending(board, stuck=False)
            if board.dice and not found:
                yield from self._list_plans(plan, plans)
            elif board.cells not in plans:
                if found:
                    score = scorer.final(board, found)[seat]
                else:
                    exposure = scorer.exposure(board, seat) if self._turns else 0
                    score = scorer.scores(board, exposure + self.rng.random() * self._noise)[seat]
                plans[board.cells] = (score, plan)
                if score > self._best:
                    self._best, self.plan, self.winning = score, plan, score == 1
            board.pop()

    def _outlook(self, turns: int) -> Paused[Scores]:
        """The scores to expect after so many more turns, with the dice still to be thrown."""
        board = self.board
        if found := ending(board, stuck=False):
            return self._scorer.final(board, found)
        if not turns:
            return self._scorer.scores(board)
        yield from self.pause()
        mover = board.turn
        calm = yield from self._after((PASS_CODE,), turns - 1)
        share = _OWN_THREATS if board.tables.sides[mover] == board.tables.sides[self._seat] else 1.0
        expected = calm
        outcomes: dict[bytes, Scores] = {}
        for hand, chance in hands_of(board.rules.die).items():
            self.enter(THROW_CODES[hand])
            _, raid, cells = self._best_raid(mover)
            if raid and cells not in outcomes:
                outcomes[cells] = yield from self._after(raid, turns - 1)
            board.pop()
            if raid and outcomes[cells][mover] > calm[mover]:
                weight = share * chance
                expected = [
                    e + weight * (r - c) for e, r, c in zip(expected, outcomes[cells], calm, strict=True)
                ]
        return expected

    def _after(self, plan: Plan, turns: int) -> Paused[Scores]:
        for action in plan:
            self.enter(action)
        scores = yield from self._outlook(turns)
        for _ in plan:
            self.board.pop()
        return scores

    def _best_raid(self, mover: int) -> tuple[float, Plan, bytes]:
        """With dice in hand: the turn that captures most, and the cells that it leaves."""
        board = self.board
        best: tuple[float, Plan, bytes] = (-2.0, (), b"")
        forcing = forcing_moves(board)
        low, high = board.dice[0], board.dice[-1]
        may_prepare = len(board.dice) == 2 and (low == high or self._sliding[low] or self._sliding[high])
        for move in forcing + (self._preparations(forcing) if may_prepare else []):
            self.enter(move)
            found = ending(board, stuck=False) if move in forcing else None
            if board.dice and not found:
                score, rest, cells = self._best_raid(mover)
                if rest and score > best[0]:
                    best = (score, (move, *rest), cells)
            if move in forcing:
                scores = self._scorer.final(board, found) if found else self._scorer.scores(board)
                if scores[mover] > best[0]:
                    best = (
                        scores[mover],
                        (move, PASS_CODE) if board.dice and not found else (move,),
                        board.cells,
                    )
            board.pop()
        return best

    def _preparations(self, forcing: list[int]) -> list[int]:
        """Quiet moves after which the other die may capture: the piece sights an enemy, or leaves a line."""
        board = self.board
        cells, tables, (low, high) = board.cells, board.tables, board.dice
        occupancy = cells.translate(tables.occupancy[board.turn])
        enemies = lines = 0
        for square, cell in enumerate(cells):
            if cell and occupancy[square]:
                enemies |= 1 << square
        for square, cell in enumerate(cells):
            if (
                cell
                and cell >> 3 == board.turn
                and tables.reach[cell][square][1]
                and tables.sights[cell][square] & enemies
            ):
                lines |= tables.sights[cell][square]
        return [
            move
            for move in piece_moves(board)
            if (
                lines >> (move & 63) & 1
                or (low == high and tables.sights[cells[move & 63]][move >> 6] & enemies)
            )
            and move not in forcing
        ]
