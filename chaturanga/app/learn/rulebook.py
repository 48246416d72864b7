"""The rules as a page, and two rulesets side by side."""

from functools import lru_cache

from chaturanga.app.board.widgets.dice import die
from chaturanga.app.board.widgets.names import figurine, illustration, name, ruleset_title
from chaturanga.engine.codes import cell_of
from chaturanga.engine.tables import EMPTY, ENEMY, tables_for
from chaturanga.game.game import Game
from chaturanga.i18n import _, say
from chaturanga.lessons.rulebook import Rule, Topic, topics
from chaturanga.rules.dice import Dice
from chaturanga.rules.ruleset import Ruleset
from chaturanga.rules.vocabulary import SQUARES, Piece, Role
from chaturanga.svg.annotations import INK
from chaturanga.svg.ashtapada import FIELD, LINE
from chaturanga.svg.geometry import SQUARE, centre
from chaturanga.svg.markup import Child, Markup, classes, join, tag
from chaturanga.svg.pieces import figure

_HOME = SQUARES["d4"]


def _gait_diagram(rules: Ruleset, role: Role) -> Markup:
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
        rows.append(
            tag("tr", tag("th", shown, scope="row"), tag("td", pieces), tag("td", ", ".join(map(name, roles))))
        )
    return tag("table", rows, class_="faces")


def _sentence(rule: Rule) -> Markup:
    mark, by = rule.source
    label = _("{mark}: {source}", mark=_(mark.value), source=_(by)) if by else _(mark.value)
    return tag("p", say(rule.text), " ", tag("span", label, class_=f"mark {mark.name.lower()}"))


def _picture(rules: Ruleset, topic: Topic) -> Child:
    return topic.role and _gait_diagram(rules, topic.role)


@lru_cache(maxsize=4)
def rules_page(rules: Ruleset, language: str) -> Markup:
    sections = (
        tag(
            "section",
            _picture(rules, topic),
            tag("div", tag("h2", _(topic.title)), map(_sentence, topic.rules)),
            topic.key == "dice" and rules.dice is not Dice.NONE and _dice_table(rules),
            topic.key == "array" and illustration(Game(rules).position, rules.colors[0], class_="illustration"),
            class_=classes("topic", pictured=topic.role),
        )
        for topic in topics(rules)
        if topic.rules
    )
    return join(sections)


def _cell(rules: Ruleset, topic: Topic) -> Markup:
    likeness = _("As in modern chess") if topic.as_modern else _("Unlike modern chess")
    sentences = map(_sentence, topic.rules) if topic.rules else tag("p", _("Not in this game."))
    return tag("td", _picture(rules, topic), sentences, tag("small", likeness))


def comparison(first: Ruleset, second: Ruleset) -> Markup:
    groups = []
    for left, right in zip(topics(first), topics(second), strict=True):
        if left.rules or right.rules:
            same = [str(rule.text) for rule in left.rules] == [str(rule.text) for rule in right.rules]
            title = [_(left.title), tag("small", _("The same in both") if same else _("They differ"))]
            modern = tag("td", _("Modern chess: {rule}", rule=_(left.modern)), colspan=2, class_="aside")
            rows = [
                tag("tr", tag("th", title, colspan=2, scope="rowgroup")),
                tag("tr", _cell(first, left), _cell(second, right)),
                not (left.as_modern and right.as_modern) and tag("tr", modern),
            ]
            groups.append(tag("tbody", rows, class_=classes(differing=not same)))
    heads = (tag("th", ruleset_title(rules), scope="col") for rules in (first, second))
    return tag("table", tag("thead", tag("tr", heads)), groups, class_="comparison")
