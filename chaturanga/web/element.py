"""The Python behind one `<chaturanga-board>`."""

from collections.abc import Iterable
from dataclasses import replace

from pyodide.ffi import create_proxy
from pyscript import window

from chaturanga.app.effects import Effect
from chaturanga.app.events import Event
from chaturanga.app.opening import SCENE_NAMES, asked_for, framed, opening
from chaturanga.app.preferences import Preferences
from chaturanga.app.signals import signals
from chaturanga.app.state import State
from chaturanga.i18n import chosen_language, say, speaking
from chaturanga.rules.errors import ChaturangaError, phrase_of
from chaturanga.view import page
from chaturanga.web import languages
from chaturanga.web.dom import Node, entropy, options
from chaturanga.web.keeper import Keeper
from chaturanga.web.storage import BrowserStorage
from chaturanga.web.table import Table

_QUIET = Preferences(sound="off")


class Element:
    def __init__(self, host: Node, holder: Node) -> None:
        self._host, self._holder = host, holder
        self._table: Table | None = None
        self._keeper: Keeper | None = None
        self._scene_names: list[str | None] = []
        self._requests = 0
        self._proxies = {"show": create_proxy(self.show), "close": create_proxy(self.close)}
        self.handle = options(**self._proxies)

    async def show(self, given: Node) -> str:
        """Bring the board in line with its attributes. Gives the cause if one of them is bad."""
        names = given.to_py()
        self._requests += 1
        request = self._requests
        language = chosen_language([names["lang"]] if names.get("lang") else window.navigator.languages)
        await languages.load(language)
        # Anything may have happened to the element while the language was being fetched.
        return self._show(names, language) if request == self._requests else ""

    def _show(self, names: dict[str, str], language: str) -> str:
        scene_names = [names.get(name) for name in (*SCENE_NAMES, "save")]
        going_on = self._table if scene_names == self._scene_names else None
        with speaking(language):
            try:
                state = framed(going_on.state, names) if going_on else self._first_state(names)
            except ChaturangaError as error:
                cause = say(phrase_of(error))
                self._clear()
                return cause
            state = replace(state, language=language, framing=state.framing._replace(embedded=True, caption=""))
            markup = page.skeleton(page.regions(state), page.attributes(state))
        if going_on:
            going_on.begin(state)
            return ""
        self._clear()
        self._holder.innerHTML = str(markup)
        self._scene_names = scene_names
        self._table = Table(self._holder.firstElementChild, state, self._perform, self._changed)
        self._table.begin(state)
        return ""

    def _first_state(self, names: dict[str, str]) -> State:
        state, self._keeper = replace(asked_for(names, entropy()), preferences=_QUIET), None
        if names.get("save"):
            self._keeper = Keeper(BrowserStorage(f"embedded:{names['save']}"), lambda *game: None)
            key, _ = self._keeper.archive.survey()
            if key and state.scene.kind == "play" and (text := self._keeper.archive.load(key)):
                return opening(names, entropy(), _QUIET, (key, text))
        return state

    def _perform(self, effect: Effect) -> Iterable[Event]:
        return self._keeper.perform(effect) if self._keeper else ()

    def _changed(self, before: State, after: State) -> None:
        for name, detail in signals(before.scene, after.scene):
            self._host.tell(name, options(**detail))

    def _clear(self) -> None:
        if self._table:
            self._table.close()
        self._table = None
        self._holder.replaceChildren()

    def close(self) -> None:
        self._requests += 1
        self._clear()
        for proxy in self._proxies.values():
            proxy.destroy()
