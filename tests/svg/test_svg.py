from xml.etree import ElementTree

import pytest

from chaturanga import ChaturangaError, Color, Game, Move, svg
from chaturanga.rules.vocabulary import SQUARES
from chaturanga.svg.geometry import place, walking_direction

SVG = "{http://www.w3.org/2000/svg}"


def figures(picture):
    root = ElementTree.fromstring(picture)
    defined = {each.get("id") for each in root.find(f"{SVG}defs")}
    used = [each.get("href")[1:] for each in root.iter(f"{SVG}use")]
    assert set(used) == defined
    return used


@pytest.mark.parametrize(
    ("position", "count"),
    [
        (Game("al-biruni").position, 32),
        (Game("chaturanga-four").fen(), 32),
        ("8/8/8/8/3B4/8/8/8", 1),
        ("8/8/8/8/3bK4/8/8/8", 1),
        ("8/8/8/8/3bK3/8/8/8", 2),
        ("8/8/8/8/8/8/8/8", 0),
    ],
)
def test_any_placement_is_a_standalone_picture(position, count):
    picture = svg.board(position)
    assert len(figures(picture)) == count
    assert picture._repr_svg_() == picture


def test_a_title_stays_text():
    picture = svg.board("8/8/8/8/8/8/8/8", title='</title><script>"&\0')
    assert ElementTree.fromstring(picture).find(f"{SVG}title").text == '</title><script>"&\ufffd'


@pytest.mark.parametrize(
    ("color", "corner"), [("green", "a1"), ("yellow", "a8"), ("black", "h8"), ("red", "h1")]
)
def test_each_army_sees_its_own_corner_on_the_left_and_walks_up(color, corner):
    assert place(SQUARES[corner], Color(color)) == (0, 7)
    assert walking_direction(Color(color), Color(color)) == "up"


@pytest.mark.parametrize("settings", [{"arrows": "e2e2"}, {"marks": "j9"}, {"orientation": "up"}, {"size": 0}])
def test_bad_settings_are_refused(settings):
    with pytest.raises(ChaturangaError):
        svg.board("8/8/8/8/8/8/8/8", **settings)


def test_arrows_and_marks_may_be_moves_and_squares():
    position = Game().position
    as_text = svg.board(position, arrows="e2e3", marks="d4")
    assert svg.board(position, arrows=[Move(12, 20)], marks=iter([27])) == as_text
