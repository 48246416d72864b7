"""Shatranj perft through our engine, beside python-chess's perft on chess."""

import time
from collections.abc import Callable

import chess

import chaturanga

DEPTH = 4


def chess_perft(board: chess.Board, depth: int) -> int:
    if depth == 1:
        return int(board.legal_moves.count())
    total = 0
    for move in board.legal_moves:
        board.push(move)
        total += chess_perft(board, depth - 1)
        board.pop()
    return total


def rate(count: Callable[[], int]) -> float:
    started = time.process_time()
    return count() / (time.process_time() - started)


def main() -> None:
    position = chaturanga.Game("shatranj").position
    # Runs alternate, so that a busy spell on the machine falls on both.
    runs = [
        (rate(lambda: chaturanga.perft(position, DEPTH)), rate(lambda: chess_perft(chess.Board(), DEPTH)))
        for _ in range(9)
    ]
    ours, theirs = map(max, zip(*runs, strict=True))
    print(f"chaturanga {ours:,.0f} nodes/s, python-chess {chess.__version__} {theirs:,.0f} nodes/s")
    print(f"ratio {ours / theirs:.2f} (target: at least 2.1)")


if __name__ == "__main__":
    main()
