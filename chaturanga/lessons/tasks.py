"""What a lesson, a problem or an author's puzzle is made of. Its texts are templates, not yet translated."""

from collections.abc import Mapping
from typing import NamedTuple

from chaturanga.game.position import Position
from chaturanga.pgn.comments import Comment
from chaturanga.pgn.record import Record
from chaturanga.rules.actions import Action
from chaturanga.rules.phrases import Phrase, Verbatim

Way = tuple[Action, ...]


class Task(NamedTuple):
    """One position to work at. It has `ways` to follow, or `visits` to make."""

    start: Position
    prompt: str = ""
    praise: str = ""
    ways: tuple[Way, ...] = ()  # whole solutions; the first is the main one
    visits: tuple[int, ...] = ()  # squares to land on, in any order
    once: bool = False  # no square twice, and none but these
    wrong: Mapping[str, str] = {}  # why an action is wrong, by its long form; "other" serves for the rest
    escapable: bool = False  # the author's line wins only against a weak defence
    direct: bool = False  # no wandering, which has no end of positions to record
    # Every other action that wins as quickly, by the actions played, with how it goes on. None: prove each.
    alternatives: Mapping[Way, Way] | None = None
    # The rest is of an author's puzzle, by the actions played.
    authored: bool = False  # its texts are someone's own words
    comments: Mapping[Way, Comment] = {}
    refutations: Mapping[Way, Way] = {}  # after a wrong action, what the author has follow it
    condemned: frozenset[Way] = frozenset()  # marked as a mistake, so wrong even if it wins

    def phrase(self, text: str) -> Phrase:
        return Verbatim(text) if self.authored else Phrase(text)


class Lesson(NamedTuple):
    id: str
    title: str
    tasks: tuple[Task, ...]
    kind: str = "lesson"  # or "problem", or "replay" for one that is only watched
    story: tuple[str, ...] = ()  # paragraphs
    attribution: str = ""
    caveats: tuple[str, ...] = ()
    sources: tuple[str, ...] = ()
    comments: Mapping[int, str] = {}  # of a replay, by the number of actions played
    record: Record | None = None  # what an author's puzzle was made from
