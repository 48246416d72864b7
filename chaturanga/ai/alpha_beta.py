"""Two armies taking turns: iterative alpha-beta, with a table, null moves, reductions and quiescence."""

from random import Random

from chaturanga.ai import pruning
from chaturanga.ai.chances import Chances
from chaturanga.ai.evaluation import evaluator_for
from chaturanga.ai.move_order import GOOD_CAPTURE, NO_MOVE, MoveOrder
from chaturanga.ai.odds import share_of
from chaturanga.ai.pruning import DEEPEST
from chaturanga.ai.search import Paused, Search
from chaturanga.ai.transpositions import AT_LEAST, AT_MOST, DECIDED, EXACT, WIN, Entry, entry_for, settled_score
from chaturanga.ai.values import piece_values
from chaturanga.engine.board import Board
from chaturanga.engine.codes import KING, PASS_CODE
from chaturanga.engine.endings import Ending, ending, occurrences
from chaturanga.engine.moves import forcing_moves, king_attacked, legal_moves, piece_moves
from chaturanga.engine.turns import legal_actions

_WINDOW = 18  # the first guess at how far a score moves from one depth to the next
_WINDOW_DEPTH = 3  # shallower scores swing too much for a guess
_WINDOW_GROWTH, _WIDEST_WINDOW = 3, 500
_DEADLOCK = -400  # the die may well force the king into capture
_FADING_PLIES = 200  # the quiet plies over which an advantage would fade to nothing
_SHORTEST_REPETITION = 4
_UNPRUNED = -WIN  # in place of a static score, where every move must be searched


