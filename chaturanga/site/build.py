"""Puts the static site together from a checkout."""

import json
import tomllib
from pathlib import Path

from chaturanga.app.share.embedding import PANEL_HEIGHTS
from chaturanga.app.shell.names import NAMES
from chaturanga.i18n import LANGUAGES, speaking
from chaturanga.site import loading, pages
from chaturanga.site.article import article
from chaturanga.site.notices import notices
from chaturanga.site.offline import installation_files, service_worker
from chaturanga.site.packing.archives import archives
from chaturanga.site.runtime import PACKAGE, Files, fingerprint, integrity, runtime_files, script
from chaturanga.site.single_file import single_file
from chaturanga.site.styles import style_sheet
from chaturanga.svg.markup import Markup, tag

_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; worker-src 'self' blob:;"
    " style-src 'self'; img-src 'self' blob:; manifest-src 'self'; frame-src 'self';"
    " base-uri 'none'; form-action 'none'"
)
_LOADER_PARTS = ("downloads.js", "patching.js", "slips.js", "stand-ins.js")
_FETCHED_FIRST = (
    "pyodide.asm.wasm",
    "pyodide.asm.mjs",
    "pyodide.mjs",
    "python_stdlib.zip",
    "pyodide-lock.json",
)


def _within(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": data for name, data in files.items()}


def _release(checkout: Path, files: Files, runtime: str, app: str) -> str:
    """What the loader must know of this build."""

    def placed(path: str) -> str:
        folder, name = path.split("/")
        return f"{runtime if folder == 'runtime' else app}/{name}"

    config = tomllib.loads((checkout / "pyscript.toml").read_text("utf-8"))
    config["interpreter"] = placed(config["interpreter"])
    config["files"] = {placed(path): place for path, place in config["files"].items()}
    first = [*(f"{runtime}/{name}" for name in _FETCHED_FIRST), *config["files"]]
    sizes = {path: len(files[path]) for path in first}
    hashes = {path: integrity(data) for path, data in files.items() if path.endswith(".zip")}
    return json.dumps(
        {"config": config, "sizes": sizes, "hashes": hashes, "core": f"{runtime}/core.js", "app": f"{app}/"}
    )


def _texts(*left_out: str) -> str:
    """What is said before Python runs, in every language."""
    texts = {}
    for code in LANGUAGES:
        with speaking(code):
            texts[code] = {name: text for name, text in loading.texts().items() if name not in left_out}
    return json.dumps(texts, ensure_ascii=False)


def _embedding_files(checkout: Path, app: str) -> Files:
    names, heights = json.dumps(NAMES), json.dumps(PANEL_HEIGHTS)
    styles = json.dumps(style_sheet(checkout, ["element"]))
    texts = _texts("patience", "starting", "file", "retry")
    head = [
        pages.policy(_POLICY),
        tag("link", rel="stylesheet", href=f"{app}/styles.css"),
        tag("link", rel="icon", href="icon.svg"),
    ]
    frame = tag("main", tag("h1", "Chaturanga", class_="unseen"), tag("chaturanga-board"))
    return {
        "embed.js": script("embed.js", APP=app, TEXTS=texts, NAMES=names, PANEL_HEIGHTS=heights, STYLES=styles),
        "embed.html": pages.plain(
            "Chaturanga", head, frame, tag("script", type="module", src=f"{app}/frame.js"), class_="framed"
        ),
        "article.html": pages.plain(
            "From chaturanga to shatranj", head, article(), tag("script", type="module", src="embed.js")
        ),
    }


def _head(files: Files, app: str) -> list[Markup]:
    small_modules = [
        path
        for path in files
        if path.endswith(("/runtime.js", "/idiomorph.js", *_LOADER_PARTS)) or "/core" in path
    ]
    return [
        pages.policy(_POLICY),
        tag("link", rel="stylesheet", href=f"{app}/styles.css"),
        *(tag("link", rel="modulepreload", href=path) for path in sorted(small_modules)),
        tag("link", rel="icon", href="icon.svg"),
        tag("link", rel="apple-touch-icon", href="icon-192.png"),
        tag("link", rel="manifest", href="manifest.webmanifest"),
    ]


def build(checkout: Path) -> Files:
    modules = checkout / "node_modules"
    runtime_parts = runtime_files(modules)
    app_parts = archives(modules)
    runtime_parts["python_stdlib.zip"] = app_parts.pop("python_stdlib.zip")
    app_parts |= {name: script(name) for name in ("worker.js", "frame.js", *_LOADER_PARTS)}
    app_parts["styles.css"] = style_sheet(checkout).encode()
    app_parts["idiomorph.js"] = (
        modules / "idiomorph/dist/idiomorph.min.js"
    ).read_bytes() + b"export{Idiomorph};"
    # A folder is named for its content, so no cache can mix two releases.
    runtime = "runtime-" + fingerprint(runtime_parts)
    sources = [checkout / "pyscript.toml", checkout / "index.html", *(PACKAGE / "web/scripts").iterdir()]
    app = "app-" + fingerprint(app_parts | {path.name: path.read_bytes() for path in sources} | {runtime: b""})

    files = _within(runtime, runtime_parts) | _within(app, app_parts)
    files[f"{app}/runtime.js"] = script("runtime.js", RELEASE=_release(checkout, files, runtime, app))
    files[f"{app}/start.js"] = script("start.js", APP=app, TEXTS=_texts("start", "start_value"))
    files |= installation_files() | _embedding_files(checkout, app) | {"notices.txt": notices(checkout)}
    files["index.html"] = pages.html(checkout, _head(files, app), tag("script", src=f"{app}/start.js"))
    # These three are not kept for offline use.
    return files | {
        "service-worker.js": service_worker(files, app),
        "chaturanga.html": single_file(checkout, files, app),
        ".nojekyll": b"",
    }
