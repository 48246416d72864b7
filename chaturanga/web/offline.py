"""The service worker, as the page sees it: ready for offline use, or a new release waiting."""

from collections.abc import Callable

import _loader
from pyodide.ffi import JsException
from pyscript import window

from chaturanga.app.shell.update import OfflineReport, OfflineStatus
from chaturanga.web.dom import Listeners, Node, options


class Offline:
    def __init__(self, listeners: Listeners, report: Callable[[OfflineReport], None]) -> None:
        self._listeners, self._report = listeners, report
        self._registration: Node = None
        self._language = ""

    def keep(self, language: str) -> None:
        """A language is stored only for those who use it."""
        if language != self._language:
            self._language = language
            if self._registration:
                self._look()

    async def register(self) -> None:
        try:
            workers = window.navigator.serviceWorker
            registration = await workers.register(
                _loader.root + "service-worker.js", options(updateViaCache="none")
            )
        except (AttributeError, JsException):
            return  # plain http, or storage denied: the page simply never says that it is ready
        if not registration:
            return
        self._registration = registration
        self._listeners.add(
            workers, "message", lambda message: self._report(OfflineReport(OfflineStatus(message.data)))
        )
        workers.startMessages()
        self._listeners.add(registration, "updatefound", self._follow)
        self._follow()
        self._look()

    def _follow(self, event: Node = None) -> None:
        registration = self._registration
        if worker := registration.installing or registration.waiting or registration.active:
            self._listeners.add(worker, "statechange", self._look)

    def _look(self, event: Node = None) -> None:
        active, waiting = self._registration.active, self._registration.waiting
        if active and waiting:
            self._report(OfflineReport(OfflineStatus.UPDATE))
        elif active and active.state == "activated":
            active.postMessage(f"check {self._language}")

    def update(self) -> None:
        if waiting := self._registration.waiting:
            self._listeners.add(
                window.navigator.serviceWorker, "controllerchange", lambda _: window.location.reload()
            )
            waiting.postMessage("update")
        else:
            window.location.reload()
