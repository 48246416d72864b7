"""A chapter as plain HTML: for paper, for search engines, and for pages that strip scripts."""

from collections.abc import Iterator

from chaturanga.app.board.narration import narrate, piece_name
from chaturanga.app.board.state import State, with_scene
from chaturanga.app.board.widgets.names import sentences
from chaturanga.app.learn.exercise import Exercise
from chaturanga.app.learn.update import exercise_of
from chaturanga.app.learn.view import story
from chaturanga.app.study.game_list import heading
from chaturanga.app.study.glyphs import glyph_text
from chaturanga.app.study.replay import Place, Replay
from chaturanga.app.study.view import facts_of, paragraphs, prose
from chaturanga.game.position import Position
from chaturanga.i18n import _, listed, say
from chaturanga.pgn.chapters import introduction, tag_of
from chaturanga.pgn.lines import Node
from chaturanga.pgn.record import record_from
from chaturanga.rules.actions import PASS, Throw
from chaturanga.rules.vocabulary import SQUARE_NAMES
from chaturanga.svg.drawing import definitions_for, layers
from chaturanga.svg.geometry import VIEW_BOX
from chaturanga.svg.markup import Markup, join, tag

_PICTURE = "display:block;width:100%;max-width:24em;height:auto;margin:auto"


def picture(state: State, *, defining: bool = True) -> Markup:
    """Unless `defining`, the document must hold the pieces' `definitions()` elsewhere."""
    scene = state.scene
    position = scene.step.position
    ink = scene.arrows + state.arrows, scene.marks + state.marks, scene.shapes
    return tag(
        "svg",
        defining and definitions_for(position),
        layers(position, state.bottom, *ink),
        viewBox=VIEW_BOX,
        width=384,
        height=384,
        role="img",
        aria_label=placement_in_words(position),
        style=_PICTURE,
    )


def placement_in_words(position: Position) -> str:
    pieces = sorted(position.pieces().items())
    return listed(
        f"{say(piece_name(position.rules, piece))} {SQUARE_NAMES[square]}" for square, piece in pieces
    ) or _("The board")


def figure(state: State, caption: str = "", *, defining: bool = True) -> Markup:
    words = caption and tag("figcaption", caption, dir="auto", style="text-align:center")
    return tag("figure", picture(state, defining=defining), words, style="margin:1em 0;break-inside:avoid")


def task_states(state: State) -> list[State]:
    """A lesson has a board for each of its tasks."""
    scene = state.scene
    if not isinstance(scene, Exercise):
        return [state]
    later = range(scene.index + 1, len(scene.lesson.tasks))
    return [state, *(with_scene(state, exercise_of(scene.lesson, index)) for index in later)]


def prompt(scene: Exercise) -> Markup:
    dice = scene.suggestion()
    thrown = isinstance(dice, Throw) and tag("p", sentences(narrate(scene.advanced(dice).step)))
    return join(tag("p", say(scene.aim()), dir="auto"), thrown)


def solution(scene: Exercise) -> Markup:
    """With all that its author says of right and wrong moves."""
    record = scene.lesson.record
    if record and record.game.history:
        return moves(Replay.of(record))
    while action := not scene.done and scene.suggestion():
        scene = scene.advanced(action)
    played = Replay.of(record_from(scene.task.start, list(map(Node, scene.line.game.history))))
    return join(moves(played), scene.task.praise and tag("p", say(scene.task.phrase(scene.task.praise))))


def moves(scene: Replay) -> Markup:
    """The whole game, with its comments and variations. The main line runs on from round to round."""

    def action(place: Place) -> Markup:
        step, glyphs = place.step, glyph_text(place.node.glyphs if place.node else ())
        text = _("pass") if step.action == PASS else step.san
        guide = scene.lesson and [say(each) for each in scene.commentary(place)]
        return join(tag("span" if place.depth else "b", text, glyphs), guide and [" ", tag("i", guide)])

    def words(places: tuple[Place, ...]) -> Iterator[Markup]:
        return prose(places, action, lambda comment: tag("i", comment, dir="auto"))

    lines: list[tuple[int, list[Markup]]] = []
    for places in paragraphs(scene.places):
        if places[0].depth or not lines or lines[-1][0]:
            lines.append((places[0].depth, []))
        lines[-1][1].extend(words(places))
    return join(
        tag(
            "p",
            Markup(" ".join(parts)),
            dir="ltr",
            style=f"margin-left:{1.5 * min(depth, 3):g}em" if depth else None,
        )
        for depth, parts in lines
    )


def plain(state: State, *, defining: bool = True) -> Markup:
    scene = state.scene
    first = figure(state, state.options.caption or scene.caption, defining=defining)
    if isinstance(scene, Replay):
        return join(first, about_game(scene), moves(scene), scene.lesson and story(scene.lesson))
    if not isinstance(scene, Exercise):
        return first
    tasks = []
    for each in task_states(state):
        assert isinstance(each.scene, Exercise)
        answer = state.options.hints and tag("details", tag("summary", _("Solution")), solution(each.scene))
        tasks.append([first if each is state else figure(each, defining=defining), prompt(each.scene), answer])
    return join(tasks, story(scene.lesson))


def about_game(scene: Replay) -> Markup:
    record = scene.record
    players = heading([tag_of(record, color.value) for color in scene.rules.colors])
    lines = [" · ".join(filter(None, [players, *facts_of(record)])), introduction(record).text]
    return join(tag("p", line, dir="auto") for line in lines if line)
