"""The mutable board: what an action does, and how it is taken back. It checks nothing."""

from typing import NamedTuple

from chaturanga.engine.codes import ELEPHANT, KINDS, KING, PASS_CODE, PAWN, THROWS
from chaturanga.engine.tables import HAND_AFTER, Hand, tables_for
from chaturanga.rules.ruleset import Ruleset
from chaturanga.rules.vocabulary import CENTRE, Role

Counts = tuple[int, ...]
_SEAT_BYTES = (b"\0", b"\1", b"\2", b"\3")


class Setup(NamedTuple):
    """Everything that a FEN says."""

    cells: bytes
    turn: int
    dice: Hand
    clock: int
    round: int
    points: Counts
    kings_taken: Counts


def plain_setup(rules: Ruleset, cells: bytes, turn: int = 0) -> Setup:
    zeros = (0,) * len(rules.armies)
    return Setup(cells, turn, (), 0, 1, zeros, zeros)


def starting_setup(rules: Ruleset) -> Setup:
    cells = bytearray(64)
    for seat, army in enumerate(rules.armies):
        for index, letter in enumerate(rules.back_rank):
            square = army.home + index * (army.along[0] + 8 * army.along[1])
            cells[square] = seat * 8 + KINDS[Role(letter)]
            cells[square + army.heading[0] + 8 * army.heading[1]] = seat * 8 + PAWN
    return plain_setup(rules, bytes(cells))


def _added(counts: Counts, seat: int, amount: int) -> Counts:
    changed = list(counts)
    changed[seat] += amount
    return tuple(changed)


class Board:
    """A position and the way back from it. An `endless` board has no endings and needs no kings."""

    __slots__ = (
        "cells",
        "clock",
        "dice",
        "endless",
        "keys",
        "kings_taken",
        "men",
        "points",
        "round",
        "rules",
        "stack",
        "tables",
        "turn",
    )

    def __init__(self, rules: Ruleset, setup: Setup, *, endless: bool = False) -> None:
        self.rules = rules
        self.tables = tables_for(rules)
        self.endless = endless
        self.cells, self.turn, self.dice, self.clock, self.round, self.points, self.kings_taken = setup
        # Each army's pieces other than its king.
        self.men: Counts = tuple(
            sum(map(self.cells.count, range(seat * 8 + KING + 1, seat * 8 + 8))) for seat in self.tables.seats
        )
        self.stack: list[tuple[bytes, int, Hand, int, int, Counts, Counts, Counts]] = []
        # One for each position so far: what repetition compares, or empty in the middle of a turn.
        self.keys = [b"" if self.dice else self.cells + _SEAT_BYTES[self.turn]]

    def setup(self) -> Setup:
        return Setup(self.cells, self.turn, self.dice, self.clock, self.round, self.points, self.kings_taken)

    def copy(self) -> "Board":
        twin = Board(self.rules, self.setup(), endless=self.endless)
        twin.stack, twin.keys = self.stack.copy(), self.keys.copy()
        return twin

    def has_pieces(self, seat: int) -> bool:
        return self.men[seat] > 0 or seat * 8 + KING in self.cells

    def push(self, action: int) -> None:
        turn, dice, before = self.turn, self.dice, self.cells
        self.stack.append((before, turn, dice, self.clock, self.round, self.points, self.kings_taken, self.men))
        if action < PASS_CODE:
            origin, target = action & 63, action >> 6
            piece, victim = before[origin], before[target]
            cells = bytearray(before)
            cells[origin] = 0
            cells[target] = self.tables.arrival[piece][target]
            self.clock = 0 if piece & 7 == PAWN else self.clock + 1
            if victim:
                self._capture(victim)
            elif piece in self.tables.triumphant and target in CENTRE:
                self._triumph(cells)
            self.cells = bytes(cells)
            if dice:
                dice = HAND_AFTER[dice][piece & 7]
        elif action == PASS_CODE:
            self.clock += 1
            dice = ()
        else:
            dice = THROWS[action]
        self.dice = dice
        if dice:
            self.keys.append(b"")
            return
        men = self.men
        for _ in men:
            turn += 1
            if turn == len(men):
                turn = 0
                self.round += 1
            if men[turn] or self.has_pieces(turn):
                break
        self.turn = turn
        self.keys.append(self.cells + _SEAT_BYTES[turn])

    def pop(self) -> None:
        self.cells, self.turn, self.dice, self.clock, self.round, self.points, self.kings_taken, self.men = (
            self.stack.pop()
        )
        self.keys.pop()

    def last_captures(self) -> list[tuple[int, int]]:
        """Each square on which the last action took a piece, with that piece."""
        before, mover = self.stack[-1][:2]
        pairs = enumerate(zip(before, self.cells, strict=True))
        return [(square, was) for square, (was, now) in pairs if was not in (0, now) and was >> 3 != mover]

    def _capture(self, victim: int) -> None:
        self.clock = 0
        if victim & 7 != KING:
            self.men = _added(self.men, victim >> 3, -1)
        if self.rules.scoring:
            self.points = _added(self.points, self.turn, self.tables.worth[victim & 7])
            if victim & 7 == KING:
                self.kings_taken = _added(self.kings_taken, self.turn, 1)
                self.award_all_kings(self.turn)

    def holds_all_kings(self, seat: int) -> bool:
        return self.kings_taken[seat] == len(self.men) - 1 and seat * 8 + KING in self.cells

    def award_all_kings(self, seat: int) -> None:
        if self.rules.scoring and self.holds_all_kings(seat):
            self.points = _added(self.points, seat, self.rules.scoring.all_kings - self.points[seat])

    def _triumph(self, cells: bytearray) -> None:
        if all(cells[square] & 7 == ELEPHANT for square in CENTRE):
            sides = self.tables.sides
            for square in CENTRE:
                if sides[cells[square] >> 3] != sides[self.turn]:
                    self._capture(cells[square])
                    cells[square] = 0
