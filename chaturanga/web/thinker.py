"""Where the computer thinks: in one worker for all boards, and on the page in slices while there is none."""

import asyncio
from contextlib import suppress
from functools import cache
from itertools import count
from random import Random

import _loader
from pyodide.ffi import JsException

from chaturanga import ai
from chaturanga.app.board.effects import Advice, Judge, Think, Weigh
from chaturanga.app.board.messages import Message
from chaturanga.app.play.thinking import read_advice, request_text
from chaturanga.app.review import working
from chaturanga.web.dom import Listeners, Node, options
from chaturanga.web.worker import answer

_PATIENCE = 6  # seconds, after which a silent worker counts as dead


class _Worker:
    def __init__(self) -> None:
        self.ready = False
        self._worker: Node = None
        self._numbers = count(1)
        self._replies: dict[int, asyncio.Future[str]] = {}
        self._starting = asyncio.ensure_future(self._start())

    async def _start(self) -> None:
        with suppress(JsException):
            self._worker = await _loader.startWorker()
            Listeners().add(self._worker, "message", self._hear)

    def _hear(self, event: Node) -> None:
        self.ready = True
        reply = self._replies.get(event.data.number)
        if reply and not reply.done():
            reply.set_result(event.data.text)

    async def ask(self, text: str) -> str:
        """Empty if the worker has failed, after which it is not asked again."""
        number = next(self._numbers)
        self._replies[number] = asyncio.get_event_loop().create_future()
        self._worker.postMessage(options(number=number, text=text))
        found = ""
        try:
            found = await asyncio.wait_for(self._replies[number], _PATIENCE)
        except TimeoutError:
            pass
        except asyncio.CancelledError:
            self._worker.postMessage(options(number=number, text=""))
            raise
        finally:
            del self._replies[number]
        if not found:
            self.ready = False
            self._worker.terminate()
        return found


@cache
def _worker() -> _Worker:
    return _Worker()


async def think(request: Think) -> Advice:
    if request.level == 0:
        return Advice((ai.choose(request.game, 0, Random(request.seed)),))
    # Level 1 does not search, so it is no reason to start a second Python.
    return read_advice(await _answer(request_text(request), in_worker=request.level > 1))


async def analyse(request: Weigh | Judge) -> Message:
    return working.reply_to(request, await _answer(working.request_text(request), in_worker=True))


async def _answer(text: str, *, in_worker: bool) -> str:
    found = await _worker().ask(text) if in_worker and _worker().ready else ""
    return found or await answer(text, pause=0.004)
