"""Which weight stands for what. The trainer and the evaluation both take their indexes from here.

A side's strength is a sum of weights: one for each of its pieces on its square, one for each pair of pieces by
their kinds and their offset, one for what stands at the end of each long slide, one for a king's distance from
each throne, and a few for the tallies of men, kings and points. A weight that concerns two pieces has a twin:
the index goes to the first piece's side, and the index with its lowest bit flipped to the other's.
"""

from functools import cache
from itertools import product

from chaturanga.engine.codes import KING, ROLES
from chaturanga.engine.tables import tables_for
from chaturanga.rules.gaits import PATTERNS, Gait, Offset
from chaturanga.rules.ruleset import KingRule, Ruleset

UNIT = 512  # a weight of one in the logarithm of the odds
SPAN = 15
OFFSETS = [(files, ranks) for ranks in range(-7, 8) for files in range(-7, 8)]
_HEADINGS = ((0, 1), (1, 0), (0, -1), (-1, 0))
_SYMMETRIES = list(product((1, -1), (1, -1), (False, True)))
# An option that changes a gait gives the piece a second set of weights, and shares all the rest.
_TYPES = len(ROLES) + 2
_RELATIONS = 5
_BLOCK = 2 * len(_HEADINGS) * len(OFFSETS)

_FIRST_SQUARE = 2048  # the tallies come before
_FIRST_THRONE = _FIRST_SQUARE + _TYPES * 64
_FIRST_LINE = _FIRST_THRONE + 4 * 8 * 2
_FIRST_PAIR = _FIRST_LINE + _TYPES * 4 * 4 * 8 * 2
SIZE = _FIRST_PAIR + _RELATIONS * _TYPES**2 * _BLOCK


def _reflected(offset: Offset, symmetry: tuple[int, int, bool]) -> Offset:
    files, ranks = offset[0] * symmetry[0], offset[1] * symmetry[1]
    return (ranks, files) if symmetry[2] else (files, ranks)


@cache
def _places(first: Offset | None, second: Offset | None, alike: bool) -> list[int]:
    """For two pieces that face these ways, or none, a number for each offset. Mirror images share one."""
    images = []
    for symmetry in _SYMMETRIES:
        facing = [_HEADINGS.index(_reflected(each, symmetry)) if each else 0 for each in (first, second)]
        if facing[0] == 0:
            offsets = (_reflected(offset, symmetry) for offset in OFFSETS)
            images.append([(facing[1] * SPAN + ranks + 7) * SPAN + files + 7 for files, ranks in offsets])
    if alike:
        images += [image[::-1] for image in images]
    return [2 * min(each) for each in zip(*images, strict=True)]


class Layout:
    def __init__(self, rules: Ruleset) -> None:
        self._armies, self._thrones = rules.armies, tables_for(rules).thrones
        self._types = {kind: kind - 1 for kind in ROLES}
        self._facing = {KING} if rules.king is KingRule.CAPTURE_WINS else set()
        self.sliding = [kind for kind, role in ROLES.items() if PATTERNS[rules.gait(role)].distance > 2]
        defaults = {option.name: option.values[0] for option in rules.offered}
        spare = len(ROLES)
        for kind, role in ROLES.items():
            gait = rules.gait(role)
            if gait in (Gait.FOOT, Gait.STEP):
                self._facing.add(kind)
            if role.name.lower() in defaults:
                if gait is not defaults[role.name.lower()]:
                    self._types[kind] = spare
                spare += 1

    def square(self, cell: int, square: int) -> int:
        army = self._armies[cell >> 3]
        files, ranks = square % 8 - army.home % 8, square // 8 - army.home // 8
        along, ahead = (files * way[0] + ranks * way[1] for way in (army.along, army.heading))
        if len(self._armies) == 2:
            along = min(along, 7 - along)
        return _FIRST_SQUARE + self._types[cell & 7] * 64 + ahead * 8 + along

    def throne(self, seat: int, owner: int, square: int) -> int:
        """For a king on this square. Once his side is joined, the next weight takes its place."""
        throne = self._thrones[owner]
        steps = max(abs(throne % 8 - square % 8), abs(throne // 8 - square // 8))
        return _FIRST_THRONE + 2 * ((owner - seat) % 4 * 8 + steps)

    def line(self, mover: int, cell: int, found: int) -> int:
        """For a sliding piece, and an empty square or a piece that it reaches."""
        waits = self._wait(mover, cell) * 4 + self._wait(mover, found) if found else 0
        return _FIRST_LINE + 2 * ((self._types[cell & 7] * 16 + waits) * 8 + (found & 7))

    def pair(self, mover: int, cell: int, other: int) -> tuple[int, list[int]]:
        """A first index, and what to add to it for each offset from `cell` to `other`."""
        waits = [self._wait(mover, each) for each in (cell, other)]
        types = [self._types[each & 7] for each in (cell, other)]
        armies = [self._armies[each >> 3] for each in (cell, other)]
        if (waits[0], types[0]) > (waits[1], types[1]):
            first, added = self.pair(mover, other, cell)
            return first + 1, added[::-1]
        friends = armies[0].side == armies[1].side
        # A threat is worth most to the army that moves first, and more still if it moves now.
        relation = 4 if friends and waits[0] != waits[1] else 2 * (not friends) + (waits[0] > 0)
        added = _places(
            armies[0].heading if cell & 7 in self._facing else None,
            armies[1].heading if other & 7 in self._facing else None,
            cell == other,
        )
        return _FIRST_PAIR + ((relation * _TYPES + types[0]) * _TYPES + types[1]) * _BLOCK, added

    def _wait(self, mover: int, cell: int) -> int:
        """How many turns come before this piece's."""
        return ((cell >> 3) - mover) % len(self._armies)
