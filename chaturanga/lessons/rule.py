"""One sentence of a rulebook, with its source."""

from typing import NamedTuple

from chaturanga.rules.phrases import Phrase
from chaturanga.rules.provenance import HOUSE, Source, source_of
from chaturanga.rules.ruleset import Ruleset


class Rule(NamedTuple):
    text: Phrase
    source: Source


def sourced(rules: Ruleset, topic: str, template: str, **arguments: object) -> Rule:
    return Rule(Phrase(template, **arguments), source_of(rules, topic))


def house(template: str) -> Rule:
    return Rule(Phrase(template), HOUSE)
