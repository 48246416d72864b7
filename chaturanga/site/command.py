"""The `chaturanga` command."""

import argparse
import sys
import tomllib
from collections.abc import Sequence
from contextlib import suppress
from importlib import metadata
from pathlib import Path

from chaturanga import pgn, svg
from chaturanga.i18n import LANGUAGES, speaking
from chaturanga.pgn.decoding import decoded
from chaturanga.pgn.sources import all_sources
from chaturanga.publish.chapters import chapters_of, check_count, checked_language
from chaturanga.publish.course import course
from chaturanga.publish.handout import handout
from chaturanga.publish.page import study_page
from chaturanga.publish.work import finish
from chaturanga.rules.errors import ChaturangaError
from chaturanga.rules.vocabulary import Color
from chaturanga.site.build import build
from chaturanga.site.errors import SiteError
from chaturanga.site.export import export, read_export
from chaturanga.site.runtime import PACKAGE, Files
from chaturanga.site.serve import serve
from chaturanga.site.uci.session import Session

BUILT = PACKAGE / "site/built"


def _site() -> Files:
    """A wheel carries the site ready made; a checkout builds it."""
    return read_export(BUILT) if BUILT.is_dir() else build(PACKAGE.parent)


def _serve(arguments: argparse.Namespace) -> None:
    serve(_site(), arguments.port)


def _export(arguments: argparse.Namespace) -> None:
    export(_site(), arguments.folder)
    print(f"The site is in {arguments.folder}")


def _diagram(arguments: argparse.Namespace) -> None:
    if arguments.output and arguments.output.suffix.lower() in (".png", ".jpg", ".jpeg", ".gif", ".pdf"):
        raise SiteError(f"a diagram is SVG, so it cannot be written as {arguments.output.suffix}")
    settings = {
        name: getattr(arguments, name) for name in ("rules", "orientation", "arrows", "marks", "title", "size")
    }
    picture = (svg.board(" ".join(arguments.fen), **settings) + "\n").encode()
    if arguments.output:
        arguments.output.write_bytes(picture)
    else:
        sys.stdout.buffer.write(picture)


def _publish(arguments: argparse.Namespace) -> None:
    study, output = arguments.study, arguments.output
    data = study.read_bytes()
    if output.exists() and output.samefile(study):
        raise SiteError(f"{output} is the study itself, and would be lost. Give -o another name")
    if output.suffix.lower() in {".pgn", ".pdf", *((".html", ".htm") if arguments.scorm else (".zip",))}:
        kind = "a course package is a .zip file" if arguments.scorm else "this makes an .html file"
        raise SiteError(f"{kind}, so it cannot be written as {output.suffix}")
    if not output.parent.is_dir():
        raise SiteError(f"there is no folder {output.parent}")
    # Counted before any is replayed, so that a whole database is refused at once.
    check_count(sum(1 for _source in all_sources(*decoded(data))))
    records = pgn.loads(data)
    with speaking(checked_language(arguments.lang)):
        chapters = chapters_of(records)
        if arguments.scorm:
            made, notes = finish(course(chapters, arguments.site))
        else:
            text, notes = finish(
                handout(chapters) if arguments.handout else study_page(chapters, arguments.site)
            )
            made = text.encode()
    output.write_bytes(made)
    read = [f"Chapter {number}: {note}" for number, record in enumerate(records, 1) for note in record.notes]
    for line in (*read, *notes):
        print(f"chaturanga: {line}", file=sys.stderr)


def _version() -> str:
    """A checkout need not be installed."""
    if BUILT.is_dir():
        return metadata.version("chaturanga")
    return str(tomllib.loads((PACKAGE.parent / "pyproject.toml").read_text("utf-8"))["project"]["version"])


def _uci(arguments: argparse.Namespace) -> None:
    def say(line: str) -> None:
        sys.stdout.buffer.write(f"{line}\n".encode())
        sys.stdout.buffer.flush()

    # Not sys.stdin, which Python cannot close while a thread waits on it.
    lines = open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False)  # noqa: SIM115
    with suppress(KeyboardInterrupt):
        Session(lines, say, _version()).run()


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(prog="chaturanga", description="Play, host and illustrate chaturanga.")
    top.add_argument("--version", action="version", version=f"chaturanga {_version()}")
    commands = top.add_subparsers(required=True, metavar="COMMAND")

    serving = commands.add_parser("serve", help="serve the site on this machine")
    serving.add_argument("--port", type=int, default=8000, help="default: 8000; 0 takes any free port")
    serving.set_defaults(run=_serve)

    exporting = commands.add_parser("export", help="write the site into a folder, for any static host")
    exporting.add_argument("folder", type=Path, metavar="DIR")
    exporting.set_defaults(run=_export)

    drawing = commands.add_parser("diagram", help="draw a position as SVG")
    drawing.add_argument("fen", nargs="+", metavar="FEN", help="a FEN, or any placement")
    drawing.add_argument("-o", "--output", type=Path, help="default: standard output")
    drawing.add_argument("--rules", help="a ruleset, for its boats, thrones or long die; default: by the FEN")
    drawing.add_argument("--orientation", default="white", choices=[color.value for color in Color])
    drawing.add_argument("--arrows", default="", help='as in "e2e3 g1f3"')
    drawing.add_argument("--marks", default="", help='as in "d4 e5"')
    drawing.add_argument("--title", default="", help="what a screen reader says")
    drawing.add_argument("--size", type=int, default=434, help="in pixels; default: 434")
    drawing.set_defaults(run=_diagram)

    publishing = commands.add_parser(
        "publish", help="make a study into a page, a worksheet or a course package"
    )
    publishing.add_argument("study", type=Path, metavar="STUDY.pgn", help="each game in it is a chapter")
    publishing.add_argument("-o", "--output", type=Path, metavar="FILE", required=True)
    publishing.add_argument("--lang", default="en", metavar="CODE", help=f"{', '.join(LANGUAGES)}; default: en")
    publishing.add_argument("--site", metavar="URL", help="a hosted copy of the app, for boards to play on")
    form = publishing.add_mutually_exclusive_group()
    form.add_argument("--handout", action="store_true", help="a worksheet to print, with its answers")
    form.add_argument("--scorm", action="store_true", help="a SCORM 1.2 package")
    publishing.set_defaults(run=_publish)

    talking = commands.add_parser("uci", help="play the games for two without dice, as a UCI engine")
    talking.set_defaults(run=_uci)
    return top


def main(words: Sequence[str] | None = None) -> int:
    arguments = parser().parse_args(words)
    try:
        arguments.run(arguments)
    except (ChaturangaError, SiteError, OSError) as error:
        print(f"chaturanga: {error}", file=sys.stderr)
        return 1
    return 0
