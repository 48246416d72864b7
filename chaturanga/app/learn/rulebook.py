"""The rules as a page."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from chaturanga.app.board.widgets.dice import die
from chaturanga.app.board.widgets.names import figurine, illustration, name, sentences
from chaturanga.engine.codes import cell_of
from chaturanga.engine.tables import EMPTY, ENEMY, tables_for
from chaturanga.game.game import Game
from chaturanga.i18n import _, listed
from chaturanga.lessons.rulebook import Topic, topics
from chaturanga.rules.dice import Dice
from chaturanga.rules.provenance import SOURCE_NOTES, UNCERTAIN, Source
from chaturanga.rules.ruleset import Ruleset
from chaturanga.rules.vocabulary import SQUARES, Piece, Role
from chaturanga.svg.annotations import INK
from chaturanga.svg.ashtapada import FIELD, LINE
from chaturanga.svg.geometry import SQUARE, centre
from chaturanga.svg.markup import Markup, classes, join, tag
from chaturanga.svg.pieces import figure

_HOME = SQUARES["d4"]


def gait_diagram(rules: Ruleset, role: Role) -> Markup:
    """The squares that the engine's own table gives this piece: a dot to move, a cross only to capture."""
    piece = Piece(rules.colors[0], role)
    leaps, rays = tables_for(rules).reach[cell_of(rules, piece)][_HOME]
    masks = {target: mask for target, mask, _ in leaps} | {target: EMPTY for ray in rays for target, _ in ray}
    (x, y), signs = centre(_HOME, piece.color), []
    for target, mask in masks.items():
        at_x, at_y = centre(target, piece.color)
        cross = tag("path", d=f"M{at_x - 20:g} {at_y - 20:g}l40 40m0 -40l-40 40", stroke=INK, stroke_width=14)
        signs.append(cross if mask == ENEMY else tag("circle", cx=at_x, cy=at_y, r=22, fill=INK))
    half = (3.5 if len(masks) > 8 else 2.5) * SQUARE
    lines = "".join(f"M{at} 0V800M0 {at}H800" for at in range(0, 900, SQUARE))
    return tag(
        "svg",
        tag("rect", width=800, height=800, fill=FIELD),
        tag("path", d=lines, stroke=LINE, stroke_width=3),
        signs,
        figure(rules, piece, marked=False, transform=f"translate({x - 50:g} {y - 50:g})"),
        viewBox=f"{x - half:g} {y - half:g} {2 * half:g} {2 * half:g}",
        class_="gait",
        aria_hidden="true",
    )


def _dice_table(rules: Ruleset) -> Markup:
    rows = []
    for roles in dict.fromkeys(rules.die.faces.values()):
        faces = [face for face in rules.die.faces if rules.die.faces[face] == roles]
        shown = [tag("span", " ".join(map(str, faces)), class_="unseen"), map(die, faces)]
        pieces = (figurine(rules, Piece(rules.colors[0], role), marked=False) for role in roles)
        names = listed(name(rules.figure(role)) for role in roles)
        rows.append(tag("tr", tag("th", shown, scope="row"), tag("td", pieces), tag("td", names)))
    return tag("table", rows, class_="faces")


def _far_edge(rules: Ruleset) -> Markup:
    """What an ordinary pawn becomes on each square."""
    squares = (
        tag("li", role and figurine(rules, Piece(rules.colors[0], role), marked=False))
        for role in rules.promotion.roles
    )
    return tag("ul", squares, class_="items far-edge", aria_hidden="true")


def _mark(source: Source) -> Markup:
    mark, by = source
    label = _("{mark}: {source}", mark=_(mark.value), source=_(by)) if by else _(mark.value)
    return tag("span", label, class_=classes("mark", mark.name.lower(), uncertain=source is UNCERTAIN))


def paragraphs(topic: Topic) -> Iterator[Markup]:
    """Rules that follow each other from one source share a paragraph, and its mark."""
    for source, run in groupby(topic.rules, lambda rule: rule.source):
        yield tag("p", sentences(rule.text for rule in run), " ", _mark(source))


@lru_cache(maxsize=4)
def rules_page(rules: Ruleset, language: str) -> Markup:
    sections = (
        tag(
            "section",
            topic.role and gait_diagram(rules, topic.role),
            tag("div", tag("h2", _(topic.title)), paragraphs(topic)),
            topic.key == "dice" and rules.dice is not Dice.NONE and _dice_table(rules),
            topic.key == "promotion" and not rules.promotion.always and _far_edge(rules),
            topic.key == "array" and illustration(Game(rules).position, rules.colors[0], class_="illustration"),
            class_=classes("topic", pictured=topic.role),
        )
        for topic in topics(rules)
        if topic.rules
    )
    notes = tag("div", tag("h2", _("Sources")), (tag("p", _(note)) for note in SOURCE_NOTES[rules.name]))
    return join(sections, tag("section", notes, class_="topic"))
