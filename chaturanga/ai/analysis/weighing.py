"""The chances in one position, and the best line from it."""

from collections.abc import Callable, Iterator, Mapping
from random import Random
from typing import NamedTuple

from chaturanga.ai.alpha_beta import AlphaBetaSearch
from chaturanga.ai.chances import Chances
from chaturanga.ai.levels import search_for
from chaturanga.ai.search import Paused
from chaturanga.ai.throws import throws_of
from chaturanga.engine.board import Board
from chaturanga.engine.turns import dice_due, ending_of
from chaturanga.game.game import Game, board_of
from chaturanga.notation.actions import actions_of
from chaturanga.rules.actions import Action

Plan = tuple[int, ...]
Late = Callable[[], bool]  # whether time is up, and the best so far must do
NODES = 20_000  # for a position by itself: as many as level 5 has
_EVERY_PLAN = 450  # nodes enough for a look at each way to use two dice
_SHARE_FOR_REPLIES = 8  # of the nodes, one in so many for each move that only lengthens the line


class Outlook(NamedTuple):
    chances: Chances
    line: tuple[Action, ...] = ()


def never() -> bool:
    return False


class View(NamedTuple):
    chances: Chances
    plan: Plan = ()  # empty while a throw is due
    throws: Mapping[int, tuple[Chances, Plan]] | None = None  # and then what each would lead to


def outlook(game: Game, nodes: int = NODES, late: Late = never) -> Paused[Outlook]:
    """The line goes on to the next throw, and without dice for one round at least."""
    board = board_of(game).copy()
    if outcome := game.outcome():
        return Outlook(_shared(board, tuple(map(game.rules.seat, outcome.winners))))
    chances, line, _ = yield from look(board, nodes, late)
    for code in line:
        board.push(code)
    while line and (board.dice or len(line) < len(chances)) and not (dice_due(board) or ending_of(board)):
        code = (yield from look(board, nodes // _SHARE_FOR_REPLIES + 1, late)).plan[0]
        line += (code,)
        board.push(code)
    return Outlook(chances, actions_of(board_of(game), line))


def look(board: Board, nodes: int, late: Late = never) -> Paused[View]:
    """The board is left as it is."""
    if found := ending_of(board):
        return View(_shared(board, found.winners))
    if dice_due(board):
        return (yield from _each_throw(board.copy(), nodes, late))
    search = search_for(board.copy(), 5, Random(0), nodes)
    yield from _until(late, search.weigh())
    return View(search.chances, search.line() if isinstance(search, AlphaBetaSearch) else search.plan)


def _until(late: Late, work: Iterator[None]) -> Paused[None]:
    for _ in work:
        if late():
            return
        yield


def _shared(board: Board, winners: tuple[int, ...]) -> Chances:
    winners = winners or tuple(board.tables.seats)
    return tuple((seat in winners) / len(winners) for seat in board.tables.seats)


def _each_throw(board: Board, nodes: int, late: Late) -> Paused[View]:
    """The throws share the nodes."""
    ways, found = throws_of(board.rules.die, dice_due(board)), {}
    for throw in ways:
        board.push(throw)
        found[throw] = (yield from look(board, max(nodes // len(ways), _EVERY_PLAN), late))[:2]
        board.pop()
        yield
    mean = tuple(
        sum(chance * found[throw][0][seat] for throw, chance in ways.items()) for seat in board.tables.seats
    )
    return View(mean, (), found)
