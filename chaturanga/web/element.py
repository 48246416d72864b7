"""The Python behind one `<chaturanga-board>`."""

from dataclasses import replace

from pyodide.ffi import create_proxy
from pyscript import window

from chaturanga.app.board.effects import Effect
from chaturanga.app.board.links import SCENE_NAMES
from chaturanga.app.board.messages import Message
from chaturanga.app.board.preferences import Preferences
from chaturanga.app.board.state import State
from chaturanga.app.play.scene import resumed
from chaturanga.app.saves.saver import Saver
from chaturanga.app.saves.your_games import UNREADABLE
from chaturanga.app.shell import page
from chaturanga.app.shell.app import App
from chaturanga.app.shell.names import first_app, state_named, with_options
from chaturanga.app.shell.signals import signals
from chaturanga.i18n import chosen_language, say, speaking
from chaturanga.pgn.decoding import decoded
from chaturanga.rules.errors import ChaturangaError, MalformedError, phrase_of
from chaturanga.web import languages
from chaturanga.web.dom import Node, entropy, options
from chaturanga.web.host_keys import HostKeys
from chaturanga.web.live_board import LiveBoard
from chaturanga.web.storage import follow_other_tabs, saver_for

_QUIET = Preferences(sound="off")


def _text_of(file: memoryview) -> str:
    text, _ = decoded(bytes(file))
    if not text:
        raise MalformedError("no-game")
    return text


class Element:
    def __init__(self, host: Node, holder: Node) -> None:
        self._host, self._holder = host, holder
        self._board: LiveBoard | None = None
        self._saver: Saver | None = None
        self._scene_names: list[str | None] = []
        self._requests = 0
        self._proxies = {"show": create_proxy(self.show), "close": create_proxy(self.close)}
        self.handle = options(**self._proxies)

    async def show(self, given: Node) -> str:
        """Bring the board in line with its attributes. Gives the cause if one of them is bad."""
        names = given.to_py()
        file = names.pop("file", None)  # the bytes that embed.js has fetched for `src`
        self._requests += 1
        request = self._requests
        language = chosen_language([names["lang"]] if names.get("lang") else window.navigator.languages)
        await languages.load(language)
        with speaking(language):
            # Anything may have happened to the element while the language was being fetched.
            return self._show(names, file, language) if request == self._requests else ""

    def _show(self, names: dict[str, str], file: memoryview | None, language: str) -> str:
        scene_names = [names.get(name) for name in (*SCENE_NAMES, "src", "save")]
        board = self._board if scene_names == self._scene_names else None
        try:
            if file is not None and board is None:
                names = names | {"pgn": _text_of(file)}
            app = (
                board.app.with_state(with_options(board.app.state, names)) if board else self._first_app(names)
            )
        except ChaturangaError as error:
            self._clear()
            return say(phrase_of(error))
        embedded = app.state.options._replace(embedded=True, caption="")
        app = app.with_state(replace(app.state, language=language, preferences=_QUIET, options=embedded))
        if board is None:
            self._clear()
            self._holder.innerHTML = str(page.skeleton(page.regions(app), page.attributes(app.state)))
            self._scene_names = scene_names
            board = self._board = LiveBoard(self._holder.firstElementChild, app, self._perform, self._changed)
            HostKeys(board.element, board.listeners)
            if self._saver:
                follow_other_tabs(f"embedded:{names['save']}", self._saver, board)
        board.begin(app)
        return ""

    def _first_app(self, names: dict[str, str]) -> App:
        app = App(state_named(names, entropy()))
        self._saver = saver_for(f"embedded:{names['save']}") if names.get("save") else None
        if self._saver and app.match_in_hand and (key := self._saver.archive.survey()[0]):
            try:
                return first_app(names, entropy(), resumed(self._saver.load(key)))
            except ChaturangaError:
                return app.with_alert(UNREADABLE)
        return app

    def _perform(self, effect: Effect) -> list[Message]:
        return self._saver.perform(effect) if self._saver else []

    def _changed(self, before: State, after: State) -> None:
        for name, detail in signals(before.scene, after.scene, after.tally):
            self._host.tell(name, options(**detail))

    def _clear(self) -> None:
        if self._board:
            self._board.close()
        self._board = None
        self._holder.replaceChildren()

    def close(self) -> None:
        self._requests += 1
        self._clear()
        for proxy in self._proxies.values():
            proxy.destroy()
