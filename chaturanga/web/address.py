"""The page's address, and what this tab remembers across a reload."""

from collections.abc import Mapping
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from chaturanga.app.board.effects import SaveGame
from chaturanga.app.shell.names import PAGE_NAMES
from chaturanga.web.dom import options


def names() -> dict[str, str]:
    """The names of the page contract. Those in the fragment win over those in the query."""
    parts = (window.location.search, window.location.hash.removeprefix("#"))
    pairs = (pair for part in parts for pair in window.URLSearchParams.new(part).entries())
    return {name: value for name, value in pairs if name in PAGE_NAMES}


class Tab:
    """The game in hand is noted in the history entry: a reload finds it there, and a link does not."""

    def __init__(self) -> None:
        self._note = ""
        self._first_key: str | None = None

    def recalled(self) -> tuple[str, str] | None:
        """The key of this tab's game, and its text if storage does not hold that."""
        note = window.history.state
        if not isinstance(note, str) or not note.startswith("chaturanga "):
            return None
        _, key, text = note.split(" ", 2)
        return key, text

    def remember(self, effect: SaveGame, stored_key: str, unstored: str) -> None:
        note = f"chaturanga {stored_key} {unstored}"
        self._first_key = self._first_key or effect.key
        if note != self._note:
            self._note = note
            # The address describes only the game that it opened.
            _replace(note, None if effect.key == self._first_key else {})

    def show(self, shown: Mapping[str, str]) -> None:
        self._note, self._first_key = "", "none"
        _replace("", shown)


def _replace(note: str, shown: Mapping[str, str] | None) -> None:
    """Change the history entry's note and, unless `shown` is None, the names in its address."""
    url = window.URL.new(window.location.href)
    if shown is not None:
        url.hash = window.URLSearchParams.new(options(**shown)).toString()
        for name in PAGE_NAMES:
            if name != "lang":
                url.searchParams.delete(name)
    with suppress(JsException):  # browsers ration these calls
        window.history.replaceState(note, "", url.href)


def forget_first_turn() -> None:
    """The recording notes its inputs in the history entry, until Python has them."""
    _replace("", None)


def note_file(note: str) -> None:
    """A match's own note comes first: without it a reload would lose moves."""
    if not window.history.state:
        _replace(f"file {note}", None)


def noted_file() -> str:
    note = window.history.state
    return note.removeprefix("file ") if isinstance(note, str) and note.startswith("file ") else ""


def turn_page() -> None:
    """The new entry begins as a copy, which the next scene then writes over."""
    with suppress(JsException):
        window.history.pushState(window.history.state, "")


def show_step(number: int) -> None:
    _set_name("step", str(number) if number > 1 else "")


def show_orientation(army: str) -> None:
    if names().get("orientation", "") != army:
        _set_name("orientation", army)


def drop_language() -> None:
    """The reader has chosen one, and a reload must not undo that."""
    _set_name("lang", "")


def _set_name(name: str, value: str) -> None:
    url = window.URL.new(window.location.href)
    fragment = window.URLSearchParams.new(url.hash.removeprefix("#"))
    for parameters in (url.searchParams, fragment):
        parameters.delete(name)
    if value:
        fragment.set(name, value)
    url.hash = fragment.toString()
    with suppress(JsException):
        window.history.replaceState(window.history.state, "", url.href)
