"""A ruleset in sentences, by topic, made from the same fields that the engine plays by."""

from collections.abc import Iterable
from typing import NamedTuple

from chaturanga.lessons import rules_of_play as play
from chaturanga.lessons import rules_of_winning as ends
from chaturanga.lessons.rule import Rule
from chaturanga.rules.descriptions import CHOICE_DESCRIPTIONS, FIGURE_TITLES
from chaturanga.rules.dice import Dice
from chaturanga.rules.gaits import Gait
from chaturanga.rules.phrases import N_
from chaturanga.rules.ruleset import BareKing, KingRule, Ruleset, Verdict
from chaturanga.rules.vocabulary import Figure, Role


class Topic(NamedTuple):
    key: str
    title: str
    rules: tuple[Rule, ...]
    modern: str  # what modern chess does here
    as_modern: bool = False
    role: Role | None = None


_MODERN_PIECES = {
    Role.KING: N_("The king moves the same way, and may also castle."),
    Role.COUNSELLOR: N_("The queen moves any distance along a rank, file or diagonal."),
    Role.ELEPHANT: N_("The bishop moves any distance diagonally, and cannot leap."),
    Role.HORSE: N_("The knight moves the same way."),
    Role.CHARIOT: N_("The rook moves any distance along a rank or file."),
    Role.PAWN: N_("A pawn may begin with a double step, and capture en passant."),
}
_MODERN_GAITS = {Role.HORSE: Gait.HORSE, Role.CHARIOT: Gait.FULL, Role.ELEPHANT: Gait.DIAGONAL_SLIDE}


def _piece(rules: Ruleset, role: Role) -> Topic:
    title, as_modern = FIGURE_TITLES[rules.figure(role)], rules.gait(role) is _MODERN_GAITS.get(role)
    if role not in rules.roles:
        return Topic(role.name, title, (), _MODERN_PIECES[role])
    return Topic(role.name, title, tuple(play.piece(rules, role)), _MODERN_PIECES[role], as_modern, role)


def _unknown_to_chess(key: str, title: str, rules: Iterable[Rule]) -> Topic:
    found = tuple(rules)
    return Topic(key, title, found, N_("There is nothing like this."), not found)


def topics(rules: Ruleset) -> tuple[Topic, ...]:
    """The same topics for every ruleset, in one order. One that a ruleset lacks has no rules."""
    boats = rules.triumph and rules.figure(rules.triumph.role) is Figure.BOAT
    return (
        Topic(
            "winning",
            N_("Winning"),
            tuple(ends.winning(rules)),
            N_("Checkmate wins, and stalemate is a draw."),
        ),
        _unknown_to_chess("thrones", N_("Thrones"), play.thrones(rules)),
        Topic(
            "dice",
            N_("Dice"),
            tuple(play.dice(rules)),
            CHOICE_DESCRIPTIONS[Dice.NONE].line,
            rules.dice is Dice.NONE and (rules.king is KingRule.CHECKMATE or rules.retiring),
        ),
        *(_piece(rules, role) for role in Role),
        Topic(
            "promotion",
            N_("Promotion"),
            tuple(play.promotion(rules)),
            N_("A pawn becomes a queen, rook, bishop or knight, by choice."),
        ),
        _unknown_to_chess(
            "triumph", N_("The boats’ triumph") if boats else N_("The elephants’ triumph"), play.triumph(rules)
        ),
        _unknown_to_chess("return", N_("The return of a king"), play.returns(rules)),
        _unknown_to_chess("out", N_("Armies that are out"), ends.going_out(rules)),
        _unknown_to_chess(
            "points", N_("Stakes") if rules.verdict is Verdict.STAKES else N_("Points"), ends.points(rules)
        ),
        Topic(
            "bare king",
            N_("The bare king"),
            tuple(ends.bare_king(rules)),
            ends.BARE_KING_RULES[BareKing.NO_RULE],
            rules.bare_king is BareKing.NO_RULE,
        ),
        Topic(
            "array",
            N_("Setting up"),
            tuple(play.setting_up(rules)),
            N_("Two players, a chequered board, and kings on the e-file."),
        ),
        Topic(
            "exhaustion",
            N_("When nothing happens"),
            tuple(ends.exhaustion(rules)),
            N_("A draw may be claimed on a third repetition, or after fifty such moves by each player."),
        ),
    )
