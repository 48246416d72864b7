"""One board's whole interface, as named regions that are patched one by one."""

from chaturanga.app.board.messages import CloseDialog
from chaturanga.app.board.routes import Alert, BackToMatch, DialogName, Show
from chaturanga.app.board.state import Dialog, State
from chaturanga.app.board.widgets.controls import button, icon_button
from chaturanga.app.board.widgets.grid import Grid, drawing, grid, ink
from chaturanga.app.board.widgets.icons import icon
from chaturanga.app.board.widgets.moves import Rows
from chaturanga.app.board.widgets.panels import Panels
from chaturanga.app.board.widgets.picker import picker
from chaturanga.app.learn import pages
from chaturanga.app.learn import view as learn
from chaturanga.app.learn.exercise import Exercise
from chaturanga.app.learn.reading import Reading
from chaturanga.app.learn.rulebook import rules_page
from chaturanga.app.play import view as play
from chaturanga.app.play.scene import Play
from chaturanga.app.review import chances
from chaturanga.app.review import view as review
from chaturanga.app.review.scene import Retry, Review
from chaturanga.app.setup import view as setup
from chaturanga.app.setup.editor import Editor
from chaturanga.app.shell.app import App
from chaturanga.app.shell.menu import Update
from chaturanga.app.study import view as study
from chaturanga.app.study import writing_view
from chaturanga.app.study.diagram import Diagram
from chaturanga.app.study.replay import Replay
from chaturanga.app.study.writing import Writing
from chaturanga.i18n import _, direction, language, say
from chaturanga.svg.markup import NOTHING, Attribute, Child, Markup, classes, join, tag
from chaturanga.svg.pieces import definitions

Regions = dict[str, Markup | Rows | Grid]
_NO_ROWS = Rows((), join)


def panels(state: State) -> Panels:
    scene = state.scene
    match scene:
        case Play():
            drawn = play.panels(state, scene)
            return drawn._replace(reading=rules_page(scene.rules, language())) if state.rules_open else drawn
        case Replay(lesson=lesson):
            drawn = study.panels(state, scene)
            return learn.guided_panels(state, lesson, drawn) if lesson else drawn
        case Writing():
            return writing_view.panels(state, scene)
        case Exercise():
            return learn.panels(state, scene)
        case Reading():
            return pages.panels(state, scene)
        case Review():
            return review.panels(state, scene)
        case Retry():
            return review.retry_panels(state, scene)
        case Editor():
            return setup.panels(state, scene)
    assert isinstance(scene, Diagram)
    return study.diagram_panels(state, scene)


def regions(app: App, *, ready: bool = True) -> Regions:
    state, beside = app.state, panels(app.state)
    beside = study.with_file(beside, state.listing) if state.listing else beside
    return {
        "header": NOTHING if state.options.embedded else _header(state, beside.title),
        "alerts": _alerts(app),
        "drawing": drawing(state.bottom),
        "grid": grid(state, ready=ready),
        "ink": ink(state),
        "picker": picker(state),
        "caption": join(state.options.caption or state.scene.caption),
        "status": beside.status,
        "tray": beside.tray,
        "notice": join(chances.strip(state, state.analysing), beside.notice)
        if state.analysing
        else beside.notice,
        "tools": beside.tools,
        "details": beside.details,
        "reading": beside.reading,
        "moves": beside.moves or _NO_ROWS,
        "footer": beside.footer,
        "colophon": join(app.offline and tag("p", _("Ready to play offline"), class_="offline")),
        "dialog": _dialog(state, state.dialog) if state.dialog else NOTHING,
    }


