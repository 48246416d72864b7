"""Dragging a piece by mouse, pen or finger."""

from collections.abc import Callable
from typing import NamedTuple

from chaturanga.app.board.messages import Drop, Lift, Message
from chaturanga.rules.vocabulary import SQUARES
from chaturanga.web.dom import Listeners, Node

_SLACK = 6  # pixels that a tap may wander


class _Grip(NamedTuple):
    pointer: int
    square: Node
    x: float
    y: float


class Dragging:
    def __init__(self, surface: Node, listeners: Listeners, send: Callable[[Message], None]) -> None:
        self._surface, self._send = surface, send
        self._grip: _Grip | None = None
        self._moving = False
        self._ended_at = -1000.0
        self._afterwards: list[Message] = []
        listeners.add(surface, "pointerdown", self._down)
        listeners.add(surface, "pointermove", self._move)
        listeners.add(surface, "pointerup", self._up)
        listeners.add(surface, "pointercancel", self._up)

    def caused(self, click: Node) -> bool:
        """Whether this click is only the tail of a drag."""
        return bool(click.timeStamp - self._ended_at < 100)

    def take_over(self, grip: Node, then: list[Message]) -> None:
        """Goes on with a recording's drag, if there is one. The messages wait until the piece is put down."""
        self._afterwards = then
        if grip:
            self._grip = _Grip(grip.pointer, grip.square, grip.x, grip.y)
            self._moving = getattr(grip, "moving", False)
        if self._moving:
            _carry(grip.square, grip.x, grip.y)
        else:
            self._send_the_rest()

    def _send_the_rest(self) -> None:
        while self._afterwards:
            self._send(self._afterwards.pop(0))

    def _down(self, event: Node) -> None:
        if self._moving or event.button != 0:
            return
        self._ended_at = -1000.0
        square = event.target.closest(".touchable .occupied")
        self._grip = _Grip(event.pointerId, square, event.clientX, event.clientY) if square else None

    def _move(self, event: Node) -> None:
        grip = self._grip
        if grip is None or event.pointerId != grip.pointer:
            return
        if not self._moving:
            if not event.buttons or abs(event.clientX - grip.x) + abs(event.clientY - grip.y) < _SLACK:
                return
            self._moving = True
            self._surface.setPointerCapture(grip.pointer)
            self._send(Lift(SQUARES[grip.square.dataset.square]))
        _carry(grip.square, event.clientX, event.clientY)

    def _up(self, event: Node) -> None:
        grip = self._grip
        if grip is None or event.pointerId != grip.pointer:
            return
        moved, self._grip, self._moving = self._moving, None, False
        if not moved:
            return
        self._ended_at = event.timeStamp
        if piece := grip.square.querySelector(".piece"):
            piece.classList.remove("dragged")
            piece.style.translate = ""
        target = self._square_under(event) if event.type == "pointerup" else None
        self._send(Drop(SQUARES[grip.square.dataset.square], target))
        self._send_the_rest()

    def _square_under(self, event: Node) -> int | None:
        element = self._surface.getRootNode().elementFromPoint(event.clientX, event.clientY)
        square = element and self._surface.contains(element) and element.closest("[data-square]")
        return SQUARES[square.dataset.square] if square else None


def _carry(square: Node, x: float, y: float) -> None:
    if piece := square.querySelector(".piece"):
        # Measured afresh each time, and in squares, so that scrolling and zooming cannot mislead it.
        box = square.getBoundingClientRect()
        across, down = 100 * ((x - box.left) / box.width - 0.5), 100 * ((y - box.top) / box.height - 0.5)
        piece.classList.add("dragged")
        piece.style.translate = f"{across:.1f}% {down:.1f}%"
