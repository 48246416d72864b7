"""The panels of a record."""

from collections.abc import Iterator
from functools import lru_cache

from chaturanga.app.board.messages import GoTo, Rotate
from chaturanga.app.board.routes import DialogName, Show
from chaturanga.app.board.state import State
from chaturanga.app.board.widgets.controls import aside, button, tool
from chaturanga.app.board.widgets.moves import Rows, action_label, stepper
from chaturanga.app.board.widgets.names import emblem, ruleset_title
from chaturanga.app.board.widgets.panels import Panels, notice, status_line
from chaturanga.app.study.game_list import ShowPage, heading
from chaturanga.app.study.replay import Place, Replay
from chaturanga.i18n import _, say
from chaturanga.pgn.record import Record, annotations_of, result_of
from chaturanga.pgn.tokens import GLYPHS
from chaturanga.svg.markup import NOTHING, Markup, join, tag

_SIGNS = {number: sign for sign, number in reversed(GLYPHS.items())}


def diagram_panels(state: State) -> Panels:
    return Panels(
        ruleset_title(state.scene.rules), notice=notice(state, _("Tap any piece to see how it goes."))
    )


def panels(state: State, scene: Replay) -> Panels:
    record, place, rules = scene.record, scene.place, scene.rules
    players = heading([record.tags.get(color.value.title(), "") for color in rules.colors])
    opening = " ".join(annotations_of(record).loose) or (
        "" if scene.lesson else _("Step through the game with the arrows.")
    )
    others = [button(_label(each), GoTo(each.index)) for each in place.sequels[1:4]]
    variations = others and tag("p", tag("span", _("Or:"), class_="aside"), others, class_="variations")
    return Panels(
        title=ruleset_title(rules),
        status=status_line(emblem(rules, place.step.position.turn), players or ruleset_title(rules)),
        tray=join(stepper(earlier=place.parent is not None, later=bool(place.sequels)), variations),
        # With an id of its own, each commentary is a new element, and is not scrolled as far as the last.
        notice=tag("div", notice(state, "" if place.parent else opening), id=f"commentary-{place.index}"),
        tools=NOTHING if state.options.embedded else _tools(scene),
        details=join(_details(record, embedded=state.options.embedded), scene.file and _other_encoding()),
        moves=Rows(
            [(each, place if place in each else None) for each in _paragraphs(scene.places)], _paragraph
        ),
    )


def _tools(scene: Replay) -> Markup:
    return join(
        tool("play", _("Play from here"), Show(DialogName.PLAY_ON)),
        tool("turn", _("Rotate"), Rotate()),
        tool("share", _("Export"), Show(DialogName.SHARE)),
        scene.listing and tool("games", _("Other games"), ShowPage(0)),
    )


def _details(record: Record, *, embedded: bool) -> Markup:
    tags = record.tags | {"Result": record.tags.get("Result", "*").strip("*") or result_of(record.game)}
    facts = [tags[name] for name in ("Event", "Site", "Date", "Result") if tags.get(name, "").strip("?.* ")]
    notes = () if embedded else annotations_of(record).assumed  # they are for the author, not the reader
    return join(
        facts and aside(" · ".join(facts)),
        (tag("p", say(note), class_="aside note") for note in notes),
    )


def _other_encoding() -> Markup:
    return tag("p", button(_("Wrong letters?"), Show(DialogName.OPEN), class_="quiet"))


@lru_cache(maxsize=12)
def _paragraphs(places: tuple[Place, ...]) -> list[tuple[Place, ...]]:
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
    return join(action_label(place.step), "".join(_SIGNS.get(glyph, f" ${glyph}") for glyph in glyphs))


def _paragraph(key: tuple[tuple[Place, ...], Place | None]) -> Markup:
    places, current = key
    parts = []
    for place in places:
        assert place.node
        assert place.parent
        step, before = place.step, place.parent.step
        opens = step.round != before.round or (
            before.action is None and step.mover is step.position.rules.colors[0]
        )
        parts += [tag("i", comment) for comment in place.node.before]
        if opens or place is places[0]:
            parts.append(tag("span", f"{step.round}." if opens else f"{step.round}…", class_="ordinal"))
        marked = place is current and "step"
        parts.append(button(_label(place), GoTo(place.index), tabindex=-1, aria_current=marked))
        parts += [tag("i", comment) for comment in place.node.after]
    return tag("li", parts, class_=f"prose depth-{min(places[0].depth, 3)}")
