"""The public tree of a record: a view of its lines, through which they can be changed."""

from __future__ import annotations

from collections.abc import Iterable

from chaturanga.game.game import Game, game_from, play_on
from chaturanga.game.position import Position
from chaturanga.pgn import lines
from chaturanga.pgn.comments import read_comment, read_shapes, shape_word, with_shapes, with_text
from chaturanga.pgn.spelling import read_action
from chaturanga.rules.actions import Action, Move
from chaturanga.rules.arguments import require_type
from chaturanga.rules.errors import MalformedError
from chaturanga.rules.phrases import excerpt


class Node:
    """A position in a record, with what is written about it. Get the first from `Record.root`."""

    def __init__(
        self, game: Game, annotations: lines.Annotations, line: list[lines.Node], index: int, position: Position
    ) -> None:
        self._game, self._annotations, self._line, self._index, self._position = (
            game,
            annotations,
            line,
            index,
            position,
        )
        self._ply = line[index] if index >= 0 else None

    @property
    def action(self) -> Action | None:
        """What led here. At the root there is none."""
        return self._ply.action if self._ply else None

    @property
    def position(self) -> Position:
        return self._position

    @property
    def children(self) -> tuple[Node, ...]:
        """The main line first, then each variation."""
        places = [(self._line, self._index + 1)] if self._index + 1 < len(self._line) else []
        for line, index in places:
            places += [(variation, 0) for variation in line[index].variations]
        return tuple(self._child(*place) for place in places)

    def _child(self, line: list[lines.Node], index: int) -> Node:
        game = game_from(self._position)
        play_on(game, line[index].action)
        return Node(self._game, self._annotations, line, index, game.position)

    def add(self, action: Action | str) -> Node:
        """The child for an action or its text: the one that is there, or else a new one, which comes last."""
        game, children = game_from(self._position), self.children
        played = play_on(game, read_action(game, action.strip(), {}) if isinstance(action, str) else action)
        if existing := next((child for child in children if child.action == played), None):
            return existing
        main = self._line is self._annotations.nodes and not children
        (self._game if main else game_from(self._position)).push(played)
        if children:
            self._line[self._index + 1].variations.append(variation := [lines.Node(played)])
            return self._child(variation, 0)
        # The introduction now has a first move to stand before.
        self._line.append(lines.Node(played, () if self._ply else self._annotations.loose))
        self._annotations.loose = ()
        return self._child(self._line, self._index + 1)

    @property
    def _comments(self) -> tuple[str, ...]:
        first = self._annotations.nodes[0] if self._annotations.nodes else None
        if self._ply is None:
            return first.before if first else self._annotations.loose
        return (*(() if self._ply is first else self._ply.before), *self._ply.after)

    @_comments.setter
    def _comments(self, comments: tuple[str, ...]) -> None:
        first = self._annotations.nodes[0] if self._annotations.nodes else None
        if self._ply:
            self._ply.before, self._ply.after = self._ply.before * (self._ply is first), list(comments)
        elif first:
            first.before = comments
        else:
            self._annotations.loose = comments

    @property
    def comment(self) -> str:
        """Without its `[%...]` commands, which writing it leaves as they are."""
        return read_comment(*self._comments).text

    @comment.setter
    def comment(self, text: str) -> None:
        require_type(text, str)
        self._comments = with_text(self._comments, text)

    @property
    def glyphs(self) -> list[int]:
        """The standard's numbers: 1 is `!` and 2 is `?`. The root has no move for them to judge."""
        return self._ply.glyphs if self._ply else []

    @glyphs.setter
    def glyphs(self, numbers: Iterable[int]) -> None:
        require_type(numbers, Iterable)
        numbers = list(numbers)
        for number in numbers:
            if not self._ply or type(number) is not int or not 0 <= number <= 255:
                raise MalformedError("not-a-glyph", text=excerpt(number))
        self.glyphs[:] = numbers

    @property
    def arrows(self) -> tuple[str, ...]:
        """As in `Ge2e4`: G, R, Y or B for its colour, and two squares. One that is given no colour is green."""
        return tuple(
            shape_word(each) for each in read_comment(*self._comments).shapes if each.origin != each.target
        )

    @arrows.setter
    def arrows(self, arrows: str | Iterable[str | Move]) -> None:
        self._comments = with_shapes(
            self._comments, [*read_shapes(self.marks, rings=True), *read_shapes(arrows, rings=False)]
        )

    @property
    def marks(self) -> tuple[str, ...]:
        """The rings, as in `Rd4`."""
        return tuple(
            shape_word(each) for each in read_comment(*self._comments).shapes if each.origin == each.target
        )

    @marks.setter
    def marks(self, marks: str | Iterable[str | int]) -> None:
        self._comments = with_shapes(
            self._comments, [*read_shapes(marks, rings=True), *read_shapes(self.arrows, rings=False)]
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Node) and self._annotations is other._annotations and self._ply is other._ply

    def __hash__(self) -> int:
        return id(self._ply)

    def __repr__(self) -> str:
        return f"<Node {self.action.uci() if self.action else 'root'}: {self._position.fen()}>"


def root_of(game: Game, annotations: lines.Annotations) -> Node:
    introduction = annotations.nodes[0].before if annotations.nodes else annotations.loose
    annotations.nodes[:] = annotations.matching(game.history)
    root = Node(game, annotations, annotations.nodes, -1, game.start)
    annotations.loose = ()
    root._comments = introduction
    return root
