"""The whole app as one HTML file that runs from a disk."""

import base64
import gzip
import json
import re
from pathlib import Path

from chaturanga.site import pages
from chaturanga.site.runtime import Files, script
from chaturanga.svg.markup import Markup, tag

# Never contacted: a stand-in for `fetch` answers for it, and the policy forbids every connection.
_ROOT = "https://chaturanga.invalid/single-file/"
_POLICY = (
    "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob: data:; style-src 'unsafe-inline';"
    " worker-src blob:; img-src blob: data:; base-uri 'none'; form-action 'none'"
)


def _redirected(path: str, source: bytes) -> bytes:
    """A script whose imports, and idea of its own address, go through the stand-in."""
    address = json.dumps(_ROOT + path)
    prelude = f"const ownImport=url=>chaturangaFiles.load(url,{address}),ownMeta={{url:{address}}};"
    source = re.sub(rb"(?<![\w.$])import\(", b"ownImport(", source).replace(b"import.meta", b"ownMeta")
    return prelude.encode() + source


def _packed(path: str, data: bytes) -> str:
    data = _redirected(path, data) if path.endswith((".js", ".mjs")) else data
    return base64.b64encode(gzip.compress(data, mtime=0)).decode()


def single_file(checkout: Path, files: Files, app: str) -> bytes:
    start, styles = "start.js", f"{app}/styles.css"
    inside = [path for path in files if ("/" in path or path in ("notices.txt", "embed.js")) and path != styles]
    assets = json.dumps({path: _packed(path, files[path]) for path in inside})
    code = [
        script("single-file.js").decode(),
        f"installFiles({json.dumps(_ROOT)}, {assets});",
        _redirected(start, files[start]).decode(),
    ]
    head = [
        pages.policy(_POLICY),
        tag("style", Markup(files[styles].decode())),
        tag(
            "link", rel="icon", href="data:image/svg+xml;base64," + base64.b64encode(files["icon.svg"]).decode()
        ),
    ]
    return pages.html(checkout, head, tag("script", Markup("\n".join(code)), data_root=_ROOT))
