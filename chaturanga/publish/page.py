"""A study as one HTML page, which ends with the pupil's results."""

import zlib

from chaturanga.app.learn.exercise import Exercise
from chaturanga.i18n import _
from chaturanga.publish.boards import board_for
from chaturanga.publish.chapters import Chapter
from chaturanga.publish.document import chapter_heading, document, inlined, numbered, study_title
from chaturanga.publish.work import Output, Work, one_after_another
from chaturanga.svg.markup import Child, Markup, tag

_FEWEST_FOR_CONTENTS = 4


def study_page(chapters: list[Chapter], site: str | None, *, in_course: bool = False) -> Work[Output]:
    """The results are kept by the browser's tab, or `in_course` by the system that shows the page."""
    boards = yield from one_after_another([board_for(chapter, site, defining=False) for chapter in chapters])
    sections = [
        tag("section", chapter_heading(chapters, index), board.markup, id=f"chapter-{index + 1}")
        for index, board in enumerate(boards)
    ]
    tasks = [
        index
        for index, board in enumerate(boards)
        if isinstance(chapters[index].state.scene, Exercise) and not board.still
    ]
    contents = len(chapters) >= _FEWEST_FOR_CONTENTS and tag(
        "nav", tag("ol", (tag("li", _link(chapters, index)) for index in range(len(chapters))))
    )
    unheard = in_course and tag(
        "p", _("The course is not receiving your results. Print them to keep them."), role="alert", hidden=True
    )
    title = study_title(chapters)
    text = document(
        title,
        "page.css",
        tag("header", tag("h1", title, dir="auto"), unheard, contents),
        tag("main", sections, bool(tasks) and _results(chapters, tasks)),
        tag("footer"),
        dict.fromkeys(board.script for board in boards),
        bool(tasks or in_course)
        and tag("script", inlined("results.js", "course.js" if in_course else "tab.js"), type="module"),
    )
    return Output(text, tuple(note for board in boards for note in board.notes))


def fingerprint(chapters: list[Chapter]) -> str:
    """Tells one study's results from another's. Mending a comment does not change it."""
    starts = [chapter.state.scene.step.position.fen() for chapter in chapters]
    return f"{zlib.crc32(repr(starts).encode()):08x}"


def _link(chapters: list[Chapter], index: int) -> Markup:
    return tag("a", numbered(chapters, index), href=f"#chapter-{index + 1}")


def _results(chapters: list[Chapter], tasks: list[int]) -> Markup:
    def row(heading: Child, result: Child, chapter: int | None = None) -> Markup:
        cells = tag("td", result), tag("td"), tag("td")
        return tag("tr", tag("th", heading, scope="row"), cells, data_chapter=chapter)

    headings = _("Puzzle"), _("Result"), _("Mistakes"), _("Hints")
    return tag(
        "section",
        tag("h2", _("Your results")),
        tag("label", _("Name"), tag("input", dir="auto", autocomplete="off", maxlength=100)),
        tag(
            "table",
            tag("thead", tag("tr", (tag("th", each, scope="col") for each in headings))),
            tag("tbody", (row(_link(chapters, index), _("Not yet"), index + 1) for index in tasks)),
            tag("tfoot", row(_("Total"), f"0 / {len(tasks)}")),
        ),
        tag("button", _("Print the results"), hidden=True),
        id="results",
        data_study=fingerprint(chapters),
        data_shown=_("Solution shown"),
        data_solved=_("Solved"),
    )
