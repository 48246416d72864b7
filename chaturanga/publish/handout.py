"""A study as a worksheet. wrappers/paper.css takes the ink out of its boards."""

from collections.abc import Iterator

from chaturanga import pgn
from chaturanga.app.board.state import State
from chaturanga.app.board.widgets.dice import die
from chaturanga.app.board.widgets.names import emblem, name, ruleset_title
from chaturanga.app.learn.exercise import Exercise
from chaturanga.app.learn.view import story
from chaturanga.app.study.diagram import Diagram
from chaturanga.app.study.replay import Replay
from chaturanga.i18n import _, say
from chaturanga.pgn.chapters import introduction
from chaturanga.publish.chapters import Chapter
from chaturanga.publish.cutouts import cutout_sheets
from chaturanga.publish.document import chapter_heading, document, numbered, study_title
from chaturanga.publish.plain import about_game, moves, picture, solution, task_states
from chaturanga.publish.work import Output, Work
from chaturanga.rules.actions import Throw
from chaturanga.rules.ruleset import Ruleset
from chaturanga.rules.vocabulary import Color
from chaturanga.svg.markup import Child, Markup, join, tag

_LINES_TO_ANSWER_ON = 4


def handout(chapters: list[Chapter]) -> Work[Output]:
    """The worksheet, then a set to cut out for each game that is to be played, then the answers."""
    sections, answers, games = [], [], dict[Ruleset, None]()
    for index, chapter in enumerate(chapters):
        state, heading = chapter.state, chapter_heading(chapters, index)
        scene = state.scene
        if isinstance(scene, Exercise):
            tasks = list(_tasks(state))
            sections += [
                _beside(each, each is state and heading, _question(task, step)) for each, task, step in tasks
            ]
            solutions = ([step, solution(task)] for _each, task, step in tasks)
            answers.append(tag("section", tag("h3", numbered(chapters, index)), solutions, story(scene.lesson)))
        elif isinstance(scene, Replay):
            text = about_game(scene), moves(scene), scene.lesson and story(scene.lesson)
            sections.append(_beside(state, heading, text))
        elif isinstance(scene, Diagram):
            sections.append(
                _beside(state, heading, tag("p", state.options.caption or scene.caption, dir="auto"))
            )
        else:
            games[scene.rules] = None
            sections.append(_beside(state, heading, _invitation(chapter)))
        yield (index + 1) / len(chapters)
    title = study_title(chapters)
    blanks = bool(answers) and tag("p", tag("span", _("Name")), tag("span", _("Date")), class_="blanks")
    sheets = (
        tag("article", tag("h1", title, dir="auto"), blanks, sections),
        map(cutout_sheets, games),
        bool(answers) and tag("article", tag("h2", _("Answers")), answers, id="answers"),
    )
    return Output(document(title, "paper.css", tag("main", sheets)))


def _beside(state: State, heading: Child, text: Child) -> Markup:
    return tag("section", tag("figure", picture(state, defining=False)), heading, text, class_="chapter")


def _tasks(state: State) -> Iterator[tuple[State, Exercise, Child]]:
    states = task_states(state)
    for number, each in enumerate(states, 1):
        assert isinstance(each.scene, Exercise)
        step = _("Step {number} of {count}", number=number, count=len(states))
        yield each, each.scene, len(states) > 1 and tag("p", step, class_="aside")


def _question(scene: Exercise, step: Child) -> Markup:
    throws = [tag("li", _army(scene.rules, color), _dice(faces)) for color, faces in _throws(scene)]
    return join(
        step,
        tag("p", say(scene.aim()), dir="auto"),
        _to_move(scene.rules, scene.solver, scene.step.position.dice),
        bool(throws) and [tag("p", _("The dice will fall like this:")), tag("ol", throws, class_="throws")],
        tag("div", [tag("div")] * (_LINES_TO_ANSWER_ON - 2 * bool(throws)), class_="answer"),
    )


def _throws(scene: Exercise) -> Iterator[tuple[Color, tuple[int, ...]]]:
    """Those of the whole solution, since paper cannot throw when the time comes."""
    while action := not scene.done and scene.suggestion():
        if isinstance(action, Throw):
            yield scene.step.position.turn, action.faces
        scene = scene.advanced(action)


def _invitation(chapter: Chapter) -> Markup:
    position = chapter.state.scene.step.position
    text = chapter.names.get("pgn")
    words = introduction(pgn.loads(text)[0]).text if text else chapter.state.options.caption
    game = ruleset_title(position.rules)
    return join(
        words and tag("p", words, dir="auto"),
        tag("p", _("{game}: cut out the board and the pieces, and play from this position.", game=game)),
        _to_move(position.rules, position.turn, position.dice),
    )


def _army(rules: Ruleset, color: Color) -> Child:
    return emblem(rules, color), name(color)


def _to_move(rules: Ruleset, color: Color, faces: tuple[int, ...]) -> Markup:
    return tag("p", _("To move:"), _army(rules, color), _dice(faces), class_="turn")


def _dice(faces: tuple[int, ...]) -> Child:
    return [tag("span", die(face), role="img", aria_label=face) for face in faces]
