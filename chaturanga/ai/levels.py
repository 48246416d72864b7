"""Which search each level uses, and how much of it."""

from random import Random
from typing import NamedTuple

from chaturanga.ai.alpha_beta import AlphaBetaSearch
from chaturanga.ai.dice import DiceSearch
from chaturanga.ai.four_armies import FourArmySearch
from chaturanga.ai.novice import NoviceSearch
from chaturanga.ai.search import Search
from chaturanga.engine.board import Board


class Level(NamedTuple):
    nodes: int
    noise: int  # how far it may misjudge a move, in hundredths of a pawn
    turns: int  # with dice, how many turns it looks past its own, up to a whole round


SEARCHING = {
    2: Level(nodes=250, noise=120, turns=0),
    3: Level(nodes=1000, noise=25, turns=1),
    4: Level(nodes=5000, noise=8, turns=2),
    5: Level(nodes=20_000, noise=0, turns=4),
}
_OPENING_ROUNDS, _OPENING_NOISE = 4, 8  # so that no two games need start alike


def search_for(board: Board, level: int, rng: Random, nodes: int | None = None) -> Search:
    """A search, not yet begun, on a board that it may keep."""
    if level not in SEARCHING:
        return NoviceSearch(board, 0, rng)
    budget, noise, turns = SEARCHING[level]
    budget = nodes or budget
    if board.round <= _OPENING_ROUNDS:
        noise = max(noise, _OPENING_NOISE)
    if board.tables.every_turn:
        return DiceSearch(board, budget, rng, min(turns, len(board.men)), noise)
    return (
        AlphaBetaSearch(board, budget, rng, noise)
        if len(board.men) == 2
        else FourArmySearch(board, budget, rng, noise)
    )
