"""Each army's expected share of the win, at a glance. Partners divide their side's."""

from chaturanga.ai.evaluation import evaluator_for
from chaturanga.ai.learned.model import Shares, model_for
from chaturanga.ai.odds import share_of
from chaturanga.engine.board import Board
from chaturanga.engine.codes import WAIT_CODE
from chaturanga.engine.turns import ending_of

Chances = tuple[float, ...]  # by seat; they add up to one


def static_chances(board: Board) -> Chances:
    """With no search, in any position: a throw may be due, or the game over."""
    seats = board.tables.seats
    if found := ending_of(board):
        winners = found.winners or seats
        return tuple((seat in winners) / len(winners) for seat in seats)
    if len(seats) == 2 and not board.tables.every_turn:
        share = share_of(evaluator_for(board.rules).score(board))
        return (1 - share, share) if board.turn else (share, 1 - share)
    if board.dice:
        board = board.copy()
        board.push(WAIT_CODE)
    return by_seat(board, model_for(board.rules).shares(board))


def by_seat(board: Board, shares: Shares) -> Chances:
    sides = board.tables.sides
    return tuple(shares[side] / sides.count(side) for side in sides)
