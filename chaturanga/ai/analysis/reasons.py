"""Why a turn is good or bad, in words that can be checked on the board."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chaturanga.ai.values import piece_values
from chaturanga.engine.board import Board
from chaturanga.engine.codes import KING, PASS_CODE, PAWN, ROLES, target_of
from chaturanga.engine.moves import attacked, forcing_moves, king_attacked, piece_moves
from chaturanga.engine.turns import ending_of, open_actions
from chaturanga.notation.actions import played_code, promotion_of
from chaturanga.rules.actions import Action, Move
from chaturanga.rules.phrases import Counted, Phrase, any_of
from chaturanga.rules.vocabulary import SQUARE_NAMES

_WORTH_SAYING = 50  # hundredths of a pawn


class Prey(NamedTuple):
    """A piece that can be captured at a profit."""

    profit: int
    square: int
    cell: int


def _boards(board: Board, plan: Sequence[Action]) -> tuple[list[int], list[Board]]:
    """The plan's codes, and the board after each."""
    codes, boards = [], []
    for action in plan:
        codes.append(played_code(board, action))
        board = board.copy()
        board.push(codes[-1])
        boards.append(board)
    return codes, boards


def _a(board: Board, cell: int) -> object:
    return any_of([board.rules.figure(ROLES[cell & 7])])


def _as_if_to_move(board: Board, seat: int) -> Board:
    """With any piece free to go, whatever the dice."""
    return Board(board.rules, board.setup()._replace(turn=seat, dice=()), endless=True)


def _at_stake(board: Board, square: int) -> int:
    """The worth of the piece there, if it is attacked."""
    cell = board.cells[square]
    under_attack = cell and attacked(board.armed_cells(), board.tables.threats[cell >> 3][square])
    return piece_values(board.rules)[cell] if under_attack else 0


def _prey(board: Board, hunter: int) -> Iterator[Prey]:
    board, values = _as_if_to_move(board, hunter), piece_values(board.rules)
    for move in forcing_moves(board):
        square = target_of(move)
        if cell := board.cells[square]:
            board.push(move)
            profit = values[cell] - (0 if cell & 7 == KING else _at_stake(board, square))
            board.pop()
            if profit > _WORTH_SAYING and board.in_play(cell >> 3):
                yield Prey(profit, square, cell)


def _dangers(board: Board, seat: int) -> list[Prey]:
    """The army's pieces that an enemy could win, the dearest first."""
    sides = board.tables.sides
    found = (each for enemy in board.playing() if sides[enemy] != sides[seat] for each in _prey(board, enemy))
    return sorted((each for each in found if each.cell >> 3 == seat), reverse=True)


def described(board: Board, plan: Sequence[Action]) -> object:
    """An argument that reads "horse from b1 to c3, then pawn from e2 to e3"."""
    moves = [
        Phrase(
            "{role} from {origin} to {target}",
            role=board.rules.figure(ROLES[before.cells[move.from_square] & 7]),
            origin=SQUARE_NAMES[move.from_square],
            target=SQUARE_NAMES[move.to_square],
        )
        for before, move in zip([board, *_boards(board, plan)[1]], plan, strict=False)
        if isinstance(move, Move)
    ]
    if len(moves) > 1:
        return Phrase("{first}, then {second}", first=moves[0], second=moves[1])
    return moves[0] if moves else Phrase("pass")


def harm(board: Board, played: Sequence[Action], best: Sequence[Action]) -> Phrase | None:
    """What the turn left open to capture, if the better one would not have."""
    left, spared = (_dangers(_boards(board, plan)[1][-1], board.turn) for plan in (played, best))
    if not left or (spared and spared[0].profit >= left[0].profit):
        return None
    _, square, cell = left[0]
    return Phrase("It left {piece} on {square} in danger.", piece=_a(board, cell), square=SQUARE_NAMES[square])


