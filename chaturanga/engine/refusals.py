"""Why an action is not legal, in the terms that a player would use."""

from chaturanga.engine.board import Board
from chaturanga.engine.choices import promotions, role_of_square
from chaturanga.engine.codes import PASS_CODE, PAWN, RETIRE_CODE, ROLES, THROWS, target_of
from chaturanga.engine.tables import EMPTY, ENEMY
from chaturanga.engine.turns import dice_due
from chaturanga.rules.actions import faces_text
from chaturanga.rules.dice import Dice
from chaturanga.rules.errors import IllegalError
from chaturanga.rules.gaits import shifted
from chaturanga.rules.phrases import any_of, both
from chaturanga.rules.vocabulary import SQUARE_NAMES, Role


def refusal(board: Board, action: int) -> IllegalError:
    """The cause, for an action that is not among the open ones."""
    due = dice_due(board)
    if action in THROWS:
        if board.rules.dice is Dice.NONE:
            return IllegalError("no-dice")
        if len(THROWS[action]) == due:
            return IllegalError("no-such-face", faces=both(*board.rules.die.faces))
        return IllegalError(("no-throw-due", "throw-one", "throw-two")[due])
    if action == PASS_CODE:
        return IllegalError("throw-first" if due else "must-move")
    if action == RETIRE_CODE:
        return IllegalError("no-retiring")
    origin, target = action & 63, target_of(action)
    return piece_refusal(board, origin) or _path_refusal(board, origin, target)


def role_refusal(board: Board, role: Role) -> IllegalError | None:
    """Why no piece of this role may move now, if that is so."""
    if dice_due(board):
        return IllegalError("throw-first")
    named = board.rules.die.named(board.dice)
    if named and role not in named:
        code = "dice-forbid" if len(board.dice) > 1 else "die-forbids"
        return IllegalError(
            code, dice=list(faces_text(board.dice)), roles=any_of(map(board.rules.figure, named))
        )
    return None


def piece_refusal(board: Board, square: int) -> IllegalError | None:
    """Why whatever stands on this square may not move now, if that is so."""
    cell, colors = board.cells[square], board.rules.colors
    if not cell:
        return IllegalError("empty-square", square=SQUARE_NAMES[square])
    if cell >> 3 not in board.commanded(board.turn):
        owner, mover = colors[cell >> 3], colors[board.turn]
        return IllegalError("other-army", square=SQUARE_NAMES[square], owner=owner, mover=mover)
    return role_refusal(board, ROLES[cell & 7])


def within_gait(board: Board, origin: int, target: int) -> bool:
    """Whether the piece could go there on a board that suited it, or a chess player might think so."""
    leaps, rays = board.tables.reach[board.cells[origin]][origin]
    squares = [leap[0] for leap in leaps] + [square for ray in rays for square, _ in ray]
    return target in squares or _is_double_step(board, origin, target)


def _is_double_step(board: Board, origin: int, target: int) -> bool:
    heading = board.rules.armies[board.cells[origin] >> 3].heading
    return board.cells[origin] & 7 == PAWN and shifted(origin, heading, 2) == target


def _path_refusal(board: Board, origin: int, target: int) -> IllegalError:
    cell = board.cells[origin]
    names = {"origin": SQUARE_NAMES[origin], "target": SQUARE_NAMES[target]}
    if _is_double_step(board, origin, target):
        return IllegalError("double-step")
    if not within_gait(board, origin, target):
        role = ROLES[cell & 7]
        return IllegalError("wrong-gait", role=role, piece=board.rules.figure(role), **names)
    occupancy = board.cells.translate(board.tables.occupancy[board.turn])
    if occupancy[target] not in (EMPTY, ENEMY):
        return IllegalError("own-piece", square=SQUARE_NAMES[target])
    leaps, rays = board.tables.reach[cell][origin]
    for square, mask, _ in leaps:
        if square == target and not occupancy[target] & mask:
            return IllegalError("pawn-blocked" if mask == EMPTY else "pawn-needs-capture")
    for ray in rays:
        squares = [square for square, _ in ray]
        if target in squares and any(board.cells[square] for square in squares[: squares.index(target)]):
            return IllegalError("blocked", **names)
    if target in board.tables.far_edge[cell] and not promotions(board, cell >> 3, target):
        return _promotion_refusal(board, cell, target)
    return IllegalError("king-attacked")


def _promotion_refusal(board: Board, pawn: int, target: int) -> IllegalError:
    role, limit = role_of_square(board, pawn >> 3, target), board.rules.promotion.most_pawns
    if role is None:
        return IllegalError("promotion-square", target=SQUARE_NAMES[target])
    if board.cells.count(pawn) > limit:
        return IllegalError("promotion-pawns", limit=limit)
    return IllegalError("promotion-kept", target=SQUARE_NAMES[target], piece=any_of([board.rules.figure(role)]))
