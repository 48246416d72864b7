"""Two armies taking turns: iterative alpha-beta, with a table, null moves, reductions and quiescence."""

from math import log
from random import Random

from chaturanga.ai.evaluation import evaluator_for
from chaturanga.ai.search import NODES_PER_PAUSE, Paused, Search
from chaturanga.ai.values import piece_values
from chaturanga.engine.board import Board
from chaturanga.engine.codes import KING, PASS_CODE
from chaturanga.engine.endings import Ending, ending, occurrences
from chaturanga.engine.moves import attacked, forcing_moves, king_attacked, legal_moves, piece_moves

WIN = 30_000
DECIDED = WIN - 1000  # beyond this a score counts the plies to the end
_DEEPEST = 60
_EXACT, _AT_LEAST, _AT_MOST = range(3)
_FIRST, _CAPTURE, _KILLER = 1 << 30, 1 << 24, 1 << 22
_REDUCTIONS = [[int(0.85 + log(d + 0.01) * log(n + 1) / 1.8) for n in range(64)] for d in range(2 * _DEEPEST)]
_WINDOW = 18  # the first guess at how far a score moves from one depth to the next
_NO_ANSWERS: dict[int, int] = {}
_DEADLOCK = -400  # the die may well force the king into capture


class AlphaBetaSearch(Search):
    def __init__(self, board: Board, budget: int, rng: Random, noise: int = 0) -> None:
        super().__init__(board, budget, rng)
        self._noise = {move: rng.randint(-noise, noise) for move in self.choices}
        self._values = piece_values(board.rules)
        evaluator = evaluator_for(board.rules)
        self._evaluate, self._placement = evaluator.score, evaluator.placement
        # Deepening meets most positions again, so what is known of each is kept by its key.
        self._scores: dict[bytes, int] = {}
        self._moves: dict[bytes, list[int]] = {}
        self._checked: dict[bytes, bool] = {}
        self._sound: set[bytes] = set()  # the player who has just moved is not in check
        self._table: dict[bytes, tuple[int, int, int, int]] = {}  # depth, bound, score, move
        self._history = [[0] * PASS_CODE, [0] * PASS_CODE]
        self._answers: dict[int, dict[int, int]] = {}  # the same, for the replies to each move
        self._killers = [-1] * (_DEEPEST + 2)
        self._statics = [-WIN] * (_DEEPEST + 2)

    def deliberate(self) -> Paused[None]:
        moves = [move for _, move in self._ordered(-1, 0, -1) if move in self.choices]
        score = 0
        for depth in range(1, _DEEPEST):
            window = WIN if depth < 3 or abs(score) > DECIDED else _WINDOW
            alpha, beta = (-WIN, WIN) if window == WIN else (score - window, score + window)
            while True:
                score = yield from self._root(moves, depth, alpha, beta)
                if alpha < score < beta or (alpha, beta) == (-WIN, WIN):
                    break
                window *= 3
                if window > 500:
                    alpha, beta = -WIN, WIN
                elif score <= alpha:
                    alpha = score - window
                else:
                    beta = min(WIN, score + window)
            if abs(score) > DECIDED and depth > WIN - abs(score):
                return

    def _root(self, moves: list[int], depth: int, alpha: int, beta: int) -> Paused[int]:
        """The best score, if it is within the window. A new best move goes to the front of `moves`."""
        board, mover = self.board, self.board.turn
        for index, move in enumerate(moves.copy()):
            bias = 0 if DECIDED < abs(alpha) < WIN else self._noise[move]
            floor, ceiling, capture = alpha - bias, beta - bias, board.cells[move >> 6]
            self.enter(move)
            if (ended := self._ended(1)) is not None:
                score = -ended
            elif king_attacked(board, mover):
                score = 2 - WIN
            else:
                late = not capture and index >= 3
                cut = max(0, min(_REDUCTIONS[depth][min(index, 63)] - 1, depth - 2)) if late else 0
                score = WIN
                if index:
                    score = -(yield from self._search(depth - 1 - cut, -floor - 1, -floor, 1, move))
                if score > floor:
                    score = -(yield from self._search(depth - 1, -ceiling, -floor, 1, move))
            board.pop()
            score += 0 if abs(score) > DECIDED else bias
            if score > alpha:
                alpha, self.plan, self.winning = score, (move,), score > DECIDED
                moves.insert(0, moves.pop(index))
                if score >= beta:
                    break
        return alpha

    def _ended(self, ply: int) -> int | None:
        """The score for the mover if the game is over, or has come round to where it has been."""
        board = self.board
        tables = board.tables
        if 0 in board.men or tables.capture_wins or board.clock >= tables.quiet_limit:
            found = ending(board, stuck=tables.checkmate and not legal_moves(board))
            if found:
                return self._worth(found, ply)
        return 0 if board.clock >= 4 and occurrences(board) > 1 else None

    def _worth(self, found: Ending, ply: int) -> int:
        return 0 if not found.winners else WIN - ply if self.board.turn in found.winners else ply - WIN

    def _in_check(self) -> bool:
        board = self.board
        checked = self._checked.get(board.keys[-1])
        if checked is None:
            checked = self._checked[board.keys[-1]] = king_attacked(board, board.turn)
        return checked

    def _stuck(self, ply: int, in_check: bool) -> int:
        """The score of a mover whose every move leaves the king attacked."""
        board = self.board
        if board.tables.checkmate and (found := ending(board, stuck=True)):
            return self._worth(found, ply)
        if not in_check and not piece_moves(board):
            return self._static()
        return self._static() + _DEADLOCK if board.tables.deadlock and not in_check else ply + 2 - WIN

    def _static(self) -> int:
        board = self.board
        score = self._scores.get(board.keys[-1])
        if score is None:
            score = self._scores[board.keys[-1]] = self._evaluate(board)
        # An advantage fades as the draw for want of progress comes near.
        return score * (200 - board.clock) // 200

    def _try(self, move: int, mover: int) -> bool:
        """Enter a move, unless it leaves the king attacked without having ended the game."""
        board = self.board
        self.enter(move)
        if board.keys[-1] in self._sound:
            return True
        if king_attacked(board, mover) and (board.tables.checkmate or not ending(board, stuck=False)):
            board.pop()
            return False
        self._sound.add(board.keys[-1])
        return True

    def _ordered(self, first: int, ply: int, last: int) -> list[tuple[int, int]]:
        board, values, placement = self.board, self._values, self._placement
        cells, history, threats = board.cells, self._history[board.turn], board.tables.threats[board.turn]
        killer, answers = self._killers[ply], self._answers.get(last, _NO_ANSWERS)
        ranked = []
        moves = self._moves.get(board.keys[-1])
        if moves is None:
            moves = self._moves[board.keys[-1]] = piece_moves(board)
        for move in moves:
            origin, target = move & 63, move >> 6
            if move == first:
                rank = _FIRST
            elif cells[target]:
                gain, risk = values[cells[target]], values[cells[origin]]
                losing = risk > gain + 50 and attacked(cells, threats[target])
                rank = (gain - risk) // 8 if losing else _CAPTURE + 16 * gain - risk // 8
            elif move == killer:
                rank = _KILLER
            else:
                worth = placement[cells[origin]]
                rank = history[move] + worth[target] - worth[origin]
                if move in answers:
                    rank += answers[move]
            ranked.append((rank, move))
        ranked.sort(reverse=True)
        return ranked

    def _in_the_clear(self, move: int, king: int) -> bool:
        """For a piece that will sight the king: whether nothing stands between."""
        cells, target = self.board.cells, move >> 6
        step = 8 if target % 8 == king % 8 else 1
        slides = self.board.tables.reach[cells[move & 63]][target][1]
        return not slides or not any(cells[min(target, king) + step : max(target, king) : step])

    def _reward(self, move: int, others: list[int], last: int, depth: int) -> None:
        """A quiet move refuted the last one, after these others had failed to."""
        history, answers = self._history[self.board.turn], self._answers.setdefault(last, {})
        bonus = min(40, 3 * depth * depth)
        for each in (move, *others):
            change = bonus if each == move else -bonus
            history[each] += change - history[each] * bonus // 200
            answers[each] = answers.get(each, 0) * 3 // 4 + 3 * change

    def _gives_away(self, move: int) -> bool:
        """Whether the piece lands where a much cheaper one can leap on it, for less than the difference."""
        cells, values = self.board.cells, self._values
        stake = values[cells[move & 63]] - values[cells[move >> 6]] - 100
        if stake > 100:
            for origin, attackers in self.board.tables.threats[self.board.turn][move >> 6].leapers:
                if cells[origin] in attackers and values[cells[origin]] < stake:
                    return True
        return False

    def _search(self, depth: int, alpha: int, beta: int, ply: int, last: int) -> Paused[int]:
        if self.nodes >= self.next_pause:
            self.next_pause = self.nodes + NODES_PER_PAUSE
            yield
        board = self.board
        mover, key, narrow = board.turn, board.keys[-1], beta - alpha == 1
        in_check = self._in_check()
        if in_check:
            depth = max(depth, 0) + 1
        if depth <= 0 or ply >= _DEEPEST:
            return self._quiesce(alpha, beta, ply, in_check=False)
        first = -1
        if known := self._table.get(key):
            known_depth, bound, score, first = known
            score += -ply if score > DECIDED else ply if score < -DECIDED else 0
            if narrow and known_depth >= depth and bound != (_AT_MOST if score >= beta else _AT_LEAST):
                return score
        elif depth >= 4:
            depth -= 1  # with no move to try first, a full search here would be mostly waste

        # With few men zugzwang is the rule, and a quiet move may be the only one that wins.
        pruning = not in_check and board.men[mover] > 1 and abs(alpha) < DECIDED
        static = self._statics[ply] = self._static() if pruning else -WIN
        improving = ply < 2 or static >= self._statics[ply - 2]
        if pruning and narrow:
            if depth <= 6 and static - 42 * depth + 30 * improving >= beta:
                return static
            if depth == 1 and static + 110 <= alpha:
                return self._quiesce(alpha, beta, ply, in_check=False)
            if depth >= 2 and static >= beta and last != PASS_CODE and board.men[mover] > 3:
                self.enter(PASS_CODE)
                shallower = depth - 4 - depth // 4 - min(2, (static - beta) // 40)
                score = -(yield from self._search(shallower, -beta, -alpha, ply + 1, PASS_CODE))
                board.pop()
                if score >= beta:
                    return min(score, DECIDED)

        best, best_move, tried, seen, bound = -WIN, -1, 0, 0, _AT_MOST
        cells, reductions, sights = board.cells, _REDUCTIONS[depth], board.tables.sights
        king = cells.find(8 - mover * 8 + KING)
        quiet_tried: list[int] = []
        enough = (5 + depth * depth) * (1 + improving) // 2 - 1 + 2 * (not narrow)
        for rank, move in self._ordered(first, ply, last):
            seen += 1
            cut = 0
            if rank < _CAPTURE and pruning and best > -DECIDED:
                checking = sights[cells[move & 63]][move >> 6] >> king & 1 and self._in_the_clear(move, king)
                skipped = seen > enough and not checking
                if not skipped:
                    cut = (
                        reductions[seen if seen < 63 else 63]
                        + (not improving)
                        + (rank < -20)
                        - (rank > 40)
                        - (not narrow)
                    )
                    left = depth - 1 - cut if depth > cut else 0
                    skipped = not checking and left < 5 and static + 32 + 34 * left <= alpha
                if skipped:
                    if best < static and best < alpha:
                        best = min(static, alpha)  # what the skipped move is taken to be worth
                    continue
                if left < 2 + (not checking) and self._gives_away(move):
                    continue
                cut = max(0, min(cut - checking, depth - 2))
            if not self._try(move, mover):
                continue
            tried += 1
            if (ended := self._ended(ply + 1)) is not None:
                score = -ended
            elif tried == 1:
                score = -(yield from self._search(depth - 1, -beta, -alpha, ply + 1, move))
            else:
                score = -(yield from self._search(depth - 1 - cut, -alpha - 1, -alpha, ply + 1, move))
                if score > alpha and cut:
                    score = -(yield from self._search(depth - 1, -alpha - 1, -alpha, ply + 1, move))
                if alpha < score < beta:
                    score = -(yield from self._search(depth - 1, -beta, -alpha, ply + 1, move))
            board.pop()
            if score > best:
                best = score
                if score > alpha:
                    alpha, best_move, bound = score, move, _EXACT
                    if score >= beta:
                        bound = _AT_LEAST
                        break
            if not cells[move >> 6]:
                quiet_tried.append(move)
        if not tried:
            return self._stuck(ply, in_check)
        if bound == _AT_LEAST and not cells[best_move >> 6]:
            self._killers[ply] = best_move
            self._reward(best_move, quiet_tried, last, depth)
        stored = best + (ply if best > DECIDED else -ply if best < -DECIDED else 0)
        self._table[key] = (depth, bound, stored, first if best_move < 0 else best_move)
        return best

    def _quiesce(self, alpha: int, beta: int, ply: int, *, in_check: bool) -> int:
        """Play out the captures, so that no position is judged in the middle of an exchange."""
        board, values = self.board, self._values
        mover, cells = board.turn, board.cells
        # A bared king that may take back must do so.
        forced = in_check or (not board.men[mover] and board.men[1 - mover] == 1)
        best = static = -WIN if forced and ply < _DEEPEST else self._static()
        if best >= beta or ply >= _DEEPEST:
            return best
        moves = piece_moves(board) if forced else forcing_moves(board)
        if not moves and not forced:
            return best
        alpha = max(alpha, best)
        if len(moves) > 1:
            moves.sort(key=lambda move: values[cells[move & 63]] // 8 - 16 * values[cells[move >> 6]])
        threats, careful = board.tables.threats[mover], forced or board.men[1 - mover] <= 2
        for move in moves:
            gain = values[cells[move >> 6]]
            if forced and not gain and best > -DECIDED:
                break
            if gain and not careful:
                losing = values[cells[move & 63]] > gain + 50 and attacked(cells, threats[move >> 6])
                if losing or static + gain + 70 <= alpha:
                    continue
            if not self._try(move, mover):
                continue
            score = self._ended(ply + 1)
            if score is None:
                score = self._quiesce(-beta, -alpha, ply + 1, in_check=self._in_check())
            board.pop()
            if -score > best:
                best = -score
                if best >= beta:
                    break
                alpha = max(alpha, best)
        return self._stuck(ply, in_check) if best == -WIN else best
