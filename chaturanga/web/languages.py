"""Fetches a language. It is the only Python, or data for it, that comes after the start."""

import _loader
from pyodide.ffi import JsException

_here = {"en"}


def loaded(code: str) -> bool:
    return code in _here


async def load(code: str) -> None:
    """Raises OSError, with the file's name, if it cannot be fetched or is damaged. Then try again."""
    if loaded(code):
        return
    name = f"{code}.zip"
    try:
        await _loader.mount(name)
    except JsException as error:
        raise OSError(name) from error
    _here.add(code)
