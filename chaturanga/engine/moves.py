"""Which moves the pieces have, and which squares they attack."""

from itertools import compress
from operator import itemgetter

from chaturanga.engine.board import Board
from chaturanga.engine.codes import ELEPHANT, KING
from chaturanga.engine.tables import EMPTY, ENEMY, Threats, translation
from chaturanga.rules.vocabulary import CENTRE

ALL_SQUARES = tuple(range(64))
_ELEPHANTS = translation({seat * 8 + ELEPHANT: 1 for seat in range(4)})
_centre = itemgetter(*CENTRE)


def piece_moves(board: Board) -> list[int]:
    """The moves that gaits and dice allow, whatever they do to the mover's king."""
    cells, tables = board.cells, board.tables
    occupancy = cells.translate(tables.occupancy[board.turn])
    reach = tables.reach
    moves = []
    for square in compress(ALL_SQUARES, cells.translate(tables.movers[board.turn][board.dice])):
        leaps, rays = reach[cells[square]][square]
        for target, mask, move in leaps:
            if occupancy[target] & mask:
                moves.append(move)
        if rays:
            for ray in rays:
                for target, move in ray:
                    found = occupancy[target]
                    if found != EMPTY:
                        if found == ENEMY:
                            moves.append(move)
                        break
                    moves.append(move)
    return moves


def forcing_moves(board: Board) -> list[int]:
    """Those of `piece_moves` that capture, promote or complete the four elephants of a triumph."""
    cells, tables = board.cells, board.tables
    occupancy = cells.translate(tables.occupancy[board.turn])
    reach = tables.forcing
    moves = []
    for square in compress(ALL_SQUARES, cells.translate(tables.movers[board.turn][board.dice])):
        leaps, rays = reach[cells[square]][square]
        for target, mask, move in leaps:
            if occupancy[target] & mask:
                moves.append(move)
        if rays:
            for ray in rays:
                for target, move in ray:
                    if cells[target]:
                        if occupancy[target]:
                            moves.append(move)
                        break
    if tables.triumphant and _centre(cells.translate(_ELEPHANTS)).count(1) == 3:
        moves += [move for move in piece_moves(board) if _completes_centre(cells, move)]
    return moves


def _completes_centre(cells: bytes, move: int) -> bool:
    origin, target = move & 63, move >> 6
    return cells[origin] & 7 == ELEPHANT and origin not in CENTRE and target in CENTRE and not cells[target]


def attacked(cells: bytes | bytearray, threats: Threats) -> bool:
    """Whether an enemy attacks the square that `threats` describes."""
    leapers, lines = threats
    for origin, attackers in leapers:
        if cells[origin] in attackers:
            return True
    for line in lines:
        for origin, attackers in line:
            cell = cells[origin]
            if cell:
                if cell in attackers:
                    return True
                break
    return False


def king_attacked(board: Board, seat: int) -> bool:
    king = board.cells.find(seat * 8 + KING)
    return king >= 0 and attacked(board.cells, board.tables.threats[seat][king])


def exposes_king(board: Board, move: int) -> bool:
    """Whether the mover's king is attacked after this move."""
    seat = board.turn
    board.push(move)
    exposed = king_attacked(board, seat)
    board.pop()
    return exposed


def legal_moves(board: Board) -> list[int]:
    """The moves that the rules allow, if the game goes on and no throw is due."""
    moves = piece_moves(board)
    if not board.tables.checkmate:
        return moves
    cells = board.cells
    king = cells.find(board.turn * 8 + KING)
    if king < 0:
        return moves
    threats = board.tables.threats[board.turn]
    if attacked(cells, threats[king]):
        return [move for move in moves if not exposes_king(board, move)]
    # Out of check, only the king and pinned pieces can go wrong; testing no others doubles the speed.
    pinned = shields(cells, threats[king])
    if pinned:
        moves = [move for move in moves if move & 63 not in pinned or not exposes_king(board, move)]
    return [move for move in moves if move & 63 != king or not attacked(cells, threats[move >> 6])]


def shields(cells: bytes, threats: Threats) -> list[int]:
    """The squares of pieces, of any army, that alone stand between an attacker and what `threats` describes."""
    pinned = []
    for line in threats.lines:
        shield = -1
        for origin, attackers in line:
            cell = cells[origin]
            if cell:
                if shield >= 0:
                    if cell in attackers:
                        pinned.append(shield)
                    break
                shield = origin
    return pinned
