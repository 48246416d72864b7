"""Studies as HTML that needs no Python and no host. docs/publishing.md says how to use it."""

import warnings
from collections.abc import Iterable

from chaturanga.game.game import Game
from chaturanga.i18n import speaking
from chaturanga.pgn.record import Record
from chaturanga.publish.boards import snippet_of
from chaturanga.publish.chapters import chapters_of, checked_language
from chaturanga.publish.page import study_page
from chaturanga.publish.work import Output, finish
from chaturanga.rules.arguments import require_type

__all__ = ["page", "snippet"]


class _Snippet(str):
    __slots__ = ()

    def _repr_html_(self) -> str:
        return str(self)


def page(records: Game | Record | Iterable[Game | Record], lang: str = "en", site: str | None = None) -> str:
    """One whole HTML page, with a chapter for each record. It ends with the pupil's results.

    `site` is the address of a hosted copy of the app, for boards to play on. Without one such a board is a
    diagram, and a warning says so.
    """
    with speaking(checked_language(lang)):
        return _with_warnings(finish(study_page(chapters_of(records), site)))


def snippet(record: Game | Record, lang: str = "en", site: str | None = None) -> str:
    """One board, to paste into HTML or Markdown. Jupyter displays it."""
    require_type(record, Game, Record)
    with speaking(checked_language(lang)):
        return _Snippet(_with_warnings(finish(snippet_of(chapters_of(record)[0], site))))


def _with_warnings(output: Output) -> str:
    for note in output.notes:
        warnings.warn(str(note), stacklevel=3)
    return str(output.text)
