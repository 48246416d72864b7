"""Seeded games between players, and scores with their intervals."""

from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from statistics import fmean, pstdev

from benchmarks import first_release
from chaturanga import PASS, Game, Move, Pass, ai
from chaturanga.ai.values import piece_values
from chaturanga.game.game import board_of

Player = Callable[[Game, Random], Move | Pass]


def best_capture(game: Game, rng: Random) -> Move | Pass:
    """Takes the most valuable piece that it can, and otherwise moves at random."""
    moves = [move for move in game.legal_moves if isinstance(move, Move)]
    values, cells = piece_values(game.rules), board_of(game).cells
    return max(moves, key=lambda move: values[cells[move.to_square]] + rng.random(), default=PASS)


def player(name: str) -> Player:
    named: dict[str, Player] = {"capture": best_capture, "release": first_release.choose}
    return named.get(name) or (lambda game, rng: ai.choose(game, int(name), rng))


def play_out(game: Game, players: Sequence[Player], seed: int) -> Game:
    """The dice have a generator of their own, so the seats of a rotation meet the same throws."""
    dice, rng = Random(f"dice {seed}"), Random(f"play {seed}")
    while game.outcome() is None:
        if game.position.dice_due:
            game.throw(dice)
        else:
            game.push(players[game.rules.seat(game.turn)](game, rng))
    return game


def interval(scores: Sequence[float]) -> str:
    """The mean with its 95% Wilson interval, taken at the scores' own spread, which draws narrow."""
    count, mean = len(scores), fmean(scores)
    widening = 1.96**2 / count
    middle = (mean + widening / 2) / (1 + widening)
    half = sqrt(widening * pstdev(scores) ** 2 + widening**2 / 4) / (1 + widening)
    return f"{mean:.0%} ({max(0, middle - half):.0%} to {min(1, middle + half):.0%})"
