"""Moves that two squares do not settle: a promotion that depends on the army, and an exchange of kings."""

from chaturanga.engine.armies import Armies
from chaturanga.engine.board import Board
from chaturanga.engine.codes import EXCHANGE, KINDS, KING, PAWN, PLAIN_MOVES
from chaturanga.engine.returns import claimant
from chaturanga.engine.thrones import has_four_kings
from chaturanga.rules.vocabulary import Role


def spelled_out(board: Board, moves: list[int]) -> list[int]:
    """Each plain move as the moves that it stands for, which may be none."""
    cells, far_edge, full = board.cells, board.tables.far_edge, []
    for move in moves:
        piece, target = cells[move & 63], move >> 6
        forms = [move]
        if target in far_edge[piece]:
            forms = [move + PLAIN_MOVES * KINDS[role] for role in promotions(board, piece >> 3, target)]
        if cells[target] & 7 == KING and board.rules.returns:
            forms += [form + EXCHANGE for form in forms if _may_exchange(board, form)]
        full += forms
    return full


def role_of_square(armies: Armies, seat: int, square: int) -> Role | None:
    """What an ordinary pawn of this army becomes on this square of its far edge."""
    along_files = armies.rules.armies[seat].heading[0] == 0
    return armies.rules.promotion.roles[square % 8 if along_files else square // 8]


def promotions(armies: Armies, seat: int, square: int) -> list[Role]:
    rule, cells, army = armies.rules.promotion, armies.cells, seat * 8
    roles: tuple[Role | None, ...] = (role_of_square(armies, seat, square),)
    if rule.escort and armies.men[seat] == 2 and army + KINDS[rule.escort] in cells:
        roles = rule.strong
    elif cells.count(army + PAWN) > rule.most_pawns:
        return []
    return [role for role in roles if role and not (rule.only_lost and army + KINDS[role] in cells)]


def _may_exchange(board: Board, move: int) -> bool:
    seat, loser, returned = board.cells[move & 63] >> 3, board.cells[move >> 6 & 63] >> 3, board.marks.returned
    board.push(move)
    settled = board.marks.returned != returned or has_four_kings(board, seat)
    wanted = claimant(board, seat) is not None
    board.pop()
    return wanted and not settled and loser not in returned
