import subprocess
import sys
import tomllib
from queue import SimpleQueue
from threading import Thread

import pytest

from chaturanga import Game
from chaturanga.site.uci.limits import read_limits
from chaturanga.site.uci.session import Session
from tests.support import ROOT

VARIANT = "setoption name UCI_Variant value "


def said(*lines):
    answers = []
    Session(lines, answers.append, "1").run()
    return answers


def test_the_command_tells_its_version_and_finishes_its_search_at_the_end_of_input():
    def run(word, given=b""):
        command = [sys.executable, "-m", "chaturanga", word]
        return subprocess.run(command, input=given, capture_output=True, cwd=ROOT, check=True).stdout.decode()

    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert run("--version").split() == ["chaturanga", version]
    *before, info, best = run("uci", b"uci\r\n\xff\ngo nodes 700").splitlines()
    assert {f"id name Chaturanga {version}", "uciok"} <= set(before)
    assert " nodes 700 " in info
    assert best == "bestmove " + info.split(" pv ")[1].split()[0]


@pytest.mark.parametrize(
    ("variant", "rules"),
    [
        ("shatranj", "shatranj"),
        ("al-adli", "al-adli"),
        ("chaturanga", "chaturanga-checkmate"),
        ("chaturanga-popular", "chaturanga dice=none"),
        ("chaturanga dice=none elephant=leap", "chaturanga dice=none elephant=leap"),
    ],
)
def test_each_depth_has_a_legal_line(variant, rules):
    *infos, _best = said(VARIANT + variant, "position startpos moves e2e3", "go depth 4")
    assert [info.split()[2] for info in infos] == list("12344")
    game = Game(rules)
    for move in ["e2e3", *infos[-1].split(" pv ")[1].split()]:
        game.push_uci(move)
    assert len(game.history) > 2


def test_mates_are_counted_in_moves_for_both_sides():
    position = "position fen 7k/p7/8/8/8/8/1R6/2R1K3 w - - 0 1"
    assert " score mate 2 " in said(position, "go mate 2")[-2]
    assert " score mate -1 " in said(position + " moves b2b7", "go depth 5")[-2]
    assert said(position + " moves b2b7 a7a6 c1c8", "go")[-1] == "bestmove (none)"


def test_searchmoves_and_play_past_a_repetition():
    shuffle = "position startpos moves" + " g1f3 g8f6 f3g1 f6g8" * 3
    assert said(shuffle, "go searchmoves a2a3 nodes 200")[-1] == "bestmove a2a3"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("position startpos moves e2e3 e7e5", "move 2, e7e5: Pawns have no double step"),
        ("position", "needs “startpos”"),
        (VARIANT + "al-biruni", "no game for two without dice"),
        (VARIANT + "chess", "There are: "),
        ("go nodes many", "nodes needs a whole number"),
        ("go searchmoves e2e4", "none of the searchmoves"),
    ],
)
def test_a_refusal_names_its_cause_and_no_move_follows_from_it(line, cause):
    answers = said(line, *["go nodes 10"] * (not line.startswith("go")))
    assert cause in answers[0]
    assert answers[-1] == "bestmove (none)"


@pytest.mark.parametrize(("go", "release"), [("go infinite", "stop"), ("go ponder nodes 50", "ponderhit")])
def test_a_waiting_search_answers_isready_and_keeps_its_move_until_released(go, release):
    asked, answers = SimpleQueue(), SimpleQueue()
    Thread(target=Session(iter(asked.get, None), answers.put, "1").run, daemon=True).start()

    def reply(line):
        asked.put(line)
        return next(each for each in iter(lambda: answers.get(timeout=60), None) if not each.startswith("info"))

    asked.put(go)
    assert reply("isready") == reply("isready") == "readyok"
    assert reply(release).startswith("bestmove ")
    asked.put("quit")


def test_searches_that_are_piped_in_each_get_their_move():
    answers = said("go nodes 300", "go movetime 20", "go wtime -5 btime 9", "go infinite")
    assert sum(each.startswith("bestmove ") for each in answers) == 4


def test_the_clock_is_the_movers_own_and_is_never_used_up():
    assert read_limits(["wtime", "40050", "btime", "80050"], 1).seconds == 2
    assert read_limits(["wtime", "1050", "winc", "5000", "movestogo", "1"], 0).seconds == 0.5
