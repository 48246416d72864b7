"""Puts the player together from a checkout. Never sent to the browser."""

from collections.abc import Callable
from pathlib import Path

from chaturanga.app.board.widgets.grid import Grid
from chaturanga.app.shell import page
from chaturanga.publish.styles import style_sheet
from chaturanga.svg.markup import tag

_PACKAGE = Path(__file__).parent.parent
_SCRIPTS = (
    "web/scripts/slips.js",
    "publish/scripts/screen.js",
    "publish/scripts/handling.js",
    "publish/scripts/playing.js",
    "publish/scripts/player.js",
)
_STYLES = ("element", "base", "board", "panels", "reading", "shell", "recording")
# Of the loader, matches, the editor and the rule pages. A test checks that no recording has one.
UNUSED_CLASSES = """
    space picture live message legend framed preview starting overdue quiet item button
    told other deeds goal struck
    armies army who spoils score turns turn number to-move of-green of-yellow of-black of-red note
    palette fields labelled actions invitation topic gait illustration mark faces comparison differing
    tiles tick chapter thumbnail
"""


def player_script(pack: Callable[[object], str]) -> str:
    """One classic script, since modules do not load from a disk. It has no blank line, for Markdown's sake."""
    source = "\n".join((_PACKAGE / name).read_text("utf-8") for name in _SCRIPTS)
    lines = (line.strip().removeprefix("export ") for line in source.splitlines())
    code = "\n".join(line for line in lines if line and not line.startswith(("//", "import ")))
    skeleton = page.skeleton({"grid": Grid({"role": "grid"}, [tag("div")] * 64)}, {})
    shared = pack([style_sheet(_PACKAGE.parent, _STYLES, UNUSED_CLASSES.split()), skeleton])
    return f"(()=>{{\n{code.replace('$SHARED', shared)}\n}})()"
