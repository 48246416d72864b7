"""The dialogs that start a match: “New game”, and “Play from here”."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum
from typing import NamedTuple

from chaturanga import Color, Game, MalformedError
from chaturanga.app.board.line import Line
from chaturanga.app.board.match import (
    FRIEND,
    HUMAN,
    LONGEST_NAME,
    PLAYERS,
    checked_names,
    default_players,
    read_players,
)
from chaturanga.app.board.messages import EditDialog, Form
from chaturanga.app.board.scene import Scene
from chaturanga.app.board.state import Dialog, Result, Sheet, State, with_dialog, with_scene
from chaturanga.app.board.widgets.controls import aside, button, form, group, radio, select, submit
from chaturanga.app.board.widgets.icons import icon
from chaturanga.app.board.widgets.names import emblem, name, player_name, ruleset_title
from chaturanga.app.board.widgets.rules_form import chosen_rules, option_field
from chaturanga.app.play.messages import Start, ToggleGames
from chaturanga.app.play.scene import Play, new_match
from chaturanga.i18n import _
from chaturanga.rules import descriptions
from chaturanga.rules.catalogue import DEFAULTS
from chaturanga.rules.phrases import N_, both
from chaturanga.rules.ruleset import Option, Ruleset
from chaturanga.svg.markup import Child, Markup, tag

_PERSONS = {HUMAN, FRIEND}


class Company(Enum):
    COMPUTER = "computer"
    BOARD = "board"
    LINK = "link"

    @staticmethod
    def of(players: tuple[str, ...]) -> Company:
        if FRIEND in players:
            return Company.LINK
        return Company.BOARD if players.count(HUMAN) > 1 else Company.COMPUTER

    def players(self, rules: Ruleset) -> tuple[str, ...]:
        """The usual seats in this company. One friend is an opponent, so they move second."""
        first, *others = default_players(rules)
        if self is Company.BOARD:
            return (HUMAN,) * len(rules.armies)
        return (first, FRIEND, *others[1:]) if self is Company.LINK else (first, *others)


_COMPANY_TITLES = {
    Company.COMPUTER: N_("The computer"),
    Company.BOARD: N_("People at this board"),
    Company.LINK: N_("A friend by link"),
}


class Seats(NamedTuple):
    players: tuple[str, ...]
    names: tuple[str, ...] = ()  # as typed; they are checked when the game starts

    def name(self, seat: int) -> str:
        return self.names[seat] if self.names else ""

    def edited(self, rules: Ruleset, form: Form) -> Seats:
        company = Company(form.get("company", Company.of(self.players).value))
        fields = [_seat_field(rules, color) for color in rules.colors]
        words = (form.get(field, self.players[seat]) for seat, field in enumerate(fields))
        players = read_players(rules, " ".join(words))
        names = tuple(form.get(f"{field}.name", self.name(seat)) for seat, field in enumerate(fields))
        # Of the plain choice and the seats, the one that was just changed decides.
        chosen = company is not Company.of(self.players) and players == self.players
        return Seats(company.players(rules) if chosen else players, names)

    def match_on(self, state: State, line: Line) -> Play:
        names = (self.name(seat) if player in _PERSONS else "" for seat, player in enumerate(self.players))
        if FRIEND in self.players and HUMAN not in self.players:
            raise MalformedError("nobody-here")
        return new_match(state, line, self.players, checked_names(names))


class NewGame(Dialog):
    """It keeps what was chosen for each ruleset and for each number of armies, while another is looked at."""

    rules: Ruleset
    options: Mapping[str, Ruleset]
    seats: Mapping[int, Seats]
    unfolded: bool = False  # the list of games and their options

    @staticmethod
    def like(scene: Scene) -> NewGame:
        rules = scene.rules
        own = isinstance(scene, Play) and not scene.visiting and scene.match
        seats = Seats(own.players, own.names) if own else Seats(default_players(rules))
        return NewGame(rules, DEFAULTS | {rules.name: rules}, {len(rules.armies): seats})

    @property
    def seated(self) -> Seats:
        return self.seats[len(self.rules.armies)]

    def edited(self, form: Form) -> NewGame:
        options = {name: chosen_rules(form, rules) for name, rules in self.options.items()}
        rules, now = options[form.get("ruleset", self.rules.name)], self.seated.edited(self.rules, form)
        seats, company = {**self.seats, len(self.rules.armies): now}, Company.of(now.players)
        kept = seats.get(len(rules.armies))
        if kept is None or Company.of(kept.players) is not company:
            names = (now.name(0), now.name(1), "", "")[: len(rules.armies)]
            seats[len(rules.armies)] = Seats(company.players(rules), names)
        return replace(self, rules=rules, options=options, seats=seats)

    def sheet(self, state: State) -> Sheet:
        return _("New game"), form(
            tag("div", _company(self.seated), _seats(self.rules, self.seated)),
            tag("div", self._games()),
            submit(_("Start the game")),
            on=Start,
            change=EditDialog,
            class_="columns",
        )

    def _games(self) -> Child:
        rules = self.rules
        chosen = (
            _(descriptions.OPTION_TITLES[name])
            + ": "
            + _(descriptions.CHOICE_DESCRIPTIONS[getattr(rules, name)][0])
            for name in reversed(rules.options)
        )
        fold = button(
            [
                tag("span", tag("b", ruleset_title(rules)), tag("small", " · ".join(chosen))),
                tag("span", _("Change")),
                icon("up" if self.unfolded else "down"),
            ],
            ToggleGames(),
            class_="fold",
            aria_expanded=str(self.unfolded).lower(),
        )
        if not self.unfolded:
            return group(_("Game"), fold)
        games = (
            radio("ruleset", key, rules.name, *map(_, about))
            for key, about in descriptions.RULESET_DESCRIPTIONS.items()
        )
        return group(_("Game"), fold, games), [_option(rules, option) for option in reversed(rules.offered)]


class PlayOn(Dialog):
    rules: Ruleset
    seated: Seats

    def edited(self, form: Form) -> PlayOn:
        return PlayOn(self.rules, self.seated.edited(self.rules, form))

    def sheet(self, state: State) -> Sheet:
        return _("Play from here"), form(
            _seats(self.rules, self.seated), submit(_("Start the game")), on=Start, change=EditDialog
        )


def update(state: State, message: Start | ToggleGames) -> Result:
    match message, state.dialog:
        case ToggleGames(), NewGame() as dialog:
            return with_dialog(state, replace(dialog, unfolded=not dialog.unfolded)), []
        case Start(), NewGame(rules, seated=seated):
            return with_scene(state, seated.match_on(state, Line.of(Game(rules)))), []
        case Start(), PlayOn(_, seated):
            return with_scene(state, seated.match_on(state, state.scene.line_so_far())), []
    return state, []


def _seat_field(rules: Ruleset, color: Color) -> str:
    return f"{len(rules.armies)}.{color.value}"


def _company(seats: Seats) -> Markup:
    chosen = Company.of(seats.players).value
    choices = (radio("company", each.value, chosen, _(title)) for each, title in _COMPANY_TITLES.items())
    return group(_("Who do you play?"), choices, class_="company")


def _seats(rules: Ruleset, seats: Seats) -> Markup:
    players, sides = seats.players, [army.side for army in rules.armies]
    teams = [[army.color for army in rules.armies if army.side == side] for side in dict.fromkeys(sides)]
    notes = (
        len(teams) < len(sides)
        and _("Partners: {first}, against {second}.", first=both(*teams[0]), second=both(*teams[1])),
        players.count(FRIEND) > 1 and _("If one friend plays two armies, give both the same name."),
        not set(players) <= _PERSONS
        and _("Level 1 plays like a child who has just learned the moves; level 5 is the strongest."),
    )
    rows = (_seat(rules, seats, seat) for seat in range(len(players)))
    return group(_("Players"), rows, [aside(note) for note in notes if note])


def _seat(rules: Ruleset, seats: Seats, seat: int) -> Markup:
    color, player = rules.colors[seat], seats.players[seat]
    field, choices = _seat_field(rules, color), [(each, player_name(each)) for each in PLAYERS]
    # Against the computer alone, nobody is there to read a name.
    named = player in _PERSONS and Company.of(seats.players) is not Company.COMPUTER
    return tag(
        "div",
        emblem(rules, color),
        tag("span", name(color)),
        select(field, player, choices, aria_label=name(color)),
        named
        and tag(
            "input",
            name=f"{field}.name",
            value=seats.name(seat),
            maxlength=LONGEST_NAME,
            placeholder=_("Optional name, up to {limit} letters", limit=LONGEST_NAME),
            aria_label=_("Name for {army}", army=color),
            autocomplete="off",
            dir="auto",
        ),
        class_="seat",
    )


def _option(rules: Ruleset, option: Option) -> Markup:
    field, chosen = option_field(rules, option.name), rules.options[option.name]
    choices = (
        radio(field, value.value, chosen, *map(_, descriptions.choice_description(rules, value)))
        for value in option.values
    )
    borrowed = option.name == "dice" and len(rules.armies) == 2
    return group(
        _(descriptions.OPTION_TITLES[option.name]), choices, borrowed and aside(_(descriptions.TWO_PLAYER_DICE))
    )
