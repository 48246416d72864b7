"""From an alpha-beta score to the expected share of the win. `tools/fit_odds.py` fits the curve."""

from math import exp

from chaturanga.ai.transpositions import DECIDED

SCALE = 170  # the lead, in hundredths of a pawn, at which the odds are e to 1


def share_of(score: float, scale: float = SCALE) -> float:
    if abs(score) > DECIDED:
        return float(score > 0)
    return 1 / (1 + exp(-score / scale))
