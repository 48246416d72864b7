"""The chapter that is being written: a tree that never changes once made, so that an edit is cheap to undo."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from chaturanga import Action, MalformedError
from chaturanga.app.board.line import Step, played_step
from chaturanga.app.study.replay import Place, places_of
from chaturanga.game.game import game_from
from chaturanga.game.position import setup_of
from chaturanga.pgn.comments import Comment, one_line, read_comment
from chaturanga.pgn.lines import Node
from chaturanga.pgn.reader import DEEPEST_VARIATION, MOST_ACTIONS
from chaturanga.pgn.record import Record, annotations_of, result_of
from chaturanga.pgn.writer import full_tags, write_spelled

Path = tuple[int, ...]  # from the start, which child to take at each step


@dataclass(frozen=True, eq=False, slots=True)
class Branch:
    number: int  # its own for good, whatever is added around it
    step: Step
    comments: tuple[str, ...] = ()
    glyphs: tuple[int, ...] = ()
    children: tuple[Branch, ...] = ()  # the main line first
    before: tuple[str, ...] = ()  # comments that the file had in front of the move


@dataclass(frozen=True, eq=False)
class Draft:
    tags: Mapping[str, str]
    root: Branch
    count: int  # of the branches ever made

    @staticmethod
    def of(record: Record) -> Draft:
        places, made, annotations = places_of(record), dict[int, Branch](), annotations_of(record)
        for place in reversed(places):
            children, node = tuple(made[each.index] for each in place.sequels), place.node
            if node:
                before = node.before if place.index > 1 else ()
                made[place.index] = Branch(
                    place.index, place.step, tuple(node.after), tuple(node.glyphs), children, before
                )
            else:
                made[0] = Branch(
                    0, place.step, annotations.nodes[0].before if children else annotations.loose, (), children
                )
        return Draft(full_tags(record, {}), made[0], len(places))

    def tag(self, name: str) -> str:
        return next((value for each, value in self.tags.items() if each.lower() == name.lower()), "")

    def with_tags(self, **changes: str) -> Draft:
        """An empty value takes the tag away."""
        changes = {
            name: one_line(value) for name, value in changes.items() if one_line(value) != self.tag(name)
        }
        kept = {name: value for name, value in self.tags.items() if name.lower() not in map(str.lower, changes)}
        return (
            replace(self, tags=kept | {name: value for name, value in changes.items() if value})
            if changes
            else self
        )

    def along(self, path: Path) -> list[Branch]:
        branches = [self.root]
        for index in path:
            branches.append(branches[-1].children[index])
        return branches

    @cached_property
    def main_line(self) -> list[Branch]:
        branches = [self.root]
        while branches[-1].children:
            branches.append(branches[-1].children[0])
        return branches

    def with_branch(self, path: Path, branch: Branch) -> Draft:
        for parent, index in zip(reversed(self.along(path[:-1])), reversed(path), strict=False):
            children = (*parent.children[:index], branch, *parent.children[index + 1 :])
            branch = Branch(parent.number, parent.step, parent.comments, parent.glyphs, children, parent.before)
        changed = Draft(self.tags, branch, self.count)
        end = changed.main_line[-1].step
        if end is self.main_line[-1].step:
            return changed
        # A result, and how it came, belonged to the line that was the main one.
        return changed.with_tags(Result=result_of(game_from(end.position)), Resigned="", Termination="")

    def with_comments(self, path: Path, rewrite: Callable[[Sequence[str]], tuple[str, ...]]) -> Draft:
        branch = self.along(path)[-1]
        old = (*branch.before, *branch.comments)
        new = rewrite(old)
        return (
            self
            if read_comment(*new) == read_comment(*old)
            else self.with_branch(path, replace(branch, comments=new, before=()))
        )

    def played(self, path: Path, action: Action) -> tuple[Draft, Path]:
        """An illegal action raises. One that is there already is only followed."""
        branch = self.along(path)[-1]
        step = played_step(game_from(branch.step.position), branch.step, action)
        for index, child in enumerate(branch.children):
            if child.step.action == step.action:
                return self, (*path, index)
        path_on = (*path, len(branch.children))
        if len(self.places) > MOST_ACTIONS:
            raise MalformedError("too-many-actions", limit=MOST_ACTIONS)
        if sum(map(bool, path_on)) > DEEPEST_VARIATION:
            raise MalformedError("too-deep", limit=DEEPEST_VARIATION)
        grown = replace(branch, children=(*branch.children, Branch(self.count, step)))
        return replace(self, count=self.count + 1).with_branch(path, grown), path_on

    def promoted(self, path: Path) -> tuple[Draft, Path]:
        """The variation that this path is in changes places with the line that it branches from."""
        fork = max(depth for depth, index in enumerate(path) if index)
        parent = self.along(path[:fork])[-1]
        others = list(parent.children)
        first = others.pop(path[fork])
        return self._with_children(path[:fork], (first, *others)), (*path[:fork], 0, *path[fork + 1 :])

    def without(self, path: Path) -> Draft:
        """Without that action and all that follows it."""
        children = self.along(path[:-1])[-1].children
        return self._with_children(path[:-1], children[: path[-1]] + children[path[-1] + 1 :])

    def _with_children(self, path: Path, children: tuple[Branch, ...]) -> Draft:
        # In front of a main line's move, a comment would be read as that of the move before.
        first = [replace(each, comments=each.before + each.comments, before=()) for each in children[:1]]
        return self.with_branch(path, replace(self.along(path)[-1], children=(*first, *children[1:])))

    @cached_property
    def places(self) -> tuple[Place, ...]:
        """In the order in which PGN writes them."""
        places = [Place(0, self.root.step, after=read_comment(*self.root.comments))]

        def add(branch: Branch, parent: Place, depth: int) -> Place:
            step = branch.step
            assert step.action
            node = Node(
                step.action, branch.before, list(branch.glyphs), list(branch.comments), [], step.san, step.round
            )
            places.append(
                Place(
                    branch.number, step, node, parent, depth, _read(branch.before), _read(branch.comments), []
                )
            )
            parent.sequels.append(places[-1])
            return places[-1]

        def walk(branch: Branch, place: Place) -> None:
            while branch.children:
                main = add(branch.children[0], place, place.depth)
                for other in branch.children[1:]:
                    walk(other, add(other, place, place.depth + 1))
                branch, place = branch.children[0], main

        walk(self.root, places[0])
        return tuple(places)

    @cached_property
    def text(self) -> str:
        """As PGN. Nothing is replayed, so that it costs little to save each change."""
        start, setup = self.places[0], setup_of(self.root.step.position)
        nodes = _line(start.sequels[0]) if start.sequels else []
        return write_spelled(self.tags, self.root.comments, nodes, setup.round if setup.turn else 0)


@lru_cache(maxsize=1024)
def _read(comments: tuple[str, ...]) -> Comment:
    return read_comment(*comments)


def _line(first: Place) -> list[Node]:
    nodes, place = [], first
    while place.node and place.parent:
        if place is place.parent.sequels[0] and len(place.parent.sequels) > 1:
            place.node.variations = [_line(other) for other in place.parent.sequels[1:]]
        nodes.append(place.node)
        if not place.sequels:
            break
        place = place.sequels[0]
    return nodes


def path_to(place: Place) -> Path:
    indices = []
    while place.parent:
        indices.append(place.parent.sequels.index(place))
        place = place.parent
    return tuple(reversed(indices))
