"""Choosing a ruleset and its options."""

from collections.abc import Iterator

from chaturanga import Ruleset, ruleset
from chaturanga.app.board.messages import Form
from chaturanga.app.board.widgets.controls import labelled, select
from chaturanga.i18n import _
from chaturanga.rules.descriptions import CHOICE_DESCRIPTIONS, OPTION_TITLES, RULESET_DESCRIPTIONS
from chaturanga.svg.markup import Markup


def option_field(rules: Ruleset, option: str) -> str:
    """Each ruleset has fields of its own, so that looking at another leaves its choices alone."""
    return f"{rules.name}.{option}"


def option_fields(rules: Ruleset) -> Iterator[Markup]:
    for option in rules.offered:
        values = [(value.value, _(CHOICE_DESCRIPTIONS[value].title)) for value in option.values]
        field = select(option_field(rules, option.name), rules.options[option.name], values)
        yield labelled(_(OPTION_TITLES[option.name]), field)


def ruleset_choices() -> list[tuple[str, str]]:
    return [(key, _(about.title)) for key, about in RULESET_DESCRIPTIONS.items()]


def game_field(rules: Ruleset) -> Markup:
    return labelled(_("Game"), select("ruleset", rules.name, ruleset_choices()))


def chosen_rules(form: Form, base: Ruleset | None = None) -> Ruleset:
    """`base` has the options that the form does not show."""
    base = base or ruleset(form["ruleset"])
    return ruleset(
        base.name, **{name: form.get(option_field(base, name), value) for name, value in base.options.items()}
    )
