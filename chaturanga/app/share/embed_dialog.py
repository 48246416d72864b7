"""The dialog “Embed”."""

from __future__ import annotations

from dataclasses import replace

from chaturanga.app.board.effects import Effect, Publication, Publish, Published
from chaturanga.app.board.messages import EditDialog, Form
from chaturanga.app.board.state import Dialog, Sheet, State
from chaturanga.app.board.widgets.controls import aside, form, group, progress, radio
from chaturanga.app.share import embedding
from chaturanga.app.share.messages import Format, Made
from chaturanga.app.share.picture_dialog import annotation_fields, fault, text_field
from chaturanga.app.share.share_dialog import copyable
from chaturanga.app.share.site import remembered_site, site_field
from chaturanga.i18n import _
from chaturanga.svg.markup import Child, Markup, classes, join, tag


class Embed(Dialog):
    mode: str
    site: str
    wanted: Publication = Publication.RECORDING
    caption: str = ""
    arrows: str = ""
    marks: str = ""
    helping: bool = True  # with undo and hints
    made: Published | float = 0.0
    copied: Format | None = None

    @staticmethod
    def suiting(state: State) -> Embed:
        return Embed(embedding.modes(state.scene)[0], remembered_site(state))

    def edited(self, form: Form) -> Embed:
        helping = form["help"] == "on" if "help" in form else self.helping
        texts = form["caption"], form["arrows"], form["marks"]
        edited = Embed(form["mode"], form.get("site", self.site), Publication(form["form"]), *texts, helping)
        # The same form is read again before Copy, and must not throw away what was made.
        return self if replace(self, made=0.0, copied=None) == edited else edited

    def _forms(self, state: State) -> list[Publication]:
        recordable = state.scene.recordable() if self.mode == "lesson" else self.mode != "play"
        return [
            *[Publication.RECORDING] * recordable,
            Publication.ELEMENT,
            Publication.FRAME,
            Publication.PICTURE,
        ]

    def form(self, state: State) -> Publication:
        return self.wanted if self.wanted in self._forms(state) else Publication.ELEMENT

    def names(self, state: State) -> dict[str, str]:
        names = embedding.names_of(state, self.mode) | {"lang": state.language}
        for name, text in (("arrows", self.arrows), ("marks", self.marks)):
            names[name] = f"{names.get(name, '')} {text}".strip()
        names["caption"] = " ".join(self.caption.split()) or names.get("caption", "")
        if not self.helping:
            names |= {"undo": "off", "hints": "off"}
        return {name: value for name, value in names.items() if value}

    def requests(self, state: State) -> list[Effect]:
        return [Publish(self.form(state), self.names(state), self.site, Made)]

    def sheet(self, state: State) -> Sheet:
        columns = tag("div", self._settings(state)), tag("div", self._result(state))
        return _("Embed"), form(columns, change=EditDialog, class_="columns")

    def _settings(self, state: State) -> Child:
        modes, chosen = embedding.modes(state.scene), self.form(state)
        titles = {
            "diagram": _("A diagram"),
            "play": _("A board to play on"),
            "game": _("The whole game"),
            "puzzle": _("A puzzle"),
            "lesson": _("This lesson or page"),
        }
        step_back = _("For a puzzle, step back to its position first. The moves after it become the solution.")
        play_it = _(
            "A short forced win is a puzzle as it stands. For any other, play its solution from here,"
            " step back to the start, and embed that."
        )
        helping = "on" if self.helping else "off"
        switch = radio("help", "on", helping, _("On")), radio("help", "off", helping, _("Off"))
        forms = (radio("form", each.value, chosen.value, *self._about(each)) for each in self._forms(state))
        return [
            group(_("Show"), (radio("mode", mode, self.mode, titles[mode]) for mode in modes), class_="row"),
            "game" in modes and "puzzle" not in modes and aside(step_back),
            state.scene.kind == "editor" and aside(play_it),
            group(_("Form"), forms),
            chosen in (Publication.ELEMENT, Publication.FRAME) and site_field(self.site),
            text_field("caption", _("Caption"), self.caption),
            annotation_fields(self.arrows, self.marks),
            self.mode not in ("diagram", "game") and group(_("Undo and hints"), switch, class_="row"),
        ]

    def _about(self, each: Publication) -> tuple[str, str]:
        """Its name, and what it weighs and needs."""
        weight = _("about 25 KB") if self.mode == "diagram" else _("about 5 MB")
        return {
            Publication.RECORDING: (
                _("Recording"),
                _("15 to 30 KB for a reader, all in the code. Needs scripts, but no site."),
            ),
            Publication.ELEMENT: (
                _("Element"),
                _("Fetches {weight}. Needs scripts, and this site.", weight=weight),
            ),
            Publication.FRAME: (
                _("Frame"),
                _("Fetches {weight} from this site. For pages that strip scripts.", weight=weight),
            ),
            Publication.PICTURE: (_("Plain picture"), _("About 4 KB. Needs nothing, but does not move.")),
        }[each]

    def _result(self, state: State) -> Markup:
        made = self.made if isinstance(self.made, Published) else None
        if made and made.fault:
            return fault(made.fault)
        code = str(made.data) if made else ""
        field = copyable(Format.CODE, _("Code to paste into your page"), code, self.copied, rows=4)
        # The field keeps its room while the code is being made, so that the preview stays where it is.
        waiting = not isinstance(self.made, Published) and progress(self.made)
        return join(tag("div", field, waiting, class_=classes("code", making=not made)), self._preview(state))

    def _preview(self, state: State) -> Markup:
        # The page's policy lets no pasted script run, and the element shows the same screens.
        names = self.names(state)
        return tag("figure", tag("chaturanga-board", **names), class_="preview", id="preview")
