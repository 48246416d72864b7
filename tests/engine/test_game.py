import copy
import pickle

import pytest

from chaturanga import PASS, Color, Game, IllegalError, Move, Piece, Role, Termination, Throw, ruleset
from chaturanga.game.outcome import stakes
from tests.support import cases, random_game


@pytest.mark.parametrize("case", [case for case in cases("perft") if case["fen"].endswith(" 0 1")])
def test_the_starting_array(case):
    assert Game(ruleset(case["ruleset"], **case["options"])).fen() == case["fen"]


@pytest.mark.parametrize(
    ("rules", "fen", "long", "short"),
    [
        ("shatranj", "k7/p7/8/8/8/2Q1Q3/8/2Q1Q2K w", "c1d2", "Qc1d2"),
        ("shatranj", "k7/p7/8/8/8/2Q5/8/2Q4K w", "c1d2", "Q1d2"),
        ("shatranj", "k3r3/8/8/8/8/8/2Q1Q3/4K3 w", "c2d3", "Qd3"),
        ("shatranj", "k7/7p/1K6/8/8/8/8/2RR4 w", "c1c8", "Rc8#"),
        ("shatranj", "1r6/P1k4p/8/8/8/8/8/K7 w", "a7b8q", "axb8=Q+"),
        ("chaturanga dice=none chariot=full", "k7/7p/1K6/8/8/8/8/2RR4 w", "c1c8", "Rc8"),
        ("al-biruni dice=none", "4bK3/8/7rK/yKyP6/2gP5/1yP6/8/3gK4 y", "b5c4", "b5xc4"),
    ],
)
def test_san(rules, fen, long, short):
    game = Game(rules, fen)
    action = game.parse_san(short)
    assert (action.uci(), game.san(action)) == (long, short)


def test_history_holds_throws_moves_and_passes():
    game = Game("chaturanga")
    for text in ("31:", "e3", "--"):
        game.push_san(text)
    assert game.history == (Throw((1, 3)), Move(12, 20), PASS)
    assert game.turn is Color.BLACK
    assert game.position.piece_at(20) == Piece(Color.WHITE, Role.PAWN)


def test_a_resignation_is_for_the_side_and_undo_withdraws_it_first():
    game = Game("chaturanga-four")
    game.push_uci("11:")
    game.resign(Color.RED)
    assert (game.outcome().termination, game.outcome().winners) == (
        Termination.RESIGNATION,
        {Color.GREEN, Color.BLACK},
    )
    assert game.legal_moves == ()
    with pytest.raises(IllegalError):
        game.resign(Color.GREEN)
    assert game.pop() is None
    assert (game.outcome(), len(game.history)) == (None, 1)


@pytest.mark.parametrize(
    ("rules", "fen", "winners"),
    [
        ("shatranj", None, set()),
        ("chaturanga-four", None, set()),
        ("al-biruni", "4bK3/8/7rK/yKyP6/8/8/gP7/3gK4 g - - 0 9 points=4,9,9,1", {Color.YELLOW, Color.BLACK}),
    ],
)
def test_an_agreement_is_kept_like_a_resignation(rules, fen, winners):
    game = Game(rules, fen)
    game.agree()
    for each in (game, game.copy(), pickle.loads(pickle.dumps(game))):
        assert (each.outcome().termination, each.outcome().winners) == (Termination.AGREEMENT, winners)
    for refused in (game.agree, lambda: game.resign(game.turn)):
        with pytest.raises(IllegalError):
            refused()
    assert (game.pop(), game.agreed, game.outcome()) == (None, False, None)


@pytest.mark.parametrize(
    ("points", "resigned", "shares"),
    [
        ((1, 1, 1, 5), None, (13, 13, 12, 62)),
        ((9, 4, 4, 1), Color.GREEN, (0, 45, 44, 11)),
        ((0, 0, 0, 0), None, (25, 25, 25, 25)),
        ((0, 7, 0, 0), Color.YELLOW, (34, 0, 33, 33)),
        ((54, 0, 3, 0), None, (95, 0, 5, 0)),
    ],
)
def test_stakes_add_up_to_100_and_a_resigner_has_none(points, resigned, shares):
    colors = Game("al-biruni").rules.colors
    assert tuple(stakes(dict(zip(colors, points, strict=True)), resigned).values()) == shares


def test_the_best_of_the_others_wins_when_the_leader_resigns():
    game = Game("al-biruni", "4bK3/8/7rK/yKyP6/8/8/gP7/3gK4 g - - 0 9 points=9,4,4,1")
    game.resign(Color.GREEN)
    assert game.outcome().winners == {Color.YELLOW, Color.BLACK}
    assert game.outcome().points == {Color.GREEN: 9, Color.YELLOW: 4, Color.BLACK: 4, Color.RED: 1}


def test_repetition_counts_turns_begun_in_a_deadlock():
    game = Game("chaturanga dice=deadlock", "k7/7p/KR5P/8/8/8/8/8 b")
    for text in ["3:", "--", "Rb5", "Kb8", "Rb6", "Ka8", "Rb5", "Kb8", "Rb6", "Ka8"]:
        game.push_san(text)
    assert game.outcome().termination is Termination.REPETITION


@pytest.mark.parametrize("twin_of", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_is_whole_and_independent(twin_of):
    game = random_game("al-biruni", 1, longest=50)
    twin = twin_of(game)
    assert (twin.position, twin.history) == (game.position, game.history)
    twin.pop()
    assert len(game.history) == 50
    assert twin.position != game.position


def test_a_pass_stays_the_constant_in_another_process():
    assert pickle.loads(pickle.dumps(PASS)) is PASS
