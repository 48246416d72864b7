"""The return of kings, after a move that captures one."""

from chaturanga.engine.armies import Armies
from chaturanga.engine.codes import EXCHANGE, KING, target_of
from chaturanga.engine.thrones import has_four_kings, only_kings


def claimant(armies: Armies, seat: int) -> int | None:
    """The army of this one's side whose king would return, this one first."""
    side = (seat, armies.tables.partners[seat])
    return next(
        (each for each in side if not armies.has_king(each) and each not in armies.marks.returned), None
    )


def return_kings(armies: Armies, move: int, before: bytes) -> None:
    seat, victim = before[move & 63] >> 3, before[target_of(move)]
    if victim & 7 != KING or has_four_kings(armies, seat) or (first := claimant(armies, seat)) is None:
        return
    if move & EXCHANGE or only_kings(armies, seat):
        _bring_back(armies, first)
    if move & EXCHANGE:
        _bring_back(armies, victim >> 3)


def homeward(armies: Armies, seat: int) -> list[int]:
    """The squares in the order in which a returning king tries them."""
    army, throne = armies.rules.armies[seat], armies.tables.thrones[seat]

    def remoteness(square: int) -> tuple[int, int, int]:
        """The king's steps from the throne; then the way forward, and to the right."""
        files, ranks = square % 8 - throne % 8, square // 8 - throne // 8
        forward, right = (files * across + ranks * up for across, up in (army.heading, army.along))
        return max(abs(files), abs(ranks)), forward, right

    return sorted(range(64), key=remoteness)


def _bring_back(armies: Armies, seat: int) -> None:
    armies.put(next(square for square in homeward(armies, seat) if not armies.cells[square]), seat * 8 + KING)
    armies.marks = armies.marks._replace(returned=armies.marks.returned | {seat})
