"""Which games count toward the tally against a level of the computer, and as what."""

from typing import NamedTuple

from chaturanga import Game
from chaturanga.app.board.match import LEVEL_OF, Match
from chaturanga.app.board.messages import Message
from chaturanga.app.board.verdict import mood_of, side_of


class Standing(NamedTuple):
    """This browser's results in one ruleset against one level of the computer."""

    rules: str
    level: int
    won: int
    drawn: int
    lost: int


class Tallied(Message):
    standing: Standing | None


def opposing_level(match: Match) -> int | None:
    """The strongest opponent's, if the people here are all on one side and face only computers."""
    if not match.people or match.friends:
        return None
    ours = side_of(match, match.people[0])
    if not set(match.people) <= set(ours):
        return None
    return max(LEVEL_OF[match.player(color)] for color in match.rules.colors if color not in ours)


def counted_as(match: Match) -> str | None:
    """“won”, “drawn” or “lost”. A game from a position that was set up proves nothing, and is not counted."""
    outcome = match.line.outcome
    if not outcome or match.line.game.start != Game(match.rules).start:
        return None
    return mood_of(match, outcome).value
