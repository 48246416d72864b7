"""Cuts what Pyodide, PyScript and charset-normalizer import or prepare that a page of ours never uses.

Only the importers are changed. A module that our own code imports is still found, and sent whole.
"""

import io
import json
import zipfile
from importlib.metadata import distribution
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
    # The PGN reader's one call. Its log is never on, and `logging` would weigh half as much again.
    "charset_normalizer/__init__.py": b"from .api import from_bytes",
}
_REPLACED = {
    "asyncio/events.py": {
        "import socket": "import _socket as socket",
        "import subprocess": "",
        "subprocess.PIPE": "-1",
    },
    # With docstrings left out, each class would spell out its signature as one.
    "dataclasses.py": {"if not getattr(cls, '__doc__'):": "if False:"},
    # Its themes are slow to make, and are needed only once something has gone wrong.
    "traceback.py": {"import _colorize": "", "_colorize.": "__import__('_colorize')."},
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
    "charset_normalizer/api.py": {
        "import logging": "",
        'logger = logging.getLogger("charset_normalizer")': "",
        "explain_handler = logging.StreamHandler()": "",
        "explain_handler.setFormatter(": "False and (",
        "logger.isEnabledFor(TRACE) and not logger.disabled": "False",
        "if trace_enabled:": "if False:",
        "logger.debug(": "False and print(",
    },
    "charset_normalizer/md.py": {"from logging import getLogger": ""},
    "charset_normalizer/utils.py": {"import logging": "", "logging.INFO": "0"},
}


def _pyscript(modules: Path) -> Files:
    """PyScript's Python, which it would otherwise write out and compile in the browser at every start."""
    text = (modules / "@pyscript/core/src/stdlib/pyscript.js").read_text("utf-8")
    sources, _ = json.JSONDecoder().raw_decode(text.partition("export default ")[2])
    return {f"pyscript/{name}": source.encode() for name, source in sources["pyscript"].items()}


def _charset_normalizer() -> Files:
    """Its Python. The compiled modules that may lie beside that are for this machine."""
    paths = [path for path in distribution("charset-normalizer").files or () if path.suffix == ".py"]
    return {path.as_posix(): path.read_binary().replace(b"\r\n", b"\n") for path in paths}


def trimmed_library(modules: Path) -> bytes:
    """Pyodide's standard library, still as source, with PyScript's package and the PGN reader's added."""
    with zipfile.ZipFile(modules / "pyodide/python_stdlib.zip") as archive:
        files = {path: archive.read(path) for path in archive.namelist()} | _pyscript(modules)
    files |= _charset_normalizer() | _EMPTIED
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
