"""“Try again”: a mistake as a puzzle. Any turn that keeps nearly the best chances solves it."""

from dataclasses import replace
from functools import partial

from chaturanga import PASS, Action, Move
from chaturanga.ai.analysis.judging import GLYPHS, Mistake
from chaturanga.ai.analysis.reasons import described, harm, reason
from chaturanga.ai.analysis.report import percent
from chaturanga.app.board import handling
from chaturanga.app.board.effects import Sound
from chaturanga.app.board.line import Line
from chaturanga.app.board.messages import Hint, Message, Undo
from chaturanga.app.board.narration import sound_of
from chaturanga.app.board.state import Result, State, with_notice, with_refusal
from chaturanga.app.review import messages
from chaturanga.app.review.chances import share
from chaturanga.app.review.scene import Retry, Review, Stage
from chaturanga.game.game import board_of
from chaturanga.rules.phrases import Phrase


def begin(state: State, review: Review, puzzles: tuple[Mistake, ...], number: int) -> Result:
    scene = Retry.of(review, puzzles, number)
    played = described(board_of(scene.line.game), review.report.played(scene.mistake))
    task = Phrase("In the game: {moves}. Find something better.", moves=played)
    return with_notice(replace(state, scene=scene, sliding=False), task), []


def update(state: State, scene: Retry, message: Message) -> Result:
    mistake = scene.mistake
    match message:
        case messages.TryAgain(number) if 0 <= number < len(scene.puzzles):
            return begin(state, scene.review, scene.puzzles, number)
        case messages.BackToReview():
            return with_notice(replace(state, scene=scene.review, sliding=False)), []
        case Undo():
            return begin(state, scene.review, scene.puzzles, scene.number)
        case Hint() if scene.open_line:
            return _hint(state, scene), []
        case messages.ShowAnswer() if scene.open_line:
            board = board_of(scene.start.game)
            answer = Phrase("Better: {moves}.", moves=described(board, mistake.best))
            return with_notice(_at_start(state, scene, Stage.SHOWN), answer, reason(board, mistake.best)), []
        case messages.Checked(outlook) if scene.stage is Stage.CHECKING:
            return _verdict(state, scene, share(scene.rules, outlook.chances, scene.army))
    return handling.update(state, message, partial(_act, scene))


def _at_start(state: State, scene: Retry, stage: Stage = Stage.OPEN) -> State:
    return replace(state, scene=replace(scene, line=scene.start, stage=stage), sliding=False, marks=())


def _tried(scene: Retry) -> tuple[Action, ...]:
    return scene.line.game.history[scene.mistake.turn.choice :]


def _hint(state: State, scene: Retry) -> State:
    best, tried = scene.mistake.best, _tried(scene)
    if best[: len(tried)] != tried:
        return with_notice(_at_start(state, scene), Phrase("Begin with another move."))
    action = best[len(tried)]
    if not isinstance(action, Move):
        return with_notice(state, Phrase("A die need not be used: you may pass."))
    ringed = replace(state, marks=(action.from_square,))
    return with_notice(ringed, Phrase("Look at the piece in the ring."))


def _act(scene: Retry, state: State, action: Action) -> Result:
    line = scene.line.then([action])
    sounds, state = sound_of(line.last), replace(state, sliding=True)
    if line.last.position.dice and not line.outcome:
        if line.moves:
            return with_notice(
                replace(state, scene=replace(scene, line=line)), Phrase("Now the other die.")
            ), sounds
        line = line.then([PASS])
    scene = replace(scene, line=line, stage=Stage.CHECKING)
    if _same(line, scene.start.then(scene.mistake.best)):
        return _verdict(state, scene, scene.mistake.ideal)
    if _same(line, scene.review.line.until(scene.mistake.turn.end)):
        again = Phrase("That is what was played in the game. Try something else.")
        return with_refusal(_at_start(state, scene), again, *_harm(scene)), []
    return with_notice(replace(state, scene=scene), Phrase("Weighing your move…")), sounds


def _same(one: Line, other: Line) -> bool:
    """Two moves may be made in either order."""
    first, second = board_of(one.game), board_of(other.game)
    return (first.cells, first.points) == (second.cells, second.points)


def _harm(scene: Retry) -> list[Phrase]:
    return list(filter(None, [harm(board_of(scene.start.game), _tried(scene), scene.mistake.best)]))


def _verdict(state: State, scene: Retry, chances: float) -> Result:
    mistake = scene.mistake
    numbers = {"chances": percent(chances), "left": percent(mistake.left), "ideal": percent(mistake.ideal)}
    # It must be no mistake itself, and win back most of what was lost.
    if mistake.ideal - chances < min(*GLYPHS.values(), mistake.loss / 2):
        praise = Phrase("Well found! That keeps chances of {chances}%, against {left}% in the game.", **numbers)
        why = reason(board_of(scene.start.game), _tried(scene))
        return with_notice(replace(state, scene=replace(scene, stage=Stage.SOLVED)), praise, why), [
            Sound("end")
        ]
    short = Phrase("That leaves chances of {chances}%, and {ideal}% can be had.", **numbers)
    return with_refusal(_at_start(state, scene), short, *_harm(scene)), []
