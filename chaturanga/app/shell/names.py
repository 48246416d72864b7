"""From the names of the page contract, in an address or on an element, to what is on the board."""

import re
from collections.abc import Mapping
from dataclasses import replace

from chaturanga import Color, Game, Position, ruleset
from chaturanga.app.board.line import Line, first_step
from chaturanga.app.board.links import PUNCTUATION, SCENE_NAMES, read_link
from chaturanga.app.board.scene import Scene
from chaturanga.app.board.state import BoardOptions, State, with_scene
from chaturanga.app.learn.authored import lesson_from
from chaturanga.app.learn.exercise import Exercise
from chaturanga.app.learn.reading import PAGES, RULES_PAGES, page_named
from chaturanga.app.learn.update import exercise_of
from chaturanga.app.play.scene import match_scene
from chaturanga.app.review.scene import Review
from chaturanga.app.setup.editor import Editor
from chaturanga.app.shell.app import App
from chaturanga.app.study.diagram import Diagram, diagram_of
from chaturanga.app.study.replay import Replay, arrive
from chaturanga.lessons import library
from chaturanga.notation.fen import read_fen
from chaturanga.pgn.chapters import chapter_mode, orientation_of, seating_of, tag_of
from chaturanga.pgn.decoding import decoded
from chaturanga.pgn.lines import Node
from chaturanga.pgn.reader import read_record
from chaturanga.pgn.record import Record, record_from
from chaturanga.pgn.sources import all_sources
from chaturanga.rules.errors import ChaturangaError, MalformedError, phrase_of
from chaturanga.rules.phrases import Phrase, excerpt
from chaturanga.svg.annotations import read_arrows, read_marks

NAMES = (*SCENE_NAMES, "lang", "orientation", "caption", "arrows", "marks", "undo", "hints")
ELEMENT_NAMES = (*NAMES, "src", "start", "save")
PAGE_NAMES = (*NAMES, "study")  # a study is in this browser, so only the app's own page can name one
MODES = ("play", "diagram", "game", "puzzle")
Names = Mapping[str, str]


def state_named(names: Names, entropy: str, resumed: Scene | None = None) -> State:
    """The state that these names describe, unless a saved match is resumed. A bad name raises."""
    scene = resumed or _scene(names, entropy)
    state = State(scene, scene.bottom, entropy, BoardOptions(from_contents=scene.lesson_id == "learn"))
    return with_options(_at_step(state, names), names)


def _at_step(state: State, names: Names) -> State:
    scene, step = state.scene, names.get("step", "").strip()
    if not step or not isinstance(scene, Exercise | Replay | Review):
        return state
    if isinstance(scene, Review):
        count = len(scene.report.turns)
    else:
        count = len(scene.lesson.tasks if isinstance(scene, Exercise) else scene.places)
    if not re.fullmatch("[0-9]{1,9}", step) or not 1 <= int(step) <= count:
        valid = [f"1…{count}" if count > 1 else "1"]
        raise MalformedError("bad-setting", name="step", value=excerpt(step), valid=valid)
    if isinstance(scene, Review):
        return replace(state, scene=scene.at_step(int(step)))
    if isinstance(scene, Exercise):
        return with_scene(state, exercise_of(scene.lesson, int(step) - 1))
    # Only stepping through a guided replay finishes it.
    return replace(arrive(state, scene, scene.places[int(step) - 1])[0], done=state.done, sliding=False)


def with_options(state: State, names: Names) -> State:
    """The state with the names that leave the scene as it is."""
    rules, orientation = state.scene.rules, names.get("orientation", "").strip().lower()
    undo, hints = (_choice(names, name, "on", "off") == "on" for name in ("undo", "hints"))
    return replace(
        state,
        bottom=rules.colors[rules.seat(orientation)] if orientation else state.bottom,
        options=state.options._replace(undo=undo, hints=hints, caption=names.get("caption", "")),
        arrows=read_arrows(names.get("arrows", "")),
        marks=read_marks(names.get("marks", "")),
    )


