"""One live board: events go through `update`, the view is patched in, and effects are carried out."""

import asyncio
from collections import deque
from collections.abc import Callable, Coroutine, Iterable

from pyscript import document

from chaturanga.app import dialogs
from chaturanga.app.effects import Announce, Download, Effect, Focus, Sound, Stop, Think, Wait
from chaturanga.app.events import Event, event_for
from chaturanga.app.state import Result, State
from chaturanga.app.update import settle, update
from chaturanga.i18n import speaking
from chaturanga.view import page
from chaturanga.view.widgets import sentences
from chaturanga.web import files, languages, sounds, thinker
from chaturanga.web.dom import Listeners, Node
from chaturanga.web.inputs import Inputs
from chaturanga.web.patcher import Patcher

_LOG_LENGTH = 6


class Table:
    """`delegate` carries out the effects that differ between the app and an embedded board."""

    def __init__(
        self,
        element: Node,
        state: State,
        delegate: Callable[[Effect], Iterable[Event]],
        changed: Callable[[State, State], None],
    ) -> None:
        self.element, self.state, self._delegate, self._changed = element, state, delegate, changed
        self.listeners = Listeners()
        self._patcher = Patcher(element)
        self._log = element.querySelector("[role=log]")
        self._queue: deque[Event] = deque()
        self._busy = False
        self._pending: set[asyncio.Future[None]] = set()  # waits and thoughts, which `Stop` drops
        self._chores: set[asyncio.Future[None]] = set()
        Inputs(element, self.listeners, self.send)

    def begin(self, state: State) -> None:
        """Show a state that follows from no earlier one."""
        self._show(settle(None, state, []))

    def close(self) -> None:
        for task in (*self._pending, *self._chores):
            task.cancel()
        self._queue.clear()
        self.listeners.clear()

    def send(self, event: Event) -> None:
        self._queue.append(event)
        while self._queue and not self._busy:
            event = self._queue.popleft()
            self._busy = True
            try:
                result = update(self.state, event)
                if languages.loaded(language := result[0].language):
                    self._show(result)
                else:
                    # Nothing has changed, since `update` is pure, so the event can wait.
                    self.run(self._send_in(language, event))
            finally:
                self._busy = False

    def run(self, chore: Coroutine[None, None, None]) -> None:
        _start(chore, self._chores)

    async def _send_in(self, language: str, event: Event) -> None:
        try:
            await languages.load(language)
        except OSError:
            event = event_for(dialogs.unreachable)
        self.send(event)

    def _show(self, result: Result) -> None:
        before, (state, effects) = self.state, result
        if state is before and not effects:
            return
        with speaking(state.language):
            regions, attributes = page.regions(state), page.attributes(state)
            if state.language != before.language:
                self._patcher.forget_rows()
            self._patcher.apply(regions, attributes)
            self.state = state
            for effect in effects:
                self._perform(effect)
        self._changed(before, state)

    def _perform(self, effect: Effect) -> None:
        match effect:
            case Stop():
                for task in self._pending:
                    task.cancel()
            case Wait(seconds, then):
                _start(self._wait(seconds, then), self._pending)
            case Think():
                _start(self._think(effect), self._pending)
            case Announce(phrases):
                self._announce(sentences(phrases))
            case Sound(name):
                sounds.play(name)
            case Focus(selector, clear, to_top):
                if to_top:
                    self.element.querySelector(".side").scrollTop = 0
                if target := self.element.querySelector(selector):
                    target.focus()
                    if clear:
                        target.value = ""
            case Download(name, media_type, text):
                files.download(name, files.blob_of(text, media_type))
            case _:
                for event in self._delegate(effect):
                    self.send(event)

    async def _wait(self, seconds: float, then: Event) -> None:
        # Never zero: the browser must get to draw between two actions.
        await asyncio.sleep(max(seconds, 0.005))
        self.send(then)

    async def _think(self, request: Think) -> None:
        clock = asyncio.get_event_loop().time
        started = clock()
        answer = await thinker.think(request)
        await self._wait(request.seconds - (clock() - started), request.reply._replace(value=answer))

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
