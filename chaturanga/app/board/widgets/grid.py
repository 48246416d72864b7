"""The board: a grid of named squares over the drawing. It is told the moves, and judges nothing."""

from functools import cache, lru_cache
from typing import NamedTuple

from chaturanga import Move, Ruleset
from chaturanga.app.board.line import Step
from chaturanga.app.board.narration import endangered, piece_name, throne_winners
from chaturanga.app.board.state import State
from chaturanga.engine.moves import exposes_king
from chaturanga.game.armies import greyed, returned, throne_squares
from chaturanga.game.position import Position, board_at
from chaturanga.i18n import _, language, listed, say
from chaturanga.notation.actions import played_code
from chaturanga.rules.phrases import N_, both
from chaturanga.rules.vocabulary import SQUARE_NAMES, Color, Piece, Role
from chaturanga.svg.annotations import annotations
from chaturanga.svg.ashtapada import ashtapada
from chaturanga.svg.geometry import VIEW_BOX, place, rows
from chaturanga.svg.markup import NOTHING, Attribute, Markup, classes, join, tag
from chaturanga.svg.pieces import figure, throne

_SPOKEN = {
    "out": N_("out of the game"),
    "returned": N_("has returned once"),
    "offered": N_("can move"),
    "target": N_("move here"),
    "risky": N_("the king could be captured"),
    "endangered": N_("attacked"),
    "ringed": N_("ringed"),
    "last": N_("last move"),
    "struck": N_("a piece was captured here"),
}


class Grid(NamedTuple):
    """The squares are kept apart, in reading order, so that a move patches only those that it changed."""

    attributes: dict[str, str]
    squares: list[Markup]

    def markup(self) -> Markup:
        lines = (tag("div", self.squares[first : first + 8], role="row") for first in range(0, 64, 8))
        return tag("div", lines, **self.attributes)


class Throne(NamedTuple):
    owner: Color
    winners: tuple[Color, ...]

    def words(self) -> str:
        if self.winners:
            return _("{army}’s throne, won by {winners}", army=self.owner, winners=both(*self.winners))
        return _("{army}’s throne", army=self.owner)


@cache
def drawing(bottom: Color) -> Markup:
    return tag("svg", ashtapada(bottom), viewBox=VIEW_BOX, aria_hidden="true")


def ink(state: State) -> Markup:
    arrows, marks = state.scene.arrows + state.arrows, state.scene.marks + state.marks
    if not arrows and not marks and not state.scene.shapes:
        return NOTHING
    return tag(
        "svg",
        annotations(arrows, marks, state.bottom, state.scene.shapes),
        viewBox=VIEW_BOX,
        aria_hidden="true",
    )


def _standing(position: Position, pieces: dict[int, Piece]) -> dict[str, set[int]]:
    """The flags that the position alone decides."""
    grey, kings = greyed(position), [Piece(color, Role.KING) for color in returned(position)]
    if not grey and not kings:
        return {}
    return {
        "out": {square for square, piece in pieces.items() if piece.color in grey},
        "returned": {square for square, piece in pieces.items() if piece in kings},
    }


def _flags(state: State, pieces: dict[int, Piece]) -> dict[int, tuple[str, ...]]:
    step, line = state.scene.step, state.scene.open_line
    moves = line.moves if line else ()
    trying = line or (state.selected is not None and state.variation_line)
    held = state.choices or [
        move for move in (trying.moves if trying else ()) if move.from_square == state.selected
    ]
    board = board_at(step.position)
    guarded = state.scene.guarded
    kings = [Piece(color, Role.KING) for color in endangered(step.position, guarded)]
    wary = step.position.turn in guarded
    safe = {move.to_square for move in held if not (wary and exposes_king(board, played_code(board, move)))}
    recent = state.scene.recent
    trail = [each.action for each in recent if isinstance(each.action, Move)] or step.trail
    squares: dict[str, set[int]] = {
        **_standing(step.position, pieces),
        "last": {square for move in trail for square in (move.from_square, move.to_square)},
        "struck": {square for each in recent for square, _piece in each.captured},
        "offered": {move.from_square for move in moves},
        "target": {move.to_square for move in held},
        "risky": {move.to_square for move in held} - safe,
        "endangered": {square for square, piece in pieces.items() if piece in kings},
        "held": set() if state.selected is None else {state.selected},
        "ringed": {*state.scene.marks, *state.marks, *(at for _, at, to in state.scene.shapes if at == to)},
        "cursor": {state.cursor},
    }
    flags: dict[int, tuple[str, ...]] = {}
    for flag, members in squares.items():
        for square in members:
            flags[square] = (*flags.get(square, ()), flag)
    return flags


