"""Clicks, keys and forms, turned into the app's messages."""

from collections.abc import Callable

import _loader
from pyscript import window

from chaturanga.app.board import messages
from chaturanga.app.shell.decoding import button_message, form_message
from chaturanga.rules.vocabulary import SQUARES
from chaturanga.web.dom import Listeners, Node
from chaturanga.web.dragging import Dragging

# Letters go by the key's place, so that they work under any alphabet.
_SHORTCUTS = {"KeyT": messages.ThrowDice(), "KeyP": messages.PassTurn(), "Escape": messages.Release()}
_STEPS = {
    "ArrowLeft": messages.Direction.PREVIOUS,
    "ArrowRight": messages.Direction.NEXT,
    "Home": messages.Direction.FIRST,
    "End": messages.Direction.LAST,
}
_RECORD = ":is([data-scene=replay], [data-scene=writing], [data-scene=review])"
_CURSOR_KEYS = {
    "ArrowLeft": (-1, 0),
    "ArrowRight": (1, 0),
    "ArrowUp": (0, -1),
    "ArrowDown": (0, 1),
    "Home": (-7, 0),
    "End": (7, 0),
    "PageUp": (0, -7),
    "PageDown": (0, 7),
}


class Inputs:
    def __init__(self, table: Node, listeners: Listeners, send: Callable[[messages.Message], None]) -> None:
        self._send = send
        _loader.guardSlips(table)
        self.dragging = Dragging(table.querySelector("[data-region=grid]"), listeners, send)
        listeners.add(table, "click", self._click)
        listeners.add(table, "keydown", self._key)
        listeners.add(table, "submit", self._submit)
        listeners.add(table, "change", self._change)
        listeners.add(table, "input", self._input)
        self._dialog = table.querySelector("dialog")
        listeners.add(self._dialog, "close", self._closed)
        listeners.add(self._dialog, "mousedown", self._beside_dialog)

    def _click(self, event: Node) -> None:
        target = event.target.closest("[data-event], [data-square]")
        if not target or target.getAttribute("aria-disabled"):
            return
        if square := target.getAttribute("data-square"):
            if not self.dragging.caused(event):
                self._send(messages.Press(SQUARES[square]))
            return
        self.read_dialog(target)
        self._send(button_message(target.dataset.event, getattr(target.dataset, "value", None)))

    def read_dialog(self, control: Node) -> None:
        """A field that is still being typed in has sent no change yet, but must count."""
        if form := control.closest("dialog form"):
            self._send(messages.EditDialog(_fields(form)))

    def _key(self, event: Node) -> None:
        if event.ctrlKey or event.metaKey or event.altKey:
            return
        found = self._meaning(event)
        if found:
            event.preventDefault()
            self._send(found)

    @staticmethod
    def _meaning(event: Node) -> messages.Message | None:
        key, target = getattr(event, "key", ""), event.target
        if square := target.getAttribute("data-square"):
            if key in _CURSOR_KEYS:
                return messages.MoveCursor(SQUARES[square], *_CURSOR_KEYS[key])
            if key in ("Enter", " "):
                return messages.Press(SQUARES[square])
            if key == "Escape" and not target.closest(".grid").querySelector(".held"):
                return None  # with nothing to put down, it is left to the page around the board
            return _SHORTCUTS.get(event.code)
        if key == "Escape" and target.closest(".picker"):
            return messages.Release()
        if (
            key in _STEPS
            and target.closest(f"[data-region=moves], .stepper, {_RECORD}")
            and not target.closest("dialog, form, chaturanga-board")
        ):
            return messages.Go(_STEPS[key])
        return None

    def _submit(self, event: Node) -> None:
        event.preventDefault()
        if name := event.target.getAttribute("data-submit"):
            self.read_dialog(event.target)
            self._send(form_message(name, _fields(event.target)))

    def _change(self, event: Node) -> None:
        if event.target.type != "file" and (form := event.target.closest("form[data-change]")):
            self._send(form_message(form.dataset.change, _fields(form)))

    def _input(self, event: Node) -> None:
        if form := event.target.closest("form[data-input]"):
            self._send(form_message(form.dataset.input, _fields(form)))

    def step_from_page(self, event: Node) -> None:
        """With the focus nowhere, as when a game has just opened, the arrows step through it."""
        direction = _STEPS.get(getattr(event, "key", ""))
        if (
            direction
            and event.target.localName == "body"
            and not (event.ctrlKey or event.metaKey or event.altKey)
            and event.target.querySelector(f"main > {_RECORD}")
        ):
            event.preventDefault()
            self._send(messages.Go(direction))

    def _closed(self, event: Node) -> None:
        # The event comes late, by when another dialog may be open.
        if not self._dialog.open:
            self._send(messages.CloseDialog())

    def _beside_dialog(self, event: Node) -> None:
        box = self._dialog.getBoundingClientRect()
        inside = box.left <= event.clientX <= box.right and box.top <= event.clientY <= box.bottom
        if event.target == self._dialog and not inside:
            self._send(messages.CloseDialog())


def _fields(form: Node) -> dict[str, str]:
    return {name: value for name, value in window.FormData.new(form).entries() if isinstance(value, str)}
