"""What is published: a board's first state, and the names that would bring it up live."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from chaturanga import pgn
from chaturanga.app.board.preferences import Preferences
from chaturanga.app.board.state import State
from chaturanga.app.board.studies import MOST_CHAPTERS
from chaturanga.app.shell.names import chapter_scene, state_named
from chaturanga.app.study.game_list import heading
from chaturanga.game.game import Game
from chaturanga.i18n import LANGUAGES, _, chosen_language, language
from chaturanga.lessons import library
from chaturanga.pgn.chapters import chapter_mode, tag_of
from chaturanga.pgn.record import Record
from chaturanga.rules.arguments import require_type
from chaturanga.rules.errors import ChaturangaError, MalformedError, phrase_of
from chaturanga.rules.phrases import excerpt

Names = Mapping[str, str]


class Chapter(NamedTuple):
    state: State
    names: Names  # of the page contract
    title: str = ""
    study: str = ""

    @property
    def called(self) -> str:
        """For a message to the author."""
        return excerpt(self.title) or _("Untitled")


def checked_language(code: str) -> str:
    require_type(code, str)
    if (found := chosen_language([code])) == "en" and not code.lower().startswith("en"):
        raise MalformedError("bad-setting", name="lang", value=excerpt(code), valid=list(LANGUAGES))
    return found


def chapter_named(names: Names) -> Chapter:
    state = state_named(names, "")
    lesson = library.entries().get(state.scene.lesson_id)
    return Chapter(_embedded(state), names, _(lesson["title"]) if lesson else "")


def chapter_of(record: Record, number: int) -> Chapter:
    try:
        scene = chapter_scene(record, "")
        state = State(scene, scene.bottom, "")
    except ChaturangaError as error:
        raise type(error)("in-chapter", number=number, cause=phrase_of(error)) from None
    players = heading([tag_of(record, color.value) for color in scene.rules.colors])
    names = {"mode": chapter_mode(record), "pgn": pgn.dumps(record)}
    title = tag_of(record, "ChapterName") or players or tag_of(record, "Event")
    return Chapter(_embedded(state), names, title, tag_of(record, "StudyName"))


def chapters_of(records: Game | Record | Iterable[Game | Record]) -> list[Chapter]:
    given = list(records) if isinstance(records, Iterable) else [records]
    check_count(len(given))
    # Through PGN, since a record's game may have been changed after it was read.
    return [chapter_of(pgn.loads(pgn.dumps(record))[0], number) for number, record in enumerate(given, 1)]


def check_count(chapters: int) -> None:
    if not chapters:
        raise MalformedError("no-game")
    if chapters > MOST_CHAPTERS:
        raise MalformedError("too-many-chapters", limit=MOST_CHAPTERS, count=chapters)


def _embedded(state: State) -> State:
    options = state.options._replace(embedded=True)
    return replace(state, options=options, language=language(), preferences=Preferences(sound="off"))
