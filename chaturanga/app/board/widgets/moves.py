"""The move list, a row for each round."""

from collections.abc import Callable, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple

from chaturanga import RETIRE, Move, Throw
from chaturanga.app.board.line import Step
from chaturanga.app.board.messages import Direction, Go, GoTo
from chaturanga.app.board.widgets.controls import button, icon_button
from chaturanga.app.board.widgets.names import name
from chaturanga.i18n import _
from chaturanga.svg.markup import Markup, join, tag


class Rows(NamedTuple):
    """A row is drawn again only if its key differs."""

    keys: Sequence[Any]
    draw: Callable[[Any], Markup]


def move_rows(steps: tuple[Step, ...], current: Step) -> Rows:
    rounds = groupby(steps[1:], attrgetter("round"))
    return Rows(
        [(tuple(each), current if number == current.round else None) for number, each in rounds], _round
    )


def action_label(step: Step) -> Markup:
    if isinstance(step.action, Throw):
        return join(tag("span", face, class_="face") for face in step.action.faces)
    if isinstance(step.action, Move):
        return join(step.san)
    return join(_("retires") if step.action is RETIRE else _("pass"))


def _round(key: tuple[tuple[Step, ...], Step | None]) -> Markup:
    steps, current = key
    turns = (
        tag(
            "span",
            tag("span", name(mover), class_="unseen"),
            (_action(step, step is current) for step in turn),
            class_=f"turn of-{mover.value}",
        )
        for mover, turn in groupby(steps, attrgetter("mover"))
    )
    return tag("li", tag("span", steps[0].round, class_="number"), tag("span", turns, class_="turns"))


def _action(step: Step, current: bool) -> Markup:
    # Hundreds of tab stops would bury the page; the buttons under the list serve the keyboard.
    return button(action_label(step), GoTo(step.number), tabindex=-1, aria_current=current and "step")


def stepper(*, earlier: bool, later: bool) -> Markup:
    return tag(
        "div",
        icon_button("first", _("To the start"), Go(Direction.FIRST), enabled=earlier),
        icon_button("previous", _("One step back"), Go(Direction.PREVIOUS), enabled=earlier),
        icon_button("next", _("One step forward"), Go(Direction.NEXT), enabled=later),
        icon_button("last", _("To the end"), Go(Direction.LAST), enabled=later),
        class_="stepper",
    )
