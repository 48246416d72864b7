"""Each device plays its own armies, and sends the rest on."""

import pytest

from chaturanga import Color
from chaturanga.app.board.effects import Send, Think
from chaturanga.app.board.messages import CloseDialog, EditDialog, Hint, PassTurn, ThrowDice, Undo
from chaturanga.app.board.routes import DialogName, Show
from chaturanga.app.play.messages import Rematch, Resign, SendLink, Start, TakeSeat
from chaturanga.app.share.messages import Format
from chaturanga.app.share.share_dialog import text_of
from tests.app.driver import Driver
from tests.app.saves.tabs import Memory, Tab

FOUR = "chaturanga-four dice=none"


def sent(tab):
    (link,) = (effect.link for effect in tab.send(SendLink()).effects if isinstance(effect, Send))
    return link.partition("#game=")[2]


def sender(**names):
    return Driver(seed="ours", **names)


def players(tab):
    return ",".join(tab.state.scene.match.players)


def begun(*forms, rules="shatranj"):
    return Driver(rules=rules).send(Show(DialogName.NEW_GAME), *map(EditDialog, forms), Start())


@pytest.mark.parametrize(
    ("company", "two", "four"),
    [
        ("computer", "human,2", "human,2,2,2"),
        ("board", "human,human", "human,human,human,human"),
        ("link", "human,friend", "human,friend,2,2"),
    ],
)
def test_the_plain_choice_fills_the_seats_of_any_game(company, two, four):
    assert players(begun({"company": company})) == two
    assert players(begun({"company": company}, {"ruleset": "al-biruni"})) == four


@pytest.mark.parametrize(
    ("form", "cause"),
    [({"2.black.name": "x" * 25}, "at most 24 characters"), ({"2.white": "2"}, "one army at least")],
)
def test_seats_that_make_no_game_are_refused(form, cause):
    assert cause in begun({"company": "link"}, form).regions["dialog"]


def test_names_travel_and_stay_text():
    app = begun({"company": "link"}, {"2.white.name": " <b>{army}\n", "2.black.name": "Bo"}).move("e2e3")
    assert "Waiting for Bo (Black)" in app.regions["status"]
    friend = Tab(Memory(), game=sent(app)).run().move("e7e6")
    assert "Waiting for &lt;b&gt;{army} (White)" in friend.regions["status"]


def test_nothing_can_be_done_for_a_friend():
    app = sender(players="friend,human")
    app.send(ThrowDice(), PassTurn(), Hint(), Undo(), Resign(Color.WHITE)).move("e2e3").run()
    assert (app.history, app.state.scene.match.line.outcome) == ([], None)
    assert "Send the invitation" in app.regions["tray"]
    assert players(Tab(Memory(), game=sent(app))) == "human,friend"


@pytest.mark.parametrize("leaving", [[SendLink()], [Show(DialogName.SHARE), CloseDialog()]])
def test_undo_stops_at_what_was_sent_or_received(leaving):
    app = sender(rules="shatranj", players="human,friend").move("d2d3").send(Undo()).move("e2e3")
    assert app.send(*leaving, Undo()).history == ["e2e3"]
    friend = Tab(Memory(), game=sent(app)).run().move("e7e6")
    assert friend.send(Undo(), Undo()).history == ["e2e3"]


def test_a_turn_is_replayed_step_by_step_with_its_throw_and_its_pass():
    app = sender(pgn='[Rules "chaturanga"] 1. 26: -- *', players="human,friend")
    friend = Tab(Memory(), game=sent(app))
    assert friend.state.scene.step.number == 0
    assert "White throws 2 and 6" in friend.run(1).notice
    assert any("passes" in said for said in friend.run().spoken)
    assert friend.state.scene.open_line


def test_a_computer_plays_once_on_the_device_that_has_the_game():
    app = sender(rules=FOUR, players="human,1,friend,1").move("a2a3")
    assert not any(isinstance(effect, Send) for effect in app.send(SendLink()).effects)
    assert 'name="link"' not in app.send(Show(DialogName.SHARE)).regions["dialog"]
    friend = Tab(Memory(), game=sent(app.send(CloseDialog()).run()))
    assert not any(isinstance(effect, Think) for effect in friend.pending)
    assert (friend.run().history, players(friend)) == (app.history, "friend,1,human,1")
    assert len(friend.move("h7h6").run().history) == 4


def test_one_friend_gets_two_armies_by_their_name_or_by_asking():
    seats = {"4.yellow": "friend", "4.black": "human", "4.red": "friend"}
    named = begun(seats, {"4.yellow.name": "Bo", "4.red.name": "bo"}, rules=FOUR).move("a2a3")
    assert players(Tab(Memory(), game=sent(named))) == "friend,human,friend,human"
    friend = Tab(Memory(), game=sent(sender(rules=FOUR, players="human,friend,friend,1").move("a2a3"))).run()
    assert players(friend.move("b8c8").send(TakeSeat(Color.RED))) == "friend,human,friend,1"
    assert players(friend.send(TakeSeat(Color.BLACK))) == "friend,human,human,1"


@pytest.mark.parametrize(("army", "seats"), [(Color.BLACK, "friend,human"), (Color.WHITE, "human,2")])
def test_a_game_against_the_computer_is_only_shown_until_a_seat_is_taken(army, seats):
    link = text_of(sender(rules="shatranj").move("e2e3").state, Format.LINK)
    friend = Tab(Memory(), game=link.partition("#game=")[2]).run().send(Undo()).move("e7e6")
    assert friend.history == ["e2e3"]
    assert players(friend.send(TakeSeat(army))) == seats


def test_a_resignation_and_a_rematch_are_sent_and_a_game_can_be_merely_shown():
    app = sender(rules="shatranj", players="human,friend").move("e2e3").send(Resign(Color.WHITE))
    assert Tab(Memory(), game=sent(app)).run().state.scene.match.line.outcome.winners == {Color.BLACK}
    assert Driver().paste(text_of(app.state, Format.SHOWING)).state.scene.kind == "replay"
    assert players(Tab(Memory(), game=sent(app.send(Rematch())))) == "human,friend"
