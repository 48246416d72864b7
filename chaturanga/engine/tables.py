"""Move tables, compiled once for each ruleset so that the board only looks things up."""

from functools import cache, cached_property
from typing import NamedTuple

from chaturanga.engine.codes import KINDS, PAWN, ROLES, THROWS
from chaturanga.rules.dice import Dice, Die
from chaturanga.rules.gaits import PATTERNS, Gait, Offset, shifted, turned
from chaturanga.rules.ruleset import Alive, KingRule, Ruleset

# What stands on a square, as the mover sees it. A friend is 0, so that it matches no mask.
EMPTY, ENEMY = 1, 2

Hand = tuple[int, ...]
Leap = tuple[int, int, int]  # target, a mask of what may stand there, move
Ray = tuple[tuple[int, int], ...]  # (target, move), nearest first
Reach = tuple[tuple[Leap, ...], tuple[Ray, ...]]
Watch = tuple[tuple[int, frozenset[int]], ...]  # (square, the cells that attack from it)


class Threats(NamedTuple):
    """Where an attack on one square can come from."""

    leapers: Watch
    lines: tuple[Watch, ...]


@cache
def _hands_after(die: Die) -> dict[Hand, dict[int, Hand]]:
    """For each hand, what is left of it once a piece of each kind has moved."""
    faces = die.faces

    def spend(hand: Hand, kind: int) -> Hand:
        # Faces ascend, so the first that names the piece is the lower.
        for index, face in enumerate(hand):
            if ROLES[kind] in faces.get(face, ()):
                return hand[:index] + hand[index + 1 :]
        return hand

    return {hand: {kind: spend(hand, kind) for kind in ROLES} for hand in THROWS.values()}


@cache
def _kinds_named(die: Die) -> dict[Hand, list[int]]:
    return {(): list(ROLES)} | {hand: [KINDS[role] for role in die.named(hand)] for hand in THROWS.values()}


def _line(square: int, direction: Offset, distance: int) -> list[int]:
    squares = (shifted(square, direction, times) for times in range(1, distance + 1))
    return [each for each in squares if each is not None]


@cache
def _reach(gait: Gait, heading: Offset) -> tuple[Reach, ...]:
    pattern = PATTERNS[gait]
    groups = ((pattern.leaps, EMPTY | ENEMY), (pattern.walks, EMPTY), (pattern.strikes, ENEMY))
    offsets = [(turned(offset, heading), mask) for group, mask in groups for offset in group]
    directions = [turned(direction, heading) for direction in pattern.slides]

    def from_square(square: int) -> Reach:
        targets = ((shifted(square, offset), mask) for offset, mask in offsets)
        leaps = tuple((target, mask, square + 64 * target) for target, mask in targets if target is not None)
        lines = (_line(square, direction, pattern.distance) for direction in directions)
        return leaps, tuple(tuple((each, square + 64 * each) for each in line) for line in lines if line)

    return tuple(map(from_square, range(64)))


def translation(values: dict[int, int]) -> bytes:
    """A table for `bytes.translate`, which reads all 64 cells at the speed of C."""
    table = bytearray(256)
    for cell, value in values.items():
        table[cell] = value
    return bytes(table)


