"""The panels of a review, and of its puzzles."""

from chaturanga.ai.analysis.judging import Mistake
from chaturanga.ai.analysis.report import KINDS, ROUGH, UNITS, percent
from chaturanga.app.board.messages import Direction, Go, Hint, Rotate, Undo
from chaturanga.app.board.state import State
from chaturanga.app.board.widgets.controls import aside, button, icon_button, progress, tool
from chaturanga.app.board.widgets.dice import dice, die
from chaturanga.app.board.widgets.names import emblem, sentences
from chaturanga.app.board.widgets.panels import Panels, move_field, notice, pass_button, status_line
from chaturanga.app.review import messages, words
from chaturanga.app.review.chances import gauge
from chaturanga.app.review.graph import graph
from chaturanga.app.review.scene import Retry, Review, Stage
from chaturanga.i18n import _, say
from chaturanga.svg.markup import Child, Markup, join, tag


def panels(state: State, scene: Review) -> Panels:
    return Panels(
        title=_("Review"),
        status=_status(state, scene),
        tray=tag(
            "div",
            icon_button("previous", _("One step back"), Go(Direction.PREVIOUS), enabled=scene.index > 0),
            graph(scene, state.bottom),
            icon_button("next", _("One step forward"), Go(Direction.NEXT), enabled=not scene.at_end),
            class_="stepper",
        ),
        notice=notice(state, _commentary(state, scene)),
        tools=_tools(state, scene),
        details=_details(state, scene),
    )


def _status(state: State, scene: Review) -> Markup:
    position, standing = scene.step.position, words.standing(scene, state.bottom)
    faces = () if scene.at_end else position.dice
    thrown = [die(face, long=scene.rules.die.long) for face in faces]
    return tag(
        "p",
        emblem(scene.rules, state.bottom if scene.at_end else position.turn),
        tag("span", say(words.place(scene))),
        thrown and tag("span", thrown, class_="throw", role="img", aria_label=" ".join(map(str, faces))),
        tag("b", say(standing)) if standing and not scene.at_end else None,
        class_="status",
    )


def _commentary(state: State, scene: Review) -> Child:
    said, report = words.commentary(scene, state.bottom), scene.report
    text = join(tag("strong", sentences(said[:1])), [" ", sentences(said[1:])] if said[1:] else None)
    if report.complete or not scene.at_end:
        return text
    going_on = not scene.running and button(_("Go on"), messages.Resume(), class_="quiet")
    return join(text, progress(len(report.judged) / len(report.turns)), going_on)


def _tools(state: State, scene: Review) -> Markup:
    found = bool(scene.mistakes_of(state.bottom))
    return join(
        button(_("Next mistake"), messages.NextMistake(), enabled=found),
        button(_("Stop"), messages.Halt())
        if scene.running
        else button(_("Try again"), messages.TryAgain(), enabled=found, class_="primary"),
        tool("turn", _("Rotate"), Rotate()),
        not state.options.embedded
        and tool("write", _("Save"), messages.SaveAsStudy(), enabled=not scene.running),
    )


def _details(state: State, scene: Review) -> Markup:
    report, rules = scene.report, scene.rules
    if scene.running:
        return join()
    accounts = (
        tag("li", emblem(rules, each.armies[0]), tag("span", say(report.told(each))))
        for each in report.accounts
    )
    mistakes = [_listed(scene, each) for each in scene.mistakes_of(state.bottom)]
    known = scene.index < len(report.judged) and not scene.at_end
    return join(
        tag("h2", _("Luck and play") if report.has_luck else _("The play")),
        tag("ul", accounts, class_="accounts"),
        aside(say(UNITS)),
        len(rules.armies) > 2 and aside(say(ROUGH)),
        mistakes and [tag("h2", _("Mistakes")), tag("ul", mistakes, class_="mistakes")],
        aside(_("Rotate the board to follow another army.")),
        known and gauge(rules, report.judged[scene.index].thrown),
    )


def _listed(scene: Review, mistake: Mistake) -> Markup:
    label = (
        tag("span", class_=f"dot glyph-{mistake.glyph}"),
        tag("span", _("Round {round}", round=scene.line.steps[mistake.turn.end].round)),
        tag("span", _(KINDS[mistake.glyph])),
        tag("span", f"{percent(mistake.ideal)}% → {percent(mistake.left)}%", dir="ltr"),
    )
    shown = messages.ShowTurn(scene.report.turns.index(mistake.turn))
    return tag("li", button(label, shown, class_="item", aria_current=mistake.turn == scene.turn and "step"))


def retry_panels(state: State, scene: Retry) -> Panels:
    number, count, done = scene.number + 1, len(scene.puzzles), scene.stage in (Stage.SOLVED, Stage.SHOWN)
    onward = (
        button(_("Next puzzle"), messages.TryAgain(number), class_="primary")
        if number < count
        else button(_("Back to the review"), messages.BackToReview(), class_="primary")
    )
    begun, waiting = scene.step.number > scene.mistake.turn.choice, bool(scene.open_line)
    title = _("Puzzle {number} of {count}", number=number, count=count)
    return Panels(
        title=_("Try again"),
        status=status_line(emblem(scene.rules, scene.army), title),
        tray=onward if done else join(dice(state), pass_button(state)),
        notice=notice(state),
        tools=join(
            tool("undo", _("Start again"), Undo(), enabled=begun or done),
            tool("hint", _("Hint"), Hint(), enabled=waiting),
            tool("done", _("Answer"), messages.ShowAnswer(), enabled=waiting),
            tool("chances", _("Review"), messages.BackToReview()),
        ),
        footer=move_field(),
    )
