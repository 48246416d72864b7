"""A position that is only looked at."""

from collections.abc import Hashable
from dataclasses import dataclass

from chaturanga import Color, Position, pgn, ruleset
from chaturanga.app.board.effects import Effect, ShowAddress
from chaturanga.app.board.line import first_step
from chaturanga.app.board.links import address_of
from chaturanga.app.board.scene import Scene, Still
from chaturanga.notation.fen import read_fen, rules_suiting
from chaturanga.pgn.chapters import introduction, orientation_of
from chaturanga.pgn.comments import Shape, read_comment
from chaturanga.pgn.record import Record, annotations_of


@dataclass(frozen=True, eq=False)
class Diagram(Still):
    record: Record | None = None  # the chapter that it comes from

    kind = "diagram"
    touchable = False

    @property
    def shapes(self) -> tuple[Shape, ...]:
        if self.record is None:
            return ()
        nodes = annotations_of(self.record).nodes
        return (read_comment(*nodes[-1].after) if nodes else introduction(self.record)).shapes

    @property
    def bottom(self) -> Color:
        return orientation_of(self.record) or super().bottom

    @property
    def caption(self) -> str:
        return introduction(self.record).text if self.record else ""

    @property
    def history_key(self) -> Hashable:
        return self

    def identity(self) -> Hashable:
        return ()

    def as_record(self) -> Record:
        return self.record or super().as_record()

    def link_fields(self) -> dict[str, str]:
        return {"mode": "diagram", "pgn": pgn.dumps(self.record)} if self.record else super().link_fields()

    def saving_effects(self, before: Scene | None) -> list[Effect]:
        return [ShowAddress(address_of(self.link_fields()))] if before else []


def diagram_of(rules_text: str | None, fen: str) -> Diagram:
    """Any placement will do."""
    rules = ruleset(rules_text) if rules_text else rules_suiting(fen)
    return Diagram(first_step(Position(rules, read_fen(rules, fen), True)))
