"""The armies as they stand: who is in play, and what a capture does to them. `Board` adds actions and undo."""

from chaturanga.engine.codes import KING
from chaturanga.engine.setup import Counts, Setup, added
from chaturanga.engine.tables import tables_for, translation
from chaturanga.rules.ruleset import Ruleset

_OBSTACLE = 7  # a cell that is no piece's


class Armies:
    __slots__ = (
        "cells",
        "clock",
        "dice",
        "kings_taken",
        "marks",
        "men",
        "points",
        "round",
        "rules",
        "tables",
        "turn",
    )

    def __init__(self, rules: Ruleset, setup: Setup) -> None:
        self.rules = rules
        self.tables = tables_for(rules)
        self.cells, self.turn, self.dice, self.clock, self.round, self.points, self.kings_taken, self.marks = (
            setup
        )
        # Each army's pieces other than its king.
        self.men: Counts = tuple(
            sum(map(self.cells.count, range(seat * 8 + KING + 1, seat * 8 + 8))) for seat in self.tables.seats
        )

    def setup(self) -> Setup:
        return Setup(
            self.cells, self.turn, self.dice, self.clock, self.round, self.points, self.kings_taken, self.marks
        )

    def has_king(self, seat: int) -> bool:
        return seat * 8 + KING in self.cells

    def has_pieces(self, seat: int) -> bool:
        return self.men[seat] > 0 or seat * 8 + KING in self.cells

    def joined(self, seat: int) -> bool:
        """Whether a king of this side has won his partner's throne."""
        if not self.marks.thrones:
            return False
        partner = self.tables.partners[seat]
        return (seat, partner) in self.marks.thrones or (partner, seat) in self.marks.thrones

    def commanded(self, seat: int) -> tuple[int, ...]:
        """The armies whose pieces may move on this one's turn."""
        return (seat, self.tables.partners[seat]) if self.joined(seat) else (seat,)

    def in_play(self, seat: int) -> bool:
        """Whether the army takes its turn."""
        if self.tables.greying:
            return seat * 8 + KING in self.cells and seat not in self.marks.retired
        return any(map(self.has_pieces, self.commanded(seat)))

    def playing(self) -> list[int]:
        return [seat for seat in self.tables.seats if self.in_play(seat)]

    def armed_cells(self) -> bytes:
        """The cells, with the pieces of armies that are out as mere obstacles: they attack nothing."""
        if not self.tables.greying:
            return self.cells
        playing = self.playing()
        return self.cells.translate(
            translation({cell: cell if cell >> 3 in playing else _OBSTACLE for cell in self.tables.cells})
        )

    def score(self, seat: int, points: int) -> None:
        self.points = added(self.points, seat, points)

    def put(self, square: int, cell: int) -> None:
        self.cells = self.cells[:square] + bytes([cell]) + self.cells[square + 1 :]

    def count_capture(self, victim: int, captor: int) -> None:
        """Call it while the victim is still on the board."""
        self.clock = 0
        seat, kind, scoring = victim >> 3, victim & 7, self.rules.scoring
        if scoring and scoring.values and (kind == KING or self.in_play(seat)):
            self.score(captor, self.tables.worth[kind])
        if kind != KING:
            self.men = added(self.men, seat, -1)
        elif seat in self.marks.retired:
            self.marks = self.marks._replace(retired=self.marks.retired - {seat})
        elif scoring and scoring.all_kings:
            self.kings_taken = added(self.kings_taken, captor, 1)
            self.award_all_kings(captor)

    def holds_all_kings(self, seat: int) -> bool:
        return self.kings_taken[seat] == len(self.men) - 1 and self.has_king(seat)

    def award_all_kings(self, seat: int) -> None:
        if self.rules.scoring and self.holds_all_kings(seat):
            self.score(seat, self.rules.scoring.all_kings - self.points[seat])
