"""Plays the games that `tune` learns from, and prints their quiet positions: rules, FEN, result, score.

Shatranj is played and scored by Fairy-Stockfish, which is quick; the games that it lacks are played by our own
search. Good play shows no position that is simply bad, and a fit to it alone learns nothing of those. So each
position is also scored after a few random moves, with no result. Both are for the player to move.
"""

import argparse
from random import Random

from chaturanga import Game, Move, ai, ruleset
from chaturanga.engine.moves import king_attacked
from chaturanga.game.game import board_of
from tools.stockfish import Stockfish

LONGEST_QUIET = 30  # past this a game is only shuffling, and counts as drawn
STRAYS = 2


def is_quiet(game: Game, best: str) -> bool:
    board, move = board_of(game), game.parse_san(best)
    assert isinstance(move, Move)
    return not (king_attacked(board, board.turn) or board.cells[move.to_square] or move.promotion)


def stray(game: Game, stockfish: Stockfish, rng: Random, nodes: int) -> None:
    game = Game(game.rules, game.fen())
    for _ in range(rng.randint(1, 5)):
        if not game.outcome():
            game.push(ai.choose(game, 0, rng))
    for _ in range(4):  # let the exchanges that this has opened play out
        if game.outcome():
            return
        best, score = stockfish.think(game, nodes)
        if is_quiet(game, best):
            if score is not None:
                print(game.rules, game.fen(), "", score, sep="\t")
            return
        game.push_uci(best)


def play(rules: str, stockfish: Stockfish | None, seed: int, nodes: int) -> None:
    game, rng, kept = Game(rules), Random(seed), []
    opening = rng.randrange(2, 20)
    while game.outcome() is None and board_of(game).clock < LONGEST_QUIET:
        if len(game.history) < opening:
            game.push(ai.choose(game, 0, rng))
            continue
        best, score = (
            stockfish.think(game, nodes) if stockfish else (ai.choose(game, 4, rng, nodes=nodes).uci(), None)
        )
        if best != "0000" and is_quiet(game, best) and (score is not None or not stockfish):
            kept.append((game.fen(), game.turn, "" if score is None else score))
        if stockfish and score is not None and abs(score) < 600:
            for _ in range(STRAYS):
                stray(game, stockfish, rng, nodes)
        game.push_uci(best)
    outcome = game.outcome()
    for fen, mover, score_text in kept:
        result = int(mover in outcome.winners) if outcome and outcome.winners else 0.5
        print(rules, fen, result, score_text, sep="\t")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--nodes", type=int, default=300)
    arguments = parser.parse_args()
    stockfish = Stockfish() if ruleset(arguments.rules) == ruleset("shatranj") else None
    for seed in range(arguments.first_seed, arguments.first_seed + arguments.games):
        play(arguments.rules, stockfish, seed, arguments.nodes)


if __name__ == "__main__":
    main()
