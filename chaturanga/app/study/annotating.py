"""What each message does to the chapter on the board."""

from dataclasses import replace
from functools import partial

from chaturanga import Action, Throw
from chaturanga.app.board import handling
from chaturanga.app.board.effects import Focus
from chaturanga.app.board.messages import Drop, Lift, Message, Press, Redo, Rotate, ThrowDice, TypeMove, Undo
from chaturanga.app.board.narration import narrate, sound_of
from chaturanga.app.board.state import Result, State, with_notice
from chaturanga.app.study import messages
from chaturanga.app.study.draft import Draft, Path, path_to
from chaturanga.app.study.replay import place_after
from chaturanga.app.study.writing import Writing
from chaturanga.game.game import named_action
from chaturanga.pgn.comments import Shape, with_shapes, with_text
from chaturanga.rules.phrases import Phrase
from chaturanga.rules.vocabulary import SQUARE_NAMES

JUDGEMENTS = (1, 2, 3, 4, 5, 6)  # !, ?, !!, ??, !? and ?!: a move has at most one


def update(state: State, scene: Writing, message: Message) -> Result:
    now, draft, path = scene.now, scene.now.draft, scene.now.path
    match message:
        case Undo() if scene.past:
            return with_notice(with_writing(state, scene.undone()), Phrase("Taken back.")), []
        case Redo() if scene.future:
            return with_notice(with_writing(state, scene.redone()), Phrase("Done again.")), []
        case messages.WriteComment(text):
            changed = draft.with_comments(path, lambda old: with_text(old, text))
            return replace(state, scene=scene.changed(now.with_draft(changed), (now.chapter, path))), []
        case messages.ToggleGlyph(glyph) if path:
            branch = draft.along(path)[-1]
            glyphs = (glyph,) * (glyph not in branch.glyphs) + tuple(
                each for each in branch.glyphs if each not in JUDGEMENTS
            )
            return _changed(state, scene, draft.with_branch(path, replace(branch, glyphs=glyphs))), []
        case messages.Promote() if any(path):
            return with_notice(
                _changed(state, scene, *draft.promoted(path)), Phrase("The line is moved up.")
            ), []
        case messages.DeleteLine() if path:
            state = _changed(state, scene, draft.without(path), path[:-1])
            return with_notice(state, Phrase("The line is deleted. Undo brings it back.")), []
        case messages.PickPen(color):
            return with_notice(replace(state, scene=replace(scene, pen=color), selected=None)), []
        case messages.PickFace(face) if scene.step.position.dice_due == 2 and not scene.face:
            return replace(state, scene=replace(scene, face=face)), []
        case messages.PickFace(face):
            return act(scene, state, Throw((scene.face, face) if scene.face else (face,)))
        case Press(square) if scene.pen:
            state = replace(state, cursor=square)
            return replace(state, selected=square) if state.selected is None else _drawn(
                state, scene, state.selected, square
            ), []
        case Lift() if scene.pen:
            return state, []
        case Drop(origin, int(target)) if scene.pen:
            return _drawn(state, scene, origin, target), []
        case TypeMove(text) if scene.step.position.dice_due and scene.open_line and text.strip():
            # An author chooses the dice.
            state, effects = act(scene, state, named_action(scene.line.game, text.strip().rstrip(":") + ":"))
            return state, [*effects, Focus("[name=move]", clear=True)]
        case ThrowDice() | TypeMove() if scene.step.position.dice_due:
            example = "35"[-scene.step.position.dice_due :]
            return with_notice(
                state, Phrase("Choose the throw, or type it, as in {example}.", example=example)
            ), []
        case Rotate():
            state = handling.update(state, message)[0]
            return _changed(state, scene, draft.with_tags(Orientation=state.bottom.value)), []
    if place := place_after(message, draft.places, scene.place):
        return _arrived(state, scene, scene.changed(now._replace(path=path_to(place))))
    return handling.update(state, message, partial(act, scene))


def with_writing(state: State, scene: Writing) -> State:
    """The dialog stays open, and the board turns as the chapter says."""
    return with_notice(replace(state, scene=scene, bottom=scene.bottom, sliding=False, dialog_error=None))


def act(scene: Writing, state: State, action: Action) -> Result:
    return _arrived(
        state, scene, scene.changed(scene.now.with_draft(*scene.now.draft.played(scene.now.path, action)))
    )


def _arrived(state: State, before: Writing, scene: Writing) -> Result:
    sliding = bool(scene.now.path) and scene.now.path[:-1] == before.now.path
    return with_notice(replace(state, scene=scene, sliding=sliding), *narrate(scene.step)), sound_of(
        scene.step
    ) * sliding


def _changed(state: State, scene: Writing, draft: Draft, path: Path | None = None) -> State:
    return replace(state, scene=scene.changed(scene.now.with_draft(draft, path)), sliding=False)


def _drawn(state: State, scene: Writing, origin: int, target: int) -> State:
    """Drawn again in the same colour, a shape goes."""
    shape = Shape(scene.pen, origin, target)
    shapes = [each for each in scene.shapes if each[1:] != shape[1:]] + [shape] * (shape not in scene.shapes)
    state = _changed(
        state, scene, scene.now.draft.with_comments(scene.now.path, lambda old: with_shapes(old, shapes))
    )
    if shape not in shapes:
        said = Phrase("Rubbed out.")
    elif origin == target:
        said = Phrase("A ring on {square}.", square=SQUARE_NAMES[origin])
    else:
        said = Phrase(
            "An arrow from {origin} to {target}.", origin=SQUARE_NAMES[origin], target=SQUARE_NAMES[target]
        )
    return with_notice(replace(state, selected=None), said)
