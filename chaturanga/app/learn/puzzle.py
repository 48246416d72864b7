"""An exercise with a solution. The defence is played for the person, and any move as good is accepted."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from chaturanga import Action, Color, Position, Termination, pgn
from chaturanga.ai.proof import Prover, UndecidedError
from chaturanga.app.board.effects import Effect, Wait
from chaturanga.app.board.line import Line
from chaturanga.app.board.preferences import Preferences
from chaturanga.app.learn.exercise import PAUSE, READING_PAUSE, Exercise, Proceed
from chaturanga.engine.board import Board
from chaturanga.game.game import Game, board_of, replayed
from chaturanga.lessons.tasks import Way
from chaturanga.notation.actions import action_of
from chaturanga.pgn.comments import Comment, Shape
from chaturanga.pgn.record import Record
from chaturanga.rules.phrases import Counted, Phrase, Verbatim

_NODES_TO_JUDGE = 15_000


class _Proof:
    """It can be taken a few steps at a time, and is remembered: people try a wrong move again."""

    def __init__(self, start: Position, played: Way, solver: Color, most: int, budget: int) -> None:
        self._way: Way | None = None
        self.steps = self._prove(board_of(replayed(start, played)), start.rules.seat(solver), most, budget)

    def _prove(self, board: Board, seat: int, most: int, budget: int) -> Iterator[None]:
        try:
            codes = yield from Prover(board, seat, budget).best_line(most)
        except UndecidedError:
            return
        way = []
        for code in codes or ():
            way.append(action_of(board, code))
            board.push(code)
        self._way = None if codes is None else tuple(way)

    def way(self) -> Way | None:
        for _ in self.steps:
            pass
        return self._way


_proof = lru_cache(maxsize=512)(_Proof)


def proved_way(game: Game, solver: Color, most: int, budget: int) -> Way | None:
    """A forced win within so many actions, if the budget is enough to find one."""
    return _proof(game.start, game.history, solver, most, budget).way()


@dataclass(frozen=True, eq=False)
class Puzzle(Exercise):
    ways: tuple[Way, ...] = ()  # what is left of each solution that agrees with the play so far
    retry: Puzzle | None = None  # while a wrong move is being refuted, the scene to go back to

    @property
    def done(self) -> bool:
        return not self.ways[0] and self.retry is None

    @property
    def open_line(self) -> Line | None:
        return None if self.retry else super().open_line

    @property
    def shapes(self) -> tuple[Shape, ...]:
        return self.task.comments.get(self.line.game.history, Comment()).shapes

    def suggestion(self) -> Action | None:
        return self.ways[0][0] if self.ways[0] else None

    def remarks(self) -> list[Phrase]:
        history, steps = self.line.game.history, self.line.steps
        chosen = (step.number for step in reversed(steps) if step.mover is self.solver and not step.forced)
        first = self.retry.step.number + 1 if self.retry else max(1, next(chosen, 1))
        comments = (self.task.comments.get(history[:count], Comment()) for count in range(first, len(steps)))
        remarks: list[Phrase] = [Verbatim(comment.text) for comment in comments if comment.text]
        return remarks or ([self.retry.why_not()] if self.retry else [])

    def automatic_effects(self, preferences: Preferences) -> list[Effect]:
        if self.retry:
            return [Wait(PAUSE if self.ways[0] else READING_PAUSE, Proceed())]
        return super().automatic_effects(preferences)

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
        history = scene.line.game.history
        if history not in self.task.condemned and (way := self._as_good(scene.line)) is not None:
            return replace(scene, ways=(way,))
        if history in self.task.refutations:
            return replace(
                scene, ways=(self.task.refutations[history],), retry=replace(self, hinted=False, lifted=False)
            )
        reason = self.task.wrong.get(scene.step.uci) or self.task.wrong.get("other")
        return self.task.phrase(reason) if reason else self.why_not()

    @cached_property
    def _wins(self) -> bool:
        outcome = self.line.then(self.ways[0]).outcome
        return outcome is not None and self.solver in outcome.winners

    def why_not(self) -> Phrase:
        if self._wins:
            return Phrase("We find no win as quick after that. Try another move.")
        return Phrase("There is a better move. Try another.")

    def _as_good(self, tried: Line) -> Way | None:
        """How to go on after an action that is in no solution: it may transpose, or win as quickly."""
        for way in self.ways if tried.last.position.dice else ():
            planned = self.line.then(way[:2]).steps[len(self.line.steps) :]
            for other in tried.game.legal_moves if len(planned) == 2 and planned[0].position.dice else ():
                if tried.then([other]).last.position.pieces() == planned[1].position.pieces():
                    return (other, *way[2:])
        if self.task.alternatives is not None:
            return self.task.alternatives.get(tried.game.history)
        return self._proof_after(tried.game.history).way()

    def _proof_after(self, history: Way) -> _Proof:
        most = max(map(len, self.ways)) - 1 if self._wins else 0
        return _proof(self.task.start, history, self.solver, most, _NODES_TO_JUDGE)

    def weighing(self) -> Iterator[None]:
        line, planned = self.open_line, {way[0] for way in self.ways if way}
        if line and self.task.alternatives is None and not self.step.position.dice_due:
            for action in line.game.legal_moves:
                history = (*line.game.history, action)
                if action not in planned and history not in self.task.condemned:
                    yield from self._proof_after(history).steps
                    yield
