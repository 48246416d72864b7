"""A request to the computer as text, for a worker, and the thinking itself, in slices."""

import json
import time
from collections.abc import Iterator
from random import Random

from chaturanga.ai.levels import search_for
from chaturanga.app.effects import Think
from chaturanga.game.game import Game, board_of, replayed
from chaturanga.notation.actions import action_of, read_long

LONGEST_SECONDS = 2.6
_SLICE_SECONDS = 0.012
FORCED_WIN = "#"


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
    yield " ".join(words + [FORCED_WIN] * search.winning)
