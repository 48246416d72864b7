"""Runs in the worker: thinks for any number of boards at once, and stops when told."""

import asyncio
from collections.abc import Callable

from chaturanga.app.play import thinking
from chaturanga.app.review import working

_searches: dict[int, asyncio.Future[str]] = {}


async def answer(text: str, pause: float = 0) -> str:
    """`pause` is how long others get to run between two slices."""
    # A move is asked for by a JSON list, and analysis by an object.
    for found in working.slices(text) if text.startswith("{") else thinking.slices(text):
        if found is not None:
            return found
        await asyncio.sleep(pause)
    raise AssertionError("the last slice is the answer")


def receive(number: int, text: str, send: Callable[[int, str], None]) -> None:
    """A request, or with no text an order to stop the one of that number. An empty reply is a failure."""

    def reply(search: asyncio.Future[str]) -> None:
        del _searches[number]
        send(number, "" if search.cancelled() or search.exception() else search.result())

    if text:
        _searches[number] = asyncio.ensure_future(answer(text))
        _searches[number].add_done_callback(reply)
    elif number in _searches:
        _searches[number].cancel()
