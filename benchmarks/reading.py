"""Whether reading PGN grows in step with the file: time and peak memory at 100 and 1,000 games, and for
long runs of one thing.
"""

import time
import tracemalloc
from contextlib import suppress

from benchmarks.players import play_out, player
from chaturanga import RULESETS, ChaturangaError, Game, pgn

GAME = '[Variant "shatranj"]\n\n1. e3 '
# What comes before the run, what is repeated, and what comes after.
RUNS = [
    *((GAME + "1-0", run, "x") for run in (" ", "\t", " {}", "\n")),
    *((GAME + "{", run, "}") for run in ("% ", "[% ", "word ", "\n ", "\n\n[a ")),
    *((GAME, run, "") for run in ("!", "$1", "(e4)", "(d3)", "1", "-", ". ", "\n1. ", "<p ", '\\"', "[pgn a=")),
    *(("", run, GAME) for run in ('[A "b"]', '[A "', "[A ' ", "* ", "\n1. a", "> ", "\r", "`")),
]


def cost(text: str) -> float:
    """Of reading it, and of writing it again unless it is refused."""
    started = time.process_time()
    with suppress(ChaturangaError):
        pgn.dumps(pgn.loads(text))
    return time.process_time() - started


def long_runs() -> None:
    growth = {}
    for before, run, after in RUNS:
        short, long = (min(cost(before + run * count + after) for _ in range(3)) for count in (1_500, 15_000))
        growth[run] = long / short
    worst = max(growth, key=growth.__getitem__)
    print(
        f"{len(RUNS)} kinds of run, ten times as long: at most {growth[worst]:.1f} times the time ({worst!r})"
    )


def main() -> None:
    long_runs()
    games = [play_out(Game(RULESETS[seed % 6]), [player("1")] * 4, seed) for seed in range(100)]
    hundred = pgn.dumps(games)
    costs = []
    for text in (hundred, hundred * 10):
        started = time.process_time()
        count = len(pgn.loads(text))
        seconds = time.process_time() - started
        tracemalloc.start()
        pgn.loads(text)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        costs.append((seconds, peak))
        print(f"{count} games, {len(text) / 1e6:.2f} MB: {seconds:.2f} s, {peak / 1e6:.0f} MB at the peak")
    slower, larger = (many / few for few, many in zip(*costs, strict=True))
    print(f"ten times the games: {slower:.1f} times the time, {larger:.1f} times the memory")


if __name__ == "__main__":
    main()
