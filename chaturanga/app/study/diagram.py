"""A position that is only looked at."""

from chaturanga import Position
from chaturanga.app.board.line import first_step
from chaturanga.app.board.scene import Still
from chaturanga.notation.fen import read_fen, rules_suiting
from chaturanga.rules.catalogue import ruleset


class Diagram(Still):
    kind = "diagram"
    touchable = False


def diagram_of(rules_text: str | None, fen: str) -> Diagram:
    """Any placement will do."""
    rules = ruleset(rules_text) if rules_text else rules_suiting(fen)
    return Diagram(first_step(Position(rules, read_fen(rules, fen), True)))
