"""One live board: messages go through `update`, the view is patched in, and effects are carried out."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Coroutine, Iterable

from pyscript import document

from chaturanga.app.board import effects
from chaturanga.app.board.messages import Message
from chaturanga.app.board.routes import Alert
from chaturanga.app.board.state import State
from chaturanga.app.board.widgets.names import sentences
from chaturanga.app.play.thinking import played_ahead
from chaturanga.app.shell import page
from chaturanga.app.shell.app import App
from chaturanga.app.shell.menu import Unreachable
from chaturanga.app.shell.update import Reply, settle, update
from chaturanga.i18n import speaking
from chaturanga.web import files, languages, sounds, thinker
from chaturanga.web.dom import Listeners, Node
from chaturanga.web.inputs import Inputs
from chaturanga.web.patcher import Patcher

_LOG_LENGTH = 6


class LiveBoard:
    """`delegate` carries out the effects that differ between the app and an embedded board."""

    def __init__(
        self,
        element: Node,
        app: App,
        delegate: Callable[[effects.Effect], Iterable[Message]],
        changed: Callable[[State, State], None],
    ) -> None:
        self.element, self.app, self._delegate, self._changed = element, app, delegate, changed
        self.listeners = Listeners()
        self.inputs = Inputs(element, self.listeners, self.send)
        self._patcher = Patcher(element)
        self._log = element.querySelector("[role=log]")
        self._queue: deque[Message] = deque()
        self._busy = False
        self._pending: set[asyncio.Future[None]] = set()  # waits and searches, which `Stop` drops
        self._chores: set[asyncio.Future[None]] = set()

    def begin(self, app: App) -> None:
        """Show a state that follows from no earlier one."""
        self._show(*settle(None, app, []))

    def close(self) -> None:
        for task in (*self._pending, *self._chores):
            task.cancel()
        self._queue.clear()
        self.listeners.clear()

    def send(self, message: Message) -> None:
        self._queue.append(message)
        while self._queue and not self._busy:
            self._busy = True
            try:
                self._show(*update(self.app, self._queue.popleft()))
            finally:
                self._busy = False

    def run(self, chore: Coroutine[None, None, None]) -> None:
        _start(chore, self._chores)

    def _show(self, app: App, asked: list[effects.Effect]) -> None:
        before, state = self.app.state, app.state
        if app is self.app and not asked:
            return
        with speaking(state.language):
            if state.language != before.language:
                self._patcher.forget_rows()
            self._patcher.apply(page.regions(app), page.attributes(state))
            self.app = app
            for effect in asked:
                self._perform(effect, state.ticket)
        self._changed(before, state)

    def _perform(self, effect: effects.Effect, ticket: int) -> None:
        match effect:
            case effects.Stop():
                for task in self._pending:
                    task.cancel()
            case effects.Wait(seconds, then):
                _start(self._wait(seconds, Reply(ticket, then)), self._pending)
            case effects.Think():
                _start(self._think(effect, ticket), self._pending)
            case effects.Weigh() | effects.Judge():
                _start(self._analyse(effect, ticket), self._pending)
            case effects.PlayAhead(match, reply):
                _start(self._wait(0, Reply(ticket, reply(played_ahead(match)))), self._pending)
            case effects.FetchLanguage():
                self.run(self._fetch_language(effect))
            case effects.Announce(phrases):
                self._announce(sentences(phrases))
            case effects.Sound(name):
                sounds.play(name)
            case effects.Focus(selector, clear, to_top):
                if to_top:
                    self.element.querySelector(".side").scrollTop = 0
                if target := self.element.querySelector(selector):
                    target.focus()
                    if clear:
                        target.value = ""
            case effects.Download(name, media_type, text):
                files.download(name, files.blob_of(text, media_type))
            case _:
                for message in self._delegate(effect):
                    self.send(message)

    async def _wait(self, seconds: float, then: Message) -> None:
        # Never zero: the browser must get to draw between two actions.
        await asyncio.sleep(max(seconds, 0.005))
        self.send(then)

    async def _think(self, request: effects.Think, ticket: int) -> None:
        due = time.monotonic() + request.seconds
        advice = await thinker.think(request)
        await self._wait(due - time.monotonic(), Reply(ticket, request.reply(advice)))

    async def _analyse(self, request: effects.Weigh | effects.Judge, ticket: int) -> None:
        await self._wait(0, Reply(ticket, await thinker.analyse(request)))

    async def _fetch_language(self, effect: effects.FetchLanguage) -> None:
        try:
            await languages.load(effect.code)
        except OSError:
            self.send(Unreachable())
        else:
            self.send(Alert("network"))
            self.send(effect.then)

    def _announce(self, text: str) -> None:
        if text:
            line = document.createElement("p")
            line.textContent = text
            self._log.append(line)
            if self._log.childElementCount > _LOG_LENGTH:
                self._log.firstElementChild.remove()


def _start(work: Coroutine[None, None, None], tasks: set[asyncio.Future[None]]) -> None:
    task = asyncio.ensure_future(work)
    tasks.add(task)
    task.add_done_callback(tasks.discard)
