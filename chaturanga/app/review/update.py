"""What each message does to a review."""

from dataclasses import replace

from chaturanga import pgn
from chaturanga.ai.analysis.report import Report
from chaturanga.app.board import handling
from chaturanga.app.board.effects import Announce
from chaturanga.app.board.messages import Direction, Go, Message, Rotate
from chaturanga.app.board.routes import OpenStudy
from chaturanga.app.board.state import Result, State, fresh_token, with_notice
from chaturanga.app.board.studies import Study
from chaturanga.app.review import messages, retrying, words
from chaturanga.app.review.scene import Review
from chaturanga.i18n import _, speaking

_FINGER = 0.04  # of the graph's width


def update(state: State, scene: Review, message: Message) -> Result:
    report, here = scene.report, scene.index
    marked = [report.turns.index(each.turn) for each in scene.mistakes_of(state.bottom)]
    match message:
        case messages.Judged(first, turns) if scene.running and first == len(report.judged):
            report = Report(report.game, report.turns, report.judged + turns)
            scene = replace(scene, report=report, running=not report.complete)
            summary = words.commentary(replace(scene, index=len(report.turns) - 1), state.bottom)
            return replace(state, scene=scene), [Announce(tuple(summary))] if report.complete else []
        case messages.Halt() | messages.Resume() if not report.complete:
            return _show(state, replace(scene, running=isinstance(message, messages.Resume)), here)
        case messages.Seek(index):
            return _show(state, scene, _aimed_at(scene, index, marked))
        case messages.ShowTurn(index):
            return _show(state, scene, index)
        case messages.NextMistake() if marked:
            later = [each for each in marked if each > here or scene.at_end]
            return _show(state, scene, later[0] if later else len(report.turns))
        case Go(direction):
            places = {Direction.FIRST: 0, Direction.PREVIOUS: here - 1, Direction.NEXT: here + 1}
            return _show(state, scene, places.get(direction, len(report.turns)))
        case Rotate():
            return _show(handling.update(state, message)[0], scene, here)
        case messages.TryAgain() if puzzles := scene.puzzles_of(state.bottom):
            return retrying.begin(state, scene, puzzles, 0)
        case messages.SaveAsStudy() if not scene.running:
            return state, [OpenStudy(_study(state, scene))]
    return handling.update(state, message)


def _aimed_at(scene: Review, index: int, marked: list[int]) -> int:
    """A finger is wider than a turn, so a tap near a dot means the dot. A key goes one turn at a time."""
    last = len(scene.report.turns) - 1
    nearest = min(marked, key=lambda each: abs(each - index), default=index)
    tapped = abs(index - scene.index) > 1 and 0 < index < last
    return nearest if tapped and abs(nearest - index) <= _FINGER * last else index


def _show(state: State, scene: Review, index: int) -> Result:
    scene = replace(scene, index=max(0, min(len(scene.report.turns) - 1, index)))
    said = tuple(words.commentary(scene, state.bottom))
    return with_notice(replace(state, scene=scene, sliding=False)), [Announce(said)]


def _study(state: State, scene: Review) -> Study:
    with speaking(state.language):
        record = scene.as_record()
        record.tags["Orientation"] = state.bottom.value
        return Study(fresh_token(state, "study"), _("Review of a game"), (pgn.dumps(record),))
