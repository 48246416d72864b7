"""The computer's side of `Think` and `PlayAhead`. A worker is sent text, and answers in text."""

import json
import time
from collections.abc import Iterator
from random import Random

from chaturanga import ai
from chaturanga.ai.levels import search_for
from chaturanga.app.board.effects import Advice, Think
from chaturanga.app.board.match import LEVEL_OF, Match
from chaturanga.game.game import Game, board_of, replayed
from chaturanga.notation.actions import action_of, read_long

LONGEST_SECONDS = 2.6
_SLICE_SECONDS = 0.012
_FORCED_WIN = "#"
_ACTIONS_PER_SKIP = 12  # few enough for the page to stay live
_NODES_WHEN_SKIPPING = 100


def request_text(request: Think) -> str:
    """Only the actions since the last capture or pawn move are sent: no repetition reaches further back."""
    game = request.game.copy()
    board = board_of(game)
    recent: list[str] = []
    while board.clock and board.stack and len(recent) < 2 * game.rules.quiet_limit:
        if action := game.pop():
            recent.append(action.uci())
    return json.dumps([str(game.rules), game.fen(), recent[::-1], request.level, request.seed])


def slices(text: str, seconds: float = LONGEST_SECONDS) -> Iterator[str | None]:
    """None after each slice, then the answer: the planned actions, and a mark if they win by force."""
    rules, fen, actions, level, seed = json.loads(text)
    paused = started = time.monotonic()
    game = replayed(Game(rules, fen).position, tuple(map(read_long, actions)))
    search = search_for(board_of(game).copy(), level, Random(seed))
    for _ in search.run():
        now = time.monotonic()
        if now - started > seconds:
            break
        if now - paused > _SLICE_SECONDS:
            yield None
            paused = time.monotonic()
    board, words = board_of(game), []
    for code in search.plan:
        words.append(action_of(board, code).uci())
        board.push(code)
    yield " ".join(words + [_FORCED_WIN] * search.winning)


def read_advice(text: str) -> Advice:
    return Advice(tuple(map(read_long, text.removesuffix(_FORCED_WIN).split())), text.endswith(_FORCED_WIN))


def played_ahead(match: Match) -> Match:
    for _ in range(_ACTIONS_PER_SKIP):
        game = match.line.game
        if match.line.outcome or match.people_left or game.turn in match.friends:
            break
        if game.position.dice_due:
            match = match.then(match.next_throw())
        else:
            level, rng = LEVEL_OF[match.player(game.turn)], Random(match.thinking_seed())
            match = match.then(ai.choose(game, level, rng, nodes=_NODES_WHEN_SKIPPING))
    return match
