"""A page to read: the list of lessons, a ruleset's rules, a comparison, or the history."""

from __future__ import annotations

from dataclasses import dataclass

from chaturanga import RULESETS, Game, Ruleset, ruleset
from chaturanga.app.board.effects import Effect, ShowAddress
from chaturanga.app.board.line import first_step
from chaturanga.app.board.scene import Scene, Still

PAGES = ("learn", "history", "compare")
RULES_PREFIX = "rules-"
RULES_PAGES = {RULES_PREFIX + name: name for name in RULESETS}


@dataclass(frozen=True, eq=False)
class Reading(Still):
    page: str  # one of PAGES, or "rules"
    versus: Ruleset

    kind = "reading"
    touchable = False

    @staticmethod
    def of(page: str, rules: Ruleset, versus: str = "") -> Reading:
        other = versus or ("chaturanga" if rules == ruleset("shatranj") else "shatranj")
        return Reading(first_step(Game(rules).position), page, ruleset(other))

    @property
    def lesson_id(self) -> str:
        return RULES_PREFIX + self.rules.name if self.page == "rules" else self.page

    def link_fields(self) -> dict[str, str]:
        names = {"lesson": self.lesson_id}
        if self.page == "compare":
            return names | {"rules": str(self.rules), "versus": str(self.versus)}
        return names | {"rules": str(self.rules)} if self.page == "rules" and self.rules.offered else names

    def saving_effects(self, before: Scene | None) -> list[Effect]:
        return [ShowAddress(self.link_fields())] if before else []


def page_named(identifier: str, rules: Ruleset, versus: str) -> Reading | None:
    if identifier not in RULES_PAGES:
        return Reading.of(identifier, rules, versus) if identifier in PAGES else None
    # `rules` may set the options of the game that the page is about.
    return Reading.of(
        "rules", rules if rules.name == RULES_PAGES[identifier] else ruleset(RULES_PAGES[identifier])
    )
