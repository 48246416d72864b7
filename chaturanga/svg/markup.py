"""The one way that text becomes SVG or HTML. A plain string is always escaped."""

from collections.abc import Iterable
from typing import TypeAlias


class Markup(str):
    """Text that is already markup."""

    __slots__ = ()


Child: TypeAlias = str | int | Iterable["Child"] | None
Attribute: TypeAlias = str | float | bool | None

NOTHING = Markup("")
_VOID = frozenset({"input", "br", "img", "meta", "link"})
# XML has no way to write most control characters, even escaped.
_FORBIDDEN = [*range(9), 11, 12, *range(14, 32), *range(0xD800, 0xE000), 0xFFFE, 0xFFFF]
_ESCAPES = dict.fromkeys(_FORBIDDEN, "\ufffd") | {38: "&amp;", 60: "&lt;", 62: "&gt;", 34: "&quot;"}


# A blank line inside an attribute would end the element in Markdown.
_ATTRIBUTE_ESCAPES = _ESCAPES | {10: "&#10;", 13: "&#13;"}


def escape(text: str) -> str:
    return text.translate(_ESCAPES)


def _text(child: Child) -> str:
    if type(child) is Markup:
        return child
    if isinstance(child, str):
        return escape(child)
    if child is None or child is False:
        return ""
    return str(child) if isinstance(child, int) else "".join(map(_text, child))


def join(*children: Child) -> Markup:
    return Markup("".join(map(_text, children)))


def tag(name: str, /, *children: Child, **attributes: Attribute) -> Markup:
    """An element. In attribute names `_` becomes `-`, and a last one is dropped: `class_`, `aria_label`."""
    opening = name
    for key, value in attributes.items():
        if value is not None and value is not False:
            written = (
                ""
                if value is True
                else f"{value:g}"
                if isinstance(value, float)
                else str(value).translate(_ATTRIBUTE_ESCAPES)
            )
            opening += f' {key.rstrip("_").replace("_", "-")}="{written}"'
    if name in _VOID:
        return Markup(f"<{opening}>")
    return Markup(f"<{opening}>{''.join(map(_text, children))}</{name}>")


def classes(*always: str, **when: object) -> str:
    return " ".join([*always, *(name.replace("_", "-") for name, holds in when.items() if holds)])
