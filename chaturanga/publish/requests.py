"""What the app's `Publish` effect comes to."""

from chaturanga.app.board.effects import Publication, Publish, Published
from chaturanga.pgn.listing import Listing
from chaturanga.publish.boards import recording_of
from chaturanga.publish.chapters import Chapter, chapter_named, chapter_of, check_count
from chaturanga.publish.course import course
from chaturanga.publish.cutouts import cutouts
from chaturanga.publish.embedding import element, frame
from chaturanga.publish.handout import handout
from chaturanga.publish.page import study_page
from chaturanga.publish.plain import figure
from chaturanga.publish.work import Output, Work
from chaturanga.rules.errors import ChaturangaError, phrase_of
from chaturanga.rules.phrases import Phrase
from chaturanga.svg.markup import tag


def carry_out(request: Publish) -> Work[Published]:
    try:
        output = yield from _work(request)
    except ChaturangaError as error:
        return Published(fault=phrase_of(error))
    return Published(*output)


def _work(request: Publish) -> Work[tuple[str | bytes, tuple[Phrase, ...]]]:
    source, site = request.source, request.site.strip()
    chapters = (yield from _read(source)) if isinstance(source, Listing) else [chapter_named(source)]
    first = chapters[0]
    match request.form:
        case Publication.RECORDING:
            board = yield from recording_of(first.state)
            return Output(tag("div", board.markup, board.script))
        case Publication.ELEMENT:
            return Output(tag("div", element(first, site)))
        case Publication.FRAME:
            return Output(frame(first, site))
        case Publication.PICTURE:
            return Output(figure(first.state, first.state.options.caption))
        case Publication.PAGE:
            return (yield from study_page(chapters, site))
        case Publication.HANDOUT:
            return (yield from handout(chapters))
        case Publication.CUTOUTS:
            return Output(cutouts(first.state.scene.rules))
        case Publication.COURSE:
            return (yield from course(chapters, site))


def _read(listing: Listing) -> Work[list[Chapter]]:
    while not listing.complete:
        listing = listing.extended()
        yield 0
    check_count(len(listing.sources))
    chapters = []
    for index in range(len(listing.sources)):
        chapters.append(chapter_of(listing.record(index), index + 1))
        yield 0
    return chapters
