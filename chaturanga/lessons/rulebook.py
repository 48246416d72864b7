"""A ruleset in sentences, made from the same fields that the engine plays by."""

from collections.abc import Iterator
from typing import NamedTuple

from chaturanga.rules.descriptions import CHOICE_DESCRIPTIONS, FIGURE_TITLES, TWO_PLAYER_DICE
from chaturanga.rules.dice import Dice
from chaturanga.rules.gaits import Gait
from chaturanga.rules.phrases import N_, Counted, Phrase, both
from chaturanga.rules.provenance import CONVENTION, FORBES, HOUSE, TITHITATTVA, Source, source_of, stands_apart
from chaturanga.rules.ruleset import BareKing, KingRule, Ruleset
from chaturanga.rules.vocabulary import Role


class Rule(NamedTuple):
    text: Phrase
    source: Source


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
_KING_RULES = {
    KingRule.CAPTURE_WINS: N_("Capture the enemy king to win. There is no check: a king may walk into attack."),
    KingRule.ORDINARY: N_("A king is captured like any other piece, and its army plays on without it."),
    KingRule.CHECKMATE: N_("A king may not be left in check. Checkmate wins."),
}
_BARE_KING_RULES = {
    BareKing.DECLARED: N_(
        "A side with nothing left but kings loses. If one of them stands beside the enemy’s last other"
        " piece, it is a draw."
    ),
    BareKing.PLAYED: N_(
        "A player with nothing left but the king loses, unless the next move bares the enemy too, which draws."
    ),
    BareKing.OUTRIGHT: N_("The first player with nothing left but the king loses."),
    BareKing.NO_RULE: N_("A king with no other pieces plays on."),
}


def _rule(rules: Ruleset, topic: str, template: str, **arguments: object) -> Rule:
    return Rule(Phrase(template, **arguments), source_of(rules, topic))


def _house(template: str) -> Rule:
    return Rule(Phrase(template), HOUSE)


def _setting_up(rules: Ruleset) -> Iterator[Rule]:
    array = [Role(letter) for letter in rules.back_rank]
    if stands_apart(rules, "corners"):
        yield _rule(rules, "corners", N_("The elephants stand in the corners."))
    if len(rules.armies) == 2:
        template = N_("From the a-file, each side has: {pieces}. Eight pawns stand in front.")
        yield _rule(rules, "array", template, pieces=array)
        yield Rule(Phrase("White begins."), CONVENTION)
        return
    template = N_("From the corner on its left, each army has: {pieces}. Four pawns stand in front.")
    yield _rule(rules, "array", template, pieces=array)
    yield Rule(Phrase("Green sits south, Yellow west, Black north and Red east."), TITHITATTVA)
    sides = [both(*(army.color for army in rules.armies if army.side == side)) for side in (0, 1)]
    if len({army.side for army in rules.armies}) == 2:
        template = N_("{first} are partners against {second}.")
        yield Rule(Phrase(template, first=sides[0], second=sides[1]), FORBES)
        yield _rule(rules, "partners", N_("Partners do not capture each other."))
    else:
        yield _rule(rules, "alone", N_("Each army plays for itself."))
    yield _house(N_("Play goes clockwise from Green. An army with no pieces is skipped."))


def _piece(rules: Ruleset, role: Role) -> Topic:
    gait = rules.gait(role)
    lines = [_rule(rules, f"{role.name.lower()} {gait.value}", CHOICE_DESCRIPTIONS[gait].line)]
    if role is Role.COUNSELLOR and role.value not in rules.back_rank:
        lines.append(_rule(rules, "promotion", N_("No army starts with one: it is a promoted pawn.")))
    if role is Role.ELEPHANT and rules.triumph and gait is Gait.LEAP is rules.offered[0].values[0]:
        lines.append(
            _house(
                N_("Leaping is the default here, since then elephants can take each other only by the triumph.")
            )
        )
    as_modern = role is Role.HORSE or (role is Role.CHARIOT and gait is Gait.FULL)
    return Topic(
        role.name, FIGURE_TITLES[rules.figure(role)], tuple(lines), _MODERN_PIECES[role], as_modern, role
    )


def _dice(rules: Ruleset) -> Iterator[Rule]:
    if rules.dice is Dice.EVERY_TURN:
        template = N_(
            "Each turn, throw two dice. Each pays for one move by a piece that it names, in either order,"
            " by one piece or two."
        )
        yield _rule(rules, "two moves", template)
        yield _rule(
            rules, "two moves", N_("A die with no move is kept, since the other move may open the way.")
        )
        yield _house(N_("You may pass at any time after the throw, giving up what is left."))
    elif rules.dice is Dice.DEADLOCK:
        yield _house(
            N_(
                "Only a stalemated player throws: one die, and must move what it names, or pass if that"
                " cannot move."
            )
        )
    else:
        yield _rule(rules, "no dice", CHOICE_DESCRIPTIONS[Dice.NONE].line)
    if rules.dice is not Dice.EVERY_TURN and rules.king is not KingRule.CHECKMATE:
        yield _house(N_("A player with no move passes."))
    if rules.dice is not Dice.NONE:
        yield _rule(rules, "faces", N_("The faces name the pieces as in al-Biruni’s table."))
        yield _house(N_("The counsellor moves on the same faces as the king and the pawns."))
        if len(rules.armies) == 2:
            yield _house(TWO_PLAYER_DICE)


