"""The app as a whole page."""

import asyncio
from contextlib import suppress
from dataclasses import replace

import _loader
from pyscript import document, window

from chaturanga.app.board import effects
from chaturanga.app.board.messages import Message
from chaturanga.app.board.preferences import read_preferences
from chaturanga.app.board.state import State
from chaturanga.app.play.scene import Play
from chaturanga.app.saves.your_games import Persistence
from chaturanga.app.share.embed_dialog import Embed
from chaturanga.app.shell.app import App
from chaturanga.app.shell.arriving import opening_app
from chaturanga.app.shell.first_turn import caught_up, first_game, message_of
from chaturanga.app.shell.menu import Unreachable
from chaturanga.app.study.open_game import OpenFile
from chaturanga.app.study.study_dialogs import Trying
from chaturanga.i18n import _, chosen_language, speaking
from chaturanga.rules.vocabulary import SQUARES
from chaturanga.web import address, files, languages
from chaturanga.web.dom import Node, entropy
from chaturanga.web.live_board import LiveBoard
from chaturanga.web.offline import Offline
from chaturanga.web.publishing import Publisher
from chaturanga.web.storage import follow_other_tabs, persistent, saver_for

_IDLE_SECONDS = 2
_ROUNDS_WORTH_KEEPING = 5  # before that, a browser's question about storage would only be in the way


