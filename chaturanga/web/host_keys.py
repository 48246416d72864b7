"""Keeps the keys that an embedded board uses from the page around it, which may have shortcuts of its own."""

import re

from chaturanga.web.dom import Listeners, Node

_LEAVING_A_FIELD = re.compile(r"Tab|Escape|F\d+")
_EDITING_SHORTCUTS = re.compile(r"Key[ACVXYZ]|Arrow.*|Backspace|Delete|Insert|Home|End")
_SCROLLING = ("ArrowUp", "ArrowDown", "PageUp", "PageDown", "Home", "End", " ")


class HostKeys:
    """It must listen after `Inputs`, which marks the keys that it takes by preventing their default."""

    def __init__(self, table: Node, listeners: Listeners) -> None:
        # A press is judged once, as it goes down. By its end the focus may be on something else.
        self._kept: dict[str, bool] = {}
        for kind in ("keydown", "keypress", "keyup"):
            listeners.add(table, kind, self._key)

    def _key(self, event: Node) -> None:
        code = getattr(event, "code", "")  # autofill sends events that have no key
        if event.type == "keydown":
            self._kept[code] = event.defaultPrevented or _used_by_target(event)
        if self._kept.pop(code, False) if event.type == "keyup" else self._kept.get(code):
            event.stopPropagation()


def _used_by_target(event: Node) -> bool:
    """Whether the browser itself does something with this key on the control that has the focus."""
    key, target = getattr(event, "key", ""), event.target
    # Windows reports AltGr, which types letters, as Ctrl with Alt.
    shortcut = event.metaKey or (event.ctrlKey and not event.altKey)
    if target.matches("input, select, textarea"):
        return (
            bool(_EDITING_SHORTCUTS.fullmatch(event.code)) if shortcut else not _LEAVING_A_FIELD.fullmatch(key)
        )
    if shortcut or event.altKey:
        return False
    if target.matches("button, a"):
        return key == "Enter" or (key == " " and target.matches("button"))
    return key in _SCROLLING and target.scrollHeight > target.clientHeight
