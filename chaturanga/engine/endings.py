"""When a game is over, and who has won. Each ending is one test, and the ruleset lists its own."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from chaturanga.engine.board import Board
from chaturanga.engine.codes import KING
from chaturanga.engine.moves import king_attacked, legal_moves
from chaturanga.engine.setup import Counts
from chaturanga.engine.tables import Tables
from chaturanga.engine.thrones import has_four_kings
from chaturanga.rules.ruleset import BareKing, Verdict
from chaturanga.rules.vocabulary import Termination


class Ending(NamedTuple):
    termination: Termination
    winners: tuple[int, ...]  # seats; none in a draw
    points: Counts  # with what the ending adds


Test = Callable[[Board], Ending | None]
# What most endings need, and is quickly seen: no move, an army without men, or some quiet moves.
_ALWAYS, _STUCK, _MENLESS, _QUIET = 0, 1, 2, 4
_FEWEST_QUIET = 4  # no position can come round a third time in fewer


def ending(board: Board, *, stuck: bool) -> Ending | None:
    """The ending that holds here. `stuck` says that the mover of a checkmate game has no legal move."""
    if board.endless:
        return None
    signs = _STUCK if stuck else _ALWAYS
    if 0 in board.men:
        signs += _MENLESS
    if board.clock >= _FEWEST_QUIET:
        signs += _QUIET
    for test in _tests(board.tables)[signs]:
        if found := test(board):
            return found
    return None


def resignation(board: Board, seat: int) -> Ending:
    if board.rules.verdict is Verdict.POINTS:
        others = [each for each in board.tables.seats if each != seat]
        return Ending(Termination.RESIGNATION, _leaders(board.points, others), board.points)
    return _lost(board, Termination.RESIGNATION, seat)


def agreement(board: Board) -> Ending:
    """The result is that of a game without progress."""
    return _petered_out(board, Termination.AGREEMENT)


def occurrences(board: Board) -> int:
    """How often this position has stood at the start of a turn, counting now."""
    key, tables = board.keys[-1], board.tables
    if not key or tables.every_turn:
        return 1
    # Twice the clock, since a deadlock's throw adds a key and no tick.
    return board.keys[-2 * min(board.clock, tables.quiet_limit) - 1 :].count(key)


def quiet_limit(board: Board) -> int:
    rounds, shrinking = board.rules.quiet
    return rounds * len(board.playing()) if shrinking else board.tables.quiet_limit


# Results


def _lost(board: Board, termination: Termination, loser: int) -> Ending:
    sides = board.tables.sides
    return Ending(
        termination, tuple(seat for seat, side in enumerate(sides) if side != sides[loser]), board.points
    )


def _leaders(points: Counts, seats: list[int]) -> tuple[int, ...]:
    best = max(points[seat] for seat in seats)
    return tuple(seat for seat in seats if points[seat] == best)


def _on_points(board: Board, termination: Termination, bonus: int = 0) -> Ending:
    """Each army that is in adds the bonus, and its share of the kings of those that have retired."""
    seats, playing = list(board.tables.seats), board.playing()
    if board.marks.retired and playing:
        bonus += -(-board.tables.worth[KING] * len(board.marks.retired) // len(playing))
    points = tuple(score + bonus * (seat in playing) for seat, score in enumerate(board.points))
    return Ending(termination, _leaders(points, seats), points)


def _petered_out(board: Board, termination: Termination) -> Ending:
    rules, sides = board.rules, board.tables.sides
    if rules.verdict is Verdict.POINTS:
        return _on_points(board, termination, rules.scoring.survival if rules.scoring else 0)
    lead = sum(-score if side else score for side, score in zip(sides, board.points, strict=True))
    return _lost(board, termination, sides.index(lead > 0)) if lead else Ending(termination, (), board.points)


# Tests


def _king_captured(board: Board) -> Ending | None:
    for seat in board.tables.seats:
        if seat * 8 + KING not in board.cells:
            return _lost(board, Termination.KING_CAPTURED, seat)
    return None


def _checkmate(board: Board) -> Ending | None:
    return _lost(board, Termination.CHECKMATE, board.turn) if king_attacked(board, board.turn) else None


def _stalemate(board: Board) -> Ending | None:
    return _lost(board, Termination.STALEMATE, 1 - board.turn if board.rules.stalemated_wins else board.turn)


def _annihilation(board: Board) -> Ending | None:
    sides = board.tables.sides
    left = {side for seat, side in enumerate(sides) if board.has_pieces(seat)}
    if len(left) > 1:
        return None
    if board.rules.verdict is Verdict.POINTS:
        return _on_points(board, Termination.ANNIHILATION)
    return _lost(
        board, Termination.ANNIHILATION, next(seat for seat, side in enumerate(sides) if side not in left)
    )


def _both_bare(board: Board) -> Ending | None:
    men = board.men
    bare = not any(men[seat] for seat in board.playing()) if board.tables.greying else not any(men)
    if not bare and sum(men) == 1 and board.rules.bare_king is BareKing.DECLARED:
        last, tables = _last_man(board), board.tables
        kings = [cell for cell in tables.enemies(board.cells[last] >> 3) if cell & 7 == KING]
        bare = any(board.cells[near] in kings for near, _, _ in tables.reach[KING][last][0])
    return _petered_out(board, Termination.BOTH_BARE) if bare else None


def _bare_king(board: Board) -> Ending | None:
    men, partners = board.men, board.tables.partners
    bared = [seat for seat, count in enumerate(men) if not count and not men[partners[seat]]]
    if not bared:
        return None
    if sum(men) == 1 and board.rules.bare_king is BareKing.PLAYED and board.turn in bared:
        last = _last_man(board)
        if any(move >> 6 == last for move in legal_moves(board)):
            return None
    return _lost(board, Termination.BARE_KING, bared[0])


def _last_man(board: Board) -> int:
    return next(square for square, cell in enumerate(board.cells) if cell & 7 > KING)


def _all_kings(board: Board) -> Ending | None:
    seats = board.tables.seats
    held = len(seats) - 1 in board.kings_taken and any(map(board.holds_all_kings, seats))
    return _on_points(board, Termination.ALL_KINGS) if held else None


def _no_kings(board: Board) -> Ending | None:
    return None if any(map(board.has_king, board.tables.seats)) else _on_points(board, Termination.NO_KINGS)


def _four_kings(board: Board) -> Ending | None:
    for winner, _ in board.marks.thrones:
        if has_four_kings(board, winner):
            return _lost(board, Termination.FOUR_KINGS, board.tables.enemies(winner)[0] >> 3)
    return None


def _last_army(board: Board) -> Ending | None:
    return _on_points(board, Termination.LAST_ARMY) if len(board.playing()) <= 1 else None


def _repetition(board: Board) -> Ending | None:
    return _petered_out(board, Termination.REPETITION) if occurrences(board) >= 3 else None


def _no_progress(board: Board) -> Ending | None:
    return _petered_out(board, Termination.NO_PROGRESS) if board.clock >= quiet_limit(board) else None


_TESTS: dict[Termination, tuple[Test, int]] = {
    Termination.KING_CAPTURED: (_king_captured, _ALWAYS),
    Termination.CHECKMATE: (_checkmate, _STUCK),
    Termination.STALEMATE: (_stalemate, _STUCK),
    Termination.ANNIHILATION: (_annihilation, _MENLESS),
    Termination.BOTH_BARE: (_both_bare, _MENLESS),
    Termination.BARE_KING: (_bare_king, _MENLESS),
    Termination.ALL_KINGS: (_all_kings, _ALWAYS),
    Termination.NO_KINGS: (_no_kings, _ALWAYS),
    Termination.FOUR_KINGS: (_four_kings, _ALWAYS),
    Termination.LAST_ARMY: (_last_army, _ALWAYS),
    Termination.REPETITION: (_repetition, _QUIET),
    Termination.NO_PROGRESS: (_no_progress, _QUIET),
}


@cache
def _tests(tables: Tables) -> list[tuple[Test, ...]]:
    """For each sum of signs, the ruleset's tests that could then hold. A search asks at every node."""
    listed = [_TESTS[termination] for termination in tables.rules.endings]
    return [tuple(test for test, needs in listed if signs & needs == needs) for signs in range(8)]