class Application:
    def __init__(self) -> None:
        self._tab = address.Tab()
        self._place = window.URL.new(_loader.root).pathname
        self._persistent: asyncio.Future[bool] | None = None
        self._saver = saver_for(self._place, lambda *game: self._tab.remember(*game))
        self._theme_and_language = ("", "")
        self._touched = asyncio.Event()
        self._publisher = Publisher(lambda message: self.board.send(message))

    async def open(self, element: Node, hand_over: Node) -> None:
        """`hand_over` stops the recording of the first turn, if that is playing, and tells what was done in it.

        Nothing is awaited after that, so no input can fall between the two.
        """
        language = await self._language()
        meanwhile = hand_over()
        app = self._first_app(language, meanwhile=meanwhile)
        board = self.board = LiveBoard(element, app, self._perform, self._changed)
        self._offline = Offline(board.listeners, board.send)
        board.begin(app)
        board.listeners.add(window, "popstate", lambda event: board.run(self._follow_address()))
        for kind in ("change", "dragover", "drop"):
            board.listeners.add(document, kind, self._take_file)
        board.listeners.add(document, "keydown", board.inputs.step_from_page)
        board.listeners.add(element, "click", lambda event: self._touched.set())
        follow_other_tabs(self._place, self._saver, board)
        board.run(self._keep_offline())
        if meanwhile:
            board.inputs.dragging.take_over(meanwhile.grip, then=list(map(message_of, meanwhile.waiting)))

    async def _keep_offline(self) -> None:
        """Only once the board is playable, and has been touched or left alone for a moment."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._touched.wait(), _IDLE_SECONDS)
        if self.board.app.state.home:
            await self._offline.register()

    async def _language(self) -> str:
        """The one that the reader wants, fetched. Raises OSError if it cannot be."""
        asked = address.names().get("lang") or read_preferences(self._saver.storage.get("preferences")).language
        language = chosen_language([asked] if asked else window.navigator.languages)
        await languages.load(language)
        return language

    def _first_app(self, language: str, parked: Play | None = None, meanwhile: Node = None) -> App:
        if meanwhile:
            address.forget_first_turn()
            app = caught_up(first_game(entropy()), meanwhile.played, SQUARES[meanwhile.cursor])
        else:
            app = opening_app(self._saver, address.names(), entropy(), self._tab.recalled(), parked)
        preferences = read_preferences(self._saver.storage.get("preferences"))
        listing = self._saver.files.recall(address.noted_file()) if address.noted_file() else None
        home = "" if hasattr(window, "chaturangaFiles") else _loader.root
        page = home or window.location.href.partition("#")[0].partition("?")[0]
        done = self._saver.progress() or frozenset()
        state = replace(
            app.state,
            preferences=preferences,
            language=language,
            done=done,
            home=home,
            page=page,
            listing=listing,
        )
        return replace(app, state=state)

    async def _follow_address(self) -> None:
        """Back, Forward or a new fragment changed the address without reloading the page."""
        self._tab = address.Tab()
        self._saver.perform(effects.ShowAddress({}))
        try:
            language, reached = await self._language(), True
        except OSError:
            language, reached = self.board.app.state.language, False
        first, app = self._first_app(language, self.board.app.match_in_hand), self.board.app
        self.board.begin(
            replace(first, state=replace(first.state, ticket=app.state.ticket), offline=app.offline)
        )
        if not reached:
            self.board.send(Unreachable())

    def _perform(self, effect: effects.Effect) -> list[Message]:
        match effect:
            case effects.UpdateRelease():
                self._offline.update()
            case effects.ShowAddress(names):
                self._tab.show(names)
            case effects.ShowStep(number):
                address.show_step(number)
            case effects.ShowOrientation(bottom):
                address.show_orientation(bottom.value if bottom else "")
            case effects.RememberFile(listing):
                address.note_file(self._saver.files.remember(listing))
            case effects.SaveStudy() if not self._persistent:
                self.board.run(self._ask_to_persist())
            case effects.TurnPage():
                address.turn_page()
            case effects.Publish():
                self._publisher.start(effect)
            case effects.Copy():
                self.board.run(self._copy(effect))
            case effects.Send():
                self.board.run(self._send(effect))
            case effects.DownloadPicture():
                self.board.run(files.download_picture(*effect))
            case effects.DownloadFile():
                self.board.run(self._download(effect))
            case effects.ListGames():
                self.board.run(self._ask_to_persist())
            case effects.SaveGame(_, match, False) if (
                match.line.last.round > _ROUNDS_WORTH_KEEPING and not self._persistent
            ):
                self.board.run(self._ask_to_persist())
        return self._saver.perform(effect)

    async def _ask_to_persist(self) -> None:
        self._persistent = self._persistent or asyncio.ensure_future(persistent())
        self.board.send(Persistence(await self._persistent))

    async def _download(self, effect: effects.DownloadFile) -> None:
        self.board.send(effect.done if await files.download_from(_loader.root + effect.path) else effect.failed)

    async def _copy(self, effect: effects.Copy) -> None:
        self.board.send(effect.done if await files.copied(effect.text) else effect.refused)

    async def _send(self, effect: effects.Send) -> None:
        if taken := await files.shared(effect.link):
            self.board.send(effect.shared)
        elif taken is not None:
            await self._copy(effects.Copy(effect.link, effect.copied, effect.refused))

    def _take_file(self, event: Node) -> None:
        """A file is chosen, dragged over the page or dropped on it."""
        carrier = event.target if event.type == "change" else event.dataTransfer
        if event.type == "dragover" and "Files" in carrier.types:
            event.preventDefault()
        elif event.type != "dragover" and (chosen := getattr(carrier, "files", None)) and chosen.length:
            event.preventDefault()
            self.board.run(self._open(chosen.item(0)))

    async def _open(self, file: Node) -> None:
        payload = await files.contents(file)
        if chooser := self.board.element.querySelector("dialog [type=file]"):
            self.board.inputs.read_dialog(chooser)
            # Otherwise the same file, once mended, could not be chosen again.
            chooser.value = ""
        self.board.send(OpenFile(payload))

    def _changed(self, before: State, state: State) -> None:
        """What lies outside the board: the page's theme and language, and the element for a preview."""
        self._offline.keep(state.language)
        if self._theme_and_language != (state.preferences.theme, state.language):
            self._theme_and_language = (state.preferences.theme, state.language)
            document.documentElement.dataset.theme, document.documentElement.lang = self._theme_and_language
            with speaking(state.language):
                document.title = _("Chaturanga")
        if type(state.dialog) is not type(before.dialog) and not isinstance(state.dialog, Embed):
            self._publisher.stop()
        if state.preferences.language != before.preferences.language:
            address.drop_language()
        if isinstance(state.dialog, Embed | Trying) and not window.customElements.get("chaturanga-board"):
            _loader.loadElement()
