"""Each side's chances and the best line, beside a game, a record or a study."""

from dataclasses import replace
from functools import partial
from itertools import accumulate, takewhile

from chaturanga import Color, Move, Ruleset
from chaturanga.ai.analysis import judging, weighing
from chaturanga.ai.analysis.report import percent, sides_of
from chaturanga.ai.chances import Chances
from chaturanga.app.board.effects import Effect, Weigh
from chaturanga.app.board.line import Line, Step
from chaturanga.app.board.routes import ReviewThis, ToggleChances
from chaturanga.app.board.state import Analysing, Result, State
from chaturanga.app.board.widgets.controls import button, icon_button
from chaturanga.app.board.widgets.moves import action_label
from chaturanga.app.board.widgets.names import emblem
from chaturanga.app.review.messages import Weighed
from chaturanga.i18n import _, say
from chaturanga.rules.phrases import Phrase, both
from chaturanga.svg.markup import Child, Markup, classes, join, tag

_LONGEST_LINE = 6


def requests(state: State, nodes: int = judging.NODES) -> list[Effect]:
    """A glance first, so that the numbers keep up with someone who steps through a game."""
    return [Weigh(state.scene.game_shown(), nodes, partial(Weighed, nodes))]


def update(state: State, message: Weighed) -> Result:
    if state.analysing is None:
        return state, []
    step, (chances, line) = state.scene.step, message.outlook
    steps = Line.from_step(step).then(line[:_LONGEST_LINE]).steps[1:]
    own = [each.action for each in takewhile(lambda each: each.mover is step.position.turn, steps)]
    arrows = tuple((each.from_square, each.to_square) for each in own if isinstance(each, Move))
    state = replace(state, analysing=Analysing(step, chances, steps), arrows=arrows)
    return state, requests(state, weighing.NODES) if message.nodes < weighing.NODES else []


def share(rules: Ruleset, chances: Chances, army: Color) -> float:
    return judging.for_side(rules, chances, rules.seat(army))


def gauge(rules: Ruleset, chances: Chances) -> Markup:
    """Each side's kings with its number, over one bar that they divide."""
    sides = sides_of(rules)
    shares = [share(rules, chances, side[0]) for side in sides]
    numbers = (
        tag(
            "span",
            [emblem(rules, army) for army in side],
            tag("span", say(Phrase("{armies}:", armies=both(*side))), class_="unseen"),
            tag("b", f"{percent(each)}%"),
        )
        for side, each in zip(sides, shares, strict=True)
    )
    parts = (
        tag("rect", x=round(start, 3), width=round(each, 3), height=1, class_=f"of-{side[0].value}")
        for side, each, start in zip(sides, shares, accumulate(shares, initial=0.0), strict=False)
    )
    bar = tag("svg", parts, viewBox="0 0 1 1", preserveAspectRatio="none", aria_hidden="true")
    return tag("div", tag("p", numbers), bar, class_="gauge")


def strip(state: State, found: Analysing) -> Markup:
    """The last position's numbers stay, faded, until this one's come."""
    scene, fresh = state.scene, found.step is state.scene.step
    known = found.step is not None and found.step.position.rules == scene.rules
    count = len(scene.rules.armies)
    return tag(
        "div",
        gauge(scene.rules, found.chances) if known else tag("div", class_="gauge"),
        icon_button("close", _("Hide the chances"), ToggleChances()),
        tag(
            "p",
            count > 2 and fresh and _("A rough guess.") + " ",
            _best(scene.step, found.line) if fresh else _("Weighing the position…"),
            class_="best",
        ),
        scene.reviewable and button(_("Review"), ReviewThis(), class_="quiet"),
        class_=classes("chances", stale=not fresh),
        role="group",
        aria_label=_("Chances"),
    )


def _best(step: Step, line: tuple[Step, ...]) -> Child:
    if line:
        return join(_("Best:"), " ", tag("b", (join(action_label(each), " ") for each in line), dir="ltr"))
    return _("Before the throw.") if step.position.dice_due else _("The game is over.")
