"""The CPU time of reviewing forty rounds of chaturanga, beside that of a level 5 move in shatranj."""

from functools import partial
from itertools import count
from random import Random
from statistics import fmean

from benchmarks.players import play_out, player
from benchmarks.thinking import seconds
from chaturanga import Game, ai

ROUNDS, GAMES = 40, 3


def long_game(first_seed: int) -> Game:
    """The first forty rounds of the next level 2 game that has so many."""
    for seed in count(first_seed):
        game = play_out(Game(), [player("2")] * 2, seed)
        if int(game.fen().split()[5]) > ROUNDS:
            break
    while int(game.fen().split()[5]) > ROUNDS:
        game.pop()
    return game


def main() -> None:
    shatranj, rng = Game("shatranj"), Random(1)

    def move() -> None:
        shatranj.push(ai.choose(shatranj, 5, rng))

    for number in range(GAMES):
        game = long_game(100 * number)
        before = [seconds(move) for _ in range(3)]
        ours = seconds(partial(ai.review, game))
        peer = fmean([*before, *(seconds(move) for _ in range(3))])
        print(f"{ours:.1f} s beside {peer:.2f} s: {ours / peer:.1f} moves (at most 10)")


if __name__ == "__main__":
    main()
