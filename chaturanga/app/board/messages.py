"""What can happen to any board. Each feature has messages of its own besides."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Self, dataclass_transform

Form = Mapping[str, str]  # a form's fields, as the page has them
_made: set[type] = set()


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Frozen:
    """Every subclass is a frozen dataclass, made at its first use: to make them all would slow the start."""

    def __new__(cls, *values: object, **named: object) -> Self:
        if cls not in _made:
            for kind in reversed(cls.__mro__):
                if kind not in _made and issubclass(kind, Frozen) and kind.__annotations__:
                    dataclass(kind, frozen=True)
                _made.add(kind)
        return super().__new__(cls)


class Message(Frozen):
    """To stand in a button it has at most one field: text, a number or an enum. See `shell/decoding.py`."""

    @classmethod
    def dom_name(cls) -> str:
        return f"{cls.__module__.split('.')[2]}.{cls.__name__}"


class Direction(Enum):
    FIRST = "first"
    PREVIOUS = "previous"
    NEXT = "next"
    LAST = "last"


class Press(Message):
    square: int


class Lift(Message):
    square: int


class Drop(Message):
    origin: int
    target: int | None  # off the board there is none


class MoveCursor(Message):
    square: int
    across: int
    down: int


class Release(Message): ...


class Choose(Message):
    move: str  # one of those in the picker, in its long form


class ThrowDice(Message): ...


class PassTurn(Message): ...


class TypeMove(Message):
    move: str


class Undo(Message): ...


class Redo(Message): ...


class Hint(Message): ...


class Rotate(Message): ...


class Go(Message):
    direction: Direction


class GoTo(Message):
    number: int


class EditDialog(Message):
    form: Form


class CloseDialog(Message): ...
