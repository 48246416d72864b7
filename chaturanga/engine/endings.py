"""When a game is over, and who has won."""

from typing import NamedTuple

from chaturanga.engine.board import Board
from chaturanga.engine.codes import KING
from chaturanga.engine.moves import king_attacked, legal_moves
from chaturanga.rules.ruleset import BareKing
from chaturanga.rules.vocabulary import Termination


class Ending(NamedTuple):
    termination: Termination
    winners: tuple[int, ...]  # seats; none in a draw


def ending(board: Board, *, stuck: bool) -> Ending | None:
    """The ending that holds here. `stuck` says that the mover of a checkmate game has no legal move."""
    if board.endless:
        return None
    tables = board.tables
    if tables.worth:
        termination = _scored_ending(board) or _exhaustion(board)
        return Ending(termination, _leaders(board, list(tables.seats))) if termination else None
    if tables.capture_wins:
        for seat in tables.seats:
            if seat * 8 + KING not in board.cells:
                return _lost(board, Termination.KING_CAPTURED, seat)
    if stuck and king_attacked(board, board.turn):
        return _lost(board, Termination.CHECKMATE, board.turn)
    if 0 in board.men and (found := _material_ending(board)):
        return found
    if stuck:
        loser = 1 - board.turn if board.rules.stalemated_wins else board.turn
        return _lost(board, Termination.STALEMATE, loser)
    # No position can come round a third time in fewer quiet moves.
    termination = _exhaustion(board) if board.clock >= 4 else None
    return Ending(termination, ()) if termination else None


def resignation(board: Board, seat: int) -> Ending:
    if board.rules.scoring:
        return Ending(Termination.RESIGNATION, _leaders(board, [s for s in board.tables.seats if s != seat]))
    return _lost(board, Termination.RESIGNATION, seat)


def agreement(board: Board) -> Ending:
    """The result is that of a game without progress: a draw, or a win on points."""
    return Ending(
        Termination.AGREEMENT, _leaders(board, list(board.tables.seats)) if board.rules.scoring else ()
    )


def occurrences(board: Board) -> int:
    """How often this position has stood at the start of a turn, counting now."""
    key, tables = board.keys[-1], board.tables
    if not key or tables.every_turn:
        return 1
    # Twice the clock, since a deadlock's throw adds a key and no tick.
    return board.keys[-2 * min(board.clock, tables.quiet_limit) - 1 :].count(key)


def _exhaustion(board: Board) -> Termination | None:
    if occurrences(board) >= 3:
        return Termination.REPETITION
    return Termination.NO_PROGRESS if board.clock >= board.tables.quiet_limit else None


def _lost(board: Board, termination: Termination, loser: int) -> Ending:
    sides = board.tables.sides
    return Ending(termination, tuple(seat for seat, side in enumerate(sides) if side != sides[loser]))


def _material_ending(board: Board) -> Ending | None:
    """The endings of a game of two sides in which an army has run out of men."""
    sides: tuple[list[int], list[int]] = ([], [])
    for seat, side in enumerate(board.tables.sides):
        sides[side].append(seat)
    for seats in sides:
        if not any(map(board.has_pieces, seats)):
            return _lost(board, Termination.ANNIHILATION, seats[0])
    men = [sum(board.men[seat] for seat in seats) for seats in sides]
    if not any(men):
        return Ending(Termination.BOTH_BARE, ())
    policy = board.rules.bare_king
    if all(men) or policy is BareKing.NO_RULE:
        return None
    bared = sides[men.index(0)]
    if sum(men) == 1:
        last = next(square for square, cell in enumerate(board.cells) if cell & 7 > KING)
        if policy is BareKing.DECLARED and any(_king_beside(board, seat, last) for seat in bared):
            return Ending(Termination.BOTH_BARE, ())
        may_reply = policy is BareKing.PLAYED and board.turn in bared
        if may_reply and any(move >> 6 == last for move in legal_moves(board)):
            return None
    return _lost(board, Termination.BARE_KING, bared[0])


def _king_beside(board: Board, seat: int, square: int) -> bool:
    leaps, _ = board.tables.reach[seat * 8 + KING][square]
    return any(board.cells[target] == seat * 8 + KING for target, _, _ in leaps)


def _scored_ending(board: Board) -> Termination | None:
    seats = board.tables.seats
    if len(seats) - 1 in board.kings_taken and any(map(board.holds_all_kings, seats)):
        return Termination.ALL_KINGS
    if 0 in board.men and sum(map(board.has_pieces, seats)) <= 1:
        return Termination.ANNIHILATION
    for seat in seats:
        if seat * 8 + KING in board.cells:
            return None
    return Termination.NO_KINGS


def _leaders(board: Board, seats: list[int]) -> tuple[int, ...]:
    best = max(board.points[seat] for seat in seats)
    return tuple(seat for seat in seats if board.points[seat] == best)
