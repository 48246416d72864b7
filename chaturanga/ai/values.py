"""Round values of the pieces, by gait: for ordering moves, for hints, and for games of dice or four armies."""

from functools import cache

from chaturanga.engine.codes import KING, ROLES
from chaturanga.rules.gaits import Gait
from chaturanga.rules.ruleset import Alive, KingRule, Ruleset

_BY_GAIT = {
    Gait.FOOT: 100,
    Gait.LEAP: 140,
    Gait.STRAIGHT_LEAP: 160,
    Gait.DIAGONAL: 170,
    Gait.STEP: 250,
    Gait.ROYAL: 300,
    Gait.HORSE: 340,
    Gait.SHORT: 350,
    Gait.DIAGONAL_SLIDE: 400,
    Gait.FULL: 560,
}
_DECISIVE_KING = 2000


@cache
def piece_values(rules: Ruleset) -> list[int]:
    """By cell."""
    by_kind = {kind: _BY_GAIT[rules.gait(role)] for kind, role in ROLES.items()}
    if rules.king is not KingRule.ORDINARY or rules.alive is Alive.KING:
        by_kind[KING] = _DECISIVE_KING
    return [by_kind.get(cell & 7, 0) for cell in range(32)]
