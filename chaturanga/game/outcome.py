"""How a game ended."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from chaturanga.engine.board import Board
from chaturanga.engine.endings import Ending
from chaturanga.rules.ruleset import Ruleset
from chaturanga.rules.vocabulary import Color, Termination


@dataclass(frozen=True)
class Outcome:
    """`winners` is empty in a draw. `points` is empty unless the ruleset keeps score."""

    termination: Termination
    winners: frozenset[Color]
    points: Mapping[Color, int] = field(hash=False)


def points_by_color(rules: Ruleset, points: tuple[int, ...]) -> dict[Color, int]:
    return dict(zip(rules.colors, points, strict=True)) if rules.scoring else {}


def outcome_of(board: Board, ending: Ending) -> Outcome:
    winners = frozenset(board.rules.colors[seat] for seat in ending.winners)
    return Outcome(ending.termination, winners, points_by_color(board.rules, ending.points))


def stakes(points: Mapping[Color, int], resigned: Color | None = None) -> dict[Color, int]:
    """Each army's share in whole percents that add up to 100. One that resigned has none."""
    weights = {color: score for color, score in points.items() if color is not resigned}
    if not any(weights.values()):
        weights = dict.fromkeys(weights, 1)
    total = sum(weights.values())
    shares = {color: 100 * weights.get(color, 0) // total for color in points}
    # What rounding down left over goes to the largest remainders, and among equals in order of play.
    for color in sorted(weights, key=lambda each: -(100 * weights[each] % total))[: 100 - sum(shares.values())]:
        shares[color] += 1
    return shares
