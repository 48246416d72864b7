"""A game by link: what one device sends, and what another makes of it. docs/formats.md has the fields."""

from collections.abc import Mapping
from dataclasses import replace

from chaturanga import Color, MalformedError, Ruleset, pgn
from chaturanga.app.board.line import Line
from chaturanga.app.board.match import (
    FRIEND,
    HUMAN,
    LEVEL_OF,
    Match,
    checked_names,
    checked_seed,
    default_players,
    read_players,
)
from chaturanga.game.game import board_of

Fields = Mapping[str, str]


def fields_for(match: Match) -> dict[str, str]:
    """Every person is written as `human`, since who is a friend depends on who reads it."""
    fields = {
        "pgn": pgn.dumps(match.line.game),
        "players": ",".join(HUMAN if player == FRIEND else player for player in match.players),
        "seed": match.seed,
    }
    offers = () if match.line.outcome else match.offers
    more = {
        "to": ",".join(color.value for color in addressees(match)),
        "names": "\n".join(match.names),
        "offers": ",".join(color.value for color in match.rules.colors if color in offers),
    }
    return fields | {name: value for name, value in more.items() if value}


def as_written(line: Line, fields: Fields) -> Match:
    """The match of a link, before any device has taken its seats. `line` is what its `pgn` holds."""
    rules, text = line.game.rules, fields.get("players")
    players = read_players(rules, text) if text else default_players(rules, line.game.turn)
    names = fields["names"].split("\n") if fields.get("names") else []
    if names and len(names) != len(players):
        raise MalformedError("link-damaged")
    return Match(
        line,
        tuple(HUMAN if player == FRIEND else player for player in players),
        checked_seed(fields.get("seed", "")),
        names=checked_names(names),
        offers=frozenset(_armies(rules, fields.get("offers", ""))),
    )


def received(line: Line, fields: Fields, mine: Match | None = None) -> Match:
    """A link's match as this device sees it. `mine` is the same game as it has it already, if it does.

    A device keeps the armies that it has. A newcomer gets those that the link is addressed to, or else the
    next person's. One person's game against the computer has no seat to give, and stays as it is written.
    """
    match = as_written(line, fields)
    addressed = _armies(match.rules, fields.get("to", ""))
    if mine and mine.friends:
        # A friend may have handed an army to the computer. Of the rest, this device knows best.
        pairs = zip(mine.players, match.players, strict=True)
        match = replace(match, players=tuple(theirs if ours == FRIEND else ours for ours, theirs in pairs))
    elif not addressed and (len(match.people) < 2 or (mine and _holds(mine.line, line))):
        return replace(match, players=mine.players) if mine else match
    if mine and (mine.friends or len(mine.people) == 1):
        own = mine.people
    else:
        own = addressed or _with_namesakes(match, match.people, _in_turn(match, match.people)[0])
    return replace(_seated(match, own), names=match.names or (mine.names if mine else ())).seal()


def is_anothers(match: Match) -> bool:
    """Whether a received match, if it is new to this device, is someone's own game against the computer."""
    return len(match.people) == 1 and not match.friends


def addressees(match: Match) -> tuple[Color, ...]:
    """The armies of the friend who must have the link next."""
    waiting = [color for color in match.friends if color not in match.offers]
    order = _in_turn(match, match.friends)
    if match.offers and not match.line.outcome:
        order.sort(key=lambda color: color not in waiting)
    return _with_namesakes(match, match.friends, order[0]) if order else ()


def sendable(match: Match) -> bool:
    """No link leaves while a computer is to move, or two devices would each play its turn."""
    return bool(match.line.outcome) or match.player(match.line.game.turn) not in LEVEL_OF


def last_person(match: Match) -> Color | None:
    """The army of the person who acted last, here or elsewhere."""
    persons = match.people + match.friends
    return next((step.mover for step in match.line.steps[:0:-1] if step.mover in persons), None)


def free_seat(match: Match) -> Color | None:
    """An army that nobody has played yet, once a link has come. One friend may be meant to play several."""
    army, movers = match.line.game.turn, {step.mover for step in match.line.steps[1:]}
    free = army in match.friends and army not in movers and not match.name(army)
    return army if free and movers & set(match.friends) and not match.line.outcome else None


def rival(match: Match) -> Color:
    """The army that a friend can take over in one person's game against the computer."""
    side = {army.color: army.side for army in match.rules.armies}
    return _in_turn(match, tuple(color for color in side if side[color] != side[match.people[0]]))[0]


def with_seat(match: Match, army: Color) -> Match:
    """This device plays that army. In another's game against the computer, they become a friend."""
    own = (*match.people, army) if match.friends else (army,)
    pairs = zip(match.rules.colors, match.players, strict=True)
    players = tuple(HUMAN if color is army else player for color, player in pairs)
    return _seated(replace(match, players=players), own).seal()


def unseen_since(match: Match) -> int:
    """The number of this device's own last step: all that follows was played elsewhere."""
    people = match.people
    steps = match.line.steps[:0:-1]
    return next((step.number for step in steps if step.mover in people), 0) if people else len(steps)


def _seated(match: Match, own: tuple[Color, ...]) -> Match:
    pairs = zip(match.rules.colors, match.players, strict=True)
    players = (FRIEND if player == HUMAN and color not in own else player for color, player in pairs)
    return replace(match, players=tuple(players))


def _in_turn(match: Match, colors: tuple[Color, ...]) -> list[Color]:
    """In the order in which they come to move. Those with nothing left to move are last."""
    rules, board = match.rules, board_of(match.line.game)
    seats = {color: rules.seat(color) for color in colors}
    return sorted(
        colors,
        key=lambda color: (not board.in_play(seats[color]), (seats[color] - board.turn) % len(rules.armies)),
    )


def _with_namesakes(match: Match, colors: tuple[Color, ...], army: Color) -> tuple[Color, ...]:
    """Armies that bear one name are one person's."""
    name = match.name(army).casefold()
    return tuple(color for color in colors if color is army or (name and match.name(color).casefold() == name))


def _holds(line: Line, part: Line) -> bool:
    played = part.game.history
    return line.game.history[: len(played)] == played


def _armies(rules: Ruleset, text: str) -> tuple[Color, ...]:
    return tuple(rules.colors[rules.seat(word)] for word in text.replace(",", " ").split())
