"""Fairy-Stockfish as an opponent at shatranj. It runs as a program of its own; none of it is in ours."""

import re
import shutil
import subprocess

from chaturanga import Game


class Stockfish:
    def __init__(self) -> None:
        program = shutil.which("fairy-stockfish") or shutil.which("fairy-stockfish", path="/usr/games")
        if program is None:
            raise SystemExit("This needs Debian's fairy-stockfish package.")
        self._process = subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.name = next(line[8:] for line in self._ask("uci", "uciok") if line.startswith("id name"))
        self._ask(
            "setoption name Threads value 1\nsetoption name UCI_Variant value shatranj\nisready", "readyok"
        )

    def _ask(self, commands: str, last: str) -> list[str]:
        assert self._process.stdin
        assert self._process.stdout
        print(commands, file=self._process.stdin, flush=True)
        lines = []
        for line in self._process.stdout:
            lines.append(line.strip())
            if line.startswith(last):
                return lines
        raise RuntimeError("Fairy-Stockfish stopped")

    def think(self, game: Game, nodes: int) -> tuple[str, int | None]:
        """Its move, and its score for the mover unless it sees the end."""
        moves = " ".join(action.uci() for action in game.history)
        lines = self._ask(f"position fen {game.start.fen()} moves {moves}\ngo nodes {nodes}", "bestmove")
        scores = re.findall(r"score (cp|mate) (-?\d+)", " ".join(lines))
        return lines[-1].split()[1], int(scores[-1][1]) if scores and scores[-1][0] == "cp" else None

    def close(self) -> None:
        self._process.communicate("quit\n")
