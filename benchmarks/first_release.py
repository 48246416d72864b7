"""The first release's level 5, in a process of its own, since its package has the same name as ours."""

import subprocess
import sys
import tarfile
import tempfile
from functools import cache
from io import BytesIO
from pathlib import Path
from random import Random

from chaturanga import Game, Move, Pass

COMMIT = "2e76808"
_ANSWERING = """
import sys
from random import Random
from chaturanga import Game, ai

for line in sys.stdin:
    rules, fen, seed = line.split("|")
    print(ai.choose(Game(rules, fen), 5, Random(int(seed))).uci(), flush=True)
"""


@cache
def _running() -> tuple["subprocess.Popen[str]", "tempfile.TemporaryDirectory[str]"]:
    folder = tempfile.TemporaryDirectory()
    archive = subprocess.check_output(
        ["git", "archive", COMMIT, "chaturanga"], cwd=Path(__file__).parent.parent
    )
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder.name)
    command, pipe = [sys.executable, "-c", _ANSWERING], subprocess.PIPE
    return subprocess.Popen(command, cwd=folder.name, text=True, stdin=pipe, stdout=pipe), folder


def choose(game: Game, rng: Random) -> Move | Pass:
    """For games with dice, in which no repetition counts, so that a FEN says all."""
    process = _running()[0]
    assert process.stdin
    assert process.stdout
    print(game.rules, game.fen(), rng.getrandbits(32), sep="|", file=process.stdin, flush=True)
    answer = process.stdout.readline().strip()
    return next(move for move in game.legal_moves if move.uci() == answer)
