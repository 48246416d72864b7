"""The browser's storage, under a prefix, so that copies of the site on one host keep apart."""

from collections.abc import Callable
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from chaturanga.app.board.effects import SaveGame
from chaturanga.app.saves.archive import StorageError
from chaturanga.app.saves.saver import Saver
from chaturanga.i18n import language
from chaturanga.web.dom import entropy, options


class BrowserStorage:
    def __init__(self, place: str) -> None:
        self._prefix = f"chaturanga:{place}:"
        try:
            self._store = window.localStorage
        except (JsException, AttributeError):
            self._store = None

    def keys(self) -> list[str]:
        with suppress(JsException):
            names = window.Object.keys(self._store) if self.allowed else ()
            return [name.removeprefix(self._prefix) for name in names if name.startswith(self._prefix)]
        return []

    @property
    def allowed(self) -> bool:
        return hasattr(self._store, "getItem")

    def get(self, key: str) -> str | None:
        with suppress(JsException):
            text = self._store.getItem(self._prefix + key) if self.allowed else None
            return text if isinstance(text, str) else None
        return None

    def set(self, key: str, text: str) -> None:
        if not self.allowed:
            raise StorageError
        try:
            self._store.setItem(self._prefix + key, text)
        except JsException as error:
            raise StorageError from error

    def remove(self, key: str) -> None:
        if self.allowed:
            with suppress(JsException):
                self._store.removeItem(self._prefix + key)


def saver_for(place: str, remember: Callable[[SaveGame, str, str], None] = lambda *game: None) -> Saver:
    return Saver(BrowserStorage(place), entropy(), remember, _written)


def _written(seconds: float) -> str:
    style = options(dateStyle="medium", timeStyle="short")
    return str(window.Date.new(seconds * 1000).toLocaleString(language(), style))
