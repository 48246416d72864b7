"""Each level against a weaker player, in seeded games with the seats rotated."""

import argparse
from functools import partial
from multiprocessing import Pool

from benchmarks.players import interval, play_out, player
from chaturanga import Game

GAMES = ("chaturanga", "chaturanga dice=none", "chaturanga-four", "al-biruni", "tithitattva", "chaturaji")
PAIRINGS = ("1:0", "capture:1", "3:capture", "3:2", "5:3")


def play(number: int, rules: str, pairing: str) -> tuple[float, bool]:
    """The first player's score, and whether it won outright. It has one side; the other has the rest."""
    game = Game(rules)
    sides = [army.side for army in game.rules.armies]
    rotation, side = divmod(number, max(sides) + 1)
    first, second = map(player, pairing.split(":"))
    outcome = play_out(game, [first if each == side else second for each in sides], rotation).outcome()
    assert outcome
    ours = {army.color for army in game.rules.armies if army.side == side}
    share = len(ours & outcome.winners) / len(outcome.winners) if outcome.winners else 0.5
    return share, share == 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--rules", nargs="+", default=GAMES)
    parser.add_argument("--pairings", nargs="+", default=PAIRINGS, help="with dice, also 5:release")
    parser.add_argument("--processes", type=int)
    arguments = parser.parse_args()
    print("In al-biruni and chaturaji one army meets three, so an even score is 25%.")
    with Pool(arguments.processes) as pool:
        for rules in arguments.rules:
            for pairing in arguments.pairings:
                results = pool.map(partial(play, rules=rules, pairing=pairing), range(arguments.games), 1)
                wins = sum(won for _, won in results)
                print(
                    f"{rules}, {pairing}: {interval([score for score, _ in results])}, {wins} wins", flush=True
                )


if __name__ == "__main__":
    main()
