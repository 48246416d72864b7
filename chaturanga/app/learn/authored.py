"""An author's record as a puzzle: which lines solve it, which are refuted, and what is said on the way."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from chaturanga import MalformedError, Position, Throw
from chaturanga.ai.proof import Prover, UndecidedError, concluded
from chaturanga.app.board.line import Line
from chaturanga.app.learn.puzzle import proved_way
from chaturanga.game.game import board_of, replayed
from chaturanga.lessons.tasks import Lesson, Task, Way
from chaturanga.pgn.chapters import introduction, tag_of
from chaturanga.pgn.comments import Comment, read_comment
from chaturanga.pgn.lines import Node
from chaturanga.pgn.record import Record, annotations_of
from chaturanga.rules.dice import Dice
from chaturanga.rules.phrases import N_

_LONGEST_PROOF = 7  # actions
_NODES_TO_CHECK = 3_000
_NODES_TO_SOLVE = 60_000
_MOST_WAYS = 200
_BAD_GLYPHS, _GOOD_GLYPHS = {2, 4, 6}, {1, 3}


class _Branch(NamedTuple):
    """The main line or a variation."""

    begun: Way
    nodes: list[Node]
    doubted: bool  # it is marked as a mistake, or branches from a line that is

    @property
    def way(self) -> Way:
        return self.begun + tuple(node.action for node in self.nodes)


def lesson_from(record: Record) -> Lesson:
    """With no moves given, it must be a short forced win."""
    game, start = record.game, record.game.start
    open_ended = bool(tag_of(record, "ChapterMode")) and not game.outcome()
    branches = list(islice(_branches(_Branch((), annotations_of(record).nodes, False), open_ended), _MOST_WAYS))
    main = branches[0].way or proved_way(game, game.turn, _LONGEST_PROOF, _NODES_TO_SOLVE) or ()
    if all(isinstance(action, Throw) for action in main):
        raise MalformedError("no-solution")
    # Annotators give refutations as variations too, and often without a question mark.
    needed = max(1, _merit(start, main))
    ways = (
        main,
        *(each.way for each in branches[1:] if not each.doubted and _merit(start, each.way) >= needed),
    )
    comments = {(): introduction(record)} | _comments(branches)
    wrong = {each.way[: len(each.begun) + 1]: each for each in reversed(branches[1:])}
    task = Task(
        start,
        comments[()].text,
        comments.get(main, Comment()).text,
        ways,
        escapable=needed == 2 and _escapable(start, main),
        wrong={"other": tag_of(record, "WrongMove")},
        authored=True,
        comments=comments,
        refutations={
            begun: each.way[len(begun) :]
            for begun, each in wrong.items()
            if each.way != begun or begun in comments
        },
        condemned=frozenset(begun for begun, each in wrong.items() if _BAD_GLYPHS & {*each.nodes[0].glyphs}),
    )
    return Lesson("", N_("Puzzle"), (task,), kind="problem", record=record)


def _explained(first: Node) -> bool:
    """Where no ending tells good from bad, a gamebook's variation is commented on to say why it is wrong."""
    return bool(read_comment(*first.before, *first.after).text) and _GOOD_GLYPHS.isdisjoint(first.glyphs)


def _branches(line: _Branch, open_ended: bool) -> Iterator[_Branch]:
    yield line
    way = line.way
    for index, node in enumerate(line.nodes):
        for nodes in node.variations:
            marked = any(_BAD_GLYPHS & {*each.glyphs} for each in nodes)
            doubted = line.doubted or marked or (open_ended and _explained(nodes[0]))
            yield from _branches(_Branch(way[: len(line.begun) + index], nodes, doubted), open_ended)


def _comments(branches: list[_Branch]) -> dict[Way, Comment]:
    comments = {}
    for branch in reversed(branches):
        way = branch.way
        for count, node in enumerate(branch.nodes, len(branch.begun) + 1):
            before = () if node is branches[0].nodes[0] else node.before
            if before or node.after:
                comments[way[:count]] = read_comment(*before, *node.after)
    return comments


def _merit(start: Position, way: Way) -> int:
    """2 for a win and 1 for an even end. A defeat, or a line where the defence has the last word, is 0."""
    line = Line.at(start).then(way)
    if line.outcome and line.outcome.winners:
        return 2 * (start.turn in line.outcome.winners)
    return int(line.outcome is not None or line.last.mover is start.turn)


def _escapable(start: Position, way: Way) -> bool:
    """Whether a better defence is known to hold against the first move. With dice the throws are given."""
    if start.rules.dice is not Dice.NONE or len(way) > _LONGEST_PROOF:
        return False
    board = board_of(replayed(start, way[:1]))
    with suppress(UndecidedError):
        return not concluded(Prover(board, start.rules.seat(start.turn), _NODES_TO_CHECK).wins(len(way) - 1))
    return False