def attributes(state: State) -> dict[tuple[str, str], str]:
    """The few attributes of the skeleton that change, by selector and name."""
    return {
        (".table", "lang"): state.language,
        (".table", "dir"): direction(state.language),
        (".table", "data-scene"): state.scene.kind,
        (".table", "data-lesson"): state.scene.lesson_id,
        (".table", "data-armies"): str(len(state.scene.rules.armies)),
        (".table", "data-dice"): state.scene.rules.dice.value,
        (".table", "data-showing"): _showing(state),
        ("[data-region=dialog]", "data-sheet"): type(state.dialog).__name__.lower() if state.dialog else "",
        ("[data-region=moves]", "aria-label"): _("Moves"),
    }


def _showing(state: State) -> str:
    """For the style sheets. With `:has()` instead, each move would restyle the whole board and list."""
    scene = state.scene
    return classes(
        *(play.room_wanted(scene) if isinstance(scene, Play) else ()),
        caption=state.options.caption or scene.caption,
        chances=state.analysing,
        retry=isinstance(scene, Retry),
        rules=isinstance(scene, Play) and state.rules_open,
        past=scene.reviewing is not None if isinstance(scene, Play) else isinstance(scene, Replay | Review),
    )


def skeleton(contents: Regions, settings: dict[tuple[str, str], str]) -> Markup:
    """The elements that stay. The build fills them, so the board shows before any script runs."""

    def fixed(selector: str) -> dict[str, Attribute]:
        return {name: value for (each, name), value in settings.items() if each == selector}

    def region(element: str, name: str, **extra: Attribute) -> Markup:
        content = contents.get(name)
        content = content.markup() if isinstance(content, Grid) else content
        inner: Child = map(content.draw, content.keys) if isinstance(content, Rows) else content
        return tag(element, inner, data_region=name, **extra, **fixed(f"[data-region={name}]"))

    return tag(
        "div",
        tag("svg", definitions(), class_="unseen", aria_hidden="true"),
        region("header", "header"),
        region("div", "alerts", role="alert"),
        tag(
            "div",
            tag(
                "div",
                region("div", "drawing"),
                region("div", "grid"),
                region("div", "ink"),
                region("div", "picker"),
                class_="board",
            ),
            region("p", "caption", dir="auto"),
            class_="stage",
        ),
        tag(
            "div",
            tag(
                "div",
                region("div", "status"),
                region("div", "tray"),
                region("div", "notice"),
                class_="turn-card",
            ),
            region("div", "tools"),
            region("div", "details"),
            region("div", "reading"),
            region("ol", "moves", tabindex=0),
            region("div", "footer"),
            region("div", "colophon"),
            class_="side",
        ),
        region("dialog", "dialog", aria_labelledby="dialog-title"),
        tag("div", role="log", aria_live="polite", class_="unseen"),
        class_="table",
        **fixed(".table"),
    )


def _header(state: State, title: str) -> Markup:
    if isinstance(state.scene, Play):
        action = button([icon("new"), tag("span", _("New game"))], Show(DialogName.NEW_GAME), class_="quiet")
    else:
        action = button([icon("previous"), tag("span", _("My game"))], BackToMatch(), class_="quiet")
    return join(
        tag("h1", tag("bdi", title), tabindex=-1),
        action,
        icon_button("menu", _("Menu"), Show(DialogName.MENU)),
    )


def _alerts(app: App) -> Markup:
    return join(
        tag(
            "p",
            tag("span", say(phrase)),
            topic == "update" and button(_("Update"), Update()),
            icon_button("close", _("Dismiss"), Alert(topic)),
        )
        for topic, phrase in app.alerts.items()
    )


def _dialog(state: State, dialog: Dialog) -> Markup:
    (title, body), name = dialog.sheet(state), type(dialog).__name__.lower()
    top = tag("h2", title, id="dialog-title"), icon_button("close", _("Close"), CloseDialog())
    return tag(
        "div",
        tag("div", top, class_="top"),
        tag(
            "div",
            tag("p", say(state.dialog_error), class_="error") if state.dialog_error else None,
            role="alert",
        ),
        tag("div", body, class_="body"),
        class_=f"sheet {name}",
        id=f"dialog-{name}",
    )
