"""Carries out `Publish` on the page, a slice at a time."""

import asyncio
import time
from collections.abc import Callable, Generator

from chaturanga.app.board.effects import Publish, Published
from chaturanga.app.board.messages import Message
from chaturanga.i18n import language, speaking

_SLICE_SECONDS = 0.04
_SECONDS_PER_REPORT = 0.25


class Publisher:
    def __init__(self, send: Callable[[Message], None]) -> None:
        self._send = send
        self._timer: asyncio.TimerHandle | None = None
        self._reported = 0.0

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()

    def start(self, request: Publish) -> None:
        """Quick work is done before this returns, so that nothing flickers."""
        # Imported late, so that the page's start does not wait for it.
        from chaturanga.publish.requests import carry_out

        self.stop()
        self._go_on(request, carry_out(request), language())

    def _go_on(self, request: Publish, work: Generator[float, None, Published], code: str) -> None:
        until = time.monotonic() + _SLICE_SECONDS
        try:
            with speaking(code):
                done = next(work)
                while time.monotonic() < until:
                    done = next(work)
        except StopIteration as stop:
            self._send(request.reply(stop.value))
            return
        self._timer = asyncio.get_event_loop().call_later(0.004, self._go_on, request, work, code)
        if until > self._reported + _SECONDS_PER_REPORT:
            self._reported = until
            self._send(request.reply(done))