def first_app(names: Names, entropy: str, resumed: Scene | None = None) -> App:
    """A bad name becomes an alert."""
    if resumed and names.get("orientation") in {c.value for c in Color if c not in resumed.rules.colors}:
        # A bookmark made while another game was rotated.
        names = {**names, "orientation": ""}
    try:
        return App(state_named(names, entropy, resumed))
    except ChaturangaError as error:
        return App(state_named({}, entropy, resumed), alerts={"address": not_opened(error)})


def not_opened(error: ChaturangaError) -> Phrase:
    return Phrase("This address could not be opened. {cause}", cause=phrase_of(error))


def lesson_scene(names: Names) -> Scene:
    identifier = names["lesson"].strip().rstrip(PUNCTUATION).lower()
    if page := page_named(identifier, ruleset(names.get("rules") or "chaturanga"), names.get("versus", "")):
        return page
    if identifier not in library.entries():
        valid = [*PAGES, *RULES_PAGES, *library.entries()]
        raise MalformedError("bad-setting", name="lesson", value=excerpt(identifier), valid=valid)
    lesson = library.lesson(identifier)
    if lesson.kind != "replay":
        return exercise_of(lesson)
    return Replay.of(
        record_from(lesson.tasks[0].start, list(map(Node, lesson.tasks[0].ways[0]))), lesson=lesson
    )


def _choice(names: Names, name: str, *valid: str) -> str:
    """The value of a name that has a few; the first is the default."""
    value = names.get(name, "").strip().lower() or valid[0]
    if value not in valid:
        raise MalformedError("bad-setting", name=name, value=excerpt(value), valid=valid)
    return value


def _scene(names: Names, entropy: str) -> Scene:
    mode = _choice(names, "mode", *MODES) if names.get("mode", "").strip() else ""
    if names.get("game"):
        names = read_link(names["game"])
        if "setting-up" in names:
            rules = ruleset(names.get("rules", ""))
            return Editor(first_step(Position(rules, read_fen(rules, names["setting-up"]))))
        if "pgn" not in names:
            raise MalformedError("link-damaged")
        if "review" in names:
            record, own = _record(names), names["review"].split(",")
            return Review.of(record, tuple(army for army in record.game.rules.colors if army.value in own))
        mode = names.get("mode", "")
    if names.get("lesson"):
        return lesson_scene(names)
    if mode == "diagram" and names.get("fen") and not names.get("pgn"):
        return diagram_of(names.get("rules"), names["fen"])
    record = _record(names)
    # A file is a study, but a bare `pgn` is a game to play on unless its own tag says otherwise.
    study = names.get("src") or tag_of(record, "ChapterMode")
    return chapter_scene(record, entropy, mode or ("" if study else "play"), names)


def chapter_scene(record: Record, entropy: str, mode: str = "", names: Names | None = None) -> Scene:
    """A mode or names that are given win over the chapter's own tags."""
    match mode or chapter_mode(record):
        case "diagram":
            return Diagram(Line.of(record.game).last, record)
        case "puzzle":
            return exercise_of(lesson_from(record))
        case "game":
            return Replay.of(record)
    given = {name: value for name, value in (names or {}).items() if value}
    return replace(
        match_scene(Line.of(record.game), seating_of(record) | given, entropy), seat=orientation_of(record)
    )


def _record(names: Names) -> Record:
    """The game of `pgn` that `chapter` names, by default the first; or else the bare position."""
    if not names.get("pgn"):
        return Record(Game(names.get("rules") or "chaturanga", names.get("fen") or None))
    rules = ruleset(names["rules"]) if names.get("rules") else None
    wanted = names.get("chapter", "").strip() or "1"
    count = 0
    for count, source in enumerate(all_sources(*decoded(names["pgn"])), 1):
        if wanted in (str(count), source.tag("ChapterName")):
            return read_record(source, rules, names.get("fen"))
    if not count:
        raise MalformedError("no-game")
    raise MalformedError(
        "bad-setting", name="chapter", value=excerpt(wanted), valid=[f"1…{count}" if count > 1 else "1"]
    )
