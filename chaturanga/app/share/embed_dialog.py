"""The dialog “Embed”."""

from __future__ import annotations

from chaturanga import ChaturangaError, svg
from chaturanga.app.board.messages import EditDialog, Form
from chaturanga.app.board.state import Dialog, Sheet, State
from chaturanga.app.board.widgets.controls import aside, form, group, radio
from chaturanga.app.share import embedding
from chaturanga.app.share.messages import Format
from chaturanga.app.share.picture_dialog import annotation_fields, fault, text_field
from chaturanga.app.share.share_dialog import copyable
from chaturanga.i18n import _, speaking
from chaturanga.svg.markup import Child, Markup, join, tag


class Embed(Dialog):
    mode: str
    site: str
    kind: str = "element"  # or "iframe", or "svg"
    caption: str = ""
    arrows: str = ""
    marks: str = ""
    helping: bool = True  # with undo and hints
    copied: Format | None = None

    @staticmethod
    def suiting(state: State) -> Embed:
        return Embed(embedding.modes(state.scene)[0], state.home or "https://example.org/chaturanga/")

    def edited(self, form: Form) -> Embed:
        helping = form["help"] == "on" if "help" in form else self.helping
        texts = form["mode"], form["site"], form["form"], form["caption"], form["arrows"], form["marks"]
        return Embed(*texts, helping)

    def names(self, state: State) -> tuple[dict[str, str], str]:
        """The names of the page contract, and the picture that stands in until the board is live."""
        names, position = embedding.content(state.scene, self.mode)
        if state.bottom is not position.rules.colors[0] or self.mode == "play":
            names["orientation"] = state.bottom.value
        if not self.helping:
            names |= {"undo": "off", "hints": "off"}
        caption, arrows, marks = self.caption.strip(), self.arrows.strip(), self.marks.strip()
        picture = svg.board(position, orientation=state.bottom, arrows=arrows, marks=marks, title=caption)
        extras = {"caption": caption, "arrows": arrows, "marks": marks, "lang": state.language}
        return names | {name: value for name, value in extras.items() if value}, picture

    def code(self, state: State) -> str:
        with speaking(state.language):
            return embedding.code(*self.names(state), self.kind, self.site, _("Chaturanga"))

    def sheet(self, state: State) -> Sheet:
        columns = tag("div", self._settings(state)), tag("div", self._result(state))
        return _("Embed"), form(columns, change=EditDialog, class_="columns")

    def _settings(self, state: State) -> Child:
        modes = embedding.modes(state.scene)
        titles = {
            "diagram": _("A diagram"),
            "play": _("A board to play on"),
            "game": _("The whole game"),
            "puzzle": _("A puzzle"),
            "lesson": _("This lesson or page"),
        }
        kinds = {
            "element": (_("Element"), _("Best, where your pages may load a script.")),
            "iframe": (_("Frame"), _("For publishing systems that strip scripts.")),
            "svg": (_("Plain picture"), _("Needs no script and no site, but does not move.")),
        }
        step_back = _("For a puzzle, step back to its position first. The moves after it become the solution.")
        play_it = _(
            "A short forced win is a puzzle as it stands. For any other, play its solution from here,"
            " step back to the start, and embed that."
        )
        chosen = "on" if self.helping else "off"
        switch = radio("help", "on", chosen, _("On")), radio("help", "off", chosen, _("Off"))
        local = self.site.startswith(("http://127.0.0.1", "http://localhost"))
        return [
            group(_("Show"), (radio("mode", mode, self.mode, titles[mode]) for mode in modes), class_="row"),
            "game" in modes and "puzzle" not in modes and aside(step_back),
            state.scene.kind == "editor" and aside(play_it),
            text_field("caption", _("Caption"), self.caption),
            annotation_fields(self.arrows, self.marks),
            self.mode not in ("diagram", "game") and group(_("Undo and hints"), switch, class_="row"),
            group(_("Form"), (radio("form", key, self.kind, *texts) for key, texts in kinds.items())),
            text_field("site", _("Where your readers can reach this site"), self.site),
            local and tag("p", _("That address works only on this computer."), class_="aside note"),
        ]

    def _result(self, state: State) -> Markup:
        try:
            names, picture = self.names(state)
        except ChaturangaError as error:
            return fault(error)
        text = embedding.code(names, picture, self.kind, self.site, _("Chaturanga"))
        preview = Markup(picture) if self.kind == "svg" else tag("chaturanga-board", **names)
        return join(
            copyable(Format.CODE, _("Code to paste into your page"), text, self.copied, rows=4),
            tag("figure", preview, class_="preview"),
        )
