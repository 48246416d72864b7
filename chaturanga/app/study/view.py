"""The panels of a record."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from chaturanga import Ruleset
from chaturanga.app.board.messages import GoTo, Rotate
from chaturanga.app.board.routes import DialogName, Show
from chaturanga.app.board.state import State
from chaturanga.app.board.widgets.controls import button, tool
from chaturanga.app.board.widgets.moves import Rows, action_label, stepper
from chaturanga.app.board.widgets.names import emblem, name, ruleset_title, shown
from chaturanga.app.board.widgets.panels import Panels, chances_button, notice, status_line
from chaturanga.app.study.diagram import Diagram
from chaturanga.app.study.game_list import ShowPage, heading
from chaturanga.app.study.glyphs import glyph_text
from chaturanga.app.study.replay import Place, Replay
from chaturanga.game.game import game_from
from chaturanga.i18n import _, listed, say
from chaturanga.pgn.chapters import tag_of
from chaturanga.pgn.listing import Listing
from chaturanga.pgn.record import Record, annotations_of, result_of
from chaturanga.rules.phrases import both
from chaturanga.svg.markup import NOTHING, Markup, join, tag


def diagram_panels(state: State, scene: Diagram) -> Panels:
    title = (scene.record and tag_of(scene.record, "ChapterName")) or ruleset_title(scene.rules)
    return Panels(title, notice=notice(state, _("Tap any piece to see how it goes.")))


def panels(state: State, scene: Replay) -> Panels:
    record, place, rules = scene.record, scene.place, scene.rules
    players = heading([record.tags.get(color.value.title(), "") for color in rules.colors])
    opening = [shown(each) for each in scene.commentary(place)] or (
        "" if scene.lesson else _("Step through the game with the arrows.")
    )
    title = tag_of(record, "ChapterName") or players
    return Panels(
        title=ruleset_title(rules),
        status=status_line(
            emblem(rules, place.step.position.turn), tag("bdi", title) if title else ruleset_title(rules)
        ),
        tray=ways_on(place),
        # With an id of its own, each commentary is a new element, and is not scrolled as far as the last.
        notice=tag("div", notice(state, "" if place.parent else opening), id=f"commentary-{place.index}"),
        tools=NOTHING if state.options.embedded else _tools(state, scene),
        details=_details(record, embedded=state.options.embedded),
        moves=move_list(scene.places, place),
    )


def ways_on(place: Place) -> Markup:
    others = [button(_label(each), GoTo(each.index)) for each in place.sequels[1:]]
    variations = others and tag("p", tag("span", _("Or:"), class_="aside"), others, class_="variations")
    return join(stepper(earlier=place.parent is not None, later=bool(place.sequels)), variations)


def _tools(state: State, scene: Replay) -> Markup:
    over = (scene.finished_game() or game_from(scene.step.position)).outcome()
    return join(
        not over and tool("play", _("Play from here"), Show(DialogName.PLAY_ON)),
        tool("write", _("Annotate"), Show(DialogName.STUDY_THIS)),
        chances_button(state),
        tool("turn", _("Rotate"), Rotate()),
        tool("share", _("Export"), Show(DialogName.SHARE)),
    )


def facts_of(record: Record) -> list[str]:
    tags = record.tags | {"Result": record.tags.get("Result", "*").strip("*") or result_of(record.game)}
    tags["Result"] = _result_in_words(record.game.rules, tags["Result"])
    return [tags[name] for name in ("Event", "Site", "Date", "Result") if tags.get(name, "").strip("?.* ")]


def _result_in_words(rules: Ruleset, result: str) -> str:
    """With four armies, nobody can tell whose the numbers are."""
    colors, scores = rules.colors, result.split("-")
    if len(colors) == len(scores) == 4:
        return listed(f"{name(color)} {score}" for color, score in zip(colors, scores, strict=True))
    if len(colors) == 4 and result in ("1-0", "0-1"):
        return _("Won by {armies}", armies=both(*colors[result == "0-1" :: 2]))
    return result


def _details(record: Record, *, embedded: bool) -> Markup:
    facts = facts_of(record)
    notes = () if embedded else annotations_of(record).assumed  # they are for the author, not the reader
    return join(
        facts and tag("p", " · ".join(facts), class_="aside", dir="auto"),
        (tag("p", say(note), class_="aside note") for note in notes),
    )


def with_file(panels: Panels, listing: Listing) -> Panels:
    """Any scene's panels, with the ways back to the file that it comes from."""
    others = len(listing.sources) > 1 and tool("games", _("Other games"), ShowPage(0))
    again = listing.file and tag("p", button(_("Wrong letters?"), Show(DialogName.OPEN), class_="quiet"))
    return panels._replace(tools=join(panels.tools, others), details=join(panels.details, again))


def paragraphs(places: tuple[Place, ...]) -> list[tuple[Place, ...]]:
    return list(_split(places[1:]))


def _split(places: tuple[Place, ...]) -> Iterator[tuple[Place, ...]]:
    """A paragraph ends with its line, and in the main line with its round."""
    paragraph: list[Place] = []
    for place in places:
        last = paragraph[-1] if paragraph else None
        if last and (place.parent is not last or (not place.depth and place.step.round != last.step.round)):
            yield tuple(paragraph)
            paragraph = []
        paragraph.append(place)
    if paragraph:
        yield tuple(paragraph)


def _label(place: Place) -> Markup:
    glyphs = place.node.glyphs if place.node else ()
    return join(action_label(place.step), glyph_text(glyphs))


@dataclass(frozen=True)
class _Row:
    """Two that look alike are equal, so an edit redraws only the paragraphs that it changes."""

    look: tuple[Hashable, ...]
    places: tuple[Place, ...] = field(compare=False)
    current: Place | None = field(compare=False)


def move_list(places: tuple[Place, ...], current: Place) -> Rows:
    rows = (
        row if current not in row.places else _Row((row.look, current.index), row.places, current)
        for row in _rows(places)
    )
    return Rows(list(rows), _paragraph)


@lru_cache(maxsize=12)
def _rows(places: tuple[Place, ...]) -> list[_Row]:
    def look(place: Place) -> Hashable:
        return (
            place.step,
            place.depth,
            place.before.text,
            place.after.text,
            place.node and tuple(place.node.glyphs),
        )

    return [_Row(tuple(map(look, each)), each, None) for each in paragraphs(places)]


def _paragraph(row: _Row) -> Markup:
    places, current = row.places, row.current

    def control(place: Place) -> Markup:
        return button(_label(place), GoTo(place.index), tabindex=-1, aria_current=place is current and "step")

    parts = prose(places, control, lambda comment: tag("i", comment, dir="auto"))
    return tag("li", parts, class_=f"prose depth-{min(places[0].depth, 3)}")


def prose(
    places: tuple[Place, ...], action: Callable[[Place], Markup], remark: Callable[[str], Markup]
) -> Iterator[Markup]:
    """A paragraph's numbers, actions and comments."""
    for place in places:
        assert place.parent
        step, before = place.step, place.parent.step
        opens = step.round != before.round or (
            before.action is None and step.mover is step.position.rules.colors[0]
        )
        if place.before.text:
            yield remark(place.before.text)
        if opens or place is places[0]:
            yield tag("span", f"{step.round}." if opens else f"{step.round}…", class_="ordinal")
        yield action(place)
        if place.after.text:
            yield remark(place.after.text)
