"""Learns the weights of a game with dice or for four from games against itself, and writes them in place."""

import argparse
import time
from ctypes import Array, byref, c_float, c_uint64
from itertools import product

from chaturanga import Ruleset, ruleset
from chaturanga.ai.learned.layout import SIZE, UNIT, Layout
from chaturanga.ai.learned.storage import file_of, packed
from chaturanga.ai.values import piece_values
from chaturanga.engine.codes import ROLES
from tools.trainer.compiled import compiled_rules, library

POINTS = 512
_REPORTS = 10


def variations(rules: Ruleset) -> list[Ruleset]:
    """The rulesets that share these weights. The one given comes up more often than all the others together."""
    gaits = [[f"{name}={value.value}" for value in values] for name, values in rules.offered if name != "dice"]
    dice = [f"dice={rules.dice.value}"] * ("dice" in rules.options)
    every = [ruleset(" ".join([rules.name, *dice, *chosen])) for chosen in product(*gaits)]
    return [rules] * len(every) + every


def first_guess(family: list[Ruleset]) -> Array[c_float]:
    """Material and points only, so that the first games already have a purpose."""
    weights = (c_float * SIZE)()
    for rules in family:
        layout, values = Layout(rules), piece_values(rules)
        for kind, square in product(ROLES, range(64)):
            weights[layout.square(kind, square)] = min(values[kind], 600) / 600
    weights[POINTS : POINTS + 8] = [0.8] * 8
    return weights


def train(rules: Ruleset, games: int, rate: float, seed: int) -> Array[c_float]:
    family = variations(rules)
    compiled = {each: compiled_rules(each) for each in set(family)}
    tables, weights, state = [compiled[each] for each in family], first_guess(family), c_uint64(seed)
    turns, between_reports = 0, max(1, games // _REPORTS)
    for game in range(games):
        falling = c_float(rate * (1.02 - game / games))
        turns += library().train_on_a_game(byref(tables[game % len(tables)]), weights, byref(state), falling)
        if (game + 1) % between_reports == 0:
            print(
                f"{game + 1} games, {turns // between_reports} turns each, {time.process_time():.0f} s",
                flush=True,
            )
            turns = 0
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", type=ruleset)
    parser.add_argument("--games", type=int, required=True)
    parser.add_argument("--rate", type=float, default=0.002, help="at the start; it falls evenly")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    weights = train(given.rules, given.games, given.rate, given.seed)
    file_of(given.rules).write_bytes(packed([round(weight * UNIT) for weight in weights]))


if __name__ == "__main__":
    main()
