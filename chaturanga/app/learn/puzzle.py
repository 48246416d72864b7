"""An exercise with a solution. The defence is played for the person, and any move as good is accepted."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from chaturanga import Action, Color, MalformedError, Position, Termination, Throw, pgn
from chaturanga.ai.proof import Prover, UndecidedError
from chaturanga.app.board.line import Line
from chaturanga.app.learn.exercise import Exercise
from chaturanga.game.game import Game, board_of, replayed
from chaturanga.lessons.tasks import Lesson, Task, Way
from chaturanga.notation.actions import action_of
from chaturanga.pgn.record import Node, Record, annotations_of
from chaturanga.rules.phrases import N_, Counted, Phrase
from chaturanga.rules.ruleset import Dice

_LONGEST_PROOF = 7  # actions
_NODES_TO_CHECK = 3_000
_NODES_TO_JUDGE = 15_000
_NODES_TO_SOLVE = 60_000
_MOST_WAYS = 200
_BAD_MOVE_GLYPHS = {2, 4, 6}


def proved_way(game: Game, solver: Color, most: int, budget: int) -> Way | None:
    """A forced win within so many actions, if the budget is enough to find one."""
    board = board_of(game).copy()
    try:
        codes = Prover(board, game.rules.seat(solver), budget).best_line(most)
    except UndecidedError:
        return None
    way = []
    for code in codes or ():
        way.append(action_of(board, code))
        board.push(code)
    return None if codes is None else tuple(way)


@dataclass(frozen=True, eq=False)
class Puzzle(Exercise):
    ways: tuple[Way, ...] = ()  # what is left of each solution that agrees with the play so far

    @property
    def done(self) -> bool:
        return not self.ways[0]

    def suggestion(self) -> Action | None:
        return self.ways[0][0] if self.ways[0] else None

    def as_record(self) -> Record:
        return self.lesson.record or super().as_record()

    def as_puzzle(self) -> Record:
        return self.as_record()

    def link_fields(self) -> dict[str, str]:
        record = self.lesson.record
        return {"mode": "puzzle", "pgn": pgn.dumps(record)} if record else super().link_fields()

    def advanced(self, action: Action) -> Puzzle:
        line = self.line.then([action])
        return replace(
            self, line=line, ways=tuple(way[1:] for way in self.ways if way[:1] == (line.last.action,))
        )

    def aim(self) -> Phrase:
        if self.task.prompt:
            return super().aim()
        end = Line.at(self.task.start).then(self.task.ways[0])
        if not end.outcome or self.solver not in end.outcome.winners or self.task.escapable:
            return Phrase("{army} to move. Find the best way.", army=self.solver)
        count = sum(step.mover is self.solver and not step.forced for step in end.steps[1:])
        if end.outcome.termination is Termination.CHECKMATE:
            return Counted(
                "{army} mates in {count} move.", "{army} mates in {count} moves.", count, army=self.solver
            )
        return Counted("{army} wins in {count} move.", "{army} wins in {count} moves.", count, army=self.solver)

    def attempt(self, action: Action) -> Puzzle | Phrase:
        scene = self.advanced(action)
        if scene.ways:
            return scene
        if (way := self._as_good(scene.line)) is not None:
            return replace(scene, ways=(way,))
        return Phrase(self.task.wrong.get(scene.step.uci) or self.task.wrong.get("other") or self._why_not())

    def _wins(self) -> bool:
        outcome = self.line.then(self.ways[0]).outcome
        return outcome is not None and self.solver in outcome.winners

    def _why_not(self) -> str:
        return (
            N_("We find no win as quick after that. Try another move.")
            if self._wins()
            else N_("There is a better move. Try another.")
        )

    def _as_good(self, tried: Line) -> Way | None:
        """How to go on after an action that is in no solution: it may transpose, or win as quickly."""
        for way in self.ways:
            planned = self.line.then(way[:2]).steps[len(self.line.steps) :]
            for other in tried.game.legal_moves if len(planned) == 2 and planned[0].position.dice else ():
                if tried.then([other]).last.position.pieces() == planned[1].position.pieces():
                    return (other, *way[2:])
        most = max(map(len, self.ways)) - 1 if self._wins() else 0
        return proved_way(tried.game, self.solver, most, _NODES_TO_JUDGE)


def _ways(nodes: list[Node], begun: Way) -> Iterator[Way]:
    """The main line first, then each variation that is not marked as a mistake."""
    actions = tuple(node.action for node in nodes)
    yield begun + actions
    for index, node in enumerate(nodes):
        for variation in node.variations:
            if all(_BAD_MOVE_GLYPHS.isdisjoint(each.glyphs) for each in variation):
                yield from _ways(variation, begun + actions[:index])


def _merit(start: Position, way: Way) -> int:
    """2 for a win and 1 for an even end. A defeat, or a line where the defence has the last word, is 0."""
    line = Line.at(start).then(way)
    if line.outcome and line.outcome.winners:
        return 2 * (start.turn in line.outcome.winners)
    return int(line.outcome is not None or line.last.mover is start.turn)


def _escapable(start: Position, way: Way) -> bool:
    """Whether a better defence is known to hold against the first move. With dice the throws are given."""
    if start.rules.dice is not Dice.NONE or len(way) > _LONGEST_PROOF:
        return False
    board = board_of(replayed(start, way[:1]))
    with suppress(UndecidedError):
        return not Prover(board, start.rules.seat(start.turn), _NODES_TO_CHECK).wins(len(way) - 1)
    return False


def lesson_from(record: Record) -> Lesson:
    """An author's puzzle. With no moves given, it must be a short forced win."""
    game = record.game
    main, *others = islice(_ways(annotations_of(record).nodes, ()), _MOST_WAYS)
    main = main or proved_way(game, game.turn, _LONGEST_PROOF, _NODES_TO_SOLVE) or ()
    if all(isinstance(action, Throw) for action in main):
        raise MalformedError("no-solution")
    # Annotators give refutations as variations too, and often without a question mark.
    needed = max(1, _merit(game.start, main))
    ways = (main, *(way for way in others if _merit(game.start, way) >= needed))
    task = Task(game.start, ways=ways, escapable=needed == 2 and _escapable(game.start, main))
    return Lesson("", N_("Puzzle"), (task,), kind="problem", record=record)
