"""Stepping through a record, with its comments and variations."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass, field, replace

from chaturanga import Color, pgn
from chaturanga.app.board import handling
from chaturanga.app.board.effects import Effect, ShowAddress, ShowStep
from chaturanga.app.board.line import Line, Step, first_step, played_step
from chaturanga.app.board.links import address_of
from chaturanga.app.board.messages import Direction, Go, GoTo, Message
from chaturanga.app.board.narration import narrate, sound_of, verdict
from chaturanga.app.board.scene import Scene
from chaturanga.app.board.state import Result, State, with_lesson_done, with_notice
from chaturanga.game.game import Game, game_from, play_on
from chaturanga.game.position import board_at
from chaturanga.lessons.tasks import Lesson
from chaturanga.pgn.chapters import introduction, orientation_of
from chaturanga.pgn.comments import Comment, Shape, read_comment
from chaturanga.pgn.lines import Node
from chaturanga.pgn.record import Record, annotations_of, record_from
from chaturanga.rules.phrases import Phrase, Verbatim


@dataclass(eq=False, slots=True)
class Place:
    """A step in the tree of a record. Its first sequel goes on in the same line; the others are variations."""

    index: int
    step: Step
    node: Node | None = None
    parent: Place | None = None
    depth: int = 0
    before: Comment = field(default_factory=Comment)
    after: Comment = field(default_factory=Comment)
    sequels: list[Place] = field(default_factory=list)


def places_of(record: Record) -> tuple[Place, ...]:
    """Every place, in the order in which PGN writes them."""
    places = [Place(0, first_step(record.game.start), after=introduction(record))]

    def walk(game: Game, nodes: list[Node], parent: Place, depth: int) -> None:
        for node in nodes:
            # What stands before the very first move is the introduction, which the start has.
            comments = read_comment(*node.before) if len(places) > 1 else Comment(), read_comment(*node.after)
            place = Place(
                len(places), played_step(game, parent.step, node.action), node, parent, depth, *comments
            )
            places.append(place)
            parent.sequels.append(place)
            for variation in node.variations:
                game.pop()
                walk(game, variation, parent, depth + 1)
                play_on(game, node.action)
            parent = place
        for _ in nodes:
            game.pop()

    walk(game_from(record.game.start), annotations_of(record).nodes, places[0], 0)
    return tuple(places)


@dataclass(frozen=True, eq=False)
class Replay(Scene):
    record: Record
    places: tuple[Place, ...]
    place: Place
    lesson: Lesson | None = None  # for a guided replay

    kind = "replay"
    embed_modes = ("game", "diagram", "play", "puzzle")
    touchable = False

    @staticmethod
    def of(record: Record, *, lesson: Lesson | None = None) -> Replay:
        places = places_of(record)
        return Replay(record, places, places[0], lesson)

    @property
    def step(self) -> Step:
        return self.place.step

    @property
    def lesson_id(self) -> str:
        return self.lesson.id if self.lesson else ""

    @property
    def bottom(self) -> Color:
        return self.record.game.start.turn if self.lesson else orientation_of(self.record) or super().bottom

    @property
    def shapes(self) -> tuple[Shape, ...]:
        return self.place.before.shapes + self.place.after.shapes

    @property
    def past_step(self) -> Step | None:
        return None if self.lesson else self.step

    @property
    def history_key(self) -> Hashable:
        return self.lesson_id or self.record

    @property
    def analysable(self) -> bool:
        return not self.lesson and not board_at(self.step.position).endless

    @property
    def reviewable(self) -> bool:
        return len(self.places) > 1

    def commentary(self, place: Place) -> list[Phrase]:
        if guide := self.lesson and self.lesson.comments.get(place.step.number):
            return [Phrase(guide)]
        return [Verbatim(comment.text) for comment in (place.before, place.after) if comment.text]

    def identity(self) -> Hashable:
        return self.place.index

    def line_so_far(self) -> Line:
        actions, place = [], self.place
        while place.parent and place.node:
            actions.append(place.node.action)
            place = place.parent
        return Line.at(self.record.game.start).then(reversed(actions))

    def as_record(self) -> Record:
        return self.record

    def link_fields(self) -> dict[str, str]:
        return super().link_fields() if self.lesson else {"mode": "game", "pgn": pgn.dumps(self.record)}

    def as_puzzle(self) -> Record:
        nodes, place = [], self.place
        while place.sequels and (place := place.sequels[0]).node:
            nodes.append(place.node)
        if nodes and self.place.parent:
            # What was said of this position becomes the prompt.
            nodes[0] = replace(nodes[0], before=tuple(self.place.node.after if self.place.node else ()))
        return record_from(self.step.position, nodes)

    def steps_since(self, before: Scene) -> tuple[Step, ...]:
        return (self.step,) if isinstance(before, Replay) and self.place.parent is before.place else ()

    def finished_game(self) -> Game | None:
        return None if self.place.sequels or self.place.depth else self.record.game

    def saving_effects(self, before: Scene | None) -> list[Effect]:
        if before is None:
            return []
        step = ShowStep(self.place.index + 1)
        if isinstance(before, Replay) and before.record is self.record:
            return [] if before.place is self.place else [step]
        return [ShowAddress(address_of(self.link_fields())), step]


def update(state: State, scene: Replay, message: Message) -> Result:
    place = place_after(message, scene.places, scene.place)
    return arrive(state, scene, place) if place else handling.update(state, message)


def place_after(message: Message, places: tuple[Place, ...], place: Place) -> Place | None:
    match message:
        case Go(Direction.FIRST):
            return places[0]
        case Go(Direction.PREVIOUS):
            return place.parent or place
        case Go(Direction.NEXT):
            return place.sequels[0] if place.sequels else place
        case Go(Direction.LAST):
            while place.sequels:
                place = place.sequels[0]
            return place
        case GoTo(index):
            return next((each for each in places if each.index == index), None)
    return None


def arrive(state: State, scene: Replay, place: Place) -> Result:
    """Show that place, with its commentary."""
    sliding, scene = place.parent is scene.place, replace(scene, place=place)
    comments = scene.commentary(place)
    game = scene.finished_game()
    ending = [verdict(game, outcome)] if game and (outcome := game.outcome()) else []
    state = with_notice(replace(state, scene=scene, sliding=sliding), *narrate(place.step), *ending, *comments)
    state, effects = (state, []) if place.sequels else with_lesson_done(state, scene.lesson_id)
    return state, [*effects, *(sound_of(place.step) if sliding else ())]
