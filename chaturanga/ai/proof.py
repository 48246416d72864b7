"""Proves that a player wins within so many actions, whatever the others do. Puzzles judge moves by it.

A proof shares nothing with another. Under a budget, its result would then depend on what was tried before it.
"""

from collections.abc import Generator
from functools import cache
from typing import TypeVar

from chaturanga.engine.board import Board
from chaturanga.engine.codes import KING, PASS_CODE, target_of
from chaturanga.engine.endings import ending
from chaturanga.engine.moves import exposes_king, forcing_moves, king_attacked, piece_moves, shields
from chaturanga.engine.setup import Marks
from chaturanga.engine.tables import Tables
from chaturanga.engine.turns import open_actions

T = TypeVar("T")
Proving = Generator[None, None, T]  # it pauses now and then, so that a page can draw
_Key = tuple[bytes, int, tuple[int, ...], tuple[int, ...], Marks]
_NODES_BETWEEN_PAUSES = 500
_FEW_MEN = 2  # with more than these, stalemate is too rare to be looked for on the last action
_NEVER = 1000


class UndecidedError(Exception):
    """The budget ran out. The board is left wherever the search stood."""


def concluded(steps: Generator[object, None, T]) -> T:
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            result: T = stop.value
            return result


@cache
def _posts(tables: Tables, seat: int, king: int) -> dict[int, frozenset[int]]:
    """Each square from which that king can be attacked, and by what."""
    leapers, lines = tables.threats[seat][king]
    posts: dict[int, frozenset[int]] = {}
    for watch in (leapers, *lines):
        for square, attackers in watch:
            posts[square] = attackers | posts.get(square, frozenset())
    return posts


def _likely_checks(board: Board, moves: list[int]) -> list[int]:
    """In a game of two armies: every one of these moves that gives check, and a few that do not."""
    cells, tables, enemy = board.cells, board.tables, 1 - board.turn
    king = cells.find(enemy * 8 + KING)
    posts, arrival = _posts(tables, enemy, king), tables.arrival
    uncovering = shields(cells, tables.threats[enemy][king])
    return [
        move
        for move in moves
        if (move >> 6 in posts and arrival[cells[move & 63]][move >> 6] in posts[move >> 6])
        or move & 63 in uncovering
    ]


def _likely_moves(board: Board, checked: bool) -> list[int]:
    """Every legal move, and some that expose the king. Most are never tried, so none is tested yet."""
    moves = piece_moves(board)
    if not checked:
        return moves
    king = board.cells.find(board.turn * 8 + KING)
    posts = _posts(board.tables, board.turn, king)
    return [move for move in moves if move & 63 == king or move >> 6 in posts]


