"""The panels of a match."""

from chaturanga.app.board.messages import Direction, Go, Hint, Redo, Rotate, Undo
from chaturanga.app.board.routes import DialogName, ReviewThis, Show, Visit
from chaturanga.app.board.state import State
from chaturanga.app.board.widgets.controls import aside, button, tool
from chaturanga.app.board.widgets.dice import dice
from chaturanga.app.board.widgets.icons import icon
from chaturanga.app.board.widgets.moves import move_rows, stepper
from chaturanga.app.board.widgets.names import emblem, ruleset_title, sentences
from chaturanga.app.board.widgets.panels import (
    Panels,
    chances_button,
    move_field,
    notice,
    pass_button,
    status_line,
)
from chaturanga.app.play import by_link
from chaturanga.app.play.armies import armies
from chaturanga.app.play.ending import aftermath, banner
from chaturanga.app.play.goal import goal
from chaturanga.app.play.messages import Rematch, Skip, ToggleRules
from chaturanga.app.play.recap import headline, is_event, leaves_a_die, reader
from chaturanga.app.play.scene import Play, status
from chaturanga.app.play.stopping import is_asked
from chaturanga.app.play.stopping_view import remark
from chaturanga.i18n import _, say
from chaturanga.rules.descriptions import TWO_PLAYER_DICE
from chaturanga.rules.dice import Dice
from chaturanga.svg.markup import Child, Markup, join, tag


def panels(state: State, scene: Play) -> Panels:
    match, step = scene.match, scene.step
    outcome = match.line.outcome if scene.reviewing is None else None
    return Panels(
        title=ruleset_title(scene.rules),
        status=banner(scene.as_seen, outcome)
        if outcome
        else status_line(emblem(scene.rules, step.position.turn), say(status(scene))),
        tray=_tray(state, scene),
        notice=join(notice(state, by_link.advice(scene) or _news(scene)), _remark(state, scene)),
        tools=_tools(state, scene),
        details=join(
            _newcomer(state, scene),
            armies(scene, over=bool(outcome), brief=state.options.embedded),
            _caveat(scene),
        ),
        moves=move_rows(match.line.steps, step),
        footer=join(move_field(), stepper(earlier=step.number > 0, later=scene.reviewing is not None)),
    )


def room_wanted(scene: Play) -> list[str]:
    """What the turn's card must hold beyond the usual, for which a phone's board gives way."""
    match = scene.as_seen
    if match.line.outcome or is_asked(match):
        return ["decision"]
    return ["remark"] if remark(match) else []


def _news(scene: Play) -> Child:
    """What the notice holds when there is nothing else to say."""
    match, step = scene.match, scene.step
    if scene.reviewing is not None:
        return None
    steps = scene.recent or (match.line.steps[-2:] if leaves_a_die(step) else ())
    army = reader(match) or step.position.turn
    # Whoever moves later in the first round still gets to read the goal.
    waiting = step.round == match.line.steps[0].round and len(scene.recent) == step.number
    if waiting and not any(map(is_event, steps)) and not step.spoils and not match.line.outcome:
        aim = tag("strong", say(goal(scene.rules, army)), class_="goal")
        return join(aim, " ", _("Tap a piece to see how it moves."))
    return sentences(headline(steps, most=2 if len(scene.rules.armies) == 2 else 1))


def _remark(state: State, scene: Play) -> Child:
    match = scene.as_seen
    if scene.reviewing is not None:
        return None
    return aftermath(state, match, match.line.outcome) if match.line.outcome else remark(match)


def _newcomer(state: State, scene: Play) -> Child:
    new = scene.match.line.last.round == 1 and not state.done and not state.options.embedded
    return new and button(
        _("New to this? Learn it in a few minutes"), Visit("learn"), class_="quiet invitation"
    )


def _caveat(scene: Play) -> Child:
    borrowed = len(scene.rules.armies) == 2 and scene.rules.dice is not Dice.NONE
    return borrowed and scene.match.line.last.round == 1 and aside(_(TWO_PLAYER_DICE))


def _tray(state: State, scene: Play) -> Markup:
    annotate = not state.options.embedded and button(_("Annotate"), Show(DialogName.STUDY_THIS))
    review = state.analysable and scene.reviewable and button(_("Review"), ReviewThis())
    if linked := by_link.tray(scene):
        return linked
    if scene.reviewing is not None:
        return join(button(_("Back to the game"), Go(Direction.LAST), class_="primary"), annotate)
    if scene.match.line.outcome:
        return join(button(_("Rematch"), Rematch(), class_="primary"), review or annotate)
    if scene.match.people_left or scene.match.friends:
        return join(dice(state), pass_button(state))
    return join(dice(state), button(_("Skip to the end"), Skip(), enabled=not scene.skipping, class_="pass"))


def _tools(state: State, scene: Play) -> Markup:
    match = scene.match
    may_resign = bool(match.people_left) and not match.line.outcome and not scene.visiting
    return join(
        state.options.undo
        and tool("undo", _("Undo"), Undo(), enabled=match.undo_point() is not None and not scene.visiting),
        state.options.undo and tool("redo", _("Redo"), Redo(), enabled=bool(match.undone)),
        _help(state, scene),
        button(
            [icon("learn"), tag("span", _("Rules"))],
            ToggleRules(),
            class_="tool",
            aria_pressed=str(state.rules_open).lower(),
        ),
        tool("turn", _("Rotate"), Rotate()),
        # An embedded board opens no dialog, which would block its host page.
        tool("first", _("Start again"), Rematch(), enabled=bool(match.line.last.number))
        if state.options.embedded
        else tool("resign", _("Resign"), Show(DialogName.RESIGN), enabled=may_resign),
    )


def _help(state: State, scene: Play) -> Child:
    """Hint gives its place to Chances where it has been given, or there is no move to hint at."""
    match, line = scene.match, scene.open_line
    spare = scene.past_step or match.line.outcome or not match.people_left or state.hinted is scene.step
    if spare and state.analysable:
        return chances_button(state)
    possible = bool(line and line.moves) and not scene.against_friend
    return state.options.hints and tool("hint", _("Hint"), Hint(), enabled=possible)
