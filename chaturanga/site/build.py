"""Puts the static site together from a checkout."""

import json
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from chaturanga.app.shell.names import ELEMENT_NAMES, PAGE_NAMES
from chaturanga.i18n import LANGUAGES, speaking
from chaturanga.pgn.decoding import LARGEST_FILE
from chaturanga.publish.embedding import PANEL_HEIGHTS
from chaturanga.publish.player import player
from chaturanga.publish.styles import style_sheet
from chaturanga.site import fragments, loading, pages
from chaturanga.site.article import article
from chaturanga.site.first_turn import recordings
from chaturanga.site.notices import notices
from chaturanga.site.offline import installation_files, service_worker
from chaturanga.site.packing.archives import archives
from chaturanga.site.runtime import (
    PACKAGE,
    Files,
    fingerprint,
    integrity,
    pyscript_core,
    runtime_files,
    script,
    whole_script,
)
from chaturanga.site.single_file import single_file
from chaturanga.svg.markup import Markup, tag

_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; worker-src 'self' blob:;"
    " style-src 'self'; img-src 'self' blob:; manifest-src 'self'; frame-src 'self';"
    " base-uri 'none'; form-action 'none'"
)
# By this, the scripts know a whole style sheet from part of one.
_END_OF_STYLES = b":root{--chaturanga-whole:1}"


