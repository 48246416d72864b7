"""Chaturanga and its early relatives, for two and four players, with and without dice.

The names below and the modules `ai`, `pgn`, `publish` and `svg` are public. Everything else is private.
"""

from chaturanga.game.game import Game
from chaturanga.game.outcome import Outcome
from chaturanga.game.position import Position, perft
from chaturanga.rules.actions import PASS, RETIRE, Action, Move, Pass, Throw
from chaturanga.rules.catalogue import RULESETS, ruleset
from chaturanga.rules.errors import AmbiguousError, ChaturangaError, IllegalError, MalformedError
from chaturanga.rules.ruleset import Ruleset
from chaturanga.rules.vocabulary import Color, Piece, Role, Termination

__all__ = [
    "PASS",
    "RETIRE",
    "RULESETS",
    "Action",
    "AmbiguousError",
    "ChaturangaError",
    "Color",
    "Game",
    "IllegalError",
    "MalformedError",
    "Move",
    "Outcome",
    "Pass",
    "Piece",
    "Position",
    "Role",
    "Ruleset",
    "Termination",
    "Throw",
    "perft",
    "ruleset",
]
