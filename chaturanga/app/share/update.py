"""What each message does in the dialogs that take a game out."""

from dataclasses import replace

from chaturanga.app.board.effects import Announce, Copy, Download, DownloadPicture, Published
from chaturanga.app.board.state import Result, State, with_dialog
from chaturanga.app.share.embed_dialog import Embed
from chaturanga.app.share.messages import (
    Copied,
    CopyAs,
    DownloadAs,
    DrawOn,
    Format,
    Made,
    PublishAs,
    ShareMessage,
)
from chaturanga.app.share.picture_dialog import Picture
from chaturanga.app.share.publish_dialog import Publishing
from chaturanga.app.share.share_dialog import Share, text_of
from chaturanga.app.share.site import remembering
from chaturanga.rules.phrases import Phrase

_PNG_SIZE = 1736  # two pixels for each unit of the drawing


def update(state: State, message: ShareMessage) -> Result:
    name = state.scene.rules.name
    match message, state.dialog:
        case CopyAs(kind), Share():
            return state, [Copy(text_of(state, kind), Copied(kind), Copied(None))]
        case CopyAs(kind), Embed(made=Published(str(code))):
            return state, [Copy(code, Copied(kind), Copied(None))]
        case PublishAs(publication), Publishing() as dialog:
            return with_dialog(state, replace(dialog, making=publication, made=0.0)), [
                dialog.request(state, publication)
            ]
        case Made(made), Embed() | Publishing() as dialog:
            state = with_dialog(state, replace(dialog, made=made))
            if not isinstance(made, Published) or made.fault:
                return state, []
            state, effects = remembering(state, dialog.site)
            return state, [
                *effects,
                *([dialog.download(state, made.data)] if isinstance(dialog, Publishing) else []),
            ]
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
