"""Records of the Tithitattva's game and of Chaturaji."""

import pytest

from chaturanga import AmbiguousError, Game, pgn
from tests.pgn.support import moves, one
from tests.support import random_game

# Green's last pawn may choose, and may take Yellow's king in exchange for its own.
CHOICE = "2yK5/1gP6/8/6yP1/8/8/7bP/gR6rK g - - 0 1"
# Green and Black are joined, so Green moves Black's horse.
JOINED = "4gK3/8/8/yK7/8/8/1bN6/8 g - - 0 1 points=1,0,0,0 thrones=gb"


def record(fen, movetext, rules="tithitattva"):
    return f'[Variant "{rules}"]\n[FEN "{fen}"]\n\n{movetext}'


@pytest.mark.parametrize("rules", ["tithitattva", "tithitattva dice=none", "chaturaji"])
@pytest.mark.parametrize("seed", range(3))
def test_a_whole_game_comes_back_with_its_outcome(rules, seed):
    game = random_game(rules, seed)
    again = one(pgn.dumps(game))
    assert (again.game.history, again.game.outcome(), again.notes[1:]) == (game.history, game.outcome(), [])


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("b8=N", "b7b8n"),
        ("b8(B)", "b7b8b"),
        ("b8K±", "b7b8k"),
        ("bxc8=N=X", "b7c8nx"),
        ("bxc8=B=X+-", "b7c8bx"),
        ("b7c8nx", "b7c8nx"),
        ("b7 x c8=N", "b7c8n"),
    ],
)
def test_promotions_and_exchanges_are_read(written, meant):
    assert moves(record(CHOICE, f"1. 5: {written} *")) == f"5: {meant}"


def test_a_promotion_with_a_choice_must_name_it():
    with pytest.raises(AmbiguousError, match=r"move 1 of Green.* a horse"):
        pgn.loads(record(CHOICE, "1. 5: b8 *"))


def test_an_exchange_is_a_line_of_its_own():
    text = pgn.dumps(one(record(CHOICE, "1. 5: bxc8=N (bxc8=N=X) *")))
    assert "1. 5: bxc8=N (1... bxc8=N=X) *" in text
    plain, exchanged = one(text).root.children[0].children
    assert "returned" not in plain.position.fen()
    assert exchanged.position.fen().endswith("returned=gy")


def test_a_joined_partners_move_may_be_spaced_out():
    assert moves(record(JOINED, "1. 3: Nb2 - c4 *")) == "3: b2c4"


def test_stakes_do_not_stand_in_the_result():
    game = Game("tithitattva", "4gK3/8/8/yK7/8/1bN6/8/8 g - - 0 1 dice=3 points=1,0,0,0 thrones=gb")
    game.push_san("Nxa5")
    assert any(game.outcome().points.values())
    assert '[Result "1-0"]' in pgn.dumps(game)


def test_the_points_of_chaturaji_include_what_the_ending_adds():
    text = pgn.dumps(one("1. retire Retire retire", rules="chaturaji"))
    assert '[Result "0-0-0-9"]' in text
    assert text.endswith("1. retire retire retire 0-0-0-9\n")
