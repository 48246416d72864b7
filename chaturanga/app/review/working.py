"""The computer's side of `Weigh` and `Judge`. A worker is sent a JSON object, and answers in JSON."""

import json
import time
from collections.abc import Iterator

from chaturanga import Action, Position, ruleset
from chaturanga.ai.analysis.judging import Judgement, judgements
from chaturanga.ai.analysis.weighing import Outlook, outlook
from chaturanga.app.board.effects import Judge, Weigh
from chaturanga.app.board.messages import Message
from chaturanga.game.game import replayed
from chaturanga.notation.actions import read_long
from chaturanga.notation.fen import read_fen

_LONGEST_SECONDS = 2.6
_BATCH_SECONDS = 0.4  # a review answers about this often, and its graph grows
_SLICE_SECONDS = 0.012


def _words(actions: tuple[Action, ...]) -> str:
    return " ".join(action.uci() for action in actions)


def _actions(words: str) -> tuple[Action, ...]:
    return tuple(map(read_long, words.split()))


def request_text(request: Weigh | Judge) -> str:
    game = request.game
    task = {"nodes": request.nodes} if isinstance(request, Weigh) else {"first": request.first}
    return json.dumps(
        {"rules": str(game.rules), "fen": game.start.fen(), "actions": _words(game.history), **task}
    )


def slices(text: str, seconds: float = _LONGEST_SECONDS) -> Iterator[str | None]:
    """None after each slice, then the answer."""
    asked, started = json.loads(text), time.monotonic()
    rules, paused = ruleset(asked["rules"]), started
    game = replayed(Position(rules, read_fen(rules, asked["fen"])), _actions(asked["actions"]))

    def late() -> bool:
        return time.monotonic() - started > seconds

    def weighed() -> Iterator[Outlook | None]:
        yield (yield from outlook(game, asked["nodes"], late))

    found: list[object] = []
    for each in weighed() if "nodes" in asked else judgements(game, asked["first"], late=late):
        now = time.monotonic()
        if isinstance(each, Outlook):
            found = [each.chances, _words(each.line)]
        elif each:
            found.append([each.before, each.thrown, _words(each.best), each.ideal, each.left])
            if now - started > _BATCH_SECONDS:
                break
        if now - paused > _SLICE_SECONDS:
            yield None
            paused = time.monotonic()
    yield json.dumps(found)


def reply_to(request: Weigh | Judge, answer: str) -> Message:
    found = json.loads(answer)
    if isinstance(request, Weigh):
        return request.reply(Outlook(tuple(found[0]), _actions(found[1])))
    return request.reply(
        tuple(
            Judgement(tuple(before), tuple(thrown), _actions(best), ideal, left)
            for before, thrown, best, ideal, left in found
        )
    )
