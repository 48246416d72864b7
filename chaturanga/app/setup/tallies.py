"""What a position holds besides its squares: points, thrones won, kings returned and armies that are out."""

from collections.abc import Callable

from chaturanga import Color
from chaturanga.app.board.messages import Message
from chaturanga.app.board.widgets.controls import button, form
from chaturanga.app.board.widgets.icons import icon
from chaturanga.app.board.widgets.names import emblem, name
from chaturanga.app.setup.editor import Editor, SetPoints, ToggleOut, ToggleReturned, ToggleThrone
from chaturanga.engine.codes import KING
from chaturanga.i18n import _
from chaturanga.svg.markup import NOTHING, Child, Markup, tag
from chaturanga.svg.pieces import throne


def tallies(scene: Editor) -> Markup:
    """A row for each army, and a column for each thing that its rules keep."""
    rules = scene.rules
    if rules.scoring is None:
        return NOTHING
    offered: list[tuple[object, str, Callable[[Editor, int, str], Child]]] = [
        (True, _("Stakes") if rules.thrones else _("Points"), _points),
        (rules.thrones, _("Thrones won"), _thrones),
        (rules.returns, _("King has returned"), _returned),
        (rules.retiring, _("Out"), _out),
    ]
    columns = [(title, cell) for kept, title, cell in offered if kept]
    head = tag("tr", tag("td"), (tag("th", title, scope="col") for title, _cell in columns))
    rows = (
        tag(
            "tr",
            tag("th", emblem(rules, color), tag("span", name(color), class_="unseen"), scope="row"),
            (tag("td", cell(scene, seat, f"{name(color)}: {title}")) for title, cell in columns),
        )
        for seat, color in enumerate(rules.colors)
    )
    return form(tag("table", tag("tbody", head, rows), class_="tallies"), on=SetPoints, change=SetPoints)


def _toggle(content: Child, label: str, on: Message, *, pressed: bool, enabled: bool = True) -> Markup:
    return button(
        content, on, enabled=enabled, aria_label=label, title=label, aria_pressed=str(pressed).lower()
    )


def _points(scene: Editor, seat: int, label: str) -> Markup:
    army, points = scene.rules.colors[seat].value, scene.setup.points[seat]
    return tag("input", name=army, value=points, inputmode="numeric", autocomplete="off", aria_label=label)


def _thrones(scene: Editor, seat: int, label: str) -> list[Markup]:
    def picture(owner: Color) -> Markup:
        return tag("svg", throne(owner), viewBox="0 0 100 100", class_="figurine", aria_hidden="true")

    return [
        _toggle(
            picture(owner),
            f"{label}: {name(owner)}",
            ToggleThrone(4 * seat + other),
            pressed=(seat, other) in scene.setup.marks.thrones,
        )
        for other, owner in enumerate(scene.rules.colors)
        if other != seat
    ]


def _returned(scene: Editor, seat: int, label: str) -> Markup:
    return _toggle(icon("done"), label, ToggleReturned(seat), pressed=seat in scene.setup.marks.returned)


def _out(scene: Editor, seat: int, label: str) -> Markup:
    """An army with no king is out, and only a king can change that."""
    retired, crowned = seat in scene.setup.marks.retired, seat * 8 + KING in scene.setup.cells
    return _toggle(
        icon("done"), label, ToggleOut(seat), pressed=retired or not crowned, enabled=crowned or retired
    )