def _within(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": data for name, data in files.items()}


def _expected(data: bytes) -> list[int | str]:
    return [len(data), integrity(data)]


def _release(checkout: Path, files: Files, runtime: str, app: str) -> str:
    """What the loader must know of this build."""

    def placed(path: str) -> str:
        folder, name = path.split("/")
        return f"{runtime if folder == 'runtime' else app}/{name}"

    config = tomllib.loads((checkout / "pyscript.toml").read_text("utf-8"))
    config["interpreter"] = placed(config["interpreter"])
    config["files"] = {placed(path): place for path, place in config["files"].items()}
    core, hooks = pyscript_core(files[f"{runtime}/core.js"])
    expected = {path: _expected(data) for path, data in files.items()}
    return json.dumps(
        {"config": config, "files": expected, "core": f"{runtime}/{core}", "hooks": hooks, "app": f"{app}/"}
    )


def _texts(code: str, *left_out: str) -> dict[str, str]:
    """What is said before Python runs."""
    with speaking(code):
        return {name: text for name, text in loading.texts().items() if name not in left_out}


def _element_words(code: str) -> dict[str, object]:
    with speaking(code):
        return {
            "texts": _texts(code, "patience", "starting", "file") | loading.source_texts(),
            **fragments.words(),
        }


def _literal(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _element_script(checkout: Path, release: str) -> bytes:
    sheets = ["element", "board"], ["board-element"]
    values = {
        "ENGLISH": _element_words("en"),
        "LANGUAGES": list(LANGUAGES),
        "NAMES": ELEMENT_NAMES,
        "PANEL_HEIGHTS": PANEL_HEIGHTS,
        "LARGEST_FILE": LARGEST_FILE,
        "STYLES": [style_sheet(checkout, names) for names in sheets],
        "NOTATION": fragments.notation(),
        "VIEW": fragments.view(),
        "STUDY": fragments.study(),
    }
    return whole_script(
        "embed.js", {}, RELEASE=release, **{key: _literal(each) for key, each in values.items()}
    )


def _article_policy() -> str:
    """The player is written into the page, and a recording's plain HTML carries its own `style` attributes."""
    scripts = f"script-src '{integrity(player().script.encode())}'"
    return _POLICY.replace("script-src", scripts) + "; style-src-attr 'unsafe-inline'"


def _embedding_files(checkout: Path, app: str, release: str) -> Files:
    links = [
        # The service worker knows a page by the release that it names.
        tag("link", rel="stylesheet", href=f"embed.css?{app}"),
        tag("link", rel="icon", href="icon.svg"),
    ]
    frame = tag("main", tag("h1", "Chaturanga", class_="unseen"), tag("chaturanga-board"))
    return {
        "embed.js": _element_script(checkout, release),
        "embed-frame.js": script("frame.js"),
        "embed.html": pages.plain(
            "Chaturanga",
            [pages.policy(_POLICY), links],
            frame,
            tag("script", type="module", src="embed-frame.js"),
            class_="framed",
        ),
        "article.html": pages.plain(
            "From chaturanga to shatranj", [pages.policy(_article_policy()), links], article()
        ),
    }


def _start_script(files: Files, runtime: str, app: str, fetched: list[str]) -> bytes:
    release = {
        "app": app,
        "core": f"{runtime}/{pyscript_core(files[f'{runtime}/core.js'])[0]}",
        "files": {name: _expected(files[f"{app}/{name}"]) for name in fetched},
    }
    # In every language, since these must tell of a connection that gives nothing more.
    texts = {code: _texts(code, "start", "start_value") for code in LANGUAGES}
    values = {"RELEASE": release, "NAMES": PAGE_NAMES, "TEXTS": texts}
    code = whole_script("start.js", {}, **{key: _literal(each) for key, each in values.items()})
    return b"(() => {\n" + code + b"})();\n"


def _head(app: str) -> list[Markup]:
    return [
        pages.policy(_POLICY),
        tag("link", rel="stylesheet", href=f"{app}/styles.css"),
        tag("link", rel="modulepreload", href=f"{app}/runtime.js"),
        tag("link", rel="icon", href="icon.svg"),
        tag("link", rel="apple-touch-icon", href="icon-192.png"),
        tag("link", rel="manifest", href="manifest.webmanifest"),
    ]


def build(checkout: Path) -> Files:
    modules = checkout / "node_modules"
    runtime_parts = runtime_files(modules)
    # Node compiles the Python meanwhile.
    with ThreadPoolExecutor() as pool:
        packing = pool.submit(archives, modules)
        first_turn = recordings() | {"first-turn.js": whole_script("first-turn.js", {})}
        app_parts = packing.result() | first_turn
    runtime_parts["python_stdlib.zip"] = app_parts.pop("python_stdlib.zip")
    for code in sorted(LANGUAGES.keys() - {"en"}):
        app_parts[f"words-{code}.json"] = _literal(_element_words(code)).encode()
    app_parts["worker.js"] = script("worker.js")
    app_parts["styles.css"] = style_sheet(checkout).encode() + _END_OF_STYLES
    libraries = {"idiomorph.js": (modules / "idiomorph/dist/idiomorph.min.js").read_bytes()}
    # A folder is named for its content, so no cache can mix two releases.
    runtime = "runtime-" + fingerprint(runtime_parts)
    sources = [checkout / "pyscript.toml", checkout / "index.html", *(PACKAGE / "web/scripts").iterdir()]
    app = "app-" + fingerprint(
        app_parts | libraries | {path.name: path.read_bytes() for path in sources} | {runtime: b""}
    )

    files = _within(runtime, runtime_parts) | _within(app, app_parts)
    loader = whole_script("runtime.js", libraries, RELEASE=_release(checkout, files, runtime, app))
    files[f"{app}/runtime.js"] = loader
    release = json.dumps([app, *_expected(loader)])
    # These lie at the top, where no cache keeps a bad answer for ever and no release takes them away.
    files["start.js"] = _start_script(files, runtime, app, ["runtime.js", *first_turn])
    files["embed.css"] = app_parts["styles.css"]
    files |= (
        installation_files() | _embedding_files(checkout, app, release) | {"notices.txt": notices(checkout)}
    )
    # Only an `async` script runs while a style sheet is stalled.
    starter = tag("script", src=f"start.js?{app}", async_=True)
    files["index.html"] = pages.html(checkout, _head(app), starter)
    # These three are not kept for offline use.
    return files | {
        "service-worker.js": service_worker(files, app),
        "chaturanga.html": single_file(checkout, files, app),
        ".nojekyll": b"",
    }
