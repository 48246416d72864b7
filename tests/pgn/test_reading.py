import pytest

import chaturanga
from chaturanga import ChaturangaError, Color, Game, Termination, pgn
from tests.pgn.support import SHATRANJ, moves, one
from tests.support import CASES, cases

ERROR_WORDS = {
    "nine squares in a rank": ["Rank 7", "9"],
    "an unknown letter is never dropped": ["“X”"],
    "no black king": ["Black has no king"],
    "the player not to move is in check": ["Black is in check but is not to move"],
    "promotion to a chariot": ["only a counsellor"],
    "an ambiguous move is never guessed": ["Qcd2", "c1d2", "c3d2"],
    "a modern chess game": ["Game 1, line 3, move 1", "e4", "no double step"],
    "a game we do not have": ["crazyhouse", *chaturanga.RULESETS],
    "a move that the dice do not allow": ["Rg1", "(1, 3)"],
}


@pytest.mark.parametrize("case", cases("input"), ids=lambda case: case["case"])
def test_what_people_write(case):
    def read():
        return pgn.Record(Game(case["ruleset"], case["text"])) if case["kind"] == "fen" else one(case["text"])

    if "error" in case:
        with pytest.raises(ChaturangaError) as refused:
            read()
        assert all(words in str(refused.value) for words in ERROR_WORDS[case["case"]])
    else:
        assert read().game.fen() == case["fen"]
    if "note" in case:
        assert read().notes == ["By our rules the game ends (1/2-1/2) before move 5, e3. The record goes on."]


def test_a_game_from_xboard():
    record = one((CASES / "xboard-shatranj.pgn").read_bytes())
    outcome = record.game.outcome()
    assert (len(record.game.history), outcome.termination, outcome.winners) == (
        120,
        Termination.CHECKMATE,
        {Color.BLACK},
    )
    assert (record.tags["Black"], record.notes) == ("Sjaak II 1.4.1", [])
    assert "{Xboard adjudication: Checkmate} 0-1" in " ".join(pgn.dumps(record).split())


def test_a_differing_result_and_play_past_our_ending_are_kept_with_notes():
    record = one('[Variant "shatranj"][FEN "7k/8/8/p7/8/R7/8/K7 w"][Result "½–½"] 1. Rxa5 Kg8 2. Ra8+ 1/2-1/2')
    assert len(record.game.history) == 3
    assert [note[:26] for note in record.notes] == ["By our rules the game ends", "The recorded result, 1/2-1"]
    assert pgn.dumps(record).endswith("2. Ra8+ 1/2-1/2\n")


@pytest.mark.parametrize(
    "text",
    [
        "[variant 'Shatranj']\r1. e3 e6\r2. Nf3",
        "[VARIANT «shatranj»]\u20281.\u00a0e2–e3 e7—e6\u20292.\u2009Ng1‑f3 1–0",
        "[Variant wild/28] 1 e3 e6 2 Nf3",
        "% escaped\n; remark\n" + SHATRANJ + "1. E3 E6 2. NF3",
        SHATRANJ + "1. e2e3 1… e7e6 2. g1f3 ½-½ {agreed}\n\nThanks for reading",
        SHATRANJ + "1. е3 – е6, 2. Кg1-f3!?",
        SHATRANJ + "1. ♙e3 ♟\ufe0ee6 2. nf3 (2. d3 1-0)",
    ],
)
def test_other_spellings_of_one_game(text):
    assert moves(text) == "e2e3 e7e6 g1f3"


def test_a_word_processors_dash_is_a_pass_where_there_are_passes():
    assert moves('[Rules "chaturanga"] 1. 26: — 11: a6') == "26: 0000 11: a7a6"


def test_the_callers_rules_count_only_where_the_tags_are_silent():
    records = pgn.loads("1. e3 *\n1. d3 *\n" + SHATRANJ + "1. a3 *", rules="al-adli")
    assert [record.game.rules.name for record in records] == ["al-adli", "al-adli", "shatranj"]


@pytest.mark.parametrize(
    ("text", "played"),
    [
        ("1) e3 e6 2) Nf3 (2) d3) Nf6", "e2e3 e7e6 g1f3 g8f6"),
        ("1. e3± e6= 2. Ktf3+- Nf6 (!) (1-0)", "e2e3 e7e6 g1f3 g8f6"),
        ("1. d3 e6 2. d4 e5 3. de 1/2", "d2d3 e7e6 d3d4 e6e5 d4e5"),
    ],
)
def test_the_habits_of_books(text, played):
    assert moves(SHATRANJ + text) == played


def test_signs_and_results_are_kept_in_brackets_or_against_a_move():
    assert pgn.dumps(one(SHATRANJ + "1. e3± e6 (=) (1-0)")).endswith("1. e3 $16 e6 $10 1-0\n")


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("1. e3, e6; 2. Nf3, Bd6", "semicolon"),
        ("1. e3 e6 3. Nf3", "not numbered in order"),
        ("1. e3 e6\n\n1. d3 d6", "not numbered in order"),
        ("1. e3 e6 2. Nxf3", "takes nothing"),
        ('[Result "White wins"] 1. e3', "“White wins”, is not a result"),
    ],
)
def test_what_may_hide_a_lost_move_gets_a_note(text, note):
    (written,) = one('[Variant "shatranj"]\n' + text).notes
    assert note in written


def test_numbering_may_begin_anywhere():
    assert one(SHATRANJ + "23. e3 e6 24. d3 (24. c3) 24... d6").notes == []
