import pytest

from chaturanga import pgn
from tests.pgn.support import SHATRANJ, moves, one


def movetext(record):
    return " ".join(pgn.dumps(record).partition("\n\n")[2].split())


@pytest.mark.parametrize(
    ("variation", "kept", "cause"),
    [
        ("(1... e5 2. d3)", "{(1... e5 2. d3)}", "no double step"),
        ("(1... d6 {a\nplan} 2. d3 (2. c3) oops)", "{(1... d6 “a plan” 2. d3 (2. c3) oops)}", "“oops”"),
        ("(1... d6 2. d3 (2. d4) c6)", "(1... d6 2. d3 {(2. d4)} 2... c6)", "no double step"),
        ("(1... d6 2. d3 (2. d4) c5)", "{(1... d6 2. d3 (2. d4) c5)}", "“c5”"),
        ("((1... d6) c6)", "{((1... d6) c6)}", "must follow"),
        ("(see the next game)", "{(see the next game)}", "“see”"),
    ],
)
def test_a_fault_costs_only_its_variation(variation, kept, cause):
    record = one(f"{SHATRANJ}1. e3 e6 {variation} (1... a6) 2. Nf3 *")
    (note,) = record.notes
    assert "kept as text" in note
    assert cause in note
    assert movetext(record) == f"1. e3 e6 {kept} (1... a6) 2. Nf3 *"
    assert pgn.dumps(one(pgn.dumps(record))) == pgn.dumps(record)


@pytest.mark.parametrize("null", ["--", "Z0", "0000"])
def test_a_null_move_is_ordinary_annotation(null):
    record = one(f"{SHATRANJ}1. e3 e6 (1... {null} 2. e4) *")
    assert (movetext(record), record.notes) == (f"1. e3 e6 {{(1... {null} 2. e4)}} *", [])


def test_a_sequel_is_not_played_by_the_wrong_side():
    record = one('[Variant "shatranj"][FEN "k6r/8/8/8/8/8/8/K5R1 w"] 1. Rg2 Rh7 (2. Rh2)')
    assert movetext(record) == "1. Rg2 Rh7 {(2. Rh2)} *"


def test_many_faults_give_few_notes():
    assert one(SHATRANJ + "1. e3 " + "(e4) " * 50).notes[5:] == ["Further variations were kept as text: 45."]


def test_commands_in_comments_stay_whole_and_on_one_line():
    for padding in range(60, 80):
        written = pgn.dumps(one(f"{SHATRANJ}1. e3 {{{'a' * padding} [%cal Ge2e4,Rd1d4] [%clk 0:01:00]}}"))
        assert "[%cal Ge2e4,Rd1d4]" in written
        assert "[%clk 0:01:00]}" in written
        assert moves(written) == "e2e3"


def test_a_long_glyph_keeps_its_number():
    assert movetext(one(SHATRANJ + "1. e3 $1000 e6")) == "1. e3 $1000 e6 *"
