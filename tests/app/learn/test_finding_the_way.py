"""Getting from one lesson to the next, and losing nothing on the way."""

import pytest

from chaturanga import RULESETS, ruleset
from chaturanga.app.board.messages import Hint
from chaturanga.app.board.routes import DialogName, PlayTheseRules, Show, Visit
from chaturanga.lessons import library
from tests.app.driver import Driver


@pytest.mark.parametrize("key", library.entries())
def test_a_lessons_rules_end_with_the_lesson(key):
    for name in RULESETS:
        app = Driver(lesson=key).send(Visit("learn"), Visit(f"rules-{name}"), PlayTheseRules())
        assert app.state.scene.rules == ruleset(name)
    app = Driver(lesson=key).send(Show(DialogName.NEW_GAME))
    assert app.state.dialog.rules == ruleset("chaturanga")


def test_the_readers_own_rules_outlast_a_lesson():
    app = Driver(rules="chaturanga elephant=leap").send(
        Visit("pawn"), Visit("learn"), Visit("rules-chaturanga")
    )
    assert app.state.scene.rules == ruleset("chaturanga elephant=leap")


def test_the_hinted_piece_may_be_tapped_or_moved_at_once():
    moved = Driver(lesson="abu-naim").move("g3h5").fen
    assert Driver(lesson="abu-naim").send(Hint()).tap("g3", "h5").fen == moved
    assert Driver(lesson="abu-naim").send(Hint()).tap("h5").fen == moved
    assert Driver(lesson="abu-naim").send(Hint(), Hint()).tap("g3", "h5").fen == moved
    assert Driver(lesson="abu-naim").send(Hint()).tap("g3", "g3").state.selected is None
