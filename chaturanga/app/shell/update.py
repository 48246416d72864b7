"""The one door into the app. It hands each message to its feature."""

from dataclasses import replace
from enum import Enum

from chaturanga import Game
from chaturanga.app.board import handling
from chaturanga.app.board.effects import Announce, Effect, ShowOrientation, Sound, Stop, TurnPage
from chaturanga.app.board.line import Line
from chaturanga.app.board.messages import CloseDialog, EditDialog, Message
from chaturanga.app.board.routes import Alert, BackToMatch, ForgetMatch, ForgetStudy, Route
from chaturanga.app.board.state import Picker, Result, State, with_dialog, with_notice, with_refusal, with_scene
from chaturanga.app.learn import update as learn
from chaturanga.app.learn.exercise import Exercise
from chaturanga.app.learn.reading import Reading
from chaturanga.app.play import new_game
from chaturanga.app.play import update as play
from chaturanga.app.play.messages import Start, ToggleGames
from chaturanga.app.play.scene import Play, new_match
from chaturanga.app.review import chances, retrying
from chaturanga.app.review import update as review
from chaturanga.app.review.messages import Weighed
from chaturanga.app.review.scene import Retry, Review
from chaturanga.app.saves import your_games
from chaturanga.app.saves.your_games import SavesMessage
from chaturanga.app.setup import editor
from chaturanga.app.share import update as share
from chaturanga.app.share.messages import ShareMessage
from chaturanga.app.shell import analysing, menu, routes
from chaturanga.app.shell.app import App
from chaturanga.app.shell.menu import MenuMessage
from chaturanga.app.study import annotating, arranging, open_game, replay
from chaturanga.app.study.game_list import OpeningMessage
from chaturanga.app.study.messages import AddFile, StudyMessage
from chaturanga.app.study.study_dialogs import AddingChapter
from chaturanga.app.study.writing import Writing
from chaturanga.rules.errors import ChaturangaError, phrase_of
from chaturanga.rules.phrases import Phrase


class Reply(Message):
    """What a wait or a search came to. It is dropped if the ticket is no longer the state's."""

    ticket: int
    message: Message


class OfflineStatus(Enum):
    READY = "ready"
    INCOMPLETE = "incomplete"
    UPDATE = "update"  # a new release is waiting
    CROWDED = "crowded"  # it cannot take over, for there are other tabs


class OfflineReport(Message):
    status: OfflineStatus


_RELEASE_ALERTS = {
    OfflineStatus.UPDATE: Phrase("A new version is ready. Your games are kept."),
    OfflineStatus.CROWDED: Phrase("Close the app’s other tabs first: one may be in the middle of a game."),
}


def update(app: App, message: Message) -> tuple[App, list[Effect]]:
    """The next state, and what the page must do. Nothing here touches the old state."""
    if isinstance(message, Reply):
        return update(app, message.message) if message.ticket == app.state.ticket else (app, [])
    return settle(app, *_handle(app, message))


def _handle(app: App, message: Message) -> tuple[App, list[Effect]]:
    match message:
        case Alert():
            return app.with_alert(message), []
        case OfflineReport(status):
            app = replace(app, offline=status is not OfflineStatus.INCOMPLETE)
            alert = _RELEASE_ALERTS.get(status)
            return app.with_alert(Alert("update", alert)) if alert else app, []
        case ForgetStudy(key):
            return _without_study(app, key), []
        case ForgetMatch(key):
            return _without_match(app, key), []
    try:
        if isinstance(message, Route):
            state, asked = routes.follow(app, message)
        else:
            state, asked = _by_feature(app.state, message)
    except ChaturangaError as error:
        state, asked = _refused(app.state, phrase_of(error)), []
    app, effects = app.with_state(state), []
    for each in asked:
        app, more = _handle(app, each) if isinstance(each, Route) else (app, [each])
        effects += more
    return app, effects


def _refused(state: State, cause: Phrase) -> State:
    return with_dialog(state, state.dialog, cause) if state.dialog else with_refusal(state, cause)


