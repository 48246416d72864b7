"""How a match ended, as the people at this device see it."""

from enum import Enum
from typing import NamedTuple

from chaturanga import Color, Outcome, Termination
from chaturanga.app.board import narration
from chaturanga.app.board.match import Match
from chaturanga.rules.phrases import N_, Counted, Phrase, both


class Mood(Enum):
    WON = "won"
    LOST = "lost"
    DRAWN = "drawn"
    AMONG_US = "among-us"  # the winner and a loser are both at this board
    WATCHED = "watched"  # nobody here played


class Verdict(NamedTuple):
    mood: Mood
    headline: Phrase
    reason: Phrase

    @property
    def sentence(self) -> Phrase:
        return Phrase("{headline}: {reason}.", headline=self.headline, reason=self.reason)


def verdict(match: Match, outcome: Outcome) -> Verdict:
    mood = mood_of(match, outcome)
    return Verdict(mood, _headline(match, outcome, mood), _reason(match, outcome, mood))


def mood_of(match: Match, outcome: Outcome) -> Mood:
    people = set(match.people)
    if not outcome.winners:
        return Mood.DRAWN
    if not people:
        return Mood.WATCHED
    if people <= outcome.winners:
        return Mood.WON
    return Mood.AMONG_US if people & outcome.winners else Mood.LOST


def called(match: Match, *colors: Color) -> object:
    """An argument that names these players, or their armies where they gave no name."""
    return both(*(match.name(color) or color for color in colors))


def side_of(match: Match, color: Color) -> tuple[Color, ...]:
    """The army and its partner, if it has one."""
    armies = match.rules.armies
    return tuple(army.color for army in armies if army.side == armies[match.rules.seat(color)].side)


def winners_line(match: Match, outcome: Outcome) -> Phrase:
    """Who won, for a reader who did not."""
    winners = [color for color in match.rules.colors if color in outcome.winners]
    who, points = called(match, *winners), narration.deciding_points(match.rules, outcome).get(winners[0])
    if len(winners) > 1:
        headline = Phrase(N_("{armies} win") if points is None else N_("{armies} share the win"), armies=who)
    elif match.name(winners[0]):
        # An army's name is a plural in Russian, and a person's is not.
        headline = Phrase("{name} wins", name=who)
    else:
        headline = Phrase("{army} wins", army=who)
    return _with_points(headline, points)


def _with_points(headline: Phrase, points: int | None) -> Phrase:
    if points is None:
        return headline
    return Counted("{headline} with {count} point", "{headline} with {count} points", points, headline=headline)


def _headline(match: Match, outcome: Outcome, mood: Mood) -> Phrase:
    if mood is Mood.DRAWN:
        return Phrase("A draw")
    if mood not in (Mood.WON, Mood.LOST):
        return winners_line(match, outcome)
    people = match.people
    if mood is Mood.LOST:
        partners = [color for color in side_of(match, people[0]) if color not in people]
        return (
            Phrase("You and {others} lose", others=called(match, *partners)) if partners else Phrase("You lose")
        )
    others = [color for color in match.rules.colors if color in outcome.winners and color not in people]
    points = narration.deciding_points(match.rules, outcome)
    if points and len(outcome.winners) > 1:
        headline = (
            Phrase("You and {others} share the win", others=called(match, *others))
            if others
            else Phrase("You share the win")
        )
    else:
        headline = (
            Phrase("You and {others} win", others=called(match, *others)) if others else Phrase("You win")
        )
    return _with_points(headline, points.get(people[0]))


def _reason(match: Match, outcome: Outcome, mood: Mood) -> Phrase:
    game, termination = match.line.game, outcome.termination
    if game.resigned:
        if match.people == (game.resigned,):
            return Phrase("you resigned")
        if name := match.name(game.resigned):
            return Phrase("{name} resigned", name=name)
    elif mood is Mood.WON:
        if termination is Termination.ALL_KINGS:
            return Phrase("you have taken all three other kings, and yours still stands")
        if termination is Termination.STALEMATE and game.rules.stalemated_wins:
            return Phrase("you are stalemated, which wins in this game")
    elif mood is not Mood.DRAWN and not narration.deciding_points(game.rules, outcome):
        losers = [color for color in match.rules.colors if color not in outcome.winners]
        if said := _own_loss(match, termination) if mood is Mood.LOST else _loss_of(match, termination, losers):
            return said
    return narration.reason(game, outcome)


def _own_loss(match: Match, termination: Termination) -> Phrase | None:
    match termination:
        case Termination.KING_CAPTURED:
            return Phrase("your king is captured")
        case Termination.CHECKMATE:
            return Phrase("your king is checkmated")
        case Termination.ANNIHILATION:
            return Phrase("your side has no pieces left")
        case Termination.BARE_KING if len(match.rules.armies) == 4:
            return Phrase("your side has nothing left but kings")
        case Termination.BARE_KING:
            return Phrase("you have nothing left but your king")
        case Termination.STALEMATE if match.rules.stalemated_wins:
            return Phrase("you have stalemated your opponent, which loses in this game")
        case Termination.STALEMATE:
            return Phrase("you are stalemated, which loses in this game")
    return None


def _loss_of(match: Match, termination: Termination, losers: list[Color]) -> Phrase | None:
    """Where both sides read one screen, neither is “the enemy”."""
    match termination:
        case Termination.KING_CAPTURED:
            return Phrase("{army}’s king is captured", army=losers[0])
        case Termination.ANNIHILATION:
            return Phrase("the losing side has no pieces left")
        case Termination.BARE_KING if len(losers) > 1:
            return Phrase("{armies} have nothing left but kings", armies=both(*losers))
        case Termination.BARE_KING:
            return Phrase("{army} has nothing left but the king", army=losers[0])
        case Termination.STALEMATE if not match.rules.stalemated_wins:
            return Phrase("{army} is stalemated, which loses in this game", army=losers[0])
    return None
