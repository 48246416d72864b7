"""The panels for setting up a position."""

from chaturanga import Piece, Role
from chaturanga.app.board.messages import Message, Redo, Rotate, Undo
from chaturanga.app.board.narration import piece_name
from chaturanga.app.board.routes import DialogName, Show
from chaturanga.app.board.state import State
from chaturanga.app.board.widgets.controls import button, form, labelled, select, tool
from chaturanga.app.board.widgets.icons import icon
from chaturanga.app.board.widgets.names import figurine, name, sentences
from chaturanga.app.board.widgets.panels import Panels
from chaturanga.app.board.widgets.rules_form import game_field, option_fields
from chaturanga.app.setup.editor import Clear, Configure, Editor, PickBrush, ReadFen, ResetArmies
from chaturanga.app.setup.tallies import tallies
from chaturanga.engine.codes import cell_of
from chaturanga.i18n import _, say
from chaturanga.svg.markup import Child, Markup, classes, join, tag


def panels(state: State, scene: Editor) -> Panels:
    trouble = scene.trouble
    said = sentences(state.notice.phrases) or _(
        "Choose a piece, then tap squares. Drag a piece off the board to remove it."
    )
    return Panels(
        title=_("Set up a position"),
        tray=_palette(scene),
        notice=tag(
            "p",
            tag("b", sentences(trouble) + " ") if trouble else None,
            said,
            class_=classes("notice", refusal=state.notice.refusal),
        ),
        tools=join(
            tool("undo", _("Undo"), Undo(), enabled=bool(scene.past)),
            tool("redo", _("Redo"), Redo(), enabled=bool(scene.future)),
            tool("play", _("Play from here"), Show(DialogName.PLAY_ON), enabled=not trouble),
            tool("write", _("Add to a study"), Show(DialogName.STUDY_THIS)),
            tool("turn", _("Rotate"), Rotate()),
            tool("share", _("Export"), Show(DialogName.SHARE)),
        ),
        details=_settings(scene),
    )


def _brush(content: Child, label: str, on: Message, chosen: bool) -> Markup:
    return button(content, on, aria_label=label, title=label, aria_pressed=str(chosen).lower())


def _palette(scene: Editor) -> Markup:
    def piece_brush(piece: Piece) -> Markup:
        cell, picture = cell_of(scene.rules, piece), figurine(scene.rules, piece)
        return _brush(picture, say(piece_name(scene.rules, piece)), PickBrush(cell), scene.brush == cell)

    hand = _brush(icon("move"), _("Move pieces"), PickBrush(), scene.brush is None)
    eraser = _brush(icon("close"), _("Remove pieces"), PickBrush(0), scene.brush == 0)
    rows = zip(scene.rules.colors, [hand, eraser, tag("span"), tag("span")], strict=False)
    roles = scene.rules.roles
    gaps = [tag("span")] * (len(Role) - len(roles))
    return tag(
        "div",
        ([*(piece_brush(Piece(color, role)) for role in roles), gaps, last] for color, last in rows),
        class_="palette",
    )


def _settings(scene: Editor) -> Markup:
    rules, position = scene.rules, scene.step.position
    return join(
        tag(
            "div",
            button(_("Start position"), ResetArmies()),
            button(_("Clear"), Clear()),
            class_="fields wholesale",
        ),
        form(
            game_field(rules),
            labelled(
                _("To move"), select("turn", position.turn.value, [(c.value, name(c)) for c in rules.colors])
            ),
            option_fields(rules),
            change=Configure,
            class_="fields",
        ),
        tallies(scene),
        form(
            labelled("FEN", tag("input", name="fen", value=position.fen(), spellcheck="false")),
            on=ReadFen,
            change=ReadFen,
        ),
    )