def reason(board: Board, plan: Sequence[Action], *, wins: bool = False) -> Phrase:
    """For the plan that a search chose, the weightiest thing that is plain to see. `wins` is by force."""
    codes, boards = _boards(board, plan)
    if found := ending_of(boards[-1]):
        if board.turn not in found.winners:
            return Phrase("It ends the game, and playing on promises no more.")
        return Phrase("It wins the game.") if len(boards) == 1 else _prepared(Phrase("It wins the game."))
    if wins:
        return Phrase("It leads to a win by force.")
    if codes[0] >= PASS_CODE:
        return Phrase("No move does any good here.")
    said = next(_merits(board, codes, boards), None)
    return said or Phrase("Nothing can be won just now, and the computer found no safer way to wait.")


def _prepared(then: Phrase) -> Phrase:
    return Phrase("It prepares for the other die. {then}", then=then)


def _merits(board: Board, codes: list[int], boards: list[Board]) -> Iterator[Phrase]:
    seat, after = board.turn, boards[-1]
    if king_attacked(board, seat) and not king_attacked(after, seat):
        yield Phrase("It saves the king.")
    yield from _gains(board, codes, boards)
    if len(open_actions(board)) == 1:
        yield Phrase("It is the only move.")
    dangers, left = _dangers(board, seat), {each.square for each in _dangers(after, seat)}
    moves = {code & 63: target_of(code) for code in codes if code < PASS_CODE}
    for _, square, cell in dangers:
        if square in moves and moves[square] not in left:
            yield Phrase("It takes {piece} out of attack.", piece=_a(board, cell))
        elif square not in moves and square not in left:
            yield Phrase("It protects {piece} on {square}.", piece=_a(board, cell), square=SQUARE_NAMES[square])
    if taken := boards[0].last_captures():
        yield Phrase("It captures {piece}.", piece=_a(board, taken[0][1]))
    old = {each.square for each in _prey(board, seat)}
    for _, square, cell in sorted(_prey(after, seat), reverse=True):
        if square not in old:
            yield Phrase("It attacks {piece} on {square}.", piece=_a(board, cell), square=SQUARE_NAMES[square])
    yield from _placement(board, codes[0], boards[0])


def _gains(board: Board, codes: list[int], boards: list[Board]) -> Iterator[Phrase]:
    """What the turn wins for good: a piece that no recapture pays for, a throne, points, a promotion."""
    seat, after, values = board.turn, boards[-1], piece_values(board.rules)
    captures = [
        (values[cell] - _at_stake(after, target_of(code)), -index, cell)
        for index, code in enumerate(codes)
        if code < PASS_CODE
        for _, cell in boards[index].last_captures()
    ]
    profit, later, cell = max(captures, default=(0, 0, 0))
    if profit > _WORTH_SAYING:
        gain = Phrase("It wins {piece}.", piece=_a(board, cell))
        yield _prepared(gain) if later and not boards[0].last_captures() else gain
    if len(after.marks.thrones) > len(board.marks.thrones):
        yield Phrase("It wins a throne.")
    if board.points and (points := after.points[seat] - board.points[seat]) > 0:
        yield Counted("It scores {count} point.", "It scores {count} points.", points)
    if role := promotion_of(board, codes[0]):
        yield Phrase("The pawn becomes {piece}.", piece=any_of([board.rules.figure(role)]))


def _placement(board: Board, move: int, after: Board) -> Iterator[Phrase]:
    seat, origin, target, sides = board.turn, move & 63, target_of(move), board.tables.sides
    cell = board.cells[origin]
    room = len(piece_moves(_as_if_to_move(after, seat))) - len(piece_moves(_as_if_to_move(board, seat)))
    if room > 1:
        yield Phrase("It gives the pieces more room to move.")
    if cell & 7 == PAWN:
        yield Phrase("It brings a pawn nearer to the far side.")
    enemies = [square for square, each in enumerate(board.cells) if each and sides[each >> 3] != sides[seat]]
    if _distance(target, enemies) < _distance(origin, enemies):
        yield Phrase("It brings {piece} nearer to the enemy.", piece=_a(board, cell))
    elif _distance(target, enemies) > _distance(origin, enemies) and not _at_stake(after, target):
        yield Phrase("It keeps {piece} away from the enemy.", piece=_a(board, cell))


def _distance(square: int, others: list[int]) -> int:
    """In a king's steps, added up."""
    return sum(max(abs(square % 8 - each % 8), abs(square // 8 - each // 8)) for each in others)
