"""The mutable board: what an action does, and how it is taken back. It checks nothing."""

from collections.abc import Callable
from functools import cache

from chaturanga.engine.armies import Armies
from chaturanga.engine.codes import (
    KING,
    PASS_CODE,
    PAWN,
    PLAIN_MOVES,
    RETIRE_CODE,
    THROWS,
    WAIT_CODE,
    target_of,
)
from chaturanga.engine.returns import return_kings
from chaturanga.engine.setup import NO_MARKS, Counts, Marks, Setup, added
from chaturanga.engine.tables import Hand, Tables
from chaturanga.engine.threats import score_threats
from chaturanga.engine.thrones import win_stakes
from chaturanga.engine.triumph import take_triumph
from chaturanga.rules.ruleset import Ruleset

# A rule that acts once a piece has moved. It is given the move, and the cells before it.
Sequel = Callable[[Armies, int, bytes], None]
_SEAT_BYTES = (b"\0", b"\1", b"\2", b"\3")


def _promote(armies: Armies, move: int, before: bytes) -> None:
    """The promotion that a move itself names."""
    if kind := move // PLAIN_MOVES & 7:
        seat = before[move & 63] >> 3
        armies.put(target_of(move), seat * 8 + kind)
        if kind == KING:
            armies.men = added(armies.men, seat, -1)


@cache
def _sequels(tables: Tables) -> list[tuple[Sequel, ...]]:
    """By cell and in order, so that a game pays only for the rules that it has."""
    rules = tables.rules

    def of(cell: int) -> tuple[Sequel, ...]:
        wanted = (
            (_promote, cell & 7 == PAWN and not rules.promotion.always),
            (take_triumph, cell in tables.triumphant),
            (win_stakes, rules.thrones),
            (return_kings, rules.returns),
            (score_threats, rules.scoring and rules.scoring.threats),
        )
        return tuple(sequel for sequel, applies in wanted if applies)

    return list(map(of, range(32)))


class Board(Armies):
    """A position and the way back from it. An `endless` board has no endings and needs no kings."""

    __slots__ = ("endless", "keys", "sequels", "stack")

    def __init__(self, rules: Ruleset, setup: Setup, *, endless: bool = False) -> None:
        super().__init__(rules, setup)
        self.endless = endless
        self.sequels = _sequels(self.tables)
        self.stack: list[tuple[bytes, int, Hand, int, int, Counts, Counts, Counts, Marks]] = []
        # One for each position so far: what repetition compares, or empty in the middle of a turn.
        self.keys = [b"" if self.dice else self._key()]

    def copy(self) -> "Board":
        twin = Board(self.rules, self.setup(), endless=self.endless)
        twin.stack, twin.keys = self.stack.copy(), self.keys.copy()
        return twin

    def push(self, action: int) -> None:
        turn, dice, before, tables = self.turn, self.dice, self.cells, self.tables
        self.stack.append(
            (before, turn, dice, self.clock, self.round, self.points, self.kings_taken, self.men, self.marks)
        )
        if action < PASS_CODE:
            origin, target = action & 63, action >> 6 & 63
            piece, victim = before[origin], before[target]
            cells = bytearray(before)
            cells[origin] = 0
            cells[target] = tables.arrival[piece][target]
            self.clock = 0 if piece & 7 == PAWN else self.clock + 1
            if victim:
                self.count_capture(victim, piece >> 3)
            self.cells = bytes(cells)
            if self.sequels[piece]:
                for sequel in self.sequels[piece]:
                    sequel(self, action, before)
            if dice:
                dice = tables.hand_after[dice][piece & 7]
        elif action <= RETIRE_CODE:
            self.clock += 1
            dice = ()
            if tables.greying and action != WAIT_CODE:
                self._go_out(stuck=action == PASS_CODE)
        else:
            dice = THROWS[action]
        self.dice = dice
        if dice:
            self.keys.append(b"")
            return
        men, greying = self.men, tables.greying
        for _ in men:
            turn += 1
            if turn == len(men):
                turn = 0
                self.round += 1
            if (men[turn] and not greying) or self.in_play(turn):
                break
        self.turn = turn
        self.keys.append(self.cells + _SEAT_BYTES[turn] if self.marks is NO_MARKS else self._key())

    def pop(self) -> None:
        (
            self.cells,
            self.turn,
            self.dice,
            self.clock,
            self.round,
            self.points,
            self.kings_taken,
            self.men,
            self.marks,
        ) = self.stack.pop()
        self.keys.pop()

    def last_captures(self) -> list[tuple[int, int]]:
        """Each square on which the last action took a piece, with that piece."""
        before, mover = self.stack[-1][:2]
        pairs, sides = enumerate(zip(before, self.cells, strict=True)), self.tables.sides
        return [
            (square, was)
            for square, (was, now) in pairs
            if was not in (0, now) and sides[was >> 3] != sides[mover]
        ]

    def _go_out(self, *, stuck: bool) -> None:
        self.marks = self.marks._replace(retired=self.marks.retired | {self.turn})
        if stuck and self.rules.scoring:
            self.score(self.turn, self.rules.scoring.no_move)

    def _key(self) -> bytes:
        # Between captures marks are only gained, so their number tells two positions apart.
        return self.cells + bytes([self.turn + 4 * sum(map(len, self.marks))])
