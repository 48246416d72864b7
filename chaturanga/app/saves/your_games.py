"""“Your games”: listing, reopening and deleting what is saved."""

from dataclasses import replace
from functools import partial

from chaturanga.app.board.effects import (
    DeleteGame,
    Download,
    ListGames,
    LoadGame,
    ReadAllGames,
    RestoreGames,
    Wait,
)
from chaturanga.app.board.messages import Message
from chaturanga.app.board.routes import Alert
from chaturanga.app.board.state import Dialog, Result, Sheet, State, token, with_dialog
from chaturanga.app.board.widgets.controls import aside, button, icon_button, progress
from chaturanga.app.board.widgets.icons import icon
from chaturanga.app.saves.archive import PAGE_LENGTH, Entry, Page
from chaturanga.app.saves.backup import backup_of, missing, text_from
from chaturanga.app.saves.game_row import game_row
from chaturanga.app.saves.shelf import STUDY
from chaturanga.i18n import _, say
from chaturanga.pgn.decoding import check_size, decoded
from chaturanga.pgn.sources import Source, all_sources
from chaturanga.rules.phrases import Counted, Phrase, excerpt
from chaturanga.svg.markup import Child, Markup, join, tag

_GAMES_PER_SLICE = 4  # each is replayed, and the page must stay live
UNREADABLE = Alert(
    "unreadable", Phrase("A saved game could not be read. It is kept, untouched, under “Your games”.")
)


class SavesMessage(Message): ...


class Listed(SavesMessage):
    entries: tuple[Entry, ...]
    page: Page
    error: Phrase | None = None


class TurnTo(SavesMessage):
    page: int


class Reopen(SavesMessage):
    key: str


class AskToDelete(SavesMessage):
    key: str  # empty to keep them all


class Delete(SavesMessage):
    key: str


class UndoDelete(SavesMessage):
    key: str


class Rescue(SavesMessage):
    key: str  # of an entry that cannot be read, to be handed over exactly as it is stored


class Persistence(SavesMessage):
    granted: bool  # whether the browser has agreed not to clear the site's storage by itself


class DownloadAll(SavesMessage): ...


class BackUp(SavesMessage):
    """Go on with a backup, of which these games are written."""

    texts: tuple[str, ...]
    written: tuple[str, ...] = ()


class Restore(SavesMessage):
    contents: bytes | int  # or only the size of a file too large to read


class RestoreMore(SavesMessage):
    sources: tuple[Source, ...]
    read: tuple[str | Phrase, ...] = ()  # for each game so far, its stored text or its fault


class Merge(SavesMessage):
    read: tuple[str | Phrase, ...]
    kept: tuple[str, ...]


class YourGames(Dialog):
    entries: tuple[Entry, ...] = ()  # those on this page
    page: Page = Page()
    deleted: tuple[tuple[int, Entry], ...] = ()  # with their pages, where they keep a way back until it closes
    deleting: str = ""
    persistent: bool = False
    progress: tuple[int, int] | None = None  # of a backup or a restoring: games done, of so many
    report: Phrase | None = None

    def sheet(self, state: State) -> Sheet:
        last = max(0, self.page.games - 1) // PAGE_LENGTH
        deleted = (entry for number, entry in self.deleted if min(number, last) == self.page.number)
        entries = sorted((*self.entries, *deleted), key=lambda entry: -entry.updated)
        whole = [
            self._row(entry, button(game_row(entry, entry.glimpse), Reopen(entry.key), class_="item"))
            for entry in entries
            if entry.glimpse
        ]
        faulty = [self._row(entry, _fault(entry, say(entry.fault))) for entry in entries if entry.fault]
        studies = [self._row(entry, _study(entry)) for entry in entries if not (entry.glimpse or entry.fault)]
        return _("Your games"), join(
            last > 0 and _pager(self.page, last),
            studies and [tag("h3", _("Studies")), tag("ul", studies, class_="items"), tag("h3", _("Games"))],
            tag("ul", whole, class_="items") if whole else tag("p", _("Games that you play are kept here.")),
            faulty and [tag("h3", _("Set aside")), tag("ul", faulty, class_="items")],
            self._safekeeping(),
        )

    def _row(self, entry: Entry, content: Child) -> Markup:
        game = not entry.key.startswith(STUDY)
        if any(entry is each for _page, each in self.deleted):
            return tag(
                "li", tag("span", _("Deleted."), class_="item"), button(_("Undo"), UndoDelete(entry.key))
            )
        if self.deleting != entry.key:
            return tag(
                "li",
                content,
                icon_button(
                    "delete", _("Delete this game") if game else _("Delete this study"), AskToDelete(entry.key)
                ),
            )
        return tag(
            "li",
            tag("span", _("Delete this game?") if game else _("Delete this study?"), class_="item"),
            button(_("Keep"), AskToDelete("")),
            button(_("Delete"), Delete(entry.key), class_="primary"),
        )

    def _safekeeping(self) -> Markup:
        kept = _("This browser has agreed to keep your games, but a download is the only sure copy.")
        at_risk = _("A browser may clear saved games: Safari does after a week with no visit. Download a copy.")
        idle = self.progress is None
        download = [icon("download"), _("Download all")]
        return tag(
            "section",
            aside(kept if self.persistent else at_risk),
            tag(
                "div",
                button(download, DownloadAll(), enabled=idle and self.page.games > 0),
                tag(
                    "label", icon("open"), _("Take them back"), tag("input", type="file"), class_="button file"
                ),
                class_="actions",
            ),
            self.progress and progress(self.progress[0] / self.progress[1]),
            tag("p", say(self.report) if self.report else None, role="status"),
            class_="safekeeping",
        )


