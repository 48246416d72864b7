"""Level 5 against Fairy-Stockfish at shatranj: pairs of games from random openings, played to the end."""

import argparse
from collections import Counter
from functools import partial
from multiprocessing import Pool
from random import Random

from benchmarks.players import Player, interval, play_out
from chaturanga import Game, Move, Pass, ai
from tools.stockfish import Stockfish

OPENING_PLIES = 6


def play(number: int, theirs: int, ours: int | None) -> tuple[float, str]:
    game, rng, seat = Game("shatranj"), Random(number // 2), number % 2
    for _ in range(OPENING_PLIES):
        game.push(ai.choose(game, 0, rng))
    stockfish = Stockfish()

    def opponent(game: Game, rng: Random) -> Move | Pass:
        text, _ = stockfish.think(game, theirs)
        return next(move for move in game.legal_moves if move.uci() == text)

    players: list[Player] = [partial(_level_five, nodes=ours) if each == seat else opponent for each in (0, 1)]
    outcome = play_out(game, players, number).outcome()
    stockfish.close()
    assert outcome
    score = float(game.rules.colors[seat] in outcome.winners) if outcome.winners else 0.5
    return score, f"{outcome.termination.name} after {len(game.history)} plies"


def _level_five(game: Game, rng: Random, nodes: int | None) -> Move | Pass:
    return ai.choose(game, 5, rng, nodes=nodes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--first-game", type=int, default=0)
    parser.add_argument("--their-nodes", type=int, default=5000)
    parser.add_argument("--our-nodes", type=int)
    parser.add_argument("--processes", type=int)
    arguments = parser.parse_args()
    numbers = range(arguments.first_game, arguments.first_game + arguments.games)
    scores = []
    with Pool(arguments.processes) as pool:
        for score, how in pool.imap(
            partial(play, theirs=arguments.their_nodes, ours=arguments.our_nodes), numbers
        ):
            scores.append(score)
            print(f"game {len(scores)}: {score}, {how}", flush=True)
    tally = Counter(scores)
    print(f"won {tally[1]}, drawn {tally[0.5]}, lost {tally[0]}: {interval(scores)}")


if __name__ == "__main__":
    main()