def _points(rules: Ruleset) -> Iterator[Rule]:
    if rules.scoring:
        worths = [
            Phrase("{role} {points}", role=role, points=points)
            for role, points in rules.scoring.values
            if role is not rules.promotion.always
        ]
        yield _rule(
            rules,
            "points",
            N_("A capture scores: {worths}. The stakes are shared out by these points."),
            worths=worths,
        )
        template = N_("Capture all three other kings while your own stands, and you score {total}.")
        yield _rule(rules, "points", template, total=rules.scoring.all_kings)
        yield _house(N_("That takes the place of all your other points."))
        yield _house(N_("A counsellor scores as the pawn that it was."))
        yield _house(N_("A player who resigns has no share of the stakes."))


def _winning(rules: Ruleset) -> Iterator[Rule]:
    yield _rule(rules, "king", _KING_RULES[rules.king])
    if rules.scoring:
        yield _house(
            N_(
                "The game ends when one player has taken all three kings and kept their own, or one army"
                " is left, or no king."
            )
        )
        yield _house(N_("The highest score wins, even that of an army that is gone. A tie is shared."))
    elif rules.king is KingRule.ORDINARY:
        yield _rule(rules, "king", N_("A side with no pieces left loses."))
    if rules.king is KingRule.CHECKMATE:
        stalemate = (
            N_("A stalemated player wins.") if rules.stalemated_wins else N_("A stalemated player loses.")
        )
        yield _rule(rules, "stalemate", stalemate)


def _bare_king(rules: Ruleset) -> Iterator[Rule]:
    yield _rule(rules, "bare king", _BARE_KING_RULES[rules.bare_king])
    if rules.bare_king is BareKing.DECLARED:
        yield _house(
            N_(
                "That draw takes no account of dice or of whether the piece is protected, and holds for"
                " partners too."
            )
        )
    if not rules.scoring:
        yield _rule(rules, "both bare", N_("With nothing but kings on the board, it is a draw."))


def _exhaustion(rules: Ruleset) -> Iterator[Rule]:
    if rules.dice is not Dice.EVERY_TURN:
        yield _house(N_("The game stops when a position comes for the third time."))
    limit = Counted(
        "The game stops after {count} move or pass with no capture and no pawn move.",
        "The game stops after {count} moves and passes with no capture and no pawn move.",
        rules.quiet_limit,
    )
    yield Rule(limit, HOUSE)
    yield _house(N_("The points then decide.") if rules.scoring else N_("It is then a draw."))
    yield _house(N_("The players may agree to stop sooner, with the same result."))


def topics(rules: Ruleset) -> tuple[Topic, ...]:
    """The same topics for every ruleset, in one order. One that a ruleset lacks has no rules."""
    promotion = _rule(rules, "promotion", N_("A pawn that reaches the far edge becomes a counsellor, always."))
    triumph = N_(
        "When three elephants stand on d4, e4, d5 and e5 and you move yours to the empty fourth square,"
        " the enemy ones are captured."
    )
    nothing_like_it = N_("There is nothing like this.")
    return (
        Topic("winning", N_("Winning"), tuple(_winning(rules)), N_("Checkmate wins, and stalemate is a draw.")),
        Topic(
            "dice",
            N_("Dice"),
            tuple(_dice(rules)),
            CHOICE_DESCRIPTIONS[Dice.NONE].line,
            rules.dice is Dice.NONE and rules.king is KingRule.CHECKMATE,
        ),
        *(_piece(rules, role) for role in Role),
        Topic(
            "promotion",
            N_("Promotion"),
            (promotion,),
            N_("A pawn becomes a queen, rook, bishop or knight, by choice."),
        ),
        Topic(
            "triumph",
            N_("The elephants’ triumph"),
            (_rule(rules, "triumph", triumph),) * bool(rules.triumph),
            nothing_like_it,
            not rules.triumph,
        ),
        Topic("points", N_("Points"), tuple(_points(rules)), nothing_like_it, not rules.scoring),
        Topic(
            "bare king",
            N_("The bare king"),
            tuple(_bare_king(rules)),
            _BARE_KING_RULES[BareKing.NO_RULE],
            rules.bare_king is BareKing.NO_RULE,
        ),
        Topic(
            "array",
            N_("Setting up"),
            tuple(_setting_up(rules)),
            N_("Two players, a chequered board, and kings on the e-file."),
        ),
        Topic(
            "exhaustion",
            N_("When nothing happens"),
            tuple(_exhaustion(rules)),
            N_("A draw may be claimed on a third repetition, or after fifty such moves by each player."),
        ),
    )
