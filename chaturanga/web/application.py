"""The app as a whole page."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

import _loader
from pyscript import document, window

from chaturanga.app.effects import (
    Copy,
    DownloadFile,
    DownloadPicture,
    Effect,
    ShowAddress,
    TurnPage,
    UpdateRelease,
)
from chaturanga.app.events import Event
from chaturanga.app.games import UNREADABLE, reopened
from chaturanga.app.opening import SCENE_NAMES, opening
from chaturanga.app.preferences import read_preferences
from chaturanga.app.scene import Scene
from chaturanga.app.state import State, alerted, match_in_hand
from chaturanga.i18n import _, chosen_language, speaking
from chaturanga.rules.errors import ChaturangaError
from chaturanga.web import address, files, languages
from chaturanga.web.dom import Node, entropy
from chaturanga.web.keeper import Keeper
from chaturanga.web.offline import Offline
from chaturanga.web.storage import BrowserStorage
from chaturanga.web.table import Table

_IDLE_SECONDS = 2


class Application:
    def __init__(self) -> None:
        self._tab = address.Tab()
        storage = BrowserStorage(window.URL.new(_loader.root).pathname)
        self._keeper = Keeper(storage, lambda *game: self._tab.remember(*game))
        self._dress = ("", "")

    async def open(self, element: Node) -> None:
        state = self._first_state()
        await languages.load(state.language)
        self.table = Table(element, state, self._perform, self._changed)
        self.table.begin(state)
        self.table.listeners.add(window, "popstate", lambda event: self.table.run(self._follow_address()))
        self._offline = Offline(
            self.table.listeners, lambda word: self.table.send(Event("releases.reported", word))
        )
        for kind in ("change", "dragover", "drop"):
            self.table.listeners.add(document, kind, self._take_file)
        self._touched = asyncio.Event()
        self.table.listeners.add(element, "click", lambda event: self._touched.set())
        self.table.run(self._keep_offline())

    async def _keep_offline(self) -> None:
        """Only once the board is playable, and has been touched or left alone for a moment."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._touched.wait(), _IDLE_SECONDS)
        if self.table.state.home:
            await self._offline.register()

    def _first_state(self, parked: Scene | None = None) -> State:
        names, archive = address.names(), self._keeper.archive
        latest, unreadable = archive.survey()
        wanted = any(names.get(name) for name in SCENE_NAMES)
        key, text = self._tab.recalled() or ("" if wanted else latest or "", "")
        text = (key and archive.load(key)) or text
        preferences = read_preferences(self._keeper.storage.get("preferences"))
        state = opening(names, entropy(), preferences, (key, text) if text else None)
        if state.scene.kind != "play":
            state = replace(state, parked=parked or self._saved_match(latest))
        asked = names.get("lang") or preferences.language
        language = chosen_language([asked] if asked else window.navigator.languages)
        state = replace(state, language=language, done=self._keeper.progress() or frozenset())
        home = "" if hasattr(window, "chaturangaFiles") else _loader.root
        state = replace(state, home=home, page=home or window.location.href.partition("#")[0].partition("?")[0])
        if "unreadable" in state.alerts:
            archive.set_aside(key)
        return alerted(state, "unreadable", UNREADABLE) if unreadable else state

    def _saved_match(self, key: str | None) -> Scene | None:
        with suppress(ChaturangaError):
            if key and (text := self._keeper.archive.load(key)):
                return reopened(key, text)
        return None

    async def _follow_address(self) -> None:
        """Back, Forward or a new fragment changed the address without reloading the page."""
        self._tab, state = address.Tab(), self.table.state
        first = replace(self._first_state(match_in_hand(state)), ticket=state.ticket, offline=state.offline)
        await languages.load(first.language)
        self.table.begin(first)

    def _perform(self, effect: Effect) -> Iterator[Event]:
        match effect:
            case UpdateRelease():
                self._offline.update()
            case ShowAddress(names):
                self._tab.show(names)
            case TurnPage():
                address.turn_page()
            case Copy():
                self.table.run(self._copy(effect))
            case DownloadPicture():
                self.table.run(files.download_picture(*effect))
            case DownloadFile(path):
                self.table.run(files.download_from(_loader.root + path))
        return self._keeper.perform(effect)

    async def _copy(self, effect: Copy) -> None:
        self.table.send(effect.done if await files.copied(effect.text) else effect.refused)

    def _take_file(self, event: Node) -> None:
        """A file is chosen, dragged over the page or dropped on it."""
        carrier = event.target if event.type == "change" else event.dataTransfer
        if event.type == "dragover" and "Files" in carrier.types:
            event.preventDefault()
        elif event.type != "dragover" and (chosen := getattr(carrier, "files", None)) and chosen.length:
            event.preventDefault()
            self.table.run(self._open(chosen.item(0)))

    async def _open(self, file: Node) -> None:
        payload = await files.contents(file)
        form = self.table.element.querySelector("#dialog-opening form")
        fields = {"rules": form.elements.rules.value} if form else {}
        if form:
            # Otherwise the same file, once mended, could not be chosen again.
            form.querySelector("[type=file]").value = ""
        self.table.send(Event("importing.submit", fields=fields, payload=payload))

    def _changed(self, before: State, state: State) -> None:
        """What lies outside the table: the page's theme and language, and the element for a preview."""
        if self._dress != (state.preferences.theme, state.language):
            self._dress = (state.preferences.theme, state.language)
            document.documentElement.dataset.theme, document.documentElement.lang = self._dress
            with speaking(state.language):
                document.title = _("Chaturanga")
        if state.preferences.language != before.preferences.language:
            address.drop_language()
        if state.dialog and state.dialog.name == "embed" and not window.customElements.get("chaturanga-board"):
            _loader.load(_loader.root + "embed.js")
