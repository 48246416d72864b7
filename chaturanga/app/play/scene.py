"""A match on the board."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import dataclass

from chaturanga import PASS, Color, Game, Throw, pgn
from chaturanga.app.board.effects import Effect, PlayAhead, SaveGame, Think, Wait
from chaturanga.app.board.line import Line, Step
from chaturanga.app.board.match import HUMAN, LEVEL_OF, Match, checked_seed, default_players, read_players
from chaturanga.app.board.narration import warnings
from chaturanga.app.board.preferences import PACES, Preferences
from chaturanga.app.board.routes import ResumeMatch
from chaturanga.app.board.scene import Scene
from chaturanga.app.board.state import State, fresh_token, token
from chaturanga.app.board.verdict import verdict
from chaturanga.app.play.messages import PlayedUnasked, Skipped
from chaturanga.app.play.recap import since_last_move
from chaturanga.app.play.stopping import is_asked
from chaturanga.pgn.lines import Node
from chaturanga.pgn.record import Record, record_from
from chaturanga.rules.phrases import Phrase

_READING_TIME = 2.2  # how many times longer than a move a useless throw stays in view


@dataclass(frozen=True, eq=False)
class Play(Scene):
    match: Match
    key: str
    reviewing: int | None = None  # an earlier step on show; the game waits meanwhile
    skipping: bool = False
    chosen: bool = True  # False for a game that merely opened with the page
    from_link: bool = False  # whoever is sent a link sits behind the army to move
    seat: Color | None = None  # where a study puts the reader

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
    def persons_turn(self) -> bool:
        return self.match.player(self.match.line.game.turn) == HUMAN

    @property
    def recent(self) -> tuple[Step, ...]:
        return since_last_move(self.match) if self.reviewing is None else ()

    @property
    def open_line(self) -> Line | None:
        line = self.match.line
        return line if self.persons_turn and self.reviewing is None and not line.outcome else None

    @property
    def guarded(self) -> tuple[Color, ...]:
        return () if self.match.line.outcome and self.reviewing is None else self.match.people

    @property
    def past_step(self) -> Step | None:
        return None if self.reviewing is None else self.step

    @property
    def history_key(self) -> Hashable:
        return self.key

    def line_so_far(self) -> Line:
        return self.match.line.until(self.step.number)

    def why_closed(self) -> tuple[Phrase, ...]:
        if self.reviewing is not None:
            return (Phrase("This is an earlier position. Go back to the game to move."),)
        return (
            Phrase("The game is over.") if self.match.line.outcome else Phrase("It is the computer’s turn."),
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
        match = self.match
        return {"pgn": pgn.dumps(match.line.game), "players": ",".join(match.players), "seed": match.seed}

    def steps_since(self, before: Scene) -> tuple[Step, ...]:
        return self.match.line.steps_since(before.match.line) if isinstance(before, Play) else ()

    def finished_game(self) -> Game | None:
        return self.match.line.game if self.match.line.outcome else None

    def automatic_effects(self, preferences: Preferences) -> list[Effect]:
        match, line, pace = self.match, self.match.line, PACES[preferences.pace]
        if line.outcome or self.reviewing is not None:
            return []
        if self.persons_turn and is_asked(match):
            return []  # a pass made for them would turn the offer down
        if self.skipping:
            return [PlayAhead(match, Skipped)]
        if line.last.position.dice_due:
            if self.persons_turn and preferences.throwing == "by-hand":
                return []
            return [Wait(pace, PlayedUnasked(match.next_throw()))]
        if not line.moves:
            # A person always gets time to read why, however fast the computer plays.
            seconds = max(pace, PACES["fast"]) if self.persons_turn else pace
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
    if scene.reviewing is not None:
        return Phrase("Looking back at round {round}", round=scene.step.round)
    if line.outcome:
        return verdict(scene.match, line.outcome).sentence
    alone = scene.match.people == (army,)
    if line.last.position.dice_due:
        return Phrase("Your turn: throw the dice") if alone else Phrase("{army} to throw", army=army)
    return Phrase("Your move, {army}", army=army) if alone else Phrase("{army} to move", army=army)


def resumed(route: ResumeMatch) -> Play:
    return Play(route.match, route.key, chosen=route.unsaved)


def new_match(state: State, line: Line, players: tuple[str, ...]) -> Play:
    """It has a key of its own, so that no other is overwritten."""
    return Play(Match(line, players, fresh_token(state, "seed")), fresh_token(state, "key"))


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
