"""The dialog “Picture”."""

from __future__ import annotations

from dataclasses import replace

from chaturanga import Move, svg
from chaturanga.app.board.messages import EditDialog, Form
from chaturanga.app.board.state import Dialog, Sheet, State
from chaturanga.app.board.widgets.controls import aside, button, form, labelled
from chaturanga.app.board.widgets.names import illustration
from chaturanga.app.share.messages import DownloadAs, DrawOn, Format
from chaturanga.i18n import _, say
from chaturanga.rules.errors import ChaturangaError, phrase_of
from chaturanga.rules.phrases import Phrase
from chaturanga.rules.vocabulary import SQUARE_NAMES
from chaturanga.svg.annotations import read_arrows, read_marks
from chaturanga.svg.geometry import rows
from chaturanga.svg.markup import Markup, join, tag


def text_field(name: str, label: str, value: str, example: str | None = None) -> Markup:
    return labelled(label, tag("input", name=name, value=value, placeholder=example, autocomplete="off"))


def annotation_fields(arrows: str, marks: str) -> Markup:
    fields = (
        text_field("arrows", _("Arrows"), arrows, "g1f3"),
        text_field("marks", _("Marked squares"), marks, "d4"),
    )
    return tag("section", fields, class_="fields")


def fault(cause: Phrase) -> Markup:
    return tag("p", say(cause), class_="notice refusal", role="alert")


class Picture(Dialog):
    arrows: str = ""  # as typed, so perhaps not yet readable
    marks: str = ""
    title: str = ""
    origin: int | None = None  # the first of two taps

    def edited(self, form: Form) -> Picture:
        return Picture(form["arrows"], form["marks"], form["title"], self.origin)

    def tapped(self, square: int) -> Picture:
        """Two taps on one square mark it, and on two they make an arrow. Again takes it away."""
        if self.origin is None:
            return replace(self, origin=square)
        if self.origin == square:
            return replace(self, origin=None, marks=_toggled(self.marks, SQUARE_NAMES[square]))
        return replace(self, origin=None, arrows=_toggled(self.arrows, Move(self.origin, square).uci()))

    def svg(self, state: State) -> str:
        position = state.scene.step.position
        return svg.board(
            position, orientation=state.bottom, arrows=self.arrows, marks=self.marks, title=self.title
        )

    def sheet(self, state: State) -> Sheet:
        saves = (
            button(_("Download {format}", format=kind.name), DownloadAs(kind), class_="primary")
            for kind in (Format.SVG, Format.PNG)
        )
        return _("Picture"), form(
            self._preview(state),
            aside(_("Tap two squares for an arrow, or one square twice to mark it.")),
            annotation_fields(self.arrows, self.marks),
            text_field("title", _("Description, for screen readers"), self.title),
            tag("div", saves, class_="actions"),
            change=EditDialog,
        )

    def _preview(self, state: State) -> Markup:
        position, trouble = state.scene.step.position, None
        try:
            arrows, marks = read_arrows(self.arrows), read_marks(self.marks)
        except ChaturangaError as error:
            arrows, marks, trouble = (), (), fault(phrase_of(error))
        picture = illustration(position, state.bottom, arrows, marks)
        squares = (self._square(square) for row in rows(state.bottom) for square in row)
        return join(tag("figure", picture, tag("span", squares), class_="canvas"), trouble)

    def _square(self, square: int) -> Markup:
        # The two text fields do the same by keyboard.
        pressed = str(self.origin == square).lower()
        return button(None, DrawOn(square), tabindex=-1, aria_label=SQUARE_NAMES[square], aria_pressed=pressed)


def _toggled(text: str, word: str) -> str:
    words = text.split()
    return " ".join([each for each in words if each != word] if word in words else [*words, word])
