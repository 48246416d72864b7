"""A match on the board."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, replace

from chaturanga import PASS, Color, Game, Move, Throw
from chaturanga.app.board import post
from chaturanga.app.board.effects import Effect, PlayAhead, SaveGame, Think, Wait
from chaturanga.app.board.line import Line, Step
from chaturanga.app.board.match import (
    FRIEND,
    HUMAN,
    LEVEL_OF,
    Match,
    checked_seed,
    default_players,
    read_players,
)
from chaturanga.app.board.narration import warnings
from chaturanga.app.board.preferences import PACES, Preferences
from chaturanga.app.board.routes import ResumeMatch
from chaturanga.app.board.scene import Scene
from chaturanga.app.board.state import State, fresh_token, token
from chaturanga.app.board.verdict import verdict
from chaturanga.app.play.messages import PlayedUnasked, Replayed, Skipped
from chaturanga.app.play.recap import since_last_move
from chaturanga.app.play.stopping import is_asked, question
from chaturanga.pgn.lines import Node
from chaturanga.pgn.record import Record, record_from
from chaturanga.rules.dice import Dice
from chaturanga.rules.phrases import Phrase, both

_READING_TIME = 2.2  # how many times longer than a move a useless throw stays in view
_BRISK = 0.4  # of the usual waits, where so many throws have no move that they must not hold up the game
_TELLING_TIME = 1.5  # and a replayed throw or pass, which only words show


@dataclass(frozen=True, eq=False)
class Play(Scene):
    match: Match
    key: str
    reviewing: int | None = None  # an earlier step on show; the game waits meanwhile
    skipping: bool = False
    chosen: bool = True  # False for a game that merely opened with the page
    from_link: bool = False  # whoever is sent a link sits behind the army to move
    seat: Color | None = None  # where a study puts the reader
    rotated_to: Color | None = None  # the army at the bottom when it was left for another scene
    replaying: bool = False  # a turn that came by link is being shown, and `reviewing` is how far

    kind = "play"
    embed_modes = ("diagram", "play", "game", "puzzle")

    @property
    def step(self) -> Step:
        return self.match.line.steps[-1 if self.reviewing is None else self.reviewing]

    @property
    def bottom(self) -> Color:
        people, mover = self.match.people, self.match.line.game.turn
        return self.seat or (mover if mover in people and self.from_link else (people or self.rules.colors)[0])

    @property
    def visiting(self) -> bool:
        return self.match.visiting

    @property
    def as_seen(self) -> Match:
        """The match to speak of to the reader. In a game that is only visited, no army is “you”."""
        if not self.visiting:
            return self.match
        return replace(
            self.match, players=tuple(FRIEND if each == HUMAN else each for each in self.match.players)
        )

    @property
    def persons_turn(self) -> bool:
        return self.match.player(self.match.line.game.turn) == HUMAN

    @property
    def recent(self) -> tuple[Step, ...]:
        return since_last_move(self.match) if self.reviewing is None else ()

    @property
    def open_line(self) -> Line | None:
        line = self.match.line
        held = self.reviewing is not None or self.visiting
        return line if self.persons_turn and not held and not line.outcome else None

    @property
    def guarded(self) -> tuple[Color, ...]:
        return () if self.match.line.outcome and self.reviewing is None else self.match.people

    @property
    def past_step(self) -> Step | None:
        return None if self.reviewing is None or self.replaying else self.step

    @property
    def history_key(self) -> Hashable:
        return self.key

    @property
    def against_friend(self) -> bool:
        """While that lasts, the computer helps neither of them."""
        return bool(self.match.friends) and not self.match.line.outcome

    @property
    def analysable(self) -> bool:
        return not self.against_friend

    @property
    def reviewable(self) -> bool:
        return self.match.line.last.number > 0

    def line_so_far(self) -> Line:
        return self.match.line.until(self.step.number)

    def why_closed(self) -> tuple[Phrase, ...]:
        if self.reviewing is not None:
            return (Phrase("This is an earlier position. Go back to the game to move."),)
        match, army = self.match, self.match.line.game.turn
        if match.line.outcome:
            return (Phrase("The game is over."),)
        if self.visiting:
            return (Phrase("Choose first which army is yours."),)
        if army in match.friends:
            return (Phrase("That is for {friend} to do, on their own device.", friend=who(match, army)),)
        return (Phrase("It is the computer’s turn."),)

    def sealed(self) -> Play:
        """Now that its link may leave. A game at one board stays free to take back."""
        match = self.match
        return (
            replace(self, match=match.seal(), chosen=True) if match.friends and post.sendable(match) else self
        )

    def next_throw(self) -> Throw:
        return self.match.next_throw()

    def as_record(self) -> Record:
        return Record(self.match.line.game)

    def as_puzzle(self) -> Record:
        return record_from(
            self.step.position, list(map(Node, self.match.line.game.history[self.step.number :]))
        )

    def link_fields(self) -> dict[str, str]:
        return post.fields_for(self.match)

    def about_link(self) -> tuple[Phrase, bool]:
        match = self.match
        if match.friends and not post.sendable(match):
            return Phrase("The computer is to move. Let it play, and then send the link."), False
        if match.friends:
            friends = both(*(who(match, army) for army in post.addressees(match)))
            return Phrase("The link goes to: {friends}.", friends=friends), True
        if len(match.people) > 1:
            return Phrase("Whoever opens the link plays the next person’s army, and sends one back."), True
        if match.people:
            return Phrase("Whoever opens the link sees your game, and may take the computer’s place."), True
        return super().about_link()

    def steps_since(self, before: Scene) -> tuple[Step, ...]:
        return self.match.line.steps_since(before.match.line) if isinstance(before, Play) else ()

    def finished_game(self) -> Game | None:
        return self.match.line.game if self.match.line.outcome else None

    def automatic_effects(self, preferences: Preferences) -> list[Effect]:
        match, line, pace = self.match, self.match.line, PACES[preferences.pace]
        if self.replaying:
            return [Wait(pace * (1 if isinstance(self.step.action, Move) else _TELLING_TIME), Replayed())]
        if line.outcome or self.reviewing is not None or self.visiting or line.game.turn in match.friends:
            return []
        if self.persons_turn and is_asked(match):
            return []  # a pass made for them would turn the offer down
        if self.skipping:
            return [PlayAhead(match, Skipped)]
        haste = _BRISK if self.rules.die.compulsory and self.rules.dice is Dice.EVERY_TURN else 1
        if line.last.position.dice_due:
            if self.persons_turn and preferences.throwing == "by-hand":
                return []
            return [Wait(pace * haste, PlayedUnasked(match.next_throw()))]
        if not line.moves:
            # A person always gets time to read why, however fast the computer plays.
            seconds = max(pace * haste, PACES["fast"]) if self.persons_turn else pace * haste**2
            return [Wait(seconds * _READING_TIME, PlayedUnasked(PASS))]
        if self.persons_turn:
            return []
        level = LEVEL_OF[match.player(line.game.turn)]
        return [
            Think(line.game, level, match.thinking_seed(), pace, lambda advice: PlayedUnasked(advice.plan[0]))
        ]

    def prompts(self) -> tuple[Phrase, ...]:
        line = self.match.line
        if line.outcome and self.reviewing is None:
            return (status(self),)
        if self.reviewing is None and is_asked(self.match):
            return (question(self.match), status(self))
        if not self.open_line or not (line.moves or line.last.position.dice_due):
            return ()
        return (*warnings(line.last.position, self.guarded), status(self))

    def saving_effects(self, before: Scene | None) -> list[Effect]:
        if isinstance(before, Play) and before.match is self.match:
            return []
        return [SaveGame(self.key, self.match, untouched=not self.chosen)]


def status(scene: Play) -> Phrase:
    """Whose turn it is, or how the game ended."""
    line, army = scene.match.line, scene.step.position.turn
    if scene.replaying:
        return Phrase("Since your last move…")
    if scene.reviewing is not None:
        return Phrase("Looking back at round {round}", round=scene.step.round)
    if line.outcome:
        return verdict(scene.as_seen, line.outcome).sentence
    if army in scene.match.friends:
        return Phrase("Waiting for {friend}", friend=who(scene.match, army))
    alone = scene.match.people == (army,) and not scene.visiting
    if line.last.position.dice_due:
        if not alone:
            return Phrase("{army} to throw", army=who(scene.match, army))
        return (
            Phrase("Your turn: throw the dice")
            if scene.rules.die.count > 1
            else Phrase("Your turn: throw the die")
        )
    return (
        Phrase("Your move, {army}", army=army)
        if alone
        else Phrase("{army} to move", army=who(scene.match, army))
    )


def who(match: Match, army: Color) -> Color | Phrase:
    name = match.name(army)
    return Phrase("{name} ({army})", name=name, army=army) if name else army


def arrived(match: Match, key: str, *, known: bool) -> Play:
    """A match from `post.received`, which begins by showing what was played elsewhere.

    `known` says whether this device had the game before.
    """
    if post.is_anothers(match) and not known:
        return Play(replace(match, visiting=True), key)
    start = post.unseen_since(match)
    replaying = bool(match.friends) and start < match.line.last.number
    return Play(match, key, reviewing=start if replaying else None, replaying=replaying)


def resumed(route: ResumeMatch) -> Play:
    return Play(route.match, route.key, chosen=route.unsaved)


def new_match(state: State, line: Line, players: tuple[str, ...], names: tuple[str, ...] = ()) -> Play:
    """It has a key of its own, so that no other is overwritten."""
    return Play(Match(line, players, fresh_token(state, "seed"), names=names), fresh_token(state, "key"))


def match_scene(line: Line, names: Mapping[str, str], entropy: str) -> Play:
    """A match with the `players` and `seed` of the page contract."""
    rules = line.game.rules
    players = (
        read_players(rules, names["players"])
        if names.get("players")
        else default_players(rules, line.game.turn)
    )
    seed = checked_seed(names.get("seed") or token(entropy, "seed"))
    return Play(Match(line, players, seed), token(entropy, "key"), chosen=False, from_link="pgn" in names)
