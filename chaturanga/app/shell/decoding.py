"""From the text in a button or a form back to the message that the view put there."""

from collections.abc import Mapping
from typing import Any, get_args, get_type_hints

from chaturanga.app.board import messages as board
from chaturanga.app.board import routes
from chaturanga.app.learn import update as learn
from chaturanga.app.play import messages as play
from chaturanga.app.review import messages as review
from chaturanga.app.saves import your_games
from chaturanga.app.setup import editor
from chaturanga.app.share import messages as share
from chaturanga.app.shell import menu
from chaturanga.app.study import game_list, open_game
from chaturanga.app.study import messages as study

_KINDS = {
    kind.dom_name(): kind
    for module in (
        board,
        routes,
        learn,
        play,
        review,
        your_games,
        editor,
        share,
        menu,
        game_list,
        open_game,
        study,
    )
    for kind in vars(module).values()
    if isinstance(kind, type) and issubclass(kind, board.Message)
}


def button_message(name: str, value: str | None) -> board.Message:
    """The value, if there is one, is the first field."""
    kind = _KINDS[name]
    return _filled(kind, {} if value is None else {next(iter(get_type_hints(kind))): value})


def form_message(name: str, form: board.Form) -> board.Message:
    """A field called `form` is given all of it, and any other the form's field of that name."""
    return _filled(_KINDS[name], {**form, "form": form})


def _filled(kind: type[board.Message], given: Mapping[str, Any]) -> board.Message:
    values = {}
    for name, wanted in get_type_hints(kind).items():
        if name in given:
            # Of an optional type, the first member reads the text.
            values[name] = given[name] if name == "form" else (get_args(wanted) or [wanted])[0](given[name])
    return kind(**values)
