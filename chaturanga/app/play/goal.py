"""How a game is won, in a line."""

from chaturanga import Color, Ruleset
from chaturanga.rules.phrases import Phrase, both
from chaturanga.rules.ruleset import BareKing, KingRule, Verdict


def partners(rules: Ruleset, color: Color) -> list[Color]:
    side = rules.armies[rules.seat(color)].side
    return [army.color for army in rules.armies if army.side == side and army.color is not color]


def goal(rules: Ruleset, color: Color) -> Phrase:
    """As it is told to the player of that army."""
    if rules.verdict is Verdict.POINTS:
        return Phrase("Capture for points: the highest score wins.")
    if friends := partners(rules, color):
        if rules.thrones:
            return Phrase(
                "Take your king to {partner}’s throne, and capture both enemy kings.", partner=friends[0]
            )
        enemies = (each for each in rules.colors if each not in (color, *friends))
        return Phrase(
            "With {partner}, leave {enemies} nothing but kings.", partner=friends[0], enemies=both(*enemies)
        )
    if rules.king is KingRule.CAPTURE_WINS:
        return Phrase("Capture the enemy king, or all of his army.")
    if rules.bare_king is BareKing.NO_RULE:
        return Phrase("Checkmate the enemy king.")
    return Phrase("Checkmate the king, or capture all of his army.")