def update(state: State, dialog: YourGames, message: SavesMessage) -> Result:
    match message:
        case Listed(entries, page, error):
            deleted = tuple(each for each in dialog.deleted if each[1].key not in {e.key for e in entries})
            dialog = replace(dialog, entries=entries, page=page, deleted=deleted, deleting="")
            return with_dialog(state, dialog, error or state.dialog_error), []
        case TurnTo(number):
            return state, [ListGames(number)]
        case Persistence(granted):
            return replace(state, dialog=replace(dialog, persistent=granted)), []
        case Reopen(key):
            return state, [LoadGame(key)]
        case AskToDelete(key):
            return with_dialog(state, replace(dialog, deleting=key)), []
        case Delete(key):
            entries = tuple(entry for entry in dialog.entries if entry.key != key)
            deleted = (*dialog.deleted, *((dialog.page.number, e) for e in dialog.entries if e.key == key))
            return with_dialog(state, replace(dialog, entries=entries, deleted=deleted)), [DeleteGame(key)]
        case UndoDelete(key):
            texts = {entry.key: entry.text for _page, entry in dialog.deleted if entry.key == key}
            deleted = tuple(each for each in dialog.deleted if each[1].key != key)
            return with_dialog(state, replace(dialog, deleted=deleted)), [RestoreGames(texts)]
        case Rescue(key):
            found = (entry.text for entry in dialog.entries if entry.key == key)
            return state, [Download("chaturanga-game.json", "application/json", text) for text in found]
        case DownloadAll():
            return state, [ReadAllGames(BackUp)]
        case BackUp():
            return _back_up(state, dialog, message.texts, message.written)
        case Restore(contents):
            if isinstance(contents, int):
                check_size(contents)
                contents = b""
            return _restore(state, dialog, tuple(all_sources(*decoded(contents))), ())
        case RestoreMore(sources, read):
            return _restore(state, dialog, sources, read)
        case Merge(read, kept):
            return _merge(state, dialog, read, kept)
    return state, []


def _back_up(state: State, dialog: YourGames, games: tuple[str, ...], written: tuple[str, ...]) -> Result:
    written += tuple(map(backup_of, games[len(written) : len(written) + _GAMES_PER_SLICE]))
    if len(written) < len(games):
        return with_dialog(state, replace(dialog, progress=(len(written), len(games)))), [
            Wait(0, BackUp(games, written))
        ]
    damaged = written.count("")
    report = (
        Phrase("Games that cannot be read are not in the file: {count}.", count=damaged) if damaged else None
    )
    download = Download("chaturanga-games.pgn", "application/x-chess-pgn", "\n".join(filter(None, written)))
    return with_dialog(state, replace(dialog, progress=None, report=report)), [download]


def _restore(
    state: State, dialog: YourGames, sources: tuple[Source, ...], read: tuple[str | Phrase, ...]
) -> Result:
    read += tuple(map(text_from, sources[len(read) : len(read) + _GAMES_PER_SLICE]))
    if len(read) < len(sources):
        dialog = replace(dialog, progress=(len(read), len(sources)))
        return with_dialog(state, dialog), [Wait(0, RestoreMore(sources, read))]
    return state, [ReadAllGames(partial(Merge, read))]


def _merge(state: State, dialog: YourGames, read: tuple[str | Phrase, ...], kept: tuple[str, ...]) -> Result:
    texts = [text for text in read if isinstance(text, str)]
    new = missing(texts, kept)
    report = Phrase("Taken back: {new}. Here already: {old}.", new=len(new), old=len(texts) - len(new))
    fault = next((each for each in read if isinstance(each, Phrase)), None)
    error = fault and Phrase("Not taken back: {count}. {cause}", count=len(read) - len(texts), cause=fault)
    restored = RestoreGames({token(state.entropy, text): text for text in new})
    return with_dialog(state, replace(dialog, progress=None, report=report), error), [restored]


def _pager(page: Page, last: int) -> Markup:
    later, earlier = page.number > 0, page.number < last
    return tag(
        "div",
        icon_button("first", _("Newest games"), TurnTo(0), enabled=later),
        icon_button("previous", _("Newer games"), TurnTo(page.number - 1), enabled=later),
        tag("span", _("{first}–{last} of {count}", first=page.first + 1, last=page.end, count=page.games)),
        icon_button("next", _("Older games"), TurnTo(page.number + 1), enabled=earlier),
        icon_button("last", _("Oldest games"), TurnTo(last), enabled=earlier),
        class_="pager",
    )


def _study(entry: Entry) -> Markup:
    title = tag("b", tag("bdi", excerpt(entry.save["title"]) or _("Untitled study")))
    count = say(Counted("{count} chapter", "{count} chapters", len(entry.save["chapters"])))
    return button(
        [icon("write"), tag("span", title, tag("small", count), tag("small", entry.when))],
        Reopen(entry.key),
        class_="item",
    )


def _fault(entry: Entry, cause: str) -> Markup:
    return join(tag("span", cause, class_="item"), icon_button("download", _("Download it"), Rescue(entry.key)))
