"""Every ruleset at a glance, and two of them side by side."""

from chaturanga.app.board.widgets.names import name, ruleset_title
from chaturanga.app.learn.rulebook import gait_diagram, paragraphs
from chaturanga.i18n import _
from chaturanga.lessons.rulebook import Topic, topics
from chaturanga.rules.catalogue import DEFAULTS
from chaturanga.rules.descriptions import CHOICE_DESCRIPTIONS
from chaturanga.rules.dice import Dice
from chaturanga.rules.phrases import N_
from chaturanga.rules.ruleset import Ruleset
from chaturanga.rules.vocabulary import Role, Termination
from chaturanga.svg.markup import Child, Markup, classes, tag

_CHANGING = (Role.ELEPHANT, Role.CHARIOT)  # the pieces whose move differs from game to game
_PLAYERS = {(2, 2): N_("Two players"), (4, 2): N_("Two against two"), (4, 4): N_("Four, each alone")}
# By a ruleset's first ending, which is what it is played for.
_AIMS = {
    Termination.KING_CAPTURED: N_("Capture the king"),
    Termination.CHECKMATE: N_("Give checkmate"),
    Termination.ANNIHILATION: N_("Bare the other side"),
    Termination.FOUR_KINGS: N_("Win the four kings"),
    **dict.fromkeys((Termination.ALL_KINGS, Termination.LAST_ARMY), N_("Score the most points")),
}


def overview() -> Markup:
    heads = (tag("th", title, scope="col") for title in (_("Game"), _("The elephant"), _("Chariot or boat")))
    rows = map(_at_a_glance, DEFAULTS.values())
    return tag("table", tag("thead", tag("tr", heads)), tag("tbody", rows), class_="overview")


def _at_a_glance(rules: Ruleset) -> Markup:
    players = _(_PLAYERS[len(rules.armies), len({army.side for army in rules.armies})])
    dice = _("No dice") if rules.dice is Dice.NONE else _("One long die") if rules.die.long else _("Two dice")
    facts = tag("small", (tag("span", fact) for fact in (players, dice, _(_AIMS[rules.endings[0]]))))
    moves = (
        tag(
            "td",
            gait_diagram(rules, role),
            tag("span", f"{name(rules.figure(role))}: ", class_="unseen"),
            tag("span", _(CHOICE_DESCRIPTIONS[rules.gait(role)].line), class_="gait-words"),
        )
        for role in _CHANGING
    )
    return tag("tr", tag("th", ruleset_title(rules), facts, scope="row"), moves)


def comparison(first: Ruleset, second: Ruleset) -> Markup:
    heads = (tag("th", ruleset_title(rules), scope="col") for rules in (first, second))
    groups = (
        _topic((first, left), (second, right))
        for left, right in zip(topics(first), topics(second), strict=True)
        if left.rules or right.rules
    )
    return tag("table", tag("thead", tag("tr", heads)), groups, class_="comparison")


def _topic(*sides: tuple[Ruleset, Topic]) -> Markup:
    left, right = (topic for _rules, topic in sides)
    same = [str(rule.text) for rule in left.rules] == [str(rule.text) for rule in right.rules]
    titles = dict.fromkeys(_(topic.title) for topic in (left, right) if topic.rules)
    title = [" / ".join(titles), tag("small", _("The same in both") if same else _("They differ"))]
    modern = tag("td", _("Modern chess: {rule}", rule=_(left.modern)), colspan=2, class_="aside")
    rows = [
        tag("tr", tag("th", title, colspan=2, scope="rowgroup")),
        tag("tr", (_cell(*side) for side in sides)),
        not (left.as_modern and right.as_modern) and tag("tr", modern),
    ]
    return tag("tbody", rows, class_=classes(differing=not same))


def _cell(rules: Ruleset, topic: Topic) -> Markup:
    likeness = _("As in modern chess") if topic.as_modern else _("Unlike modern chess")
    words: Child = (
        [paragraphs(topic), tag("small", likeness)] if topic.rules else tag("p", _("Not in this game."))
    )
    # On a phone the cells stand one under the other, so each names its game.
    game = tag("b", ruleset_title(rules), class_="whose")
    return tag("td", topic.role and gait_diagram(rules, topic.role), game, words)
