"""The throws that differ in what they allow, and how likely each is."""

from collections import Counter
from functools import cache
from itertools import product

from chaturanga.engine.codes import THROW_CODES
from chaturanga.rules.dice import Die


def like(die: Die, faces: tuple[int, ...]) -> int:
    """The code of one throw that stands for all whose faces name the same pieces."""
    names = die.faces
    return THROW_CODES[
        tuple(sorted(min(each for each in names if names[each] == names[face]) for face in faces))
    ]


@cache
def throws_of(die: Die, count: int) -> dict[int, float]:
    """Of two cubes' twenty-one throws, ten are left."""
    ways = Counter(like(die, faces) for faces in product(die.faces, repeat=count))
    return {throw: times / ways.total() for throw, times in ways.items()}
