"""The computer opponent."""

from random import Random

from chaturanga.ai.levels import search_for
from chaturanga.game.game import Game, board_of
from chaturanga.notation.actions import choice_of
from chaturanga.rules.actions import PASS, Move, Pass
from chaturanga.rules.arguments import generator, require_type
from chaturanga.rules.errors import IllegalError, MalformedError
from chaturanga.rules.phrases import excerpt

__all__ = ["LEVELS", "choose"]

LEVELS = (0, 1, 2, 3, 4, 5)


def choose(game: Game, level: int = 3, rng: Random | None = None, *, nodes: int | None = None) -> Move | Pass:
    """An action for the player to move. The game is not changed.

    Level 0 is uniform over the moves, and passes only when it must. From level 2 there is a search, and
    `nodes` replaces its budget. The same game, arguments and state of `rng` give the same action.
    """
    require_type(game, Game)
    if type(level) is not int or level not in LEVELS:
        raise MalformedError("bad-level", level=excerpt(level), valid=LEVELS)
    if nodes is not None and (type(nodes) is not int or nodes < 1):
        raise MalformedError("bad-nodes", nodes=excerpt(nodes))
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
