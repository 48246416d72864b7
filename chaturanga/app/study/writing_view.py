"""The panels of a study that is being written."""

from chaturanga import PASS
from chaturanga.app.board.messages import PassTurn, Redo, Rotate, Undo
from chaturanga.app.board.routes import DialogName, Show
from chaturanga.app.board.state import State
from chaturanga.app.board.widgets.controls import button, form, icon_button, tool
from chaturanga.app.board.widgets.dice import die
from chaturanga.app.board.widgets.icons import icon
from chaturanga.app.board.widgets.names import emblem
from chaturanga.app.board.widgets.panels import Panels, chances_button, move_field, notice
from chaturanga.app.study import messages
from chaturanga.app.study.annotating import JUDGEMENTS
from chaturanga.app.study.glyphs import glyph_text
from chaturanga.app.study.study_dialogs import MODE_NAMES, study_title
from chaturanga.app.study.view import move_list, ways_on
from chaturanga.app.study.writing import Writing
from chaturanga.i18n import _
from chaturanga.rules.phrases import N_, excerpt
from chaturanga.svg.markup import Markup, join, tag

_PENS = {"green": N_("Green"), "red": N_("Red"), "yellow": N_("Yellow"), "blue": N_("Blue")}
_MEANINGS = (
    N_("A good move"),
    N_("A mistake"),
    N_("A brilliant move"),
    N_("A blunder"),
    N_("An interesting move"),
    N_("A doubtful move"),
)


def panels(state: State, scene: Writing) -> Panels:
    now = scene.now
    title = now.draft.tag("ChapterName") or _("Chapter {number}", number=now.chapter + 1)
    about = _(
        "{kind} · {number} of {count}",
        kind=_(MODE_NAMES[scene.mode]),
        number=now.chapter + 1,
        count=len(now.study.chapters),
    )
    label = [
        emblem(scene.rules, scene.step.position.turn),
        tag("span", tag("bdi", excerpt(title)), tag("small", about)),
        icon("edit"),
    ]
    return Panels(
        title=study_title(now.study),
        status=tag(
            "div",
            button(label, messages.OpenPanel(messages.Panel.CHAPTER), class_="item", title=_("This chapter")),
            tool("list", _("Chapters"), messages.OpenPanel(messages.Panel.CHAPTERS)),
            class_="status chapter-bar",
        ),
        tray=_tray(scene),
        notice=notice(state, _guidance(scene)),
        tools=join(
            tool("undo", _("Undo"), Undo(), enabled=bool(scene.past)),
            tool("redo", _("Redo"), Redo(), enabled=bool(scene.future)),
            button(
                [icon("draw"), tag("span", _("Draw"))],
                messages.PickPen("" if scene.pen else "green"),
                class_="tool",
                aria_pressed=str(bool(scene.pen)).lower(),
            ),
            tool("turn", _("Rotate"), Rotate()),
            tool("play", _("Try it"), messages.OpenPanel(messages.Panel.TRY)),
            tool("share", _("Publish"), Show(DialogName.PUBLISH)),
        ),
        details=join(_comment(scene), _judgements(scene)),
        moves=move_list(now.draft.places, scene.place),
        footer=join(move_field(), chances_button(state, "quiet")),
    )


def _guidance(scene: Writing) -> str:
    if scene.pen:
        return _("Tap two squares for an arrow, or one square twice to mark it.")
    return "" if scene.now.path else _("Move a piece to add a move or a variation. Every change is saved.")


def _tray(scene: Writing) -> Markup:
    if scene.pen:
        pens = (
            button(
                None,
                messages.PickPen(color),
                class_=f"pen {color}",
                aria_label=_(label),
                aria_pressed=str(color == scene.pen).lower(),
            )
            for color, label in _PENS.items()
        )
        return join(pens, button(_("Done"), messages.PickPen("")))
    position, line = scene.step.position, scene.line
    in_hand = position.dice and tag(
        "span",
        map(die, position.dice),
        class_="throw",
        role="img",
        aria_label=" ".join(map(str, position.dice)),
    )
    passing = PASS in line.game.legal_moves and button(_("Pass"), PassTurn(), class_="pass")
    return join(ways_on(scene.place), in_hand or None, passing, _faces(scene) if position.dice_due else None)


def _faces(scene: Writing) -> Markup:
    label = _("And the second die") if scene.face else _("Choose the throw")
    faces = (
        button(
            die(face),
            messages.PickFace(face),
            aria_label=str(face),
            aria_pressed=str(face == scene.face).lower(),
        )
        for face in scene.rules.die.faces
    )
    return tag(
        "div", tag("span", label, class_="aside"), faces, class_="face-picker", role="group", aria_label=label
    )


def _comment(scene: Writing) -> Markup:
    place = scene.place
    label = _("Comment on this move") if place.parent else _("Comment on the starting position")
    text = " ".join(filter(None, (place.before.text, place.after.text)))
    # With an id of its own, each move's box is a new one, and keeps nothing that was typed in the last.
    identity = f"comment-{scene.now.chapter}-{place.index}"
    box = tag(
        "textarea",
        text,
        name="comment",
        rows=2,
        dir="auto",
        aria_label=label,
        placeholder=label,
        class_="writing",
        id=identity,
    )
    return form(box, typing=messages.WriteComment)


def _judgements(scene: Writing) -> Markup:
    path, glyphs = scene.now.path, scene.place.node.glyphs if scene.place.node else []
    signs = (
        button(
            glyph_text([glyph]),
            messages.ToggleGlyph(glyph),
            enabled=bool(path),
            title=_(meaning),
            aria_label=_(meaning),
            aria_pressed=str(glyph in glyphs).lower(),
        )
        for glyph, meaning in zip(JUDGEMENTS, _MEANINGS, strict=True)
    )
    return tag(
        "div",
        signs,
        icon_button("promote", _("Promote this line"), messages.Promote(), enabled=any(path)),
        icon_button("delete", _("Delete from this move on"), messages.DeleteLine(), enabled=bool(path)),
        class_="judgements",
    )
