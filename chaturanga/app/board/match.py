"""A game between people and computers: who plays, the seeded dice, undo and redo."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from chaturanga import Color, MalformedError, Ruleset
from chaturanga.ai import LEVELS
from chaturanga.app.board.line import Line
from chaturanga.game.game import board_of
from chaturanga.rules.actions import Action, Throw, random_throw
from chaturanga.rules.phrases import excerpt

HUMAN = "human"  # a person at this device
FRIEND = "friend"  # a person at another
LEVEL_OF = {str(level) if level else "random": level for level in LEVELS}
PLAYERS = (HUMAN, FRIEND, *LEVEL_OF)
DEFAULT_OPPONENT = "2"
LONGEST_SEED = 100
LONGEST_NAME = 24


class Undone(NamedTuple):
    actions: tuple[Action, ...]
    resigned: Color | None
    agreed: bool = False


@dataclass(frozen=True, eq=False)
class Match:
    line: Line
    players: tuple[str, ...]
    seed: str
    undone: tuple[Undone, ...] = ()  # the next to be redone is last
    names: tuple[str, ...] = ()  # one an army, "" for none
    offers: frozenset[Color] = frozenset()  # the armies that now agree to stop
    sealed: int = 0  # how far it has been sent or received by link; nothing before that is taken back
    visiting: bool = False  # someone's game against the computer: it is only shown, until a seat is taken

    @property
    def rules(self) -> Ruleset:
        return self.line.game.rules

    @property
    def people(self) -> tuple[Color, ...]:
        return tuple(color for color in self.rules.colors if self.player(color) == HUMAN)

    @property
    def friends(self) -> tuple[Color, ...]:
        return tuple(color for color in self.rules.colors if self.player(color) == FRIEND)

    @property
    def people_left(self) -> tuple[Color, ...]:
        board = board_of(self.line.game)
        return tuple(color for color in self.people if board.in_play(self.rules.seat(color)))

    def player(self, color: Color) -> str:
        return self.players[self.rules.seat(color)]

    def name(self, color: Color) -> str:
        return self.names[self.rules.seat(color)] if self.names else ""

    def next_throw(self) -> Throw:
        """The n-th throw depends on the seed and n alone. Saves and links rely on this staying as it is."""
        last = self.line.last
        return random_throw(self.rules.die, last.position.dice_due, Random(f"{self.seed}:{last.throws}"))

    def thinking_seed(self) -> str:
        """Apart from the dice's own generator, so that the computer learns nothing of coming throws."""
        return f"{self.seed}/choice/{self.line.last.number}"

    def then(self, action: Action) -> Match:
        """An offer to stop lapses when someone who has not agreed plays on. A throw is not yet an answer."""
        declined = self.line.game.turn not in self.offers and not isinstance(action, Throw)
        offers = frozenset() if declined else self.offers
        return replace(self, line=self.line.then([action]), undone=(), offers=offers)

    def resigned_by(self, color: Color) -> Match:
        return replace(self, line=self.line.then([], color), undone=())

    def agreed(self) -> Match:
        return replace(self, line=self.line.then([], agreed=True), undone=())

    def seal(self) -> Match:
        """Now that another device may have it. An ending that is no move counts as one step more."""
        return replace(self, sealed=self.line.last.number + bool(self.line.stopped), undone=())

    def undo_point(self) -> int | None:
        point = self._last_choice()
        if point is None or point < self.sealed:
            return None
        friends = self.friends
        return None if any(step.mover in friends for step in self.line.steps[point + 1 :]) else point

    def _last_choice(self) -> int | None:
        """The step at which a person last had a choice. It follows the throw, which so stays thrown."""
        if self.line.stopped:
            return self.line.last.number
        people = self.people
        steps = reversed(self.line.steps) if people else ()
        return next((s.number - 1 for s in steps if s.action and s.mover in people and not s.forced), None)

    def undo(self) -> Match:
        point, game = self.undo_point(), self.line.game
        if point is None:
            return self
        undone = (*self.undone, Undone(game.history[point:], game.resigned, game.agreed))
        return replace(self, line=self.line.until(point), undone=undone)

    def redo(self) -> Match:
        if not self.undone:
            return self
        return replace(self, line=self.line.then(*self.undone[-1]), undone=self.undone[:-1])


def default_players(rules: Ruleset, person: Color | None = None) -> tuple[str, ...]:
    person = person or rules.colors[0]
    return tuple(HUMAN if color is person else DEFAULT_OPPONENT for color in rules.colors)


def read_players(rules: Ruleset, text: str) -> tuple[str, ...]:
    players = tuple("random" if word == "0" else word for word in text.lower().replace(",", " ").split())
    for player in players:
        if player not in PLAYERS:
            raise MalformedError("bad-player", text=excerpt(player), valid=PLAYERS)
    if len(players) != len(rules.armies):
        raise MalformedError("player-count", needed=len(rules.armies), count=len(players))
    return players


def checked_seed(seed: str) -> str:
    if len(seed) > LONGEST_SEED:
        raise MalformedError("seed-too-long", limit=LONGEST_SEED)
    # Half a character cannot seed the dice.
    return seed.encode(errors="replace").decode()


def checked_names(names: Iterable[str]) -> tuple[str, ...]:
    """Each on one line, with nothing that cannot be shown or stored. Empty if nobody has a name."""
    plain = tuple(" ".join("".join(map(_shown, name)).split()) for name in names)
    if any(len(name) > LONGEST_NAME for name in plain):
        raise MalformedError("name-too-long", limit=LONGEST_NAME)
    return plain if any(plain) else ()


def _shown(letter: str) -> str:
    # The two joiners are part of the spelling in Indian and Persian scripts.
    return letter if letter.isprintable() or letter in "\u200c\u200d" else " "
