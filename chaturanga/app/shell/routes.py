"""Carries out what features and the menu ask for: another scene, or another dialog."""

from dataclasses import replace

from chaturanga import Game
from chaturanga.app.board import routes
from chaturanga.app.board.effects import Focus, ListGames, RememberFile
from chaturanga.app.board.line import Line
from chaturanga.app.board.match import default_players
from chaturanga.app.board.scene import Scene
from chaturanga.app.board.state import Dialog, Result, State, fresh_token, with_dialog, with_notice, with_scene
from chaturanga.app.board.studies import Study
from chaturanga.app.learn.reading import Reading
from chaturanga.app.play.new_game import NewGame, PlayOn, Seats
from chaturanga.app.play.scene import Play, new_match, resumed
from chaturanga.app.play.stopping_view import Resigning
from chaturanga.app.saves.your_games import UNREADABLE, YourGames
from chaturanga.app.setup import editor
from chaturanga.app.share.embed_dialog import Embed
from chaturanga.app.share.picture_dialog import Picture
from chaturanga.app.share.publish_dialog import Publishing
from chaturanga.app.share.share_dialog import Share
from chaturanga.app.share.site import remembered_site
from chaturanga.app.shell import analysing
from chaturanga.app.shell.app import App
from chaturanga.app.shell.arriving import arrive, posted
from chaturanga.app.shell.menu import About, Menu, Settings
from chaturanga.app.shell.names import chapter_scene, lesson_scene, state_named
from chaturanga.app.study import annotating, arranging
from chaturanga.app.study.open_game import OpenGame
from chaturanga.app.study.study_dialogs import AddingChapter, StudyThis
from chaturanga.app.study.writing import Version, Writing, chapter_from, study_from, writing_at
from chaturanga.lessons import library
from chaturanga.rules.phrases import Phrase

_TOP = Focus("h1", to_top=True)
_PLAIN_DIALOGS = {
    routes.DialogName.MENU: Menu(),
    routes.DialogName.SETTINGS: Settings(),
    routes.DialogName.ABOUT: About(),
    routes.DialogName.OPEN: OpenGame(),
    routes.DialogName.SHARE: Share(),
}


def follow(app: App, route: routes.Route) -> Result:
    state, rules = app.state, app.state.scene.rules
    match route:
        case routes.Show(routes.DialogName.GAMES):
            return with_dialog(state, YourGames()), [routes.Alert(UNREADABLE.topic), ListGames()]
        case routes.Show(routes.DialogName.STUDY_THIS) if app.study is None:
            return follow(app, routes.Annotate())
        case routes.Show(routes.DialogName.SHARE) if (
            isinstance(state.scene, Play) and state.scene.match.friends
        ):
            return with_dialog(replace(state, scene=state.scene.sealed()), Share()), []
        case routes.Show(name):
            dialog = _dialog(app, name)
            return with_dialog(state, dialog), dialog.requests(state) if dialog else []
        case routes.Visit(lesson):
            scene = lesson_scene({"lesson": lesson, "rules": str(_chosen_scene(app).rules)})
            return with_scene(state, scene), [_top(state, scene)]
        case routes.PlayTheseRules():
            return with_scene(state, new_match(state, Line.of(Game(rules)), default_players(rules))), [_TOP]
        case routes.BackToMatch() if app.parked:
            state = with_scene(state, replace(app.parked, chosen=False))
            return replace(state, bottom=app.parked.rotated_to or state.bottom), []
        case routes.BackToMatch():
            return follow(app, routes.OpenNames({}))
        case routes.ResumeMatch():
            return with_scene(state, resumed(route)), []
        case routes.OpenNames(names):
            scene = state_named(names, fresh_token(state, "names")).scene
            return (state, [link]) if (link := posted(names, scene)) else (with_scene(state, scene), [])
        case routes.Arrive():
            state, warning = arrive(state, route, fresh_token(state, "key"))
            return state, [warning]
        case routes.OpenChapter(listing, index):
            scene = chapter_scene(listing.record(index), fresh_token(state, "chapter"))
            listing = listing._replace(current=index)
            return replace(with_scene(state, scene), listing=listing), [RememberFile(listing)]
        case routes.Annotate(None):
            # A position that was set up by hand is work already.
            return with_scene(
                state, replace(study_from(state), stored=isinstance(state.scene, editor.Editor))
            ), []
        case routes.Annotate(action) if action:
            writing = study_from(state)
            state = replace(with_scene(state, writing), bottom=state.bottom, analysing=state.analysing)
            return annotating.act(writing, state, action)
        case routes.ReviewThis():
            return analysing.review(app)
        case routes.ToggleChances():
            return analysing.toggled(app)
        case routes.AddChapter():
            return _with_chapter(app), []
        case routes.NewStudy():
            blank = Writing(Version.near(Study(fresh_token(state, "study"), "", ())))
            return with_dialog(with_scene(state, blank), AddingChapter(_chosen_scene(app).rules)), []
        case routes.OpenStudy(study):
            return with_scene(state, writing_at(study)), [_TOP]
        case routes.StudyMoved(key) if isinstance(state.scene, Writing):
            now = state.scene.now
            moved = replace(state.scene, now=now._replace(study=replace(now.study, key=key)))
            said = Phrase(
                "Another tab has changed this study too. Yours goes on as a copy,"
                " and both are under “Your games”."
            )
            return replace(state, scene=moved), [routes.Alert("study", said)]
        case routes.SetUpRules(text):
            return editor.begin(state, Game(text).position), []
        case routes.SetUp(position, notes):
            return with_notice(editor.begin(state, position), *notes), []
    return state, []


def _with_chapter(app: App) -> State:
    state, scene, study = app.state, app.state.scene, app.study
    if isinstance(scene, Writing):
        return arranging.added(state, scene, chapter_from(app.parked or state_named({}, state.entropy).scene))
    if study is None:
        return state
    return arranging.added(
        state, study if isinstance(study, Writing) else writing_at(study), chapter_from(scene)
    )


def _top(state: State, scene: Scene) -> Focus:
    """Where the keyboard starts in a new scene. An embedded board shows no heading."""
    if not state.options.embedded:
        return _TOP
    return Focus("[data-region=reading] button" if isinstance(scene, Reading) else ".cursor", to_top=True)


def _chosen_scene(app: App) -> Scene:
    """The scene whose rules the reader chose. A lesson's own, often without dice, end with the lesson."""
    scene = app.state.scene
    if scene.lesson_id not in library.entries():
        return scene
    return app.parked or state_named({}, app.state.entropy).scene


def _dialog(app: App, name: routes.DialogName) -> Dialog | None:
    state, scene = app.state, app.state.scene
    match name:
        case routes.DialogName.NEW_GAME:
            return NewGame.like(_chosen_scene(app))
        case routes.DialogName.PLAY_ON:
            return PlayOn(scene.rules, Seats(default_players(scene.rules, scene.step.position.turn)))
        case routes.DialogName.RESIGN:
            return Resigning() if isinstance(scene, Play) else None
        case routes.DialogName.PUBLISH:
            return Publishing(remembered_site(state))
        case routes.DialogName.PICTURE:
            return app.picture[1] if app.picture and app.picture[0] == scene.step.position else Picture()
        case routes.DialogName.STUDY_THIS:
            last = app.study.now.study if isinstance(app.study, Writing) else app.study
            return StudyThis(last) if last else None
        case routes.DialogName.EMBED:
            return Embed.suiting(state)
    return _PLAIN_DIALOGS[name]