class AlphaBetaSearch(Search):
    def __init__(self, board: Board, budget: int, rng: Random, noise: int = 0) -> None:
        super().__init__(board, budget, rng)
        self._noise = {move: rng.randint(-noise, noise) for move in self.choices}
        self._values = piece_values(board.rules)
        evaluator = evaluator_for(board.rules)
        self._evaluate = evaluator.score
        self._order = MoveOrder(board, evaluator.placement, DEEPEST)
        # Deepening meets most positions again, so what is known of each is kept by its key.
        self._scores: dict[bytes, int] = {}
        self._checked: dict[bytes, bool] = {}
        self._sound: set[bytes] = set()  # the player who has just moved is not in check
        self._table: dict[bytes, Entry] = {}
        self._statics = [_UNPRUNED] * DEEPEST  # by ply, along the line being searched
        self.depth = 0  # the deepest search that was finished
        self.score = self._static()  # of the plan, for the mover

    @property
    def chances(self) -> Chances:
        share = share_of(self.score)
        return (1 - share, share) if self.start.turn else (share, 1 - share)

    def line(self) -> tuple[int, ...]:
        """The plan, and then the best moves that the table remembers, as far as they were searched."""
        board, line = self.start.copy(), list(self.plan)
        board.push(line[0])
        while len(line) < self.depth and occurrences(board) == 1:
            known = self._table.get(board.keys[-1])
            if not known or known[-1] not in legal_actions(board):
                break
            line.append(known[-1])
            board.push(known[-1])
        return tuple(line)

    def forget(self) -> None:
        """Free the memory of a long search, which can go on afterwards."""
        for known in (self._scores, self._checked, self._sound, self._table):
            known.clear()

    def deliberate(self) -> Paused[None]:
        ranked = [move for _, move in self._order.ranked(NO_MOVE, 0, NO_MOVE) if move in self.choices]
        moves = ranked or self.choices.copy()  # the pass is not ranked
        score = 0
        for depth in range(1, DEEPEST):
            window = WIN if depth < _WINDOW_DEPTH or abs(score) > DECIDED else _WINDOW
            alpha, beta = (-WIN, WIN) if window == WIN else (score - window, score + window)
            while True:
                score = yield from self._root(moves, depth, alpha, beta)
                if alpha < score < beta or (alpha, beta) == (-WIN, WIN):
                    break
                self.score = score  # only a bound, but nearer the truth than the last depth's
                window *= _WINDOW_GROWTH
                if window > _WIDEST_WINDOW:
                    alpha, beta = -WIN, WIN
                elif score <= alpha:
                    alpha = score - window
                else:
                    beta = min(WIN, score + window)
            self.depth = depth
            yield
            if abs(score) > DECIDED and depth > WIN - abs(score):
                return

    def _root(self, moves: list[int], depth: int, alpha: int, beta: int) -> Paused[int]:
        """The best score, if it is within the window. A new best move goes to the front of `moves`."""
        board, mover = self.board, self.board.turn
        for index, move in enumerate(moves.copy()):
            bias = 0 if DECIDED < abs(alpha) < WIN else self._noise[move]
            floor, ceiling, capture = alpha - bias, beta - bias, board.cells[move >> 6 & 63]
            self.enter(move)
            if (ended := self._ended(1)) is not None:
                score = -ended
            elif king_attacked(board, mover):
                score = 2 - WIN
            else:
                cut = 0 if capture else pruning.root_reduction(depth, index)
                score = WIN
                if index:
                    score = -(yield from self._search(depth - 1 - cut, -floor - 1, -floor, 1, move))
                if score > floor:
                    score = -(yield from self._search(depth - 1, -ceiling, -floor, 1, move))
            board.pop()
            score += 0 if abs(score) > DECIDED else bias
            if score > alpha:
                alpha = self.score = score
                self.plan, self.winning = (move,), score > DECIDED
                moves.insert(0, moves.pop(index))
                if score >= beta:
                    break
        return alpha

    def _search(self, depth: int, alpha: int, beta: int, ply: int, last: int) -> Paused[int]:
        """The mover's score. The table or a margin may settle it before any move is tried."""
        if self.nodes >= self.next_pause:  # asked here too, to spare most nodes a generator
            yield from self.pause()
        board, narrow, in_check = self.board, beta - alpha == 1, self._in_check()
        if in_check:
            depth = max(depth, 0) + 1
        if depth <= 0 or ply >= DEEPEST:
            return self._quiesce(alpha, beta, ply, in_check=False)
        first = NO_MOVE
        if known := self._table.get(board.keys[-1]):
            if narrow and (score := settled_score(known, depth, beta, ply)) is not None:
                return score
            first = known[-1]
        elif depth >= pruning.UNGUIDED_DEPTH:
            depth -= 1

        # With few men zugzwang is the rule, and a quiet move may be the only one that wins.
        men = board.men[board.turn]
        prunable = not in_check and men > 1 and abs(alpha) < DECIDED
        static = self._statics[ply] = self._static() if prunable else _UNPRUNED
        improving = ply < 2 or static >= self._statics[ply - 2]
        if prunable and narrow:
            if pruning.far_ahead(static, beta, depth, improving):
                return static
            if pruning.far_behind(static, alpha, depth):
                return self._quiesce(alpha, beta, ply, in_check=False)
            shallower = pruning.null_move_depth(static - beta, depth, men)
            if shallower is not None and last != PASS_CODE:
                self.enter(PASS_CODE)
                score = -(yield from self._search(shallower, -beta, -alpha, ply + 1, PASS_CODE))
                board.pop()
                if score >= beta:
                    return min(score, DECIDED)
        return (yield from self._search_moves(depth, alpha, beta, ply, last, first, improving))

    def _search_moves(
        self, depth: int, alpha: int, beta: int, ply: int, last: int, first: int, improving: bool
    ) -> Paused[int]:
        """Try the moves that are worth it, beginning with `first`, and remember what came of it."""
        board, static, narrow = self.board, self._statics[ply], beta - alpha == 1
        mover, cells, sights = board.turn, board.cells, board.tables.sights
        king, prunable = cells.find((1 - mover) * 8 + KING), static != _UNPRUNED
        enough = pruning.moves_worth_trying(depth, improving, narrow)
        best, best_move, bound, tried = -WIN, first, AT_MOST, False
        quiet_tried: list[int] = []
        for seen, (rank, move) in enumerate(self._order.ranked(first, ply, last), 1):
            cut = 0
            if rank < GOOD_CAPTURE and prunable and best > -DECIDED:
                # Most moves get no further than these lines, so they call nothing that they need not.
                sighted = sights[cells[move & 63]][move >> 6] >> king & 1
                checking = sighted and pruning.line_is_clear(board, move, king)
                skipped = seen > enough and not checking
                if not skipped:
                    cut = pruning.reduction(depth, seen, rank, improving, narrow)
                    left = depth - 1 - cut if depth > cut else 0
                    skipped = not checking and pruning.futile(static, alpha, left)
                if skipped:
                    if best < static and best < alpha:
                        best = min(static, alpha)  # what the skipped move is taken to be worth
                    continue
                if pruning.gives_away(board, self._values, move, left, checking):
                    continue
                cut = max(0, min(cut - checking, depth - 2))
            if not self._try(move, mover):
                continue
            score = yield from self._score_move(move, depth - 1, alpha, beta, ply + 1, cut, tried)
            board.pop()
            tried = True
            if score > best:
                best = score
                if score >= beta:
                    best_move, bound = move, AT_LEAST
                    if not cells[move >> 6]:
                        self._order.reward(move, quiet_tried, last, depth, ply)
                    break
                if score > alpha:
                    alpha, best_move, bound = score, move, EXACT
            if not cells[move >> 6]:
                quiet_tried.append(move)
        if not tried:
            return self._stuck(ply, self._in_check())
        self._table[board.keys[-1]] = entry_for(depth, bound, best, best_move, ply)
        return best

    def _score_move(
        self, move: int, depth: int, alpha: int, beta: int, ply: int, cut: int, has_rival: bool
    ) -> Paused[int]:
        """The move just entered, for its player. Against a rival it must pass cheaper tests first."""
        if (ended := self._ended(ply)) is not None:
            return -ended
        if has_rival:
            score = -(yield from self._search(depth - cut, -alpha - 1, -alpha, ply, move))
            if score > alpha and cut:
                score = -(yield from self._search(depth, -alpha - 1, -alpha, ply, move))
            if not alpha < score < beta:
                return score
        return -(yield from self._search(depth, -beta, -alpha, ply, move))

    def _quiesce(self, alpha: int, beta: int, ply: int, *, in_check: bool) -> int:
        """Play out the captures, so that no position is judged in the middle of an exchange."""
        board, values = self.board, self._values
        mover, cells = board.turn, board.cells
        # A bared king that may take back must do so.
        forced = in_check or (not board.men[mover] and board.men[1 - mover] == 1)
        best = static = -WIN if forced and ply < DEEPEST else self._static()
        if best >= beta or ply >= DEEPEST:
            return best
        moves = piece_moves(board) if forced else forcing_moves(board)
        if not moves and not forced:
            return best
        alpha = max(alpha, best)
        if len(moves) > 1:
            self._order.sort_captures(moves)
        careful = forced or board.men[1 - mover] <= pruning.FEW_MEN
        for move in moves:
            gain = values[cells[move >> 6]]
            if forced and not gain and best > -DECIDED:
                break
            if gain and not careful and pruning.poor_capture(board, values, move, alpha - static):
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

    def _ended(self, ply: int) -> int | None:
        """The score for the mover if the game is over, or has come round to where it has been."""
        board = self.board
        tables = board.tables
        if 0 in board.men or tables.capture_wins or board.clock >= tables.quiet_limit:
            found = ending(board, stuck=tables.checkmate and not legal_moves(board))
            if found:
                return self._worth(found, ply)
        return 0 if board.clock >= _SHORTEST_REPETITION and occurrences(board) > 1 else None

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
        return score * (_FADING_PLIES - board.clock) // _FADING_PLIES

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
