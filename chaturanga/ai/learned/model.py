"""Each side's chances as a turn begins, from the learned weights and with no look-ahead.

All sides' strengths travel in one integer, each as its lead over the first side, so one sum serves all.
"""

from collections.abc import Callable
from functools import cache, partial
from math import exp
from operator import getitem
from typing import TypeVar

from chaturanga.ai.learned.layout import OFFSETS, SPAN, UNIT, Layout
from chaturanga.ai.learned.storage import Weights, file_of
from chaturanga.ai.learned.tallies import tallies
from chaturanga.engine.board import Board
from chaturanga.engine.codes import KING
from chaturanga.engine.endings import Ending, agreement, quiet_limit
from chaturanga.engine.tables import tables_for
from chaturanga.rules.ruleset import Ruleset

T = TypeVar("T")
Shares = tuple[float, ...]  # by side; they add up to one
_BITS = 18
_HALF, _MASK = 1 << _BITS - 1, (1 << _BITS) - 1
_MOST_TALLIES = 20_000


class _Lazy(dict[int, T]):
    """Whole tables would take seconds to make, and a game uses a small part of them."""

    def __init__(self, make: Callable[[int], T]) -> None:
        self._make = make

    def __missing__(self, key: int) -> T:
        value = self[key] = self._make(key)
        return value


class Model:
    def __init__(self, rules: Ruleset, weights: Weights) -> None:
        self._weights, self._layout, self._tables = weights, Layout(rules), tables_for(rules)
        self.sides = max(self._tables.sides) + 1
        others = [1 << _BITS * each for each in range(self.sides - 1)]
        self._units = [[-sum(others), *others][side] for side in self._tables.sides]  # by seat
        self._pieces = frozenset(self._tables.cells)
        self._sliding = [cell for cell in self._tables.cells if cell & 7 in self._layout.sliding]
        self._tallies: dict[object, tuple[int, Shares, int]] = {}
        seats = self._tables.seats
        self._nearness = [_Lazy(partial(self._nearness_of, seat)) for seat in seats]
        # All that follows is by the seat to move, since a threat is worth more to the one who moves first.
        self._rows = [_Lazy(partial(self._rows_of, seat)) for seat in seats]
        self._lines = [_Lazy(partial(self._lines_of, seat)) for seat in seats]
        self._last = [(bytes(64), 0) for _ in seats]

    def shares(self, board: Board) -> Shares:
        """They tend to the result of stopping as the limit of quiet moves nears."""
        cells = board.armed_cells()
        total, stopped, limit = self._tallied(board)
        total += self._placed(cells, board.turn)
        if self._sliding:
            total += self._slides(cells, board.turn)
        if board.rules.thrones:
            total += self._thrones(board)
        late = (board.clock / limit) ** 3
        if self.sides == 2:
            second = (1 - late) / (1 + exp(-total / UNIT)) + late * stopped[1]
            return 1 - second, second
        odds = [1.0]
        for _ in range(self.sides - 1):
            lead = (total + _HALF & _MASK) - _HALF
            total = total - lead >> _BITS
            odds.append(exp(lead / UNIT))
        scale = (1 - late) / sum(odds)
        return tuple([scale * each + late * share for each, share in zip(odds, stopped, strict=True)])

    def result(self, found: Ending) -> Shares:
        winners = {self._tables.sides[seat] for seat in found.winners or self._tables.seats}
        return tuple((side in winners) / len(winners) for side in range(self.sides))

    def _tallied(self, board: Board) -> tuple[int, Shares, int]:
        kings = [cell in board.cells for cell in range(KING, 8 * len(board.men), 8)]
        key = (board.turn, board.men, board.points, board.kings_taken, board.marks, *kings)
        if not (found := self._tallies.get(key)):
            if len(self._tallies) > _MOST_TALLIES:
                self._tallies.clear()
            total = sum(
                self._weights[index] * self._units[seat] * times for index, seat, times in tallies(board)
            )
            found = self._tallies[key] = total, self.result(agreement(board)), quiet_limit(board)
        return found

    def _placed(self, cells: bytes, mover: int) -> int:
        """The squares and the pairs. Only what has changed since this mover's last position is counted."""
        before, total = self._last[mover]
        rows, standing = self._rows[mover], bytearray(before)
        differing = int.from_bytes(before, "little") ^ int.from_bytes(cells, "little")
        while differing:
            square = differing.bit_length() - 1 >> 3
            differing &= (1 << 8 * square) - 1
            if before[square]:
                standing[square] = 0
                total -= sum(map(getitem, rows[before[square]][square], standing))
            if cells[square]:
                total += sum(map(getitem, rows[cells[square]][square], standing))
                standing[square] = cells[square]
        self._last[mover] = cells, total
        return total

    def _rows_of(self, mover: int, cell: int) -> _Lazy[list[dict[int, int]]]:
        """By the piece's square, then by each square and what stands there. Its own square counts as empty."""
        pairs = _Lazy(partial(self._layout.pair, mover, cell))

        def paired(offset: int, other: int) -> int:
            if cell not in self._pieces or other not in self._pieces:
                return 0
            first, added = pairs[other]
            return self._twins(first + added[offset], cell, other)

        by_offset = [_Lazy(partial(paired, offset)) for offset in range(len(OFFSETS))]

        def row(square: int) -> list[dict[int, int]]:
            found: list[dict[int, int]] = [
                by_offset[(at // 8 - square // 8 + 7) * SPAN + at % 8 - square % 8 + 7] for at in range(64)
            ]
            alone = cell in self._pieces and self._weights[self._layout.square(cell, square)]
            found[square] = {0: alone * self._units[cell >> 3]}
            return found

        return _Lazy(row)

    def _twins(self, index: int, cell: int, other: int) -> int:
        return (
            self._weights[index] * self._units[cell >> 3] + self._weights[index ^ 1] * self._units[other >> 3]
        )

    def _lines_of(self, mover: int, cell: int) -> list[int]:
        """By what a slide finds on a square."""
        line = partial(self._layout.line, mover, cell)
        found = [self._twins(line(other), cell, other) if other in self._pieces else 0 for other in range(32)]
        found[0] = self._weights[line(0)] * self._units[cell >> 3]
        return found

    def _slides(self, cells: bytes, mover: int) -> int:
        total, reach = 0, self._tables.reach
        for cell in self._sliding:
            square = cells.find(cell)
            while square >= 0:
                worth = self._lines[mover][cell]
                for ray in reach[cell][square][1]:
                    for target, _ in ray:
                        total += worth[cells[target]]
                        if cells[target]:
                            break
                square = cells.find(cell, square + 1)
        return total

    def _thrones(self, board: Board) -> int:
        """How near each king is to those that he has yet to win."""
        total, won = 0, board.marks.thrones
        for seat, by_square in enumerate(self._nearness):
            if (square := board.cells.find(seat * 8 + KING)) >= 0:
                joined = board.joined(seat)
                for throne, worth in by_square[square]:
                    if throne not in won:
                        total += worth[joined]
        return total

    def _nearness_of(self, seat: int, square: int) -> list[tuple[tuple[int, int], list[int]]]:
        owners = [owner for owner in self._tables.seats if owner != seat]
        indexes = [self._layout.throne(seat, owner, square) for owner in owners]
        return [
            ((seat, owner), [self._weights[index + joined] * self._units[seat] for joined in (0, 1)])
            for owner, index in zip(owners, indexes, strict=True)
        ]


@cache
def model_for(rules: Ruleset) -> Model:
    return Model(rules, Weights(file_of(rules).read_bytes()))
