"""A study as one HTML page."""

from chaturanga.i18n import language
from chaturanga.publish.boards import board_for
from chaturanga.publish.chapters import Chapter
from chaturanga.publish.work import Output, Work, one_after_another
from chaturanga.svg.markup import Markup, tag
from chaturanga.svg.pieces import definitions


def study_page(chapters: list[Chapter], site: str | None) -> Work[Output]:
    boards = yield from one_after_another([board_for(chapter, site, defining=False) for chapter in chapters])
    sections = (
        tag("section", tag("h2", chapter.title), board.markup)
        for chapter, board in zip(chapters, boards, strict=True)
    )
    body = (
        tag("svg", definitions(), width=0, height=0),
        sections,
        dict.fromkeys(board.script for board in boards),
    )
    head = (
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
    )
    text = Markup("<!doctype html>" + tag("html", tag("head", head), tag("body", body), lang=language()))
    return Output(text, tuple(note for board in boards for note in board.notes))
