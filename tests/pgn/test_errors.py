import pytest
from hypothesis import given
from hypothesis import strategies as st

import chaturanga
from chaturanga import AmbiguousError, ChaturangaError, IllegalError, pgn
from tests.pgn.support import ANNOTATED, SHATRANJ, one
from tests.support import random_game


@pytest.mark.parametrize(
    ("text", "kind", "words"),
    [
        ("1. e3 *", AmbiguousError, "no Rules or Variant tag"),
        ("Dear friend,", ChaturangaError, "no game"),
        (b"PK\3\4\0\0\0\0\0\0", ChaturangaError, "not a text file"),
        (
            SHATRANJ + "1. e3 *\n\n" + SHATRANJ + "1. e3\n{a\nb} e5",
            IllegalError,
            "Game 2, line 9, move 1 of Black, “e5”",
        ),
        (SHATRANJ + "1. e3 hello e6", ChaturangaError, "“hello” is not a move"),
        (
            SHATRANJ + "1. e3 {never\n\n" + SHATRANJ + "1. e3 {x} *",
            ChaturangaError,
            "Game 1, line 3: A comment",
        ),
        (SHATRANJ + "1. e3 (1. d3", ChaturangaError, "never closed"),
        (SHATRANJ + "1. e3 )", ChaturangaError, "never opened"),
        (SHATRANJ + "(1. e3)", ChaturangaError, "must follow"),
        ('[Event "cut\n' + SHATRANJ, ChaturangaError, "line 1: The tag"),
        ('[Variant "al-adli"]\n' + SHATRANJ, AmbiguousError, "twice"),
        ('[Variant "shatranj"]\n[FEN "k7/p7/8/8/8/2p5/1P6/B6K w"] 1. BXC3', AmbiguousError, "Bxc3 or bxc3"),
        (SHATRANJ + "1. e3 " + "(1. e3 " * 101 + ")" * 101, ChaturangaError, "at most 100 deep"),
        (SHATRANJ + "e5 " * 20_001, ChaturangaError, "at most 20000"),
        (SHATRANJ + "1. e3 $12345678901", ChaturangaError, "“$12345678901” is not a move"),
        (b" " * 10_000_001, ChaturangaError, "at most 10 MB"),
    ],
    ids=lambda value: str(value)[-25:],
)
def test_an_error_says_where_and_why(text, kind, words):
    with pytest.raises(kind) as refused:
        pgn.loads(text)
    assert words in str(refused.value)


@pytest.mark.parametrize("token", ["!!", "$1 ", "{}", ";\n", "1. ", "()", ", ", "± ", "(*)", "\n%", "\u200b "])
def test_every_kind_of_token_counts_against_a_limit(token):
    with pytest.raises(ChaturangaError, match=r"Game 1, .*at most 200000"):
        pgn.loads(SHATRANJ + "1. e3 " + token * 200_001)


@pytest.mark.parametrize("piece", ['[A "b"]', "* "])
def test_what_stands_before_the_moves_counts_too(piece):
    with pytest.raises(ChaturangaError, match="at most 200000"):
        pgn.loads(piece * 200_001 + SHATRANJ)


def test_the_limits_themselves_are_within_bounds():
    deep = one(SHATRANJ + "1. e3 " + "(1. e3 " * 100 + ")" * 100)
    assert pgn.dumps(deep).count("(") == 100
    assert len(one(SHATRANJ + "Nf3 Nf6 Ng1 Ng8 " * 5000).game.history) == 20_000


SAMPLES = [ANNOTATED, *(pgn.dumps(random_game(name, 1, longest=25)) for name in chaturanga.RULESETS)]
mangling = st.text(max_size=4) | st.text('(){}[]";$!?.:-*\n 0123abxNК%\\', max_size=4)


@given(
    st.sampled_from(SAMPLES), st.lists(st.tuples(st.integers(0, 400), st.integers(0, 5), mangling), max_size=4)
)
def test_a_mangled_file_raises_our_error_or_is_read_for_good(text, changes):
    for at, cut, inserted in changes:
        text = text[:at] + inserted + text[at + cut :]
    try:
        records = pgn.loads(text)
    except ChaturangaError:
        return
    again = pgn.loads(pgn.dumps(records))
    assert [record.game.history for record in again] == [record.game.history for record in records]


@given(st.binary(max_size=40))
def test_junk_bytes_raise_only_our_errors(data):
    with pytest.raises(ChaturangaError):
        pgn.loads(data + b" e9e9 " + data)


def test_a_capture_by_files_alone_is_never_guessed():
    with pytest.raises(AmbiguousError, match="dxe4 or dxe6"):
        one('[Variant "shatranj"][FEN "k7/8/4p3/3P4/4p3/3P4/8/K7 w"] 1. de')


def test_a_game_without_tags_is_placed_on_its_own_line():
    with pytest.raises(AmbiguousError, match="Game 2, line 5"):
        pgn.loads(SHATRANJ + "1. e3 e6 *\n\n1. d3 d6 *")


def test_a_record_cannot_lose_both_kings_where_one_decides():
    with pytest.raises(IllegalError, match=r"Rxh1.*game is over"):
        one('[Rules "chaturanga dice=none"][FEN "k7/R7/8/8/8/8/7r/7K w"] 1. Rxa8 Rxh1')
