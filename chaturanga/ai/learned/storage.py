"""The files of weights. Each stays packed until a game first needs it."""

import zlib
from collections.abc import Sequence
from pathlib import Path

from chaturanga.rules.dice import Dice
from chaturanga.rules.ruleset import Ruleset

FOLDER = Path(__file__).parent


def file_of(rules: Ruleset) -> Path:
    """The gaits that options choose share a file, but play with dice is another game than play without."""
    return FOLDER / f"{rules.name}{'-dice' * (rules.dice is Dice.EVERY_TURN)}.bin"


def packed(weights: Sequence[int]) -> bytes:
    """Like goes with like: even indexes before odd, and low bytes before high, which are nearly all zero."""
    folded = [2 * abs(weight) - (weight < 0) for weight in (*weights[::2], *weights[1::2])]
    return zlib.compress(bytes(each & 255 for each in folded) + bytes(each >> 8 for each in folded), 9)


class Weights:
    def __init__(self, data: bytes) -> None:
        self._bytes = zlib.decompress(data)
        self._count = len(self._bytes) // 2

    def __getitem__(self, index: int) -> int:
        place = (index + (index & 1) * self._count) >> 1
        folded = self._bytes[place] | self._bytes[self._count + place] << 8
        return ~(folded >> 1) if folded & 1 else folded >> 1
