"""The list of a file's games."""

from __future__ import annotations

from dataclasses import replace

from chaturanga import Ruleset, ruleset
from chaturanga.app.board.messages import EditDialog, Form, Message
from chaturanga.app.board.state import Dialog, Sheet, State
from chaturanga.app.board.widgets.controls import button, form, icon_button, labelled, select
from chaturanga.app.board.widgets.rules_form import ruleset_choices
from chaturanga.i18n import _, say
from chaturanga.pgn.listing import Listing
from chaturanga.pgn.pgn4 import in_our_tags, is_pgn4
from chaturanga.pgn.sources import Source
from chaturanga.rules.phrases import Counted, excerpt
from chaturanga.svg.markup import Markup, tag

_PAGE = 50


class OpeningMessage(Message): ...


class ListMore(OpeningMessage): ...


class ShowPage(OpeningMessage):
    page: int


class PickGame(OpeningMessage):
    index: int


class GameList(Dialog):
    listing: Listing
    page: int

    def edited(self, form: Form) -> GameList:
        return replace(self, listing=self.listing._replace(rules=fallback_rules(form))) if form else self

    def sheet(self, state: State) -> Sheet:
        listing, page, count = self.listing, self.page, len(self.listing.sources)
        shown = [
            in_our_tags(each) if is_pgn4(each) else each
            for each in listing.sources[page * _PAGE : (page + 1) * _PAGE]
        ]
        unnamed = any(not source.tag("Rules") and not source.tag("Variant") for source in shown)
        pager = [
            icon_button("previous", _("Earlier games"), ShowPage(page - 1), enabled=page > 0),
            f"{shown[0].number}–{shown[-1].number}",
            icon_button("next", _("Later games"), ShowPage(page + 1), enabled=shown[-1].number < count),
        ]
        title = say(Counted("{count} game", "{count} games", count)) + ("" if listing.complete else "…")
        return title, form(
            unnamed and fallback_rules_field(listing.rules),
            count > _PAGE and tag("span", tag("div", pager, class_="stepper")),
            tag("ul", map(_row, shown), class_="items"),
            change=EditDialog,
        )


def fallback_rules_field(rules: Ruleset | None) -> Markup:
    choices = select("rules", rules.name if rules else "", [("", "—"), *ruleset_choices()])
    return labelled(_("Rules, if the text names none"), choices)


def fallback_rules(form: Form) -> Ruleset | None:
    return ruleset(form["rules"]) if form.get("rules") else None


def heading(names: list[str]) -> str:
    """The players' names, if any is known."""
    return " – ".join(name or "?" for name in names) if any(name.strip("? ") for name in names) else ""


def _row(source: Source) -> Markup:
    seats = ("Green", "Yellow", "Black", "Red") if source.tag("Green") else ("White", "Black")
    players = (
        excerpt(source.tag("ChapterName"))
        or heading([excerpt(source.tag(seat)) for seat in seats])
        or _("Game {number}", number=source.number)
    )
    facts = (excerpt(source.tag(name)) for name in ("Event", "Date", "Variant", "Result"))
    about = tag("small", " · ".join(fact for fact in facts if fact.strip("?.* ")))
    content = [tag("span", source.number, class_="ordinal"), tag("span", tag("b", tag("bdi", players)), about)]
    return tag("li", button(content, PickGame(source.number - 1), class_="item"))
