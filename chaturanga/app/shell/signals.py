"""What an embedded board tells its host page."""

from collections.abc import Iterator

from chaturanga import Throw
from chaturanga.app.board.scene import Scene
from chaturanga.app.board.state import Tally
from chaturanga.app.learn.exercise import Exercise
from chaturanga.pgn.record import result_of

Signal = tuple[str, dict[str, object]]


def signals(before: Scene, after: Scene, tally: Tally | None = None) -> Iterator[Signal]:
    for step in after.steps_since(before):
        if not isinstance(step.action, Throw):
            yield (
                "move",
                {"uci": step.uci, "san": step.san, "army": step.mover.value, "fen": step.position.fen()},
            )
    if (game := after.finished_game()) and not before.finished_game():
        outcome = game.outcome()
        ending = {
            "fen": game.fen(),
            "result": result_of(game),
            "termination": outcome.termination.name if outcome else "",
            "winners": [color.value for color in game.rules.colors if outcome and color in outcome.winners],
        }
        if tally and isinstance(after, Exercise):
            yield (
                "end",
                {**ending, "solved": not tally.solutions, "mistakes": tally.mistakes, "hints": tally.hints},
            )
        else:
            yield "end", {**ending}