class Tables:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.seats = range(len(rules.armies))
        self.sides = tuple(army.side for army in rules.armies)
        self.cells = [seat * 8 + kind for seat in self.seats for kind in ROLES]
        self.checkmate = rules.king is KingRule.CHECKMATE
        self.capture_wins = rules.king is KingRule.CAPTURE_WINS
        self.every_turn = rules.dice is Dice.EVERY_TURN
        self.deadlock = rules.dice is Dice.DEADLOCK
        self.quiet_limit = rules.quiet_limit
        self.may_pass = self.every_turn and not rules.die.compulsory
        self.hand_after = _hands_after(rules.die)
        # By the number of dice.
        self.throws = {
            count: [
                code for code, hand in THROWS.items() if len(hand) == count and {*hand} <= {*rules.die.faces}
            ]
            for count in (1, 2)
        }
        self.triumphant = frozenset(
            seat * 8 + KINDS[rules.triumph.role] for seat in self.seats if rules.triumph
        )
        self.greying = rules.alive is Alive.KING
        self.has_choices = rules.returns or not rules.promotion.always  # two squares may not settle a move
        self.thrones = tuple(army.square(rules.back_rank.index("K")) for army in rules.armies)
        self.worth = {KINDS[role]: worth for role, worth in rules.scoring.values} if rules.scoring else {}

        self.reach: list[tuple[Reach, ...]] = [()] * 32
        self.far_edge: list[frozenset[int]] = [frozenset()] * 32  # of a pawn
        self.arrival = [b""] * 32  # what a piece is once it stands on each square, unless the move says
        for cell in self.cells:
            heading = rules.armies[cell >> 3].heading
            self.reach[cell] = _reach(rules.gait(ROLES[cell & 7]), heading)
            if cell & 7 == PAWN:
                self.far_edge[cell] = frozenset(each for each in range(64) if shifted(each, heading) is None)
            self.arrival[cell] = self._arrival(cell)
        # For each seat, a translation of the cells to EMPTY, ENEMY, or 0 for its own side.
        self.occupancy = [
            translation({0: EMPTY} | dict.fromkeys(self.enemies(seat), ENEMY)) for seat in self.seats
        ]
        self.movers = [self._movers(seat) for seat in self.seats]
        self.partners = tuple(map(self._partner, self.seats))
        self.joined_movers = [
            self._movers(seat, self.partners[seat]) for seat in self.seats if rules.alive is Alive.COMMAND
        ]

    def _partner(self, seat: int) -> int:
        """The other army of the side, or the same one if it is alone."""
        return next(
            (other for other in self.seats if other != seat and self.sides[other] == self.sides[seat]), seat
        )

    def enemies(self, seat: int) -> list[int]:
        return [cell for cell in self.cells if self.sides[cell >> 3] != self.sides[seat]]

    def _arrival(self, cell: int) -> bytes:
        role = self.rules.promotion.always
        if cell & 7 != PAWN or role is None:
            return bytes([cell]) * 64
        promoted = cell - PAWN + KINDS[role]
        return bytes(promoted if square in self.far_edge[cell] else cell for square in range(64))

    def _movers(self, *seats: int) -> dict[Hand, bytes]:
        """For each hand of dice, a translation that marks the pieces it lets move."""
        return {
            hand: translation({seat * 8 + kind: 1 for seat in seats for kind in kinds})
            for hand, kinds in _kinds_named(self.rules.die).items()
        }

    @cached_property
    def forcing(self) -> list[tuple[Reach, ...]]:
        """Like `reach`, with leaps onto empty squares kept only where they promote."""

        def narrowed(cell: int, leaps: tuple[Leap, ...]) -> tuple[Leap, ...]:
            masks = (mask if target in self.far_edge[cell] else mask & ENEMY for target, mask, _ in leaps)
            return tuple((leap[0], mask, leap[2]) for leap, mask in zip(leaps, masks, strict=True) if mask)

        return [
            tuple((narrowed(cell, leaps), rays) for leaps, rays in by_square)
            for cell, by_square in enumerate(self.reach)
        ]

    @cached_property
    def sights(self) -> list[list[int]]:
        """By cell and square, a bit for each square that the piece would attack on an empty board."""
        return [
            [
                sum(1 << target for target, mask, _ in leaps if mask & ENEMY)
                + sum(1 << target for ray in rays for target, _ in ray)
                for leaps, rays in by_square
            ]
            for by_square in self.reach
        ]

    @cached_property
    def threats(self) -> list[list[Threats]]:
        """By the seat attacked, then by square."""
        return [self._threats_against(seat) for seat in self.seats]

    @cached_property
    def lines_to(self) -> list[list[int]]:
        """By the seat attacked, then by square, a bit for each square from which a slide could reach it."""
        return [
            [sum(1 << origin for line in each.lines for origin, _ in line) for each in by_square]
            for by_square in self.threats
        ]

    def _threats_against(self, seat: int) -> list[Threats]:
        leapers: list[dict[int, set[int]]] = [{} for _ in range(64)]
        lines: list[dict[int, dict[int, set[int]]]] = [{} for _ in range(64)]
        for cell in self.enemies(seat):
            for origin, (leaps, rays) in enumerate(self.reach[cell]):
                for target, mask, _ in leaps:
                    if mask & ENEMY:
                        leapers[target].setdefault(origin, set()).add(cell)
                for ray in rays:
                    for target, _ in ray:
                        lines[target].setdefault(ray[0][0] - origin, {}).setdefault(origin, set()).add(cell)

        def watch(square: int, attackers: dict[int, set[int]]) -> Watch:
            nearest_first = sorted(attackers, key=lambda origin: abs(origin - square))
            return tuple((origin, frozenset(attackers[origin])) for origin in nearest_first)

        return [
            Threats(watch(square, leapers[square]), tuple(watch(square, line) for line in by_step.values()))
            for square, by_step in enumerate(lines)
        ]


@cache
def tables_for(rules: Ruleset) -> Tables:
    return Tables(rules)
