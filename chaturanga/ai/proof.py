"""Proves that a player wins within so many actions, whatever the others do. Puzzles scorer moves by it."""

from chaturanga.engine.board import Board
from chaturanga.engine.codes import PASS_CODE
from chaturanga.engine.endings import ending
from chaturanga.engine.moves import king_attacked
from chaturanga.engine.turns import open_actions


class UndecidedError(Exception):
    """The budget ran out. The board is left wherever the search stood."""


class Prover:
    def __init__(self, board: Board, seat: int, budget: int) -> None:
        self._board, self._seat, self._left = board, seat, budget
        self._known: dict[tuple[bytes, int, tuple[int, ...], int], bool] = {}
        self._decisive: dict[int, int] = {}  # by actions left: the one that last settled the matter

    def _ours(self) -> bool:
        board = self._board
        return board.tables.sides[board.turn] == board.tables.sides[self._seat]

    def wins(self, left: int) -> bool:
        board = self._board
        self._left -= 1
        if self._left < 0:
            raise UndecidedError
        # On the last ply only a check is worth the cost of listing the replies; stalemate is too rare.
        lazy = left <= 0 and not king_attacked(board, board.turn) and board.men[board.turn] > 2
        actions = [PASS_CODE] if lazy else open_actions(board)
        if found := ending(board, stuck=not actions):
            return self._seat in found.winners
        if left <= 0:
            return False
        key = (board.cells, board.turn, board.dice, left)
        if key not in self._known:
            # A throw is nobody's choice, so every one of them must win.
            choosing = self._ours() and actions[0] <= PASS_CODE
            self._known[key] = choosing == (self._first(actions, left, choosing) is not None)
        return self._known[key]

    def _first(self, actions: list[int], left: int, winning: bool) -> int | None:
        """The first action after which the player wins, or after which they do not."""
        board, favourite = self._board, self._decisive.get(left)
        cells = board.cells
        for action in sorted(
            actions, key=lambda each: (each != favourite, each >= PASS_CODE or not cells[each >> 6])
        ):
            board.push(action)
            won = self.wins(left - 1)
            board.pop()
            if won == winning:
                self._decisive[left] = action
                return action
        return None

    def shortest(self, most: int) -> int | None:
        return next((length for length in range(most + 1) if self.wins(length)), None)

    def best_line(self, most: int) -> list[int] | None:
        """The quickest win against the longest defence."""
        board, length = self._board, self.shortest(most)
        if length is None:
            return None
        line: list[int] = []
        while length:
            actions = open_actions(board)
            if self._ours() and actions[0] <= PASS_CODE:
                action = self._first(actions, length, True)
            else:
                action = self._first(actions, length - 1, False)
            line.append(actions[0] if action is None else action)
            board.push(line[-1])
            length = self.shortest(length - 1)
        for _ in line:
            board.pop()
        return line
