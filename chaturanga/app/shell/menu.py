"""The menu, and the dialogs that belong to no feature: “Settings” and “About”."""

from dataclasses import replace

from chaturanga.app.board.effects import DownloadFile, FetchLanguage, StorePreferences, UpdateRelease
from chaturanga.app.board.messages import Form, Message
from chaturanga.app.board.routes import Alert, DialogName, NewStudy, SetUp, Show, Visit
from chaturanga.app.board.state import Dialog, Result, Sheet, State, with_dialog
from chaturanga.app.board.widgets.controls import aside, button, form, group, radio
from chaturanga.app.board.widgets.icons import icon
from chaturanga.i18n import LANGUAGES, _
from chaturanga.rules.phrases import Phrase
from chaturanga.svg.markup import Markup, join, tag


class MenuMessage(Message): ...


class Prefer(MenuMessage):
    form: Form


class ChooseLanguage(MenuMessage):
    language: str


class Unreachable(MenuMessage): ...


class Update(MenuMessage): ...


class SaveFile(MenuMessage):
    path: str  # within the site


def update(state: State, message: MenuMessage) -> Result:
    match message:
        case Prefer(form):
            preferences = state.preferences.with_choices(dict(form))
            changes = dict(form.items() - state.preferences._asdict().items())
            language = form.get("language", state.language)
            return replace(state, preferences=preferences, language=language), [StorePreferences(changes)]
        case ChooseLanguage(code):
            return state, [FetchLanguage(code, Prefer({"language": code}))]
        case Unreachable():
            phrase = Phrase("This part of the app could not be fetched. Check the connection, and try again.")
            return with_dialog(state, None), [Alert("network", phrase)]
        case Update():
            return state, [UpdateRelease()]
        case SaveFile(path):
            fetching = Alert("network", Phrase("Fetching {file}…", file=path))
            failed = Phrase(
                "{file} could not be fetched. It needs a connection: check that, and try again.", file=path
            )
            return with_dialog(state, None), [
                fetching,
                DownloadFile(path, Alert("network"), Alert("network", failed)),
            ]
    return state, []


class Menu(Dialog):
    def sheet(self, state: State) -> Sheet:
        items = [
            _item("learn", _("Learn"), Visit("learn")),
            _item("games", _("Your games"), Show(DialogName.GAMES)),
            _item("share", _("Share"), Show(DialogName.SHARE)),
            _item("embed", _("Embed"), Show(DialogName.EMBED)),
            _item("open", _("Open a game"), Show(DialogName.OPEN)),
            _item("write", _("Write a study"), NewStudy()),
            _item("edit", _("Set up a position"), SetUp()),
            _item("settings", _("Settings"), Show(DialogName.SETTINGS)),
            state.home and _download(),
            _item("about", _("About"), Show(DialogName.ABOUT)),
        ]
        return _("Menu"), join(tag("ul", items, class_="items"), _languages(state))


def _item(picture: str, label: str, on: Message) -> Markup:
    return tag("li", button([icon(picture), label], on, class_="item"))


def _download() -> Markup:
    about = tag("small", _("Runs from a disk or a memory stick, with no network"))
    return _item("download", tag("span", _("Download as one file"), about), SaveFile("chaturanga.html"))


def _languages(state: State) -> Markup:
    choices = (
        tag("span", radio("language", code, state.language, own), lang=code) for code, own in LANGUAGES.items()
    )
    caveat = _("This translation is model-made, and not yet checked by a native speaker.")
    note = state.language != "en" and aside(caveat)
    return form(group(_("Language"), choices, class_="row"), note, change=ChooseLanguage)


class Settings(Dialog):
    def sheet(self, state: State) -> Sheet:
        def setting(name: str, legend: str, labels: dict[str, str]) -> Markup:
            chosen = getattr(state.preferences, name)
            return group(
                legend, (radio(name, value, chosen, label) for value, label in labels.items()), class_="row"
            )

        paces = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "instant": _("Instant")}
        return _("Settings"), form(
            setting("pace", _("The computer’s pace"), paces),
            setting(
                "throwing",
                _("Your dice"),
                {"by-hand": _("I throw them"), "automatic": _("Throw automatically")},
            ),
            setting("sound", _("Sounds"), {"on": _("On"), "off": _("Off")}),
            setting(
                "theme", _("Colours"), {"system": _("As the device"), "light": _("Light"), "dark": _("Dark")}
            ),
            change=Prefer,
        )


class About(Dialog):
    def sheet(self, state: State) -> Sheet:
        paragraphs = (
            _("Chaturanga is the Indian ancestor of chess. Its full rules are lost, so we offer eight games."),
            _("Everything runs in your browser. Your games stay on this device, and nothing is sent anywhere."),
        )
        keys = (
            _("Arrows move over the board; Enter picks a piece up and puts it down; Escape lets it go."),
            _("On the board, T throws the dice and P passes."),
            _(
                "In the move field, Enter throws the dice or plays what you typed: e3, Nf3, g1f3,"
                " or -- to pass."
            ),
            _("The letters are K king, Q counsellor, B elephant, N horse and R chariot."),
        )
        label = _("Licences and notices")
        link = tag("a", label, href=state.home + "notices.txt", target="_blank")
        return _("About"), join(
            (tag("p", paragraph) for paragraph in paragraphs),
            tag("h3", _("Keys")),
            tag("ul", (tag("li", line) for line in keys)),
            tag("p", link if state.home else button(label, SaveFile("notices.txt"))),
        )