def _without_match(app: App, key: str) -> App:
    """A deleted game leaves the board, or its next move would store it again."""
    state, scene = app.state, app.state.scene
    if isinstance(scene, Play) and scene.key == key:
        fresh = replace(new_match(state, Line.of(Game(scene.rules)), scene.match.players), chosen=False)
        state = with_dialog(
            with_scene(state, fresh), state.dialog if isinstance(state.dialog, your_games.YourGames) else None
        )
        return replace(
            app, state=with_notice(state, Phrase("That game was deleted. This is a new one.")), parked=None
        )
    return replace(app, parked=None) if app.parked and app.parked.key == key else app


def _without_study(app: App, key: str) -> App:
    scene, last = app.state.scene, app.study.now.study if isinstance(app.study, Writing) else app.study
    if isinstance(scene, Writing) and scene.now.study.key == key:
        app = app.with_state(with_dialog(routes.follow(app, BackToMatch())[0], app.state.dialog))
    return replace(app, study=None) if last and last.key == key else app


def _by_feature(state: State, message: Message) -> Result:
    scene, dialog = state.scene, state.dialog
    match message:
        case CloseDialog():
            return with_dialog(state, None), []
        case EditDialog(form) if dialog and (edited := dialog.edited(form)) != dialog:
            return with_dialog(state, edited), edited.requests(state)
        case Weighed():
            return chances.update(state, message)
        case MenuMessage():
            return menu.update(state, message)
        case Start() | ToggleGames():
            return new_game.update(state, message)
        case open_game.OpenFile(contents) if isinstance(dialog, your_games.YourGames):
            return your_games.update(state, dialog, your_games.Restore(contents))
        case open_game.OpenFile(contents) if isinstance(dialog, AddingChapter):
            return _by_feature(state, AddFile(contents))
        case StudyMessage() if isinstance(scene, Writing):
            return arranging.update(state, scene, message)
        case OpeningMessage():
            return open_game.update(state, message)
        case ShareMessage():
            return share.update(state, message)
        case SavesMessage() if isinstance(dialog, your_games.YourGames):
            return your_games.update(state, dialog, message)
    match scene:
        case Play():
            return play.update(state, scene, message)
        case replay.Replay():
            return replay.update(state, scene, message)
        case Writing():
            return annotating.update(state, scene, message)
        case Exercise() | Reading():
            return learn.update(state, scene, message)
        case Review():
            return review.update(state, scene, message)
        case Retry():
            return retrying.update(state, scene, message)
        case editor.Editor():
            return editor.update(state, scene, message)
    return handling.update(state, message)


def settle(earlier: App | None, app: App, effects: list[Effect]) -> tuple[App, list[Effect]]:
    """What follows from any change, whichever feature made it."""
    before, state = earlier.state if earlier else None, app.state
    moved = before is None or state.scene is not before.scene
    spoken = state.notice.phrases if before is None or state.notice is not before.notice else ()
    if moved:
        spoken += state.scene.prompts()
        effects = [*state.scene.saving_effects(before.scene if before else None), *effects]
    if before and before.scene.history_key != state.scene.history_key:
        effects = [TurnPage(), *effects]
    if before and not state.options.embedded:
        effects = [*effects, *_orientation(before, state)]
    if before and moved and state.scene.step is not before.scene.step:
        state = replace(state, selected=None, picker=Picker(), arrows=(), marks=())
    if spoken:
        effects = [*effects, Announce(spoken)]
    if moved or (before and (before.dialog is None) != (state.dialog is None)):
        # A new ticket makes every reply still on its way stale.
        state = replace(with_notice(state) if state.notice.awaiting else state, ticket=state.ticket + 1)
        state, weighing = analysing.renewed(app.with_state(state))
        effects = [
            Stop(),
            *effects,
            *weighing,
            *([] if state.dialog else state.scene.automatic_effects(state.preferences)),
        ]
    if state.preferences.sound == "off":
        effects = [effect for effect in effects if not isinstance(effect, Sound)]
    return app.with_state(state), effects


def _orientation(before: State, state: State) -> list[Effect]:
    """The address keeps a rotation for a reload and for Back. A new scene may have written over it."""
    scene, turned = state.scene, state.bottom is not before.bottom
    if scene is before.scene:
        return [ShowOrientation(state.bottom)] if turned else []
    if state.bottom is not scene.bottom:
        return [ShowOrientation(state.bottom)]
    return [ShowOrientation(None)] if turned or scene.history_key != before.scene.history_key else []