def _picture(drawn: Markup, class_: str, **attributes: Attribute) -> Markup:
    return tag("svg", drawn, class_=class_, viewBox="0 0 100 100", aria_hidden="true", **attributes)


def _motion(step: Step, pieces: dict[int, Piece], bottom: Color) -> dict[int, Markup]:
    """What stands on the squares that the step animates. A new id makes an animation start afresh."""
    move, before = step.action, step.before
    if not isinstance(move, Move) or before is None:
        return {}

    def drawn(piece: Piece, class_: str, identifier: str, *, out: bool = False, **offsets: int) -> Markup:
        return _picture(figure(before.rules, piece, bottom=bottom, out=out), class_, id=identifier, **offsets)

    contents = {
        square: drawn(piece, "taken", f"taken-{step.number}-{square}", out=piece.color in greyed(before))
        for square, piece in step.captured
    }
    (from_column, from_row), (column, row) = place(move.from_square, bottom), place(move.to_square, bottom)
    slid = drawn(
        pieces[move.to_square],
        "piece sliding",
        f"moved-{step.number}",
        data_across=from_column - column,
        data_down=from_row - row,
    )
    come = {at: drawn(pieces[at], "piece returning", f"back-{step.number}-{at}") for at in step.kings_back}
    for square, arrival in (come | {move.to_square: slid}).items():
        contents[square] = join(contents.get(square), arrival)
    return contents


@lru_cache(maxsize=512)
def _square(
    square: int,
    piece: Piece | None,
    flags: tuple[str, ...],
    content: Markup | None,
    seat: Throne | None,
    look: tuple[Ruleset, Color, str],
) -> Markup:
    rules, bottom, _language = look
    spoken = [SQUARE_NAMES[square], say(piece_name(rules, piece)) if piece else _("empty")]
    spoken += [seat.words()] if seat else []
    return tag(
        "div",
        seat and _picture(throne(*seat), "throne"),
        content or (piece and _picture(figure(rules, piece, bottom=bottom, out="out" in flags), "piece")),
        class_=classes("square", *flags, occupied=piece),
        role="gridcell",
        data_square=SQUARE_NAMES[square],
        tabindex=0 if "cursor" in flags else -1,
        aria_selected="true" if "held" in flags else None,
        aria_label=listed(spoken + [_(_SPOKEN[flag]) for flag in flags if flag in _SPOKEN]),
    )


def grid(state: State, *, ready: bool) -> Grid:
    step, bottom = state.scene.step, state.bottom
    pieces, rules = step.position.pieces(), state.scene.rules
    flags = _flags(state, pieces)
    motion = _motion(step, pieces, bottom) if state.sliding else {}
    thrones = {
        square: Throne(owner, throne_winners(step.position, owner))
        for square, owner in throne_squares(rules).items()
    }
    look = (rules, bottom, language())
    attributes = {
        "class": classes(
            "grid", touchable=state.scene.touchable or state.variation_line, diced=step.position.dice
        ),
        "role": "grid",
        "aria-label": _("The board"),
        "data-fen": step.position.fen(),
    }
    return Grid(
        attributes | ({"data-ready": ""} if ready else {}),
        [
            _square(s, pieces.get(s), flags.get(s, ()), motion.get(s), thrones.get(s), look)
            for row in rows(bottom)
            for s in row
        ],
    )
