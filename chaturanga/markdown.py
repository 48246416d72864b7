"""A Python-Markdown extension: a fenced `chaturanga` block, holding a chapter or a FEN, becomes a board."""

import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import quote
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.blockprocessors import BlockProcessor
from markdown.extensions import Extension
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import ETX, STX

from chaturanga import pgn
from chaturanga.app.share.site import checked_site
from chaturanga.i18n import speaking
from chaturanga.publish.boards import Board, board_for
from chaturanga.publish.chapters import Chapter, chapter_named, chapters_of, checked_language
from chaturanga.publish.document import shared_art
from chaturanga.publish.player import player
from chaturanga.publish.work import finish
from chaturanga.rules.errors import ChaturangaError, MalformedError, phrase_of
from chaturanga.rules.phrases import Phrase, excerpt
from chaturanga.rules.vocabulary import Color
from chaturanga.svg.ashtapada import ashtapada
from chaturanga.svg.markup import Markup, escape, join, tag

__all__ = ["makeExtension"]

_OPENING = re.compile(r"(?P<lead>[ >]*(?:(?:[-*+]|\d+\.) +)?)(?P<fence>`{3,}(?=[^`]*$)|~{3,}) *(?P<info>.*)")
_OURS = re.compile(r"(chaturanga|\{ *\.chaturanga *\}) *", re.IGNORECASE)
_TOKEN = re.compile(f"( *){STX}chaturanga:([0-9]+){ETX}")
_FEN = re.compile(r"[\w+]*/[\w+]*/")


@dataclass
class _Page:
    """What the steps of one conversion share."""

    lang: str
    site: str
    fences: list[list[str]] = field(default_factory=list)  # each with its first and last line
    shown: int = 0
    scripts: dict[Markup, None] = field(default_factory=dict)
    seats: dict[Color, None] = field(default_factory=dict)

    def html(self, fence: list[str]) -> str:
        self.shown += 1
        text = "\n".join(fence[1:-1]).strip()
        try:
            with speaking(self.lang):
                boards = [finish(board_for(each, self.site, defining=False)) for each in _chapters(text)]
        except ChaturangaError as error:
            raise _fault(self.shown, fence, phrase_of(error)) from None
        for note in (note for board in boards for note in board.notes):
            logging.getLogger(__name__).warning("%s", _fault(self.shown, fence, note))
        return "".join(map(self._lightened, boards))

    def _lightened(self, board: Board) -> str:
        """Without what the page has once. A search index would take a script, or coordinates, for words."""
        markup, script = str(board.markup), board.script
        if player().script in script:
            address = "data:text/javascript;charset=utf-8," + quote(
                player().script, safe=" !$'()*+,/:;=?@[]`{|}"
            )
            script = tag("script", src=address)
        self.scripts[script] = None
        for seat in Color:
            if ashtapada(seat) in markup:
                self.seats[seat] = None
                markup = markup.replace(ashtapada(seat), tag("use", href=f"#chaturanga-from-{seat.value}"))
        return markup

    def shared(self) -> Markup:
        boards = [tag("g", ashtapada(seat), id=f"chaturanga-from-{seat.value}") for seat in self.seats]
        return tag("div", shared_art(*boards), join(self.scripts))


def _chapters(text: str) -> list[Chapter]:
    if _FEN.match(text):
        return [chapter_named({"mode": "diagram", "fen": text})]
    return chapters_of(pgn.loads(text))


def _fault(number: int, fence: list[str], cause: Phrase) -> MalformedError:
    beginning = " ".join(" ".join(fence[1:-1]).split())
    return MalformedError("in-block", number=number, text=excerpt(beginning), cause=cause)


class _FindFences(Preprocessor):
    """Leaves a token for each of our fences. Only the parser can tell whether it stands in indented code."""

    def __init__(self, page: _Page) -> None:
        self._page = page

    def run(self, lines: list[str]) -> list[str]:
        page = self._page
        page.fences, page.shown, page.scripts, page.seats = [], 0, {}, {}
        return list(self._with_tokens(lines))

    def _with_tokens(self, lines: list[str]) -> Iterator[str]:
        fences, start = self._page.fences, 0
        while start < len(lines):
            end = start
            if opening := _OPENING.match(lines[start]):
                lead, marks = opening["lead"], opening["fence"]
                closing = re.compile(f"[ >]{{0,{len(lead) + 3}}}{marks}{marks[0]}* *")
                end = next((at for at in range(start + 1, len(lines)) if closing.fullmatch(lines[at])), start)
                if _OURS.fullmatch(opening["info"]):
                    if end == start:
                        cause = Phrase("Its closing fence is missing.")
                        raise _fault(len(fences) + 1, lines[start : start + 3], cause)
                    inner = (re.sub(f"^[ >]{{0,{len(lead)}}}", "", line) for line in lines[start + 1 : end + 1])
                    fences.append([lines[start][len(lead) :], *inner])
                    yield f"{lead}{STX}chaturanga:{len(fences) - 1}{ETX}"
                    start = end + 1
            if start <= end:
                yield from lines[start : end + 1]
                start = end + 1


class _DrawBoards(BlockProcessor):
    def __init__(self, md: Markdown, page: _Page) -> None:
        super().__init__(md.parser)
        self._page = page

    def test(self, parent: Element, block: str) -> bool:
        return bool(_TOKEN.search(block))

    def run(self, parent: Element, blocks: list[str]) -> None:
        before, _indent, number, after = _TOKEN.split(blocks.pop(0), maxsplit=1)
        if before.strip():
            self.parser.parseBlocks(parent, [before.rstrip()])
        html = self._page.html(self._page.fences[int(number)])
        SubElement(parent, "p").text = self.parser.md.htmlStash.store(html)
        if after.strip():
            blocks.insert(0, after.lstrip())


class _AddShared(Treeprocessor):
    def __init__(self, md: Markdown, page: _Page) -> None:
        super().__init__(md)
        self._page = page

    def run(self, root: Element) -> None:
        if self._page.shown:
            SubElement(root, "p").text = self.md.htmlStash.store(self._page.shared())


class _RestoreCode(Postprocessor):
    """A token that is left stood in code or in raw HTML, and is given its text back."""

    def __init__(self, page: _Page) -> None:
        self._page = page

    def run(self, text: str) -> str:
        def source(token: re.Match[str]) -> str:
            return "\n".join(token[1] + escape(line) for line in self._page.fences[int(token[2])])

        return _TOKEN.sub(source, text)


class _Boards(Extension):
    def __init__(self, **options: str) -> None:
        self.config = {
            "lang": ["en", "The language of the boards' own words."],
            "site": ["", "The address of a hosted copy of the app, for boards to play on."],
        }
        super().__init__(**options)

    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        site = self.getConfig("site")
        page = _Page(checked_language(self.getConfig("lang")), site and checked_site(site))
        # Just before other fences are taken, just before paragraphs, after footnotes, and after raw HTML.
        md.preprocessors.register(_FindFences(page), "chaturanga", 26)
        md.parser.blockprocessors.register(_DrawBoards(md, page), "chaturanga", 12)
        md.treeprocessors.register(_AddShared(md, page), "chaturanga", 12)
        md.postprocessors.register(_RestoreCode(page), "chaturanga", 5)


def makeExtension(**options: str) -> Extension:  # noqa: N802
    """Python-Markdown calls this. The options are `lang` and `site`."""
    return _Boards(**options)