class Prover:
    def __init__(self, board: Board, seat: int, budget: int) -> None:
        self._board, self._seat, self._left, self._pause = board, seat, budget, budget
        tables = board.tables
        # Two armies that move by turns, where only a player's own move can win the game for them.
        self._mating = tables.checkmate and not (
            tables.every_turn or tables.deadlock or board.rules.stalemated_wins or board.endless
        )
        self._won: dict[_Key, int] = {}  # within so many actions
        self._held: dict[_Key, int] = {}  # not won within so many
        self._best: dict[_Key, int] = {}  # the action that last settled the matter there
        self._decisive: dict[int, int] = {}  # the same, by actions left

    def _ours(self) -> bool:
        board = self._board
        return board.tables.sides[board.turn] == board.tables.sides[self._seat]

    def _spend(self, nodes: int) -> None:
        self._left -= nodes
        if self._left < 0:
            raise UndecidedError

    def _survey(self, *, last: bool) -> tuple[list[int], bool | None]:
        """The actions to try and, if the game is over, whether the player has won."""
        board = self._board
        checked = king_attacked(board, board.turn)
        if last and not checked and board.men[board.turn] > _FEW_MEN:
            actions, stuck = [], False
        elif self._mating:
            actions = _likely_moves(board, checked)
            stuck = all(exposes_king(board, move) for move in actions)
        else:
            actions = open_actions(board)
            stuck = not actions
        found = ending(board, stuck=stuck)
        return actions, None if found is None else self._seat in found.winners

    def wins(self, left: int) -> Proving[bool]:
        board, ours = self._board, self._ours()
        self._spend(1)
        if self._left < self._pause - _NODES_BETWEEN_PAUSES:
            self._pause = self._left
            yield
        if self._mating and left % 2 != ours:
            left -= 1
        actions, won = self._survey(last=left <= 0)
        if won is not None or left <= 0:
            return bool(won)
        key = (board.cells, board.turn, board.dice, board.points, board.marks)
        if self._won.get(key, _NEVER) <= left or self._held.get(key, 0) >= left:
            return self._won.get(key, _NEVER) <= left
        # A throw is nobody's choice, so every one of them must win.
        choosing = ours and actions[0] <= PASS_CODE
        if self._mating and not ours and left > 2 and self._can_mate(actions):
            self._held[key] = _NEVER
            return False
        if choosing and left == 1:
            actions = self._finishing(actions)
        won = choosing == ((yield from self._first(actions, left, choosing)) is not None)
        (self._won if won else self._held)[key] = left
        return won

    def _can_mate(self, moves: list[int]) -> bool:
        board, mover = self._board, self._board.turn
        for move in _likely_checks(board, moves):
            board.push(move)
            mated = (
                king_attacked(board, board.turn)
                and not king_attacked(board, mover)
                and all(exposes_king(board, reply) for reply in _likely_moves(board, True))
            )
            board.pop()
            if mated:
                return True
        return False

    def _finishing(self, actions: list[int]) -> list[int]:
        """Those that could win at once. The rest count against the budget, which so bounds the time."""
        board, kept = self._board, actions
        if self._mating and (men := board.men[1 - board.turn]) > _FEW_MEN:
            kept = _likely_checks(board, actions)
            if men == _FEW_MEN + 1:
                kept += [move for move in actions if board.cells[move >> 6]]
        elif not (board.tables.checkmate or board.rules.scoring):
            kept = forcing_moves(board)
        # Where there are no checks to try first, a proof needs more nodes.
        self._spend(max(0, len(actions) - len(kept)) // (1 if self._mating else 2))
        return kept

    def _in_order(self, actions: list[int], left: int, key: _Key) -> list[int]:
        """A king's capture, what has worked before, checks, captures, and the rest."""
        cells = self._board.cells
        captures = [each for each in actions if each < PASS_CODE and cells[target_of(each)]]
        kings = [each for each in captures if cells[target_of(each)] & 7 == KING]
        tried = [each for each in (self._best.get(key), self._decisive.get(left)) if each and each in actions]
        checks = _likely_checks(self._board, actions) if self._mating and left > 1 else []
        return list(dict.fromkeys(kings + tried + checks + captures + actions))

    def _first(self, actions: list[int], left: int, winning: bool) -> Proving[int | None]:
        """The first action after which the player wins, or after which they do not."""
        board, mover = self._board, self._board.turn
        key = (board.cells, mover, board.dice, board.points, board.marks)
        for action in self._in_order(actions, left, key):
            board.push(action)
            illegal = self._mating and king_attacked(board, mover)
            settled = not illegal and (yield from self.wins(left - 1)) == winning
            board.pop()
            if settled:
                self._best[key] = self._decisive[left] = action
                return action
        return None

    def _shortest(self, most: int) -> Proving[int | None]:
        for length in range(most + 1):
            if (yield from self.wins(length)):
                return length
        return None

    def best_line(self, most: int) -> Proving[list[int] | None]:
        """The quickest win against the longest defence."""
        board, length = self._board, (yield from self._shortest(most))
        if length is None:
            return None
        line: list[int] = []
        while length:
            actions = open_actions(board)
            if self._ours() and actions[0] <= PASS_CODE:
                action = yield from self._first(actions, length, True)
            else:
                action = yield from self._first(actions, length - 1, False)
            line.append(actions[0] if action is None else action)
            board.push(line[-1])
            length = yield from self._shortest(length - 1)
        for _ in line:
            board.pop()
        return line
