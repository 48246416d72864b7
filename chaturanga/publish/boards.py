"""One chapter as HTML: a recording if it can be one, else the live element, else a diagram."""

from dataclasses import replace
from typing import NamedTuple

from chaturanga.app.board.state import State
from chaturanga.app.share.site import checked_site
from chaturanga.app.study.diagram import Diagram
from chaturanga.i18n import direction
from chaturanga.publish.chapters import Chapter
from chaturanga.publish.embedding import element
from chaturanga.publish.plain import plain
from chaturanga.publish.player import packed, player
from chaturanga.publish.recorder import record
from chaturanga.publish.work import Output, Work
from chaturanga.rules.errors import MalformedError, phrase_of
from chaturanga.rules.phrases import Phrase
from chaturanga.svg.markup import Markup, tag


class Board(NamedTuple):
    markup: Markup
    script: Markup  # a page needs each distinct one once, anywhere
    notes: tuple[Phrase, ...] = ()
    still: bool = False  # a diagram stands in for what could not be recorded


def board_for(chapter: Chapter, site: str | None, *, defining: bool = True) -> Work[Board]:
    """Unless `defining`, the document must hold the pieces' `definitions()` elsewhere."""
    site = site and checked_site(site)
    try:
        return (yield from recording_of(chapter.state, defining=defining))
    except MalformedError as error:
        if error.code != "too-many-states":
            raise
        cause = phrase_of(error)
    state = chapter.state
    if site:
        return Board(*element(chapter, site, defining=defining))
    still = replace(state, scene=Diagram(state.scene.step), marks=state.scene.marks + state.marks)
    note = Phrase(
        "“{title}” is published as a diagram. {cause} To have it played, give the address of a site.",
        title=chapter.called,
        cause=cause,
    )
    return (yield from recording_of(still, defining=defining))._replace(notes=(note,), still=True)


def recording_of(state: State, *, defining: bool = True) -> Work[Board]:
    recorded = yield from record(state)
    caption = state.options.caption or state.scene.caption
    host = tag(
        "chaturanga-recording",
        plain(state, defining=defining),
        lang=state.language,
        dir=direction(state.language),
        data_player=player().name,
        data_recording=packed(recorded | {"caption": caption}),
        style="display:block",
    )
    # Markdown leaves alone what is inside a div, up to the next blank line.
    return Board(tag("div", host), tag("script", Markup(player().script)))


def snippet_of(chapter: Chapter, site: str | None) -> Work[Output]:
    board = yield from board_for(chapter, site)
    return Output(tag("div", board.markup, board.script), board.notes)
