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


@pytest.mark.parametrize("case", cases("input-2"), ids=lambda case: case["case"])
def test_more_of_what_people_write(case):
    if case["kind"] == "fen":
        assert Game(case["ruleset"], case["text"]).fen() == case["fen"]
    elif "error" in case:
        with pytest.raises(ChaturangaError, match=r"Fe2.*kings on the e-file") as refused:
            pgn.loads(case["text"])
        tag = str(refused.value).partition("add the tag ")[2]
        assert moves(tag + case["text"]) == "e2e3 e7e6 d1e2"
    else:
        records = pgn.loads(case["text"], case.get("ruleset"))
        assert (records[-1].game.fen(), len(records)) == (case["fen"], case.get("games", 1))
        if "note" in case:
            assert bool(records[-1].notes) == case["note"]


def test_comments_after_the_result_stay_with_their_game():
    first, _ = pgn.loads("1. d3 1-0 {White won\non time} {again}\n\n1. e3 *", "shatranj")
    assert pgn.dumps(first).endswith("1. d3 {White won on time} {again} 1-0\n")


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


@pytest.mark.parametrize(
    "wrapped",
    [
        "[pgn height=500 autoplayMode=none]{}[/pgn]",
        "I won with this:\n[CODE]\n{}\n[/CODE]\nWhat do you think?",
        "```pgn\n{}\n```",
        '<pre class="game">{}</pre>',
        "[quote=Asha]{}[/quote] Well played",
    ],
)
def test_a_wrapper_is_taken_off(wrapped):
    record = one(wrapped.format('[White "<p>[pgn]"]\n' + SHATRANJ + "1. e3 {<br> [/pgn]} e6"))
    assert (record.tags["White"], len(record.game.history)) == ("<p>[pgn]", 2)
    assert "{<br> [/pgn]}" in pgn.dumps(record)


@pytest.mark.parametrize(
    "text",
    ['> [Variant "shatranj"]\n>\n> 1. e3\n> e6', "<p>[Variant &quot;shatranj&quot;]<br />\n1.&nbsp;e3 e6</p>"],
)
def test_a_game_from_a_letter_or_a_pages_source(text):
    assert moves(text) == "e2e3 e7e6"


@pytest.mark.parametrize(
    ("text", "lengths"),
    [
        ("1. e3 e6\n1. d3 d6 2. c3", [2, 3]),
        ("1. e3\n\n1) d3 d6", [1, 2]),
        ("[pgn]e3 e6[/pgn] and [pgn]d3[/pgn]", [2, 1]),
        ("1. e3\n1. e6\n2. d3", [3]),
        ("1. e3 {a}\n\n1... e6", [2]),
        ("1. e3 {a}\n\n1. ... e6", [2]),
        ("1. e3 (\n\n1. d3 d6) e6", [2]),
    ],
)
def test_games_without_tags_or_results_are_told_apart(text, lengths):
    assert [len(record.game.history) for record in pgn.loads(text, "shatranj")] == lengths


def test_g_is_the_counsellor_and_still_a_file():
    record = one(SHATRANJ + "1. f3 g6 2. Gf2 f6 3. G3")
    assert [action.uci() for action in record.game.history[2::2]] == ["e1f2", "g2g3"]
    assert Game("shatranj", "kg6/8/8/8/8/8/8/KG6 w").fen() == "kq6/8/8/8/8/8/8/KQ6 w - - 0 1"


def test_a_spaced_dash_joins_squares_or_parts_moves():
    assert moves(SHATRANJ + "1. d2 – d3 - e6 2. d3 -d4 e6- e5 3. d4 x e5") == "d2d3 e7e6 d3d4 e6e5 d4e5"


@pytest.mark.parametrize(
    "text",
    ["k7%2F8%2F8%2F8%2F8%2F8%2F8%2FKR6%20b%20-%20-%200%209", "fen=k7/8/8/8/8/8/8/KR6+b+-+-+0+9&color=black"],
)
def test_a_fen_cut_from_an_address(text):
    assert Game("shatranj", text).fen() == "k7/8/8/8/8/8/8/KR6 b - - 0 9"


def test_play_from_the_last_round_can_be_opened_again():
    game = Game("shatranj", "kr6/8/8/8/8/8/8/K6R b - - 0 999999999")
    for move in ("Rc8", "Rh2", "Rd8", "Rh3"):
        game.push_san(move)
    record = one(pgn.dumps(game))
    assert (record.game.history, record.notes) == (game.history, [])
    assert Game("shatranj", game.fen()).fen() == game.fen()
