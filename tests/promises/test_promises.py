"""What a release offered works in every later one. The files here only ever grow: never change a line."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from chaturanga import RULESETS, Color, Game, Move, pgn
from chaturanga.app.board import post
from chaturanga.app.board.line import Line
from chaturanga.app.board.links import read_link
from chaturanga.app.board.match import Match
from chaturanga.app.board.preferences import Preferences, read_preferences
from chaturanga.app.board.studies import source_of
from chaturanga.app.saves.backup import text_from
from chaturanga.app.saves.progress import read_progress
from chaturanga.app.saves.results import standing
from chaturanga.app.saves.shelf import read_study
from chaturanga.app.saves.stored_game import read_match, save_of
from tests.app.driver import Driver, reopened
from tests.promises.surface import surface
from tests.support import ROOT

HERE = Path(__file__).parent
STORED = json.loads((HERE / "stored-1.json").read_text("utf-8"))
GAMES = STORED["games"] + json.loads((HERE / "stored-two-more-games.json").read_text("utf-8"))
every_ruleset = pytest.mark.parametrize("sample", GAMES, ids=lambda sample: sample["ruleset"])


def facts(game):
    return {
        "rules": str(game.rules),
        "fen": game.fen(),
        "actions": " ".join(action.uci() for action in game.history),
    }


def test_all_that_was_offered_still_is_and_all_that_is_offered_is_pinned():
    pinned, offered = set((HERE / "surface.txt").read_text("utf-8").splitlines()), set(surface())
    assert pinned - offered == set(), "this breaks a promise"
    assert offered - pinned == set(), "add these lines to surface.txt, or make the names private"


def test_there_is_a_sample_for_each_ruleset():
    assert {sample["ruleset"] for sample in GAMES} >= set(RULESETS)


@every_ruleset
def test_a_saved_game_opens_whole(sample):
    match = reopened("key", sample["save"]).match
    assert facts(match.line.game) == sample["facts"]
    assert (",".join(match.players), match.seed) == (sample["players"], sample["seed"])
    assert match.redo().line.game.fen() == sample["redone"]


@every_ruleset
def test_a_share_link_opens_whole_and_throws_the_same_dice(sample):
    match = Driver(game=sample["link"]).state.scene.match
    assert facts(match.line.game) == sample["facts"]
    assert (",".join(match.players), match.seed) == (sample["players"], sample["seed"])
    for number, text in enumerate(sample["facts"]["actions"].split()):
        if text.endswith(":"):
            assert type(match)(match.line.until(number), match.players, match.seed).next_throw().uci() == text


@every_ruleset
def test_pgn_opens_whole(sample):
    (record,) = pgn.loads(sample["pgn"])
    assert (facts(record.game), record.notes) == (sample["facts"], [])


def test_links_to_a_record_a_puzzle_and_the_editor_open():
    assert Driver(game=STORED["puzzle link"]).move("d2d3").state.scene.done
    assert "{a comment} (1. d3)" in pgn.dumps(Driver(game=STORED["record link"]).state.scene.record)
    assert Driver(game=STORED["editor link"]).fen == "8/8/8/8/3B4/8/8/8 b - - 0 1"


def test_a_stored_study_and_a_backup_open_whole():
    stored = json.loads((HERE / "stored-study-1.json").read_text("utf-8"))
    study = read_study("key", stored["study"])
    dice, puzzle = (record.root for record in pgn.loads(study.pgn()))
    moves = [(node.action.uci(), node.comment, node.glyphs) for node in dice.children[0].children]
    assert (study.title, dice.arrows, moves) == (
        "First steps",
        ("Ge2e3",),
        [("e2e3", "One die.", [1]), ("b1c3", "", [])],
    )
    assert (puzzle.comment, Driver(pgn=study.chapters[1]).move("c1c2").notice) == ("Mate.", "No.")
    match = read_match(text_from(source_of(stored["backup"])))
    assert (match.players, match.seed, match.redo().line.last.uci) == (("human", "3"), "class 7b", "e2e3")


@every_ruleset
def test_a_game_of_version_1_becomes_version_2_and_loses_nothing(sample):
    match, old = read_match(sample["save"]), json.loads(sample["save"])
    assert (match.names, match.offers, match.sealed, match.visiting) == ((), frozenset(), 0, False)
    assert old.items() >= save_of(match).items()
    new = save_of(replace(match, names=("Asha",) * len(match.players)))
    assert (new["version"], save_of(replace(read_match(json.dumps(new)), names=()))) == (2, save_of(match))


def test_a_game_of_version_2_and_its_backup_open_whole():
    stored = json.loads((HERE / "stored-2.json").read_text("utf-8"))
    for offered, agreed in (stored["saves"], [text_from(source_of(each)) for each in stored["backups"]]):
        match = read_match(offered)
        assert (match.players, match.names, match.sealed) == (("human", "friend"), ("Asha", "Борис"), 2)
        assert (match.offers, match.line.last.uci) == ({Color.BLACK}, "e7e6")
        assert read_match(agreed).line.game.agreed


def test_a_review_link_a_friends_link_a_tally_and_an_authors_site_open():
    stored = json.loads((HERE / "stored-1.1.json").read_text("utf-8"))
    review = Driver(game=stored["review link"]).state.scene
    assert (review.kind, review.own, review.line.last.uci) == ("review", (Color.WHITE,), "d5d1")
    fields = read_link(stored["friend link"])
    match = post.received(Line.of(pgn.loads(fields["pgn"])[0].game), fields)
    assert (match.players, match.names, match.offers) == (("friend", "human"), ("Asha", "Борис"), {Color.WHITE})
    assert read_preferences(stored["preferences"]).site == "https://example.org/chaturanga/"
    lost = Match(Line.at(Game("shatranj").position).then([Move(12, 20)], Color.WHITE), ("human", "2"), "any")
    assert standing({"results:shatranj:2": stored["results"]}, lost, just_ended=False) == (
        "shatranj",
        2,
        2,
        0,
        1,
    )


def test_progress_and_preferences_open():
    assert read_progress(STORED["progress"]) == {"pawn", "dilaram"}
    assert read_preferences(STORED["preferences"]) == Preferences("fast", "automatic", "off", "dark", "hi")


@pytest.mark.parametrize("page", ["README.md", "docs/library.md", "docs/publishing.md"])
def test_the_examples_in_the_docs_run(page):
    examples = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    assert examples
    for example in examples:
        exec(example, {})
