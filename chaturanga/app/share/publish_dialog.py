"""The dialog “Publish”: the open file, or else what is on the board, as something to hand out."""

from __future__ import annotations

from dataclasses import replace

from chaturanga.app.board.effects import Download, Publication, Publish, Published
from chaturanga.app.board.messages import EditDialog, Form
from chaturanga.app.board.state import Dialog, Sheet, State
from chaturanga.app.board.studies import file_name
from chaturanga.app.board.widgets.controls import button, form, progress
from chaturanga.app.board.widgets.icons import icon
from chaturanga.app.share import embedding
from chaturanga.app.share.messages import Made, PublishAs
from chaturanga.app.share.picture_dialog import fault
from chaturanga.app.share.site import site_field
from chaturanga.i18n import _, say
from chaturanga.rules.phrases import N_, Counted
from chaturanga.svg.markup import Child, tag

# For each: the end of its file's name, its media type, its title and what it is for.
_OFFERS = {
    Publication.PAGE: (
        ".html",
        "text/html",
        N_("One page"),
        N_("Works from a memory stick or any site, and ends with the pupil’s results."),
    ),
    Publication.HANDOUT: (
        "-worksheet.html",
        "text/html",
        N_("A worksheet"),
        N_("To print with little ink. The answers are on a page of their own."),
    ),
    Publication.COURSE: (
        "-scorm.zip",
        "application/zip",
        N_("A course package"),
        N_("SCORM 1.2, for Moodle and the like. It tells the teacher who solved what."),
    ),
    Publication.CUTOUTS: (
        "-cut-outs.html",
        "text/html",
        N_("A board and pieces to cut out"),
        N_("With the rules of the game on the board, for a room with no screens."),
    ),
}


class Publishing(Dialog):
    site: str
    making: Publication | None = None
    made: Published | float | None = None

    def edited(self, form: Form) -> Publishing:
        return replace(self, site=form.get("site", self.site))

    def request(self, state: State, publication: Publication) -> Publish:
        if publication is Publication.CUTOUTS:
            return Publish(publication, {"rules": str(state.scene.rules)}, self.site, Made)
        modes = embedding.modes(state.scene)
        source = state.file or embedding.names_of(state, "game" if "game" in modes else modes[0])
        return Publish(publication, source, self.site, Made)

    def download(self, state: State, data: str | bytes) -> Download:
        assert self.making
        title = file.sources[0].tag("StudyName") if (file := state.file) else state.scene.lesson_id
        if self.making is Publication.CUTOUTS:
            title = state.scene.rules.name
        ending, media_type = _OFFERS[self.making][:2]
        return Download(file_name(title) + ending, media_type, data)

    def sheet(self, state: State) -> Sheet:
        file = state.file
        count = len(file.sources) if file else 1
        about = Counted(
            "The open file, with its {count} chapter.", "The open file, with its {count} chapters.", count
        )
        offers = (
            tag(
                "li",
                button(
                    [icon("download"), tag("span", _(title), tag("small", _(line)))],
                    PublishAs(each),
                    class_="item",
                ),
            )
            for each, (_ending, _type, title, line) in _OFFERS.items()
        )
        return _("Publish"), form(
            tag("p", say(about) if file else _("What is on the board.")),
            tag("ul", offers, class_="items"),
            tag("div", self._report(), role="status"),
            tag("details", tag("summary", _("Boards to play on need a site")), site_field(self.site)),
            change=EditDialog,
        )

    def _report(self) -> Child:
        if not isinstance(self.made, Published):
            return None if self.made is None else progress(self.made)
        if self.made.fault:
            return fault(self.made.fault)
        return [
            tag("p", _("It is in your downloads.")),
            (tag("p", say(note), class_="aside note") for note in self.made.notes),
        ]
