"""What the app draws, cut into slots, so that each screen is stored as its difference from the last."""

from collections.abc import Hashable
from typing import Any

from chaturanga.app.board.widgets.grid import Grid
from chaturanga.app.board.widgets.moves import Rows
from chaturanga.app.shell import page
from chaturanga.app.shell.app import App
from chaturanga.rules.vocabulary import SQUARE_NAMES
from chaturanga.svg.geometry import rows

# For the names of the square in question, and of the one whose piece was in hand. The player fills them in.
GAP, HELD_GAP = "\0?", "\0!"
_NEVER_SHOWN = ("alerts", "caption", "colophon", "dialog", "notice")


def with_gaps(text: str, square: str, held: str = "") -> str:
    for name, gap in ((square, GAP), (held, HELD_GAP)):
        text = text.replace(name, gap) if name else text
    return str(text)


class Pool:
    """Each value is stored once, and known by its number."""

    def __init__(self) -> None:
        self.values: list[Any] = []
        self._numbers: dict[str, int] = {}

    def add(self, value: object) -> int:
        key = value if isinstance(value, str) else "\0" + repr(value)
        if key not in self._numbers:
            self._numbers[key] = len(self.values)
            self.values.append(value)
        return self._numbers[key]


class Screens:
    """A slot is a region, a square by its place, a row of the move list, or an attribute.

    The app's own page has a header, and is not `data-ready` until Python runs.
    """

    def __init__(self, pool: Pool, *, whole_page: bool = False) -> None:
        self._pool, self.whole_page = pool, whole_page
        self._screens: list[dict[str, int]] = []
        self._rows: dict[Hashable, int] = {}
        self._cards: dict[Hashable, list[int]] = {}

    def add(self, app: App) -> None:
        self._screens.append(self._slots(app))

    def difference(self, number: int, app: App) -> dict[str, int]:
        return _changes(self._screens[number], self._slots(app))

    def controls(self, number: int) -> tuple[str, str]:
        """The markup of that screen's panels, and of its move list."""
        slots = [(slot[0], self._pool.values[value]) for slot, value in self._screens[number].items()]
        return "".join(text for kind, text in slots if kind.isalpha()), "".join(
            text for kind, text in slots if kind == "="
        )

    def allow_for(self, number: int, notice: int) -> None:
        """Notes the fullest card under each heading, for the player to keep room for."""
        status, tray, texts = self._screens[number]["status"], self._screens[number]["tray"], self._pool.values
        card = self._cards.setdefault((status, bool(texts[tray])), [status, tray, notice])
        card[2] = max(card[2], notice, key=lambda each: len(texts[each]))

    def stored(self) -> dict[str, object]:
        return {
            "screens": list(map(_changes, [{}, *self._screens], self._screens)),
            "cards": [*self._cards.values()],
        }

    def _slots(self, app: App) -> dict[str, int]:
        add, names = self._pool.add, [SQUARE_NAMES[square] for row in rows(app.state.bottom) for square in row]
        slots = {
            f"@{selector} {name}": add(value) for (selector, name), value in page.attributes(app.state).items()
        }
        slots["!squares"] = add(" ".join(names))
        for region, content in page.regions(app, ready=not self.whole_page).items():
            if isinstance(content, Grid):
                slots |= {
                    f"@[role=grid] {name}": add(value)
                    for name, value in content.attributes.items()
                    if name != "role"
                }
                slots |= {
                    f"#{place}": add(with_gaps(text, names[place]))
                    for place, text in enumerate(content.squares)
                }
            elif isinstance(content, Rows):
                for index, key in enumerate(content.keys):
                    if key not in self._rows:
                        self._rows[key] = add(str(content.draw(key)))
                    slots[f"={index}"] = self._rows[key]
            elif region not in _NEVER_SHOWN and (self.whole_page or region != "header"):
                slots[region] = add(str(content))
        return slots


def _changes(before: dict[str, int], after: dict[str, int]) -> dict[str, int]:
    return {slot: value for slot, value in after.items() if before.get(slot) != value}
