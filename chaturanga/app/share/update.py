"""What each message does in the dialogs that take a game out."""

from dataclasses import replace

from chaturanga.app.board.effects import Announce, Copy, Download, DownloadPicture
from chaturanga.app.board.state import Result, State, with_dialog
from chaturanga.app.share.embed_dialog import Embed
from chaturanga.app.share.messages import Copied, CopyAs, DownloadAs, DrawOn, Format, ShareMessage
from chaturanga.app.share.picture_dialog import Picture
from chaturanga.app.share.share_dialog import Share, text_of
from chaturanga.rules.phrases import Phrase

_PNG_SIZE = 1736  # two pixels for each unit of the drawing


def update(state: State, message: ShareMessage) -> Result:
    name = state.scene.rules.name
    match message, state.dialog:
        case CopyAs(kind), Share() | Embed() as dialog:
            text = dialog.code(state) if isinstance(dialog, Embed) else text_of(state, kind)
            return state, [Copy(text, Copied(kind), Copied(None))]
        case Copied(None), Share() | Embed() as dialog:
            error = Phrase("The browser would not let the page copy. Select the text and copy it yourself.")
            return with_dialog(state, dialog, error), []
        case Copied(copied), Share() | Embed() as dialog:
            return with_dialog(state, replace(dialog, copied=copied)), [Announce((Phrase("Copied"),))]
        case DownloadAs(Format.PNG), Picture() as picture:
            return state, [DownloadPicture(f"{name}.png", picture.svg(state), _PNG_SIZE)]
        case DownloadAs(Format.SVG), Picture() as picture:
            return state, [Download(f"{name}.svg", "image/svg+xml", picture.svg(state))]
        case DownloadAs(kind), Share():
            return state, [
                Download(f"{name}.{kind.value}", f"application/x-chess-{kind.value}", text_of(state, kind))
            ]
        case DrawOn(square), Picture() as picture:
            return with_dialog(state, picture.tapped(square)), []
    return state, []
