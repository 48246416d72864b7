"""“Your games”: listing, reopening and deleting what is saved."""

from dataclasses import replace

from chaturanga.app.board.effects import DeleteGame, Download, LoadGame
from chaturanga.app.board.messages import Message
from chaturanga.app.board.routes import Alert
from chaturanga.app.board.state import Dialog, Result, Sheet, State, with_dialog
from chaturanga.app.board.widgets.controls import button, icon_button
from chaturanga.app.board.widgets.names import illustration, ruleset_title
from chaturanga.app.saves.archive import Entry
from chaturanga.game.position import Position, setup_of
from chaturanga.i18n import _, say
from chaturanga.rules.phrases import Phrase, both
from chaturanga.svg.markup import Child, Markup, join, tag

_PICTURED = 12  # a picture is many elements, and a year of games is many pictures
UNREADABLE = Alert(
    "unreadable", Phrase("A saved game could not be read. It is kept, untouched, under “Your games”.")
)


class SavesMessage(Message): ...


class Listed(SavesMessage):
    entries: tuple[Entry, ...]
    error: Phrase | None = None


class Reopen(SavesMessage):
    key: str


class AskToDelete(SavesMessage):
    key: str  # empty to keep them all


class Delete(SavesMessage):
    key: str


class Rescue(SavesMessage):
    key: str  # of an entry that cannot be read, to be handed over exactly as it is stored


class YourGames(Dialog):
    entries: tuple[Entry, ...] = ()
    deleting: str = ""

    def sheet(self, state: State) -> Sheet:
        whole = [
            self._row(entry, _summary(entry, entry.position, pictured=index < _PICTURED))
            for index, entry in enumerate(self.entries)
            if entry.position
        ]
        faulty = [self._row(entry, _fault(entry, say(entry.fault))) for entry in self.entries if entry.fault]
        return _("Your games"), join(
            tag("ul", whole, class_="items") if whole else tag("p", _("Games that you play are kept here.")),
            faulty and [tag("h3", _("Set aside")), tag("ul", faulty, class_="items")],
        )

    def _row(self, entry: Entry, content: Child) -> Markup:
        if self.deleting != entry.key:
            return tag("li", content, icon_button("delete", _("Delete this game"), AskToDelete(entry.key)))
        return tag(
            "li",
            tag("span", _("Delete this game for good?"), class_="item"),
            button(_("Keep"), AskToDelete("")),
            button(_("Delete"), Delete(entry.key), class_="primary"),
        )


def update(state: State, dialog: YourGames, message: SavesMessage) -> Result:
    match message:
        case Listed(entries, error):
            return with_dialog(state, YourGames(entries), error), []
        case Reopen(key):
            return state, [LoadGame(key)]
        case AskToDelete(key):
            return with_dialog(state, replace(dialog, deleting=key)), []
        case Delete(key):
            return state, [DeleteGame(key)]
        case Rescue(key):
            texts = (entry.text for entry in dialog.entries if entry.key == key)
            return state, [Download("chaturanga-game.json", "application/json", text) for text in texts]
    return state, []


def _summary(entry: Entry, position: Position, *, pictured: bool) -> Markup:
    rules, result = position.rules, entry.save["result"]
    if winners := [color for color in rules.colors if color.value in result.split(",")]:
        stage = _("Won by {armies}", armies=both(*winners))
    else:
        stage = _("Drawn") if result else _("In play, round {round}", round=setup_of(position).round)
    picture = pictured and illustration(position, rules.colors[0], class_="thumbnail")
    words = tag("span", tag("b", ruleset_title(rules)), tag("small", stage), tag("small", entry.when))
    return button([picture, words], Reopen(entry.key), class_="item")


def _fault(entry: Entry, cause: str) -> Markup:
    return join(tag("span", cause, class_="item"), icon_button("download", _("Download it"), Rescue(entry.key)))
