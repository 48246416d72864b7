"""What each message does to a lesson, a puzzle or a page."""

from dataclasses import replace
from functools import partial

from chaturanga import Action, Move, Throw
from chaturanga.app.board import handling
from chaturanga.app.board.effects import Announce, Focus, Sound
from chaturanga.app.board.line import Line
from chaturanga.app.board.messages import Form, Hint, Lift, Message, Press, Undo
from chaturanga.app.board.narration import narrate, sound_of, verdict
from chaturanga.app.board.state import (
    Result,
    State,
    with_lesson_done,
    with_notice,
    with_refusal,
    with_scene,
    with_tally,
)
from chaturanga.app.board.widgets.rules_form import chosen_rules
from chaturanga.app.learn.exercise import Exercise, Proceed
from chaturanga.app.learn.puzzle import Puzzle
from chaturanga.app.learn.reading import Reading
from chaturanga.app.learn.walk import Walk
from chaturanga.lessons.tasks import Lesson
from chaturanga.rules.phrases import Phrase
from chaturanga.rules.vocabulary import SQUARE_NAMES


class BeginTask(Message):
    index: int


class ShowSolution(Message): ...


class GiveUp(Message): ...


class KeepTrying(Message): ...


class ChooseRules(Message):
    form: Form


def exercise_of(lesson: Lesson, index: int = 0) -> Exercise:
    task = lesson.tasks[index]
    line = Line.at(task.start)
    return Walk(lesson, index, line) if task.visits else Puzzle(lesson, index, line, ways=task.ways)


def update(state: State, scene: Exercise | Reading, message: Message) -> Result:
    match message, scene:
        case ChooseRules(form), Reading(page=page):
            return with_scene(state, Reading.of(page, chosen_rules(form), form.get("versus", ""))), []
        case BeginTask(index), Exercise(lesson) if index < len(lesson.tasks):
            return replace(
                with_scene(state, exercise_of(lesson, index)), tally=state.tally, listing=state.listing
            ), []
        case Proceed(), Puzzle(retry=Puzzle() as retry) as puzzle if not puzzle.suggestion():
            return replace(state, scene=retry, sliding=False), []
        case Proceed(), Exercise() as exercise if action := exercise.suggestion():
            return _reached(state, exercise.advanced(action))
        case Hint(), Exercise() as exercise if exercise.open_line:
            return _hint(with_tally(state, hints=1), exercise), []
        case Press(square) | Lift(square), Exercise(lifted=True) as exercise:
            # Told to look at a piece, people tap it, which must not put it down.
            held = None if state.selected == square else state.selected
            scene = replace(exercise, lifted=False)
            return update(replace(state, scene=scene, selected=held), scene, message)
        case ShowSolution(), Exercise(open_line=None):
            return state, []
        case ShowSolution(), Exercise() as exercise if _solvable_from_here(exercise):
            return _showing(state, exercise), []
        case ShowSolution(), Exercise() as exercise:
            return with_notice(replace(state, scene=replace(exercise, asking=True))), [Focus(".keep")]
        case GiveUp(), Exercise(lesson, index, asking=True):
            return _showing(state, exercise_of(lesson, index)), []
        case KeepTrying(), Exercise() as exercise:
            return replace(state, scene=replace(exercise, asking=False)), []
        case Undo(), Walk(line=line) as walk:
            walk = replace(walk, line=line.until(max(0, line.last.number - 1)), showing=False, asking=False)
            return with_notice(replace(state, scene=walk, sliding=False)), []
    if not isinstance(scene, Exercise):
        return handling.update(state, message)
    after, effects = handling.update(state, message, partial(_act, scene))
    return _without_stale_hint(state, after, scene), effects


def _without_stale_hint(before: State, state: State, scene: Exercise) -> State:
    """A hint lasts until the person puts its piece down, or takes another."""
    if scene.hinted and state.scene is scene and state.selected != before.selected:
        move = scene.suggestion()
        if not isinstance(move, Move) or state.selected != move.from_square:
            return replace(state, scene=replace(scene, hinted=False, lifted=False), arrows=())
    return state


def _showing(state: State, scene: Exercise) -> State:
    """Any piece in hand is put down, and any hint goes."""
    scene = replace(scene, showing=True, hinted=False, lifted=False)
    return with_notice(replace(with_tally(state, solutions=1), scene=scene, selected=None, arrows=()))


def _solvable_from_here(scene: Exercise) -> bool:
    """A tour's solution is its author's, so it goes on only from the author's own moves."""
    history = scene.line.game.history
    if scene.task.once:
        return any(way[: len(history)] == history for way in scene.task.ways)
    return scene.suggestion() is not None


def _act(scene: Exercise, state: State, action: Action) -> Result:
    after = scene.attempt(action)
    if isinstance(after, Phrase):
        return with_refusal(with_tally(state, mistakes=1), after), []
    state, effects = _reached(with_tally(state, mistakes=_refuting(after)), after)
    if after.dead_end():
        state = with_refusal(state, Phrase("A dead end. Take some moves back, or start again."))
    return state, effects


def _refuting(scene: Exercise) -> bool:
    return isinstance(scene, Puzzle) and scene.retry is not None


def _reached(state: State, scene: Exercise) -> Result:
    """Show a scene that has just gained a step."""
    state = replace(state, scene=replace(scene, hinted=False, lifted=False, asking=False), sliding=True)
    if _refuting(scene):
        # The reason stays on show, so the moves are only spoken.
        return with_refusal(state, *scene.remarks()), [Announce(narrate(scene.step)), *sound_of(scene.step)]
    if not scene.done:
        return with_notice(state, *narrate(scene.step), *scene.remarks()), sound_of(scene.step)
    ending = [verdict(scene.line.game, scene.line.outcome)] if scene.line.outcome else []
    state = with_notice(
        state, *(scene.remarks() or ([scene.task.phrase(scene.task.praise)] if scene.task.praise else ending))
    )
    state, effects = with_lesson_done(state, scene.lesson.id if scene.last_task and not scene.showing else "")
    return state, [*effects, Sound("end")]


def _hint(state: State, scene: Exercise) -> State:
    """First the piece, and if asked again the move."""
    move = scene.suggestion()
    if move is None:
        return with_notice(
            state, Phrase("We see no way to finish from here. Take some moves back, or start again.")
        )
    if not isinstance(move, Move):
        return with_notice(state, Phrase("Throw the dice.") if isinstance(move, Throw) else Phrase("Pass."))
    origin, target = SQUARE_NAMES[move.from_square], SQUARE_NAMES[move.to_square]
    if scene.hinted:
        state = replace(state, arrows=((move.from_square, move.to_square),), selected=None)
        return with_notice(state, Phrase("Try {origin} to {target}.", origin=origin, target=target))
    state = replace(state, scene=replace(scene, hinted=True, lifted=True), selected=move.from_square)
    return with_notice(state, Phrase("Look at the piece on {square}.", square=origin))
