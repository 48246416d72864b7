"""What a page opens on: its own game after a reload, a friend's link, or the last game."""

from contextlib import suppress
from dataclasses import replace

from chaturanga import ChaturangaError, MalformedError, Throw
from chaturanga.app.board import post
from chaturanga.app.board.effects import FindGame
from chaturanga.app.board.line import Line
from chaturanga.app.board.links import SCENE_NAMES, read_link
from chaturanga.app.board.match import Match
from chaturanga.app.board.routes import Alert, Arrive, Kinship
from chaturanga.app.board.scene import Scene
from chaturanga.app.board.state import State, token, with_notice, with_scene
from chaturanga.app.play.scene import Play, arrived, resumed
from chaturanga.app.play.stopping import is_asked, offered
from chaturanga.app.saves.saver import Saver
from chaturanga.app.saves.stored_game import save_of
from chaturanga.app.saves.your_games import UNREADABLE
from chaturanga.app.shell.app import App
from chaturanga.app.shell.names import Names, first_app, not_opened, state_named, with_options
from chaturanga.app.study.writing import writing_at
from chaturanga.rules.errors import phrase_of
from chaturanga.rules.phrases import Phrase

_OLD = Phrase("That link is an old one. This is the game as it stands now.")
_OWN = Phrase("That is the link that you sent. You keep your own side.")
_APART = Phrase(
    "The moves in this link differ from those in your copy of the game."
    " It is kept apart, and both are under “Your games”."
)
_PLAYED_FOR = Phrase(
    "In this link your side was played on another device. If that was not you, ask your friend."
)


def posted(names: Names, scene: Scene) -> FindGame | None:
    """The request to look for the scene's game, if it came by link. A bad field raises."""
    fields = read_link(names["game"]) if names.get("game") and isinstance(scene, Play) else {}
    if not isinstance(scene, Play) or not fields.get("seed"):
        return None
    post.received(scene.match.line, fields)
    return FindGame(scene.match.line, fields)


def arrive(state: State, route: Arrive, new_key: str) -> tuple[State, Alert]:
    """The state with the link's game on the board, and a warning or the end of the last one."""
    line, fields, kinship, kept = route.line, route.fields, route.kinship, route.mine
    mine = kept.match if kept and not kept.match.visiting else None
    if mine and kinship is Kinship.EARLIER and fields.get("offers") and _only_thrown(mine, line):
        # A throw is no answer, so an offer that was sent before it still stands.
        line, kinship = mine.line, Kinship.SAME
    if kept and kinship is Kinship.EARLIER:
        return with_notice(with_scene(state, resumed(kept)), _OLD), Alert("link")
    match = post.received(line, fields, mine)
    if mine and kinship is Kinship.SAME:
        match = _with_offers(replace(match, undone=mine.undone), mine, _to_a_friend(mine, fields))
    key = kept.key if kept and kinship is not Kinship.APART else new_key
    scene = arrived(match, key, known=mine is not None)
    # A link that brings nothing new leaves the game's date alone.
    news = kept is None or save_of(scene.match) != save_of(kept.match)
    state = with_scene(state, replace(scene, chosen=news))
    if kinship is Kinship.APART:
        return state, Alert("link", _APART)
    if mine and kinship is Kinship.SAME and _sent_from(mine, fields):
        state = with_notice(state, _OWN)
    return state, Alert("link", _PLAYED_FOR if mine and _played_for(mine, match) else None)


def _only_thrown(mine: Match, earlier: Line) -> bool:
    since = mine.line.steps[len(earlier.steps) :]
    return not mine.line.outcome and all(isinstance(step.action, Throw) for step in since)


def _with_offers(match: Match, mine: Match, outgoing: bool) -> Match:
    """Of a link that brings no move. Whether this device agrees to stop, it knows best itself."""
    if match.line.outcome:
        return replace(match, offers=mine.offers if outgoing else frozenset())
    theirs = match.offers & set(match.friends)
    match = replace(match, offers=mine.offers | (match.offers - set(match.people) if theirs else theirs))
    # Two offers that crossed in the post are an agreement.
    return offered(match) if theirs and not is_asked(match) else match


def _to_a_friend(mine: Match, fields: post.Fields) -> bool:
    return any(army.value in fields.get("to", "").split(",") for army in mine.friends)


def _sent_from(mine: Match, fields: post.Fields) -> bool:
    return _to_a_friend(mine, fields) and post.last_person(mine) in (None, *mine.people) and bool(mine.people)


def _played_for(mine: Match, later: Match) -> bool:
    choosers = {step.mover for step in later.line.steps[len(mine.line.steps) :] if not step.forced}
    resigners = {later.line.game.resigned} - {mine.line.game.resigned}
    return bool(mine.friends and not mine.undone and (choosers | resigners) & set(mine.people))


def opening_app(
    saver: Saver, names: Names, entropy: str, noted: tuple[str, str] | None, in_hand: Play | None = None
) -> App:
    """`noted` is what the history entry says of its game, and `in_hand` the match from before it changed."""
    latest, unreadable = saver.archive.survey()
    wanted = "game" in names or any(names.get(name) for name in (*SCENE_NAMES, "study"))
    key, note = noted or ("" if wanted else latest or "", "")
    match = _saved(saver, key, note)
    unreadable |= not match and bool(key and saver.archive.text(key))
    try:
        if names.get("study"):
            scene = writing_at(
                saver.shelf.load(names["study"]), names.get("chapter", ""), names.get("step", "")
            )
            app = replace(first_app({}, entropy, scene), study=scene)
        else:
            app = first_app(names, entropy, match) if match else _named(saver, names, entropy)
    except ChaturangaError as error:
        last = in_hand and (_saved(saver, saver.archive.stored_key(in_hand.key)) or in_hand)
        alert = Alert("address", phrase_of(error) if names.get("study") else not_opened(error))
        app = first_app({}, entropy, last or _saved(saver, latest)).with_alert(alert)
    parked = app.match_in_hand or in_hand or _saved(saver, latest)
    app = replace(app, study=app.study or saver.shelf.latest(), parked=parked)
    return app.with_alert(UNREADABLE) if unreadable else app


def _named(saver: Saver, names: Names, entropy: str) -> App:
    if names.get("game") == "" and not any(map(names.get, SCENE_NAMES)):
        raise MalformedError("link-damaged")
    state = state_named(names, entropy)
    if not (link := posted(names, state.scene)):
        return App(state)
    state, warning = arrive(state, saver.find(link), token(entropy, "key"))
    return App(with_options(state, names)).with_alert(warning)


def _saved(saver: Saver, key: str | None, note: str = "") -> Play | None:
    with suppress(ChaturangaError):
        return resumed(saver.load(key, note)) if key else None
    return None
