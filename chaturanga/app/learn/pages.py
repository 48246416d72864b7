"""The pages to read."""

from chaturanga import Color, Piece, Role, Ruleset, ruleset
from chaturanga.app.board.routes import PlayTheseRules, Visit
from chaturanga.app.board.state import State
from chaturanga.app.board.widgets.controls import button, form, labelled, select
from chaturanga.app.board.widgets.dice import die
from chaturanga.app.board.widgets.icons import icon
from chaturanga.app.board.widgets.names import figurine, illustration, ruleset_title
from chaturanga.app.board.widgets.panels import Panels, notice
from chaturanga.app.board.widgets.rules_form import game_field, option_fields, ruleset_choices
from chaturanga.app.learn.comparison import comparison, overview
from chaturanga.app.learn.reading import RULES_PREFIX, Reading
from chaturanga.app.learn.rulebook import rules_page
from chaturanga.app.learn.update import ChooseRules
from chaturanga.game.position import Position
from chaturanga.i18n import _, language
from chaturanga.lessons import library
from chaturanga.notation.fen import read_fen, rules_suiting
from chaturanga.rules.descriptions import RULESET_DESCRIPTIONS
from chaturanga.svg.annotations import read_arrows, read_marks
from chaturanga.svg.markup import Child, Markup, join, tag


def panels(state: State, scene: Reading) -> Panels:
    if scene.page == "rules":
        about = _(RULESET_DESCRIPTIONS[scene.rules.name].line)
        return Panels(ruleset_title(scene.rules), notice=notice(state, about), reading=_rules(state, scene))
    if scene.page == "compare":
        choices = form(
            game_field(scene.rules),
            labelled(_("Compared with"), select("versus", scene.versus.name, ruleset_choices())),
            option_fields(scene.rules),
            change=ChooseRules,
            class_="fields",
        )
        pair = [tag("h2", _("Two games, rule by rule")), choices, comparison(scene.rules, scene.versus)]
        return Panels(_("Compare the games"), reading=join(_way_back(state), overview(), pair))
    if scene.page == "history":
        return Panels(_("History"), reading=join(_way_back(state), _history(state), _contents_button(state)))
    return Panels(_("Learn"), reading=_contents(state))


def _contents_button(state: State) -> Child:
    return state.options.roaming and button([icon("learn"), _("All lessons")], Visit("learn"))


def _way_back(state: State) -> Child:
    """An embedded board has neither the menu nor the browser's Back."""
    return state.options.embedded and _contents_button(state)


def _rules(state: State, scene: Reading) -> Markup:
    choices = form(game_field(scene.rules), option_fields(scene.rules), change=ChooseRules, class_="fields")
    actions = [
        button(_("Play this game"), PlayTheseRules(), class_="primary"),
        button(_("Compare the games"), Visit("compare")),
    ]
    controls = not state.options.embedded and [choices, tag("div", actions, class_="actions")]
    return join(_way_back(state), controls, rules_page(scene.rules, language()))


def _figure(entry: library.Entry) -> Child:
    """As the lesson's own game draws it."""
    rules = library.rules_of(entry["task"][0])
    match entry.get("figure", "").split():
        case [color, shape]:
            role = next(role for role in Role if rules.figure(role).value == shape)
            return figurine(rules, Piece(Color(color), role), marked=False)
        case ["die"]:
            return die(5)
    return None


def _link(identifier: str, title: str, line: str = "", *, figure: Child = None, done: bool = False) -> Markup:
    tick = done and tag("span", icon("done"), role="img", aria_label=_("Done"), class_="tick")
    content = [figure, tag("span", title, line and tag("small", line)), tick]
    return tag("li", button(content, Visit(identifier), class_="item"))


def _contents(state: State) -> Markup:
    entries = library.entries()
    lessons = [key for key, entry in entries.items() if "kind" not in entry]
    pending = next((key for key in lessons if key not in state.done), None)
    links = {
        key: _link(key, _(entry["title"]), figure=_figure(entry), done=key in state.done)
        for key, entry in entries.items()
    }
    pages = [
        _link(RULES_PREFIX + key, _(about.title), _(about.line)) for key, about in RULESET_DESCRIPTIONS.items()
    ]
    start = _("Carry on") if state.done else _("Start the first lesson")
    return join(
        tag(
            "p",
            _(
                "Chaturanga is the Indian ancestor of chess. Each lesson takes about a minute, on the"
                " real board."
            ),
        ),
        pending and button(start, Visit(pending), class_="primary"),
        (
            _shelf(_(heading), [links[entry["id"]] for entry in shelf])
            for heading, shelf in library.shelves().items()
        ),
        _shelf(
            _("Rules and history"),
            [_link("history", _("History")), _link("compare", _("Compare the games")), *pages],
        ),
    )


def _shelf(heading: str, links: list[Markup]) -> Markup:
    return join(tag("h2", heading), tag("ul", links, class_="items tiles"))


def _history(state: State) -> Markup:
    page = library.content("history")
    sections = []
    for section in page["section"]:
        rules = ruleset(section["rules"]) if "rules" in section else rules_suiting(section["fen"])
        position = Position(rules, read_fen(rules, section["fen"]))
        ink = read_arrows(section.get("arrows", "")), read_marks(section.get("marks", ""))
        picture = illustration(position, Color.WHITE, *ink, class_="illustration")
        story = (tag("p", _(paragraph)) for paragraph in section["story"])
        onward = "rules" in section and state.options.roaming and _rules_button(rules)
        words = tag("div", tag("h2", _(section["title"])), story, onward)
        caption = tag("figcaption", _(section["caption"]), class_="aside")
        sections.append(tag("section", words, tag("figure", picture, caption), class_="chapter"))
    sources = tag("ul", (tag("li", _(source)) for source in page["sources"]), class_="aside")
    return join(sections, tag("h2", _("Sources")), sources)


def _rules_button(rules: Ruleset) -> Markup:
    return button(_("Rules: {game}", game=ruleset_title(rules)), Visit(RULES_PREFIX + rules.name))
