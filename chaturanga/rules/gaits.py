"""Ways of moving. An offset is (to the right, forward), as the piece's own player sees it."""

from enum import Enum
from typing import NamedTuple

Offset = tuple[int, int]


class Gait(Enum):
    ROYAL = "royal"
    DIAGONAL = "diagonal"
    HORSE = "horse"
    FOOT = "foot"
    STEP = "step"
    LEAP = "leap"
    STRAIGHT_LEAP = "straight-leap"
    SHORT = "short"
    FULL = "full"
    DIAGONAL_SLIDE = "diagonal-slide"


class Pattern(NamedTuple):
    leaps: tuple[Offset, ...] = ()
    walks: tuple[Offset, ...] = ()  # onto an empty square only
    strikes: tuple[Offset, ...] = ()  # onto an enemy only
    slides: tuple[Offset, ...] = ()
    distance: int = 0  # how far a slide goes


def _turns(right: int, forward: int) -> tuple[Offset, ...]:
    return ((right, forward), (forward, -right), (-right, -forward), (-forward, right))


PATTERNS = {
    Gait.ROYAL: Pattern(leaps=_turns(0, 1) + _turns(1, 1)),
    Gait.DIAGONAL: Pattern(leaps=_turns(1, 1)),
    Gait.HORSE: Pattern(leaps=_turns(1, 2) + _turns(2, 1)),
    Gait.FOOT: Pattern(walks=((0, 1),), strikes=((-1, 1), (1, 1))),
    Gait.STEP: Pattern(leaps=((0, 1), *_turns(1, 1))),
    Gait.LEAP: Pattern(leaps=_turns(2, 2)),
    Gait.STRAIGHT_LEAP: Pattern(leaps=_turns(0, 2)),
    Gait.SHORT: Pattern(slides=_turns(0, 1), distance=2),
    Gait.FULL: Pattern(slides=_turns(0, 1), distance=7),
    Gait.DIAGONAL_SLIDE: Pattern(slides=_turns(1, 1), distance=7),
}


def turned(offset: Offset, heading: Offset) -> Offset:
    """An offset in files and ranks, for an army that faces `heading`."""
    right, forward = offset
    return (right * heading[1] + forward * heading[0], forward * heading[1] - right * heading[0])


def shifted(square: int, offset: Offset, times: int = 1) -> int | None:
    """The square so many files and ranks away, or None off the board."""
    file, rank = square % 8 + offset[0] * times, square // 8 + offset[1] * times
    return rank * 8 + file if 0 <= file < 8 and 0 <= rank < 8 else None
