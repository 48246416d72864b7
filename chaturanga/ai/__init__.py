"""The computer opponent, and its analysis of positions and games."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from chaturanga.ai.analysis import judging, weighing
from chaturanga.ai.analysis.report import Report
from chaturanga.ai.levels import search_for
from chaturanga.ai.proof import concluded
from chaturanga.game.game import Game, board_of
from chaturanga.notation.actions import choice_of
from chaturanga.pgn.record import Record
from chaturanga.rules.actions import PASS, Action, Move, Pass
from chaturanga.rules.arguments import generator, require_type
from chaturanga.rules.errors import IllegalError, MalformedError
from chaturanga.rules.phrases import excerpt
from chaturanga.rules.vocabulary import Color

__all__ = ["LEVELS", "Analysis", "analyse", "choose", "review"]

LEVELS = (0, 1, 2, 3, 4, 5)


def choose(game: Game, level: int = 3, rng: Random | None = None, *, nodes: int | None = None) -> Move | Pass:
    """An action for the player to move. The game is not changed.

    Level 0 is uniform over the moves, and passes only when it must. From level 2 there is a search, and
    `nodes` replaces its budget. The same game, arguments and state of `rng` give the same action.
    """
    require_type(game, Game)
    if type(level) is not int or level not in LEVELS:
        raise MalformedError("bad-level", level=excerpt(level), valid=LEVELS)
    _check_nodes(nodes)
    actions, rng = game.legal_moves, generator(rng)
    if not actions:
        raise IllegalError("game-over" if game.outcome() else "throw-first")
    if level == 0:
        moves = [action for action in actions if action != PASS]
        return rng.choice(moves) if moves else PASS
    search = search_for(board_of(game).copy(), level, rng, nodes)
    for _ in search.run():
        pass
    return choice_of(board_of(game), search.plan[0])


@dataclass(frozen=True)
class Analysis:
    chances: Mapping[Color, float]  # each army's expected share of the win; they add up to 1
    line: tuple[Action, ...]  # the best actions found, up to the next throw


def analyse(game: Game, nodes: int | None = None) -> Analysis:
    """The game's present position, also while a throw is due. The game is not changed."""
    require_type(game, Game)
    _check_nodes(nodes)
    chances, line = concluded(weighing.outlook(game, nodes or weighing.NODES))
    return Analysis(dict(zip(game.rules.colors, chances, strict=True)), line)


def review(game: Game, nodes: int | None = None) -> Record:
    """The game with its mistakes marked, and the better moves as variations. `nodes` is for each position."""
    require_type(game, Game)
    _check_nodes(nodes)
    judged = filter(None, judging.judgements(game, 0, nodes or judging.NODES))
    return Report(game, judging.turns_of(game), tuple(judged)).record()


def _check_nodes(nodes: int | None) -> None:
    if nodes is not None and (type(nodes) is not int or nodes < 1):
        raise MalformedError("bad-nodes", nodes=excerpt(nodes))
