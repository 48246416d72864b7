"""Where analysis may be had. Not in a game against a friend that is in play, nor in a copy of one."""

from dataclasses import replace

from chaturanga.app.board.effects import Effect, Focus
from chaturanga.app.board.state import Analysing, Result, State, with_refusal, with_scene
from chaturanga.app.play.scene import Play
from chaturanga.app.review import chances
from chaturanga.app.review.scene import Review
from chaturanga.app.shell.app import App
from chaturanga.rules.phrases import Phrase

_WITHHELD = Phrase("This is your game against a friend. The computer helps only when it is over.")


def _withheld(app: App) -> bool:
    scene, in_hand = app.state.scene, app.match_in_hand
    if in_hand is None or not in_hand.against_friend:
        return False
    line = in_hand.match.line
    if isinstance(scene, Play) or any(step.position == scene.step.position for step in line.steps[1:]):
        return True
    game = scene.as_record().game
    shared = min(len(game.history), len(line.game.history))
    return shared > 0 and game.start == line.game.start and game.history[:shared] == line.game.history[:shared]


def toggled(app: App) -> Result:
    state = app.state
    if state.analysing:
        return replace(state, analysing=None, arrows=()), []
    if not state.analysable:
        return state, []
    if _withheld(app):
        return with_refusal(state, _WITHHELD), []
    return replace(state, analysing=Analysing()), [Focus(".chances button"), *chances.requests(state)]


def renewed(app: App) -> tuple[State, list[Effect]]:
    """After the scene has changed, or a dialog has opened or closed."""
    state = app.state
    if not state.analysing or state.dialog:
        return state, []
    if not state.analysable or _withheld(app):
        return replace(state, analysing=None), []
    return state, chances.requests(state)


def review(app: App) -> Result:
    state, scene = app.state, app.state.scene
    if not (state.analysable and scene.reviewable):
        return state, []
    if _withheld(app):
        return with_refusal(state, _WITHHELD), []
    own = scene.match.people if isinstance(scene, Play) and not scene.visiting else ()
    begun = Review.of(scene.as_record(), own)
    bottom = begun.bottom if begun.is_own(begun.bottom) else state.bottom
    return replace(with_scene(state, begun), bottom=bottom), [Focus("h1", to_top=True)]
