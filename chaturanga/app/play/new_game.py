"""The dialogs that start a match: “New game”, and “Play from here”."""

from __future__ import annotations

from collections.abc import Mapping

from chaturanga import Color, Game
from chaturanga.app.board.line import Line
from chaturanga.app.board.match import PLAYERS, default_players, read_players
from chaturanga.app.board.messages import EditDialog, Form
from chaturanga.app.board.scene import Scene
from chaturanga.app.board.state import Dialog, Result, Sheet, State, with_scene
from chaturanga.app.board.widgets.controls import aside, form, group, radio, select, submit
from chaturanga.app.board.widgets.names import emblem, name, player_name
from chaturanga.app.board.widgets.rules_form import chosen_rules, option_field
from chaturanga.app.play.messages import Start
from chaturanga.app.play.scene import Play, new_match
from chaturanga.i18n import _
from chaturanga.rules import descriptions
from chaturanga.rules.catalogue import DEFAULTS
from chaturanga.rules.ruleset import Option, Ruleset
from chaturanga.svg.markup import Markup, tag


class NewGame(Dialog):
    """It keeps what was chosen for each ruleset and for each number of armies, while another is looked at."""

    rules: Ruleset
    options: Mapping[str, Ruleset]
    seats: Mapping[int, tuple[str, ...]]

    @staticmethod
    def like(scene: Scene) -> NewGame:
        seats = {len(scene.rules.armies): scene.match.players} if isinstance(scene, Play) else {}
        return NewGame(scene.rules, DEFAULTS | {scene.rules.name: scene.rules}, seats)

    @property
    def players(self) -> tuple[str, ...]:
        return self.seats.get(len(self.rules.armies)) or default_players(self.rules)

    def edited(self, form: Form) -> NewGame:
        options = {name: chosen_rules(form, rules) for name, rules in self.options.items()}
        seats = {**self.seats, len(self.rules.armies): _chosen_players(self.rules, form, self.players)}
        return NewGame(options[form["ruleset"]], options, seats)

    def sheet(self, state: State) -> Sheet:
        rules = self.rules
        games = (
            radio("ruleset", key, rules.name, *map(_, about))
            for key, about in descriptions.RULESET_DESCRIPTIONS.items()
        )
        options = (_option(rules, option) for option in reversed(rules.offered))
        return _("New game"), form(
            tag("div", group(_("Game"), games), _seats(rules, self.players), options, class_="flowing"),
            submit(_("Start the game")),
            on=Start,
            change=EditDialog,
            class_="columns",
        )


class PlayOn(Dialog):
    rules: Ruleset
    players: tuple[str, ...]

    def edited(self, form: Form) -> PlayOn:
        return PlayOn(self.rules, _chosen_players(self.rules, form, self.players))

    def sheet(self, state: State) -> Sheet:
        return _("Play from here"), form(
            _seats(self.rules, self.players), submit(_("Start the game")), on=Start
        )


def start(state: State) -> Result:
    match state.dialog:
        case NewGame(rules, players=players):
            return with_scene(state, new_match(state, Line.of(Game(rules)), players)), []
        case PlayOn(_, players):
            return with_scene(state, new_match(state, state.scene.line_so_far(), players)), []
    return state, []


def _seat_field(rules: Ruleset, color: Color) -> str:
    return f"{len(rules.armies)}.{color.value}"


def _chosen_players(rules: Ruleset, form: Form, before: tuple[str, ...]) -> tuple[str, ...]:
    seats = zip(rules.colors, before, strict=True)
    return read_players(rules, " ".join(form.get(_seat_field(rules, color), player) for color, player in seats))


def _seats(rules: Ruleset, players: tuple[str, ...]) -> Markup:
    choices = [(player, player_name(player)) for player in PLAYERS]
    seats = (
        tag(
            "label",
            emblem(rules, color),
            tag("span", name(color)),
            select(_seat_field(rules, color), player, choices, aria_label=name(color)),
            class_="seat",
        )
        for color, player in zip(rules.colors, players, strict=True)
    )
    levels = _("Level 1 plays like a child who has just learned the moves; level 5 is the strongest.")
    return group(_("Players"), seats, aside(levels))


def _option(rules: Ruleset, option: Option) -> Markup:
    field, chosen = option_field(rules, option.name), rules.options[option.name]
    choices = (
        radio(field, value.value, chosen, *map(_, descriptions.CHOICE_DESCRIPTIONS[value]))
        for value in option.values
    )
    borrowed = option.name == "dice" and len(rules.armies) == 2
    return group(
        _(descriptions.OPTION_TITLES[option.name]), choices, borrowed and aside(_(descriptions.TWO_PLAYER_DICE))
    )
