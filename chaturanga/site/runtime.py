"""The files that come from npm, and our own scripts."""

import base64
import hashlib
import json
import re
from pathlib import Path

from chaturanga.site.errors import SiteError

Files = dict[str, bytes]
PACKAGE = Path(__file__).parent.parent
_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_PYSCRIPT = ("core.js", "core-*.js", "error-*.js")
_SOURCE_MAP = re.compile(rb"\n//# sourceMappingURL=\S+\s*$")


def fingerprint(files: Files) -> str:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode() + hashlib.sha256(files[name]).digest())
    return digest.hexdigest()[:12]


def integrity(data: bytes) -> str:
    """The hash in the form that `fetch` checks."""
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def runtime_files(modules: Path) -> Files:
    if not (modules / "pyodide").is_dir():
        raise SiteError("The npm packages are not installed: run ./build.sh, or npm ci.")
    paths = [modules / "pyodide" / name for name in _PYODIDE]
    paths += [path for pattern in _PYSCRIPT for path in (modules / "@pyscript/core/dist").glob(pattern)]
    files = {path.name: path.read_bytes() for path in paths}
    files = {
        name: data if name.endswith(".wasm") else _SOURCE_MAP.sub(b"", data) for name, data in files.items()
    }
    lock = json.loads((modules / "pyodide/pyodide-lock.json").read_bytes())
    return files | {"pyodide-lock.json": json.dumps(lock | {"packages": {}}).encode()}


def script(name: str, **values: str) -> bytes:
    """One of our scripts, with each `$NAME` filled in."""
    text = (PACKAGE / "web/scripts" / name).read_text("utf-8")
    for key, value in values.items():
        text = text.replace(f"${key}", value)
    return text.encode()
