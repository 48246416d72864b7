"""Which search each level uses, and how much of it."""

from random import Random
from typing import NamedTuple

from chaturanga.ai.alpha_beta import AlphaBetaSearch
from chaturanga.ai.dice import DiceSearch
from chaturanga.ai.four_armies import FourArmySearch
from chaturanga.ai.learned_search import LearnedSearch
from chaturanga.ai.novice import NoviceSearch
from chaturanga.ai.search import Search
from chaturanga.engine.board import Board


class Level(NamedTuple):
    nodes: int
    noise: int  # how far it may misjudge a move, in hundredths of a pawn
    turns: int  # with the learned weights, the most turns that it looks past its own


SEARCHING = {
    2: Level(nodes=250, noise=120, turns=0),
    3: Level(nodes=1000, noise=25, turns=0),
    4: Level(nodes=5000, noise=8, turns=1),
    5: Level(nodes=20_000, noise=0, turns=6),
}
_FIRST_LEARNED = 3
_OPENING_ROUNDS, _OPENING_NOISE = 4, 8  # so that no two games need start alike


def search_for(board: Board, level: int, rng: Random, nodes: int | None = None) -> Search:
    """A search, not yet begun, on a board that it may keep."""
    if level not in SEARCHING:
        return NoviceSearch(board, 0, rng)
    budget, noise, turns = SEARCHING[level]
    budget = nodes or budget
    if board.round <= _OPENING_ROUNDS:
        noise = max(noise, _OPENING_NOISE)
    if len(board.men) == 2 and not board.tables.every_turn:
        return AlphaBetaSearch(board, budget, rng, noise)
    if level >= _FIRST_LEARNED:
        # Dice vary the openings by themselves.
        noise = SEARCHING[level].noise if board.tables.every_turn else noise
        return LearnedSearch(board, budget, rng, turns, noise)
    return (DiceSearch if board.tables.every_turn else FourArmySearch)(board, budget, rng, noise)
