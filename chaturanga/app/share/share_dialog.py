"""The dialog “Share”."""

from chaturanga import ChaturangaError, pgn
from chaturanga.app.board.links import link_to
from chaturanga.app.board.routes import DialogName, Show
from chaturanga.app.board.state import Dialog, Sheet, State
from chaturanga.app.board.widgets.controls import aside, button, form, icon_button, labelled
from chaturanga.app.board.widgets.icons import icon
from chaturanga.app.share.messages import CopyAs, DownloadAs, Format
from chaturanga.i18n import _, say
from chaturanga.svg.markup import Child, Markup, tag


def text_of(state: State, kind: Format) -> str:
    scene = state.scene
    if kind in (Format.LINK, Format.SHOWING):
        shown = kind is Format.SHOWING
        fields = {"mode": "game", "pgn": pgn.dumps(scene.as_record())} if shown else scene.link_fields()
        return link_to(state.page, fields)
    return pgn.dumps(scene.as_record()) if kind is Format.PGN else scene.step.position.fen()


def copyable(kind: Format, label: str, text: str, copied: Format | None, *extra: Child, rows: int) -> Markup:
    # str() makes markup plain text again, which is what the box must show.
    box = tag("textarea", str(text), name=kind.value, rows=rows, readonly=True)
    action = button(_("Copied") if copied is kind else _("Copy"), CopyAs(kind))
    return tag("section", labelled(label, box), tag("span", action, extra), class_="copyable")


class Share(Dialog):
    copied: Format | None = None

    def sheet(self, state: State) -> Sheet:
        about, ready = state.scene.about_link()
        pasted = _("From this file, a link opens only by pasting it under “Open a game”.")
        return _("Share"), form(
            ready and copyable(Format.LINK, _("Link"), text_of(state, Format.LINK), self.copied, rows=2),
            aside(say(about), not state.home and f" {pasted}"),
            state.scene.kind == "play" and self._showing(state),
            self._file(state, Format.PGN, _("The game, as PGN"), 4),
            self._file(state, Format.FEN, _("The position, as FEN"), 2),
            tag(
                "div",
                button([icon("picture"), _("Picture")], Show(DialogName.PICTURE)),
                button([icon("embed"), _("Embed")], Show(DialogName.EMBED)),
                button([icon("learn"), _("Publish")], Show(DialogName.PUBLISH)),
                class_="actions",
            ),
        )

    def _showing(self, state: State) -> Markup:
        text = text_of(state, Format.SHOWING)
        return copyable(Format.SHOWING, _("A link that only shows the game"), text, self.copied, rows=2)

    def _file(self, state: State, kind: Format, label: str, rows: int) -> Child:
        try:
            text = text_of(state, kind)
        except ChaturangaError:
            return None  # a position that is still being set up is no game yet
        save = icon_button("download", _("Download {format}", format=kind.name), DownloadAs(kind))
        return copyable(kind, label, text, self.copied, save, rows=rows)
