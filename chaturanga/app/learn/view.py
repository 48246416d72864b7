"""The panels of a lesson or a puzzle."""

from urllib.parse import urlsplit

from chaturanga.app.board.messages import Hint, Rotate, Undo
from chaturanga.app.board.routes import Visit
from chaturanga.app.board.state import State
from chaturanga.app.board.widgets.controls import aside, button, tool
from chaturanga.app.board.widgets.dice import dice
from chaturanga.app.board.widgets.names import shown
from chaturanga.app.board.widgets.panels import Panels, move_field, notice, pass_button
from chaturanga.app.learn.exercise import QUESTION, Exercise
from chaturanga.app.learn.update import BeginTask, GiveUp, KeepTrying, ShowSolution
from chaturanga.i18n import _
from chaturanga.lessons import library
from chaturanga.lessons.tasks import Lesson
from chaturanga.pgn.chapters import tag_of
from chaturanga.svg.markup import NOTHING, Child, Markup, join, tag


def panels(state: State, scene: Exercise) -> Panels:
    count, helping = len(scene.lesson.tasks), state.options.hints
    record = scene.lesson.record
    if scene.done:
        heading = _("That is the solution") if scene.showing else _("Well done!")
    else:
        heading = shown(QUESTION if scene.asking else scene.aim())
    counter = count > 1 and tag("small", _("Step {number} of {count}", number=scene.index + 1, count=count))
    return Panels(
        title=(record and tag_of(record, "ChapterName")) or _(scene.lesson.title),
        status=tag("p", tag("span", counter, heading), class_="status over" if scene.done else "status task"),
        tray=join(_tray(state, scene)),
        notice=notice(state),
        tools=join(
            tool("first", _("Start again"), BeginTask(scene.index), enabled=bool(scene.step.number)),
            scene.task.once
            and state.options.undo
            and tool("undo", _("Undo"), Undo(), enabled=bool(scene.step.number)),
            helping and tool("hint", _("Hint"), Hint(), enabled=bool(scene.open_line)),
            helping and tool("play", _("Solution"), ShowSolution(), enabled=bool(scene.open_line)),
            _contents_tool(state, scene.lesson),
        ),
        reading=story(scene.lesson),
        footer=move_field(),
    )


def guided_panels(state: State, lesson: Lesson, record: Panels) -> Panels:
    """A record's panels, for a lesson that is only watched."""
    prompt = tag("p", _(lesson.tasks[0].prompt), class_="status task")
    tools = join(
        not state.options.embedded and tool("turn", _("Rotate"), Rotate()), _contents_tool(state, lesson)
    )
    tray = join(record.tray, _next_lesson(state, lesson) if state.scene.finished_game() else None)
    return record._replace(
        title=_(lesson.title), status=prompt, tray=tray, tools=tools, details=NOTHING, reading=story(lesson)
    )


def _tray(state: State, scene: Exercise) -> Child:
    if scene.asking:
        # In the panel, since an embedded board opens no dialog.
        keep = button(_("Keep my moves"), KeepTrying(), class_="primary keep")
        return [keep, button(_("Show the solution"), GiveUp())]
    return _onward(state, scene) if scene.done else [dice(state), pass_button(state)]


def _onward(state: State, scene: Exercise) -> Child:
    if not scene.last_task:
        return button(_("Next"), BeginTask(scene.index + 1), class_="primary")
    return _next_lesson(state, scene.lesson)


def _next_lesson(state: State, lesson: Lesson) -> Child:
    if not (lesson.id and state.options.roaming):
        return None
    following = library.following(lesson.id)
    if not following:
        return button(_("All lessons"), Visit("learn"), class_="primary")
    label = _("Next: {title}", title=_(library.entries()[following]["title"]))
    return button(label, Visit(following), class_="primary")


def _contents_tool(state: State, lesson: Lesson) -> Child:
    return lesson.id and state.options.roaming and tool("learn", _("Lessons"), Visit("learn"))


def story(lesson: Lesson) -> Markup:
    links = (
        tag("li", tag("a", urlsplit(url).hostname, href=url, target="_blank", rel="noreferrer"))
        for url in lesson.sources
    )
    return join(
        (tag("p", _(paragraph)) for paragraph in lesson.story),
        lesson.attribution and aside(_(lesson.attribution)),
        (aside(_(caveat)) for caveat in lesson.caveats),
        bool(lesson.sources) and tag("ul", links, class_="aside sources", aria_label=_("Sources")),
    )
