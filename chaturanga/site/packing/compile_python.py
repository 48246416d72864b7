"""Runs inside Pyodide at build time: compiles the app, and as much of the standard library as it imports."""

import sys

AT_START = list(sys.modules)

import marshal  # noqa: E402
import py_compile  # noqa: E402
import zipfile  # noqa: E402
from importlib import import_module  # noqa: E402
from importlib.machinery import FrozenImporter  # noqa: E402
from pathlib import Path  # noqa: E402
from types import ModuleType  # noqa: E402

from compression import zstd  # noqa: E402

Files = dict[str, bytes]
APP, LANGUAGES, OUTPUT = Path("/work/app"), Path("/work/languages"), Path("/work/output")
MEMBER = "files.marshal.zst"
# PyScript can be imported only in a page, so its package, and what that imports, are named here.
PYSCRIPT_NEEDS = ("asyncio", "base64", "inspect", "io", "json", "pathlib")
PYSCRIPT = (
    "context",
    "display",
    "events",
    "fetch",
    "ffi",
    "flatted",
    "storage",
    "util",
    "websocket",
    "workers",
)
# The standard library imports these only when they are used, such as to print a traceback.
ON_DEMAND = ("linecache", "tokenize", "traceback", "_colorize")
# The PGN reader imports this only when it is given bytes.
FILES_NEED = ("charset_normalizer",)
ENCODINGS = (
    "ascii",
    "cp437",
    "cp1251",
    "cp1252",
    "cp1256",
    "latin_1",
    "utf_16",
    "utf_16_be",
    "utf_16_le",
    "utf_8_sig",
)
LANGUAGES_NEED = ("gettext", "struct")


class Browser(ModuleType):
    """Stands for a module that exists only in a page, so that ours can be imported here."""

    def __getattr__(self, name: str) -> None:
        if name.startswith("__"):
            raise AttributeError(name)


def imported(*names: str) -> set[str]:
    for name in names:
        import_module(name)
    return set(sys.modules)


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def bytecode(path: str, source: bytes) -> bytes:
    scratch, output = Path("/tmp/module.py"), Path("/tmp/module.pyc")
    scratch.write_bytes(source)
    # Pyodide builds parts of its interface from its own docstrings.
    optimize = 1 if "pyodide" in path else 2
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(str(scratch), str(output), path, True, optimize, unchecked)
    return output.read_bytes()


def compiled(files: Files) -> Files:
    sources = {path: data for path, data in files.items() if path.endswith(".py")}
    others = {path: data for path, data in files.items() if path not in sources}
    return others | {f"{path}c": bytecode(path, source) for path, source in sources.items()}


def write(name: str, packed: Files, loose: Files) -> None:
    """`sitecustomize` reads what is packed. What is loose, Python can import by itself."""
    member = zstd.compress(marshal.dumps(dict(sorted(compiled(packed).items()))), 19)
    with zipfile.ZipFile(OUTPUT / name, "w") as archive:
        # ZipInfo's fixed date keeps an unchanged archive the same from one build to the next.
        archive.writestr(zipfile.ZipInfo(MEMBER), member)
        for path, data in sorted(compiled(loose).items()):
            archive.writestr(zipfile.ZipInfo(path), data, zipfile.ZIP_DEFLATED, 9)


def files_in(folder: Path) -> Files:
    paths = filter(Path.is_file, folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def standard(names: set[str]) -> Files:
    """The sources of those that are not built into the interpreter."""
    wanted = {name for name in names if not FrozenImporter.find_spec(name) and "._bootstrap" not in name}
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as archive:
        return {path: archive.read(path) for path in archive.namelist() if module_name(path) in wanted}


def main() -> None:
    ours, importer = files_in(APP), Path("/work/sitecustomize.py").read_bytes()
    # What only this script imported must not count as used.
    for name in sys.modules.keys() - AT_START:
        del sys.modules[name]
    sys.path.insert(0, str(APP))
    sys.modules.update({name: Browser(name) for name in ("pyscript", "_loader")})
    used = imported(
        *PYSCRIPT_NEEDS,
        *ON_DEMAND,
        *FILES_NEED,
        *(f"encodings.{name}" for name in ENCODINGS),
        *(module_name(path) for path in ours if path.endswith(".py")),
    )
    used |= {f"pyscript.{name}" for name in PYSCRIPT}
    for_languages = standard(imported(*LANGUAGES_NEED) - used)
    # Python needs these before it comes to `sitecustomize`, or to import it.
    early = {*AT_START[: AT_START.index("site") + 1], "importlib", "importlib.machinery"}
    write("python_stdlib.zip", standard(used - early), standard(early) | {"sitecustomize.py": importer})
    write("chaturanga.zip", ours, {})
    for folder in LANGUAGES.iterdir():
        write(f"{folder.name}.zip", files_in(folder) | for_languages, {})


if __name__ == "__main__":
    main()
