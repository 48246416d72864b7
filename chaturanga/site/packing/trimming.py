"""Cuts the imports by which Pyodide and PyScript load, at every start, what a page of ours never uses.

Only the importers are changed. A module that our own code imports is still found, and sent whole.
"""

import io
import json
import zipfile
from pathlib import Path

from chaturanga.site.errors import SiteError
from chaturanga.site.runtime import Files

# Pyodide has its own event loop, and a page has neither sockets nor processes.
_EMPTY = b"__all__ = ()\n"
_EMPTIED = {
    "asyncio/base_events.py": _EMPTY,
    "asyncio/streams.py": _EMPTY,
    "asyncio/subprocess.py": _EMPTY,
    "asyncio/unix_events.py": _EMPTY
    + b"from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy",
}
_REPLACED = {
    "asyncio/events.py": {
        "import socket": "import _socket as socket",
        "import subprocess": "",
        "subprocess.PIPE": "-1",
    },
    # These unpack and install packages.
    "pyodide/_package_loader.py": {
        "import shutil": "",
        "from tempfile import NamedTemporaryFile": "",
        "from zipfile import ZipFile": "",
        "shutil.register_": "False and shutil.register_",
    },
    "pyodide/common.py": {"import shutil": ""},
    # `display`, which we never call, would bring the names of all HTML's entities.
    "pyscript/display.py": {"base64,html,io": "base64,io"},
}


def _pyscript(modules: Path) -> Files:
    """PyScript's Python, which it would otherwise write out and compile in the browser at every start."""
    text = (modules / "@pyscript/core/src/stdlib/pyscript.js").read_text("utf-8")
    sources, _ = json.JSONDecoder().raw_decode(text.partition("export default ")[2])
    return {f"pyscript/{name}": source.encode() for name, source in sources["pyscript"].items()}


def trimmed_library(modules: Path) -> bytes:
    """Pyodide's standard library, still as source, with PyScript's package added."""
    with zipfile.ZipFile(modules / "pyodide/python_stdlib.zip") as archive:
        files = {path: archive.read(path) for path in archive.namelist()} | _pyscript(modules)
    files |= _EMPTIED
    for path, changes in _REPLACED.items():
        for old, new in changes.items():
            if old.encode() not in files[path]:
                raise SiteError(f"{path} no longer has `{old}`: bring {Path(__file__).name} up to date.")
            files[path] = files[path].replace(old.encode(), new.encode())
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for path, source in files.items():
            archive.writestr(path, source)
    return output.getvalue()
