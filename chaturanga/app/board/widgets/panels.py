"""What a scene puts beside the board."""

from typing import NamedTuple

from chaturanga import PASS
from chaturanga.app.board.messages import PassTurn, TypeMove
from chaturanga.app.board.narration import warnings
from chaturanga.app.board.routes import ToggleChances
from chaturanga.app.board.state import State
from chaturanga.app.board.widgets.controls import button, form
from chaturanga.app.board.widgets.icons import icon
from chaturanga.app.board.widgets.moves import Rows
from chaturanga.app.board.widgets.names import sentences, shown
from chaturanga.i18n import _
from chaturanga.svg.markup import NOTHING, Child, Markup, classes, tag


class Panels(NamedTuple):
    title: str
    status: Markup = NOTHING
    tray: Markup = NOTHING
    notice: Markup = NOTHING
    tools: Markup = NOTHING
    details: Markup = NOTHING
    reading: Markup = NOTHING
    moves: Rows | None = None
    footer: Markup = NOTHING


def status_line(picture: Child, text: Child, *, over: bool = False) -> Markup:
    return tag("p", picture, tag("span", text), class_=classes("status", over=over))


def notice(state: State, otherwise: Child = None) -> Markup:
    dangers = sentences(warnings(state.scene.step.position, state.scene.guarded))
    text = Markup(" ".join(map(shown, state.notice.phrases))) or otherwise
    return tag(
        "p", dangers and tag("b", dangers + " "), text, class_=classes("notice", refusal=state.notice.refusal)
    )


def pass_button(state: State) -> Markup:
    line = state.scene.open_line
    offered = line and line.moves and PASS in line.game.legal_moves
    return button(_("Pass"), PassTurn(), class_="pass") if offered else NOTHING


def chances_button(state: State, class_: str = "tool") -> Markup:
    """Nothing, where there are none to be had."""
    label, pressed = [icon("chances"), tag("span", _("Chances"))], str(bool(state.analysing)).lower()
    return button(label, ToggleChances(), class_=class_, aria_pressed=pressed) if state.analysable else NOTHING


def move_field() -> Markup:
    label = _("Type a move")
    field = tag(
        "input",
        name="move",
        aria_label=label,
        placeholder=label,
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
        enterkeyhint="go",
    )
    return form(field, on=TypeMove, class_="typed")
