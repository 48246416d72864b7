"""A game with what was written around it."""

from collections.abc import Mapping

from chaturanga.game.game import Game, replayed
from chaturanga.game.position import Position
from chaturanga.pgn import tree
from chaturanga.pgn.lines import Annotations, Node
from chaturanga.rules.arguments import require_type
from chaturanga.rules.ruleset import Verdict
from chaturanga.rules.vocabulary import Termination


class Record:
    """`game` is the main line. Comments and variations are kept inside, and `dumps` writes them again."""

    def __init__(self, game: Game, tags: dict[str, str] | None = None) -> None:
        require_type(game, Game)
        require_type(tags or {}, Mapping)
        self.game = game
        self.tags = dict(tags or {})
        self._annotations = Annotations()

    @property
    def notes(self) -> list[str]:
        """What the reader had to assume, and where the record disagrees with our rules."""
        return [str(phrase) for phrase in self._annotations.assumed]

    @property
    def root(self) -> tree.Node:
        """The start of the tree of moves. What is changed through it is written by `dumps`."""
        return tree.root_of(self.game, self._annotations)

    def __repr__(self) -> str:
        return f"<Record of {self.game!r}>"


def annotations_of(record: Record) -> Annotations:
    return record._annotations


def record_from(start: Position, nodes: list[Node]) -> Record:
    record = Record(replayed(start, tuple(node.action for node in nodes)))
    annotations_of(record).nodes = nodes
    return record


def says_agreed(tags: Mapping[str, str]) -> bool:
    return tags.get("Termination", "").strip().lower() == Termination.AGREEMENT.value


def result_of(game: Game) -> str:
    outcome = game.outcome()
    if outcome is None:
        return "*"
    if game.rules.verdict is Verdict.POINTS:
        return "-".join(map(str, outcome.points.values()))
    if not outcome.winners:
        return "1/2-1/2"
    return "1-0" if game.rules.colors[0] in outcome.winners else "0-1"
