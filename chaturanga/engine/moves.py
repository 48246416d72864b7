"""Which moves the pieces have, and which squares they attack."""

from collections.abc import Container
from itertools import compress

from chaturanga.engine.board import Board
from chaturanga.engine.choices import spelled_out
from chaturanga.engine.codes import KING, PASS_CODE
from chaturanga.engine.tables import EMPTY, ENEMY, Threats
from chaturanga.engine.triumph import last_squares

ALL_SQUARES = tuple(range(64))


def piece_moves(board: Board) -> list[int]:
    """The moves that gaits and dice allow, whatever they do to the mover's king."""
    cells, tables = board.cells, board.tables
    occupancy = cells.translate(tables.occupancy[board.turn])
    reach = tables.reach
    movers = tables.joined_movers if tables.joined_movers and board.joined(board.turn) else tables.movers
    moves = []
    for square in compress(ALL_SQUARES, cells.translate(movers[board.turn][board.dice])):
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
    return spelled_out(board, moves) if tables.has_choices else moves


def forcing_moves(board: Board) -> list[int]:
    """Those of `piece_moves` that capture, promote or complete a triumph."""
    cells, tables = board.cells, board.tables
    occupancy = cells.translate(tables.occupancy[board.turn])
    reach = tables.forcing
    movers = tables.joined_movers if tables.joined_movers and board.joined(board.turn) else tables.movers
    moves = []
    for square in compress(ALL_SQUARES, cells.translate(movers[board.turn][board.dice])):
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
    if tables.has_choices:
        moves = spelled_out(board, moves)
    if tables.triumphant:
        for square, block in last_squares(board):
            arriving = (move for move in piece_moves(board) if move >> 6 == square and move & 63 not in block)
            moves += [move for move in arriving if cells[move & 63] in tables.triumphant]
    return moves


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
    tables = board.tables
    return king >= 0 and attacked(
        board.armed_cells() if tables.greying else board.cells, tables.threats[seat][king]
    )


def exposes_king(board: Board, move: int) -> bool:
    """Whether the king of the army that moves is attacked after this move."""
    seat = board.cells[move & 63] >> 3 if move < PASS_CODE else board.turn
    board.push(move)
    exposed = king_attacked(board, seat)
    board.pop()
    return exposed


def legal_moves(board: Board) -> list[int]:
    """The moves that the rules allow, if the game goes on and no throw is due."""
    moves, tables = piece_moves(board), board.tables
    if not tables.checkmate:
        return moves
    cells, seat = board.cells, board.turn
    king = cells.find(seat * 8 + KING)
    if king < 0:
        return moves
    threats = tables.threats[seat]
    if attacked(cells, threats[king]):
        return _safe(board, moves, ALL_SQUARES)
    # Out of check, only the king and pinned pieces can go wrong; testing no others doubles the speed.
    if pinned := shields(cells, threats[king]):
        moves = _safe(board, moves, pinned)
    open_to = tables.occupancy[seat]
    for target, _, move in tables.reach[cells[king]][king][0]:
        if open_to[cells[target]] and attacked(cells, threats[target]) and move in moves:
            moves.remove(move)
    return moves


def _safe(board: Board, moves: list[int], suspects: Container[int]) -> list[int]:
    """Without those from the suspect squares that expose the king."""
    return [move for move in moves if move & 63 not in suspects or not exposes_king(board, move)]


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
