from random import Random

import pyffish
import pytest
from hypothesis import given
from hypothesis import strategies as st

from chaturanga import Color, Game, Termination, pgn
from tests.pgn.support import ANNOTATED, SHATRANJ, one
from tests.support import EVERY_RULESET, random_game


@pytest.mark.parametrize("rules", EVERY_RULESET, ids=str)
def test_random_games_round_trip(rules):
    whole, resigned = random_game(rules, 1), random_game(rules, 2, longest=7)
    middle = Game(rules, random_game(rules, 3, longest=6).fen())
    middle.push(random_game(rules, 3, longest=7).history[-1])
    resigned.resign(rules.colors[1])
    text = pgn.dumps([whole, resigned, middle])
    records = pgn.loads(text)
    for game, record in zip([whole, resigned, middle], records, strict=True):
        read = record.game
        assert (read.start, read.history, read.outcome(), record.notes) == (
            game.start,
            game.history,
            game.outcome(),
            [],
        )
    assert pgn.dumps(records) == text


def test_what_we_write():
    game = Game("chaturanga")
    for text in ["13:", "e3", "Nc3", "26:", "--", "11:", "d3", "d4"]:
        game.push_san(text)
    assert pgn.dumps(game, {"White": "Asha"}).endswith(
        '[White "Asha"]\n[Black "?"]\n[Result "*"]\n[Variant "chaturanga-popular"]\n'
        '[Rules "chaturanga elephant=step chariot=short dice=every-turn"]\n\n'
        "1. 13: e3 Nc3 26: -- 2. 11: d3 d4 *\n"
    )
    scored = Game("al-biruni", "4bK3/8/7rK/yKyP6/8/8/gP7/3gK4 g - - 0 9 points=9,4,4,1")
    scored.resign(Color.GREEN)
    assert {'[Result "9-4-4-1"]', '[Resigned "green"]', '[Yellow "?"]'} <= set(pgn.dumps(scored).splitlines())


def test_annotations_survive():
    written = pgn.dumps(one(ANNOTATED))
    assert " ".join(written.partition("\n\n")[2].split()) == (
        "{Intro} 1. e3 $1 {slow} 1... e6 $13 ({or} 1... d6 2. d3 (2. c3 ; a } brace ) 2... c6) (1... c6 $6)"
        " {then} 2. Nf3 $18 *"
    )
    assert pgn.dumps(one(written)) == written


def test_a_record_whose_game_was_changed_is_written_as_it_now_is():
    record = one(SHATRANJ + "1. e3 {kept} e6 {gone} 1-0")
    record.game.pop()
    record.game.push_san("d6")
    assert pgn.dumps(record).endswith("1. e3 {kept} 1... d6 *\n")


@given(st.text(max_size=30) | st.text('"\\[]{}\n”% ', max_size=12))
def test_a_name_stays_text(name):
    record = one(pgn.dumps(Game("shatranj"), {"White": name, "Black": "next"}))
    assert (record.tags["Black"], record.game.history) == ("next", ())
    assert record.tags["White"] == name or not name.isprintable()


def test_our_san_agrees_with_pyffish():
    compared = 0
    for seed in range(3):
        game, rng = Game("shatranj"), Random(seed)
        while not game.outcome():
            move = rng.choice(game.legal_moves)
            fen, text = game.fen(), game.san(move)
            game.push(move)
            # pyffish marks every end as mate, a bared king included.
            if not game.outcome() or game.outcome().termination is Termination.CHECKMATE:
                assert text == pyffish.get_san("shatranj", fen, move.uci())
                compared += 1
    assert compared > 400


def test_an_agreed_result_is_written_but_cannot_overrule_an_ending():
    game = Game("shatranj")
    assert pgn.dumps(game, {"Result": "1/2-1/2"}).endswith("1/2-1/2\n")
    game.resign(Color.WHITE)
    assert pgn.dumps(game, {"Result": "1-0"}).endswith("0-1\n")


@pytest.mark.parametrize(("rules", "result"), [("shatranj", "1/2-1/2"), ("al-biruni", "0-0-0-0")])
def test_an_agreement_is_written_read_and_withdrawn(rules, result):
    game = random_game(rules, 2, longest=3)
    game.agree()
    text = pgn.dumps(game)
    assert {'[Termination "agreement"]', f'[Result "{result}"]'} <= set(text.splitlines())
    (record,) = pgn.loads(text)
    assert (record.game.outcome(), record.notes, pgn.dumps(record)) == (game.outcome(), [], text)
    record.game.pop()
    assert "Termination" not in pgn.dumps(record)
    assert '[Result "*"]' in pgn.dumps(record)


def test_another_termination_is_only_a_tag():
    (record,) = pgn.loads('[Variant "shatranj"][Termination "time forfeit"] 1. e3 1-0')
    assert record.game.outcome() is None
    assert '[Termination "time forfeit"]' in pgn.dumps(record)
