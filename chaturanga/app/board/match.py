"""A game between people and computers: who plays, the seeded dice, undo and redo."""

from __future__ import annotations

from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from chaturanga import Color, MalformedError, Ruleset
from chaturanga.ai import LEVELS
from chaturanga.app.board.line import Line
from chaturanga.game.game import board_of
from chaturanga.rules.actions import Action, Throw, random_throw
from chaturanga.rules.phrases import excerpt

HUMAN = "human"
LEVEL_OF = {str(level) if level else "random": level for level in LEVELS}
PLAYERS = (HUMAN, *LEVEL_OF)
DEFAULT_OPPONENT = "2"
LONGEST_SEED = 100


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

    @property
    def rules(self) -> Ruleset:
        return self.line.game.rules

    @property
    def people(self) -> tuple[Color, ...]:
        return tuple(color for color in self.rules.colors if self.player(color) == HUMAN)

    @property
    def people_left(self) -> tuple[Color, ...]:
        board = board_of(self.line.game)
        return tuple(color for color in self.people if board.has_pieces(self.rules.seat(color)))

    def player(self, color: Color) -> str:
        return self.players[self.rules.seat(color)]

    def next_throw(self) -> Throw:
        """The n-th throw depends on the seed and n alone. Saves and links rely on this staying as it is."""
        last = self.line.last
        return random_throw(last.position.dice_due, Random(f"{self.seed}:{last.throws}"))

    def thinking_seed(self) -> str:
        """Apart from the dice's own generator, so that the computer learns nothing of coming throws."""
        return f"{self.seed}/choice/{self.line.last.number}"

    def then(self, action: Action) -> Match:
        return replace(self, line=self.line.then([action]), undone=())

    def resigned_by(self, color: Color) -> Match:
        return replace(self, line=self.line.then([], color), undone=())

    def agreed(self) -> Match:
        return replace(self, line=self.line.then([], agreed=True), undone=())

    def undo_point(self) -> int | None:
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
