"""Records the first turn of a first visit, in each language, for `web/scripts/first-turn.js` to play."""

import json
import zlib
from collections.abc import Hashable
from dataclasses import replace

from chaturanga.app.board import messages
from chaturanga.app.board.scene import Scene
from chaturanga.app.shell.first_turn import first_game
from chaturanga.i18n import LANGUAGES, _, speaking
from chaturanga.publish.recorder import Recorder
from chaturanga.publish.work import finish
from chaturanga.site.runtime import Files

# Any other button would multiply the screens, so it waits for Python.
_ANSWERED = (messages.ThrowDice, messages.PassTurn, messages.TypeMove)
# These mean the position on the board, so they stop waiting when the reader plays on.
_FLEETING = (messages.Undo, messages.Redo, messages.Hint, messages.Go, messages.GoTo)


class _FirstTurn(Recorder):
    def identity(self, scene: Scene) -> Hashable:
        return scene.step.number, scene.step.trail, scene.step.action

    def wanted(self, message: messages.Message) -> bool:
        return isinstance(message, _ANSWERED)


def recording(language: str) -> dict[str, object]:
    with speaking(language):
        recorder = _FirstTurn(replace(first_game("").state, language=language), whole_page=True)
        return finish(recorder.run()) | {
            "over": [name for name, app in recorder.situations().items() if not app.state.scene.open_line],
            "fleeting": [kind.dom_name() for kind in _FLEETING],
            "title": _("Chaturanga"),
            "texts": {
                "loading": _("Play on while the rest of the game arrives…"),
                "starting": _("Almost ready…"),
                "over": _("The computer is on its way…"),
                "waiting": _("That will follow as soon as the game has loaded…"),
            },
        }


def recordings() -> Files:
    """Compressed here, since not every host would do it."""
    texts = {code: json.dumps(recording(code), ensure_ascii=False, separators=(",", ":")) for code in LANGUAGES}
    return {f"first-turn-{code}.bin": zlib.compress(text.encode(), 9) for code, text in texts.items()}
