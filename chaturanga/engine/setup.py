"""A position as plain values: everything that a FEN says."""

from typing import NamedTuple

from chaturanga.engine.codes import KINDS, PAWN
from chaturanga.engine.tables import Hand
from chaturanga.rules.ruleset import Ruleset
from chaturanga.rules.vocabulary import Role

Counts = tuple[int, ...]


class Marks(NamedTuple):
    """What has befallen the armies that the squares do not show, by seat."""

    thrones: frozenset[tuple[int, int]] = frozenset()  # the winner, and whose throne it is
    returned: frozenset[int] = frozenset()
    retired: frozenset[int] = frozenset()  # while their king is on the board


NO_MARKS = Marks()


class Setup(NamedTuple):
    cells: bytes
    turn: int
    dice: Hand
    clock: int
    round: int
    points: Counts
    kings_taken: Counts
    marks: Marks = NO_MARKS


def plain_setup(rules: Ruleset, cells: bytes, turn: int = 0) -> Setup:
    zeros = (0,) * len(rules.armies)
    return Setup(cells, turn, (), 0, 1, zeros, zeros)


def starting_setup(rules: Ruleset) -> Setup:
    cells = bytearray(64)
    for seat, army in enumerate(rules.armies):
        for index, letter in enumerate(rules.back_rank):
            square = army.square(index)
            cells[square] = seat * 8 + KINDS[Role(letter)]
            cells[square + army.heading[0] + 8 * army.heading[1]] = seat * 8 + PAWN
    return plain_setup(rules, bytes(cells))


def added(counts: Counts, seat: int, amount: int) -> Counts:
    changed = list(counts)
    changed[seat] += amount
    return tuple(changed)
