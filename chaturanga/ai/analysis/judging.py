"""A game turn by turn: what each throw brought, and what each choice cost."""

from collections.abc import Iterator
from typing import NamedTuple

from chaturanga.ai.analysis.weighing import Late, Plan, look, never
from chaturanga.ai.chances import Chances
from chaturanga.ai.search import Paused
from chaturanga.ai.throws import like
from chaturanga.engine.board import Board
from chaturanga.engine.turns import ending_of, open_actions
from chaturanga.game.game import Game, board_of, game_from, play_on, replayed
from chaturanga.notation.actions import actions_of
from chaturanga.rules.actions import RETIRE, Action, Throw
from chaturanga.rules.ruleset import Ruleset

NODES = 2000  # for each position that a review weighs
# The chances that a move must lose to get each of PGN's glyphs ??, ? and ?!.
GLYPHS = {4: 0.2, 2: 0.1, 6: 0.05}


class Turn(NamedTuple):
    """Places in a game, each as the number of actions before it."""

    seat: int
    start: int
    choice: int  # after the throw, if there is one
    end: int


class Judgement(NamedTuple):
    before: Chances
    thrown: Chances  # as `before` where nothing was thrown
    best: tuple[Action, ...] = ()  # for the whole turn, if that beats what was played
    ideal: float = 0  # the chances of the mover's side after those
    left: float = 0  # and after what was played, weighed in the same way


class Mistake(NamedTuple):
    turn: Turn
    best: tuple[Action, ...]
    ideal: float  # the chances of the mover's side, after the best
    left: float  # and after what was played

    @property
    def loss(self) -> float:
        return self.ideal - self.left

    @property
    def glyph(self) -> int:
        return next((glyph for glyph, least in GLYPHS.items() if self.loss >= least), 0)


def turns_of(game: Game) -> tuple[Turn, ...]:
    """The last has no actions: it stands for the final position."""
    replay, turns = game_from(game.start), []
    board, history = board_of(replay), game.history
    seat, start = board.turn, 0
    for end, action in enumerate(history, 1):
        play_on(replay, action)
        if not board.dice or end == len(history):
            turns.append(Turn(seat, start, start + isinstance(history[start], Throw), end))
            seat, start = board.turn, end
    return (*turns, Turn(seat, start, start, start))


def judgements(
    game: Game, first: int = 0, nodes: int = NODES, late: Late = never
) -> Iterator[Judgement | None]:
    """One for each of `turns_of`, from the `first`. None is a pause."""
    turns, history = turns_of(game)[first:], game.history
    replay = replayed(game.start, history[: turns[0].start])
    board = board_of(replay)
    view = yield from look(board, nodes, late)
    for turn in turns:
        before = thrown = view.chances
        plan = view.plan
        for throw in history[turn.start : turn.choice]:
            if view.throws and isinstance(throw, Throw):
                thrown, plan = view.throws[like(game.rules.die, throw.faces)]
            play_on(replay, throw)
        start, played = board.copy(), history[turn.choice : turn.end]
        for action in played:
            play_on(replay, action)
        if turn.end > turn.start:
            view = yield from look(board, nodes, late)
        unfinished = board.dice and not ending_of(board)
        if not (plan and played) or unfinished or RETIRE in played or len(open_actions(start)) == 1:
            yield Judgement(before, thrown)
            continue
        best, other = yield from _whole_turn(start, plan, nodes, late)
        ideal = left = for_side(game.rules, view.chances, turn.seat)
        if (other.cells, other.points) != (board.cells, board.points):
            # The search that chose the best saw less far past it than we have seen past the move played.
            ideal = for_side(game.rules, (yield from look(other, nodes, late)).chances, turn.seat)
        yield Judgement(before, thrown, *((actions_of(start, best), ideal, left) if ideal > left else ()))


def _whole_turn(start: Board, plan: Plan, nodes: int, late: Late) -> Paused[tuple[Plan, Board]]:
    """A search's plan may stop short of the second die. Also the board afterwards."""
    board = start.copy()
    whole: list[int] = []
    while not whole or (board.dice and not ending_of(board)):
        code, *rest = plan or (yield from look(board, nodes, late)).plan
        whole.append(code)
        board.push(code)
        plan = tuple(rest)
    return tuple(whole), board


def for_side(rules: Ruleset, chances: Chances, seat: int) -> float:
    """Partners win together, so their shares add up."""
    side = rules.armies[seat].side
    return sum(share for army, share in zip(rules.armies, chances, strict=True) if army.side == side)
