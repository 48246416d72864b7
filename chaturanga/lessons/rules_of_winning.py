"""In sentences: what scores, when a game ends, and who has then won."""

from collections.abc import Iterator

from chaturanga.lessons.rule import Rule, house, sourced
from chaturanga.rules.dice import Dice
from chaturanga.rules.phrases import N_, Counted, Phrase
from chaturanga.rules.provenance import source_of
from chaturanga.rules.ruleset import Alive, BareKing, KingRule, Ruleset, Scoring, Verdict
from chaturanga.rules.vocabulary import Role, Termination

_KING_RULES = {
    KingRule.CAPTURE_WINS: N_("Capture the enemy king to win. There is no check: a king may walk into attack."),
    KingRule.ORDINARY: N_("A king is captured like any other piece, and its army plays on without it."),
    KingRule.CHECKMATE: N_("A king may not be left in check. Checkmate wins."),
}
BARE_KING_RULES = {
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
_PETERED_OUT = {
    Verdict.DRAW: N_("It is then a draw."),
    Verdict.STAKES: N_("The side with more stakes then wins. With equal stakes it is a draw."),
    Verdict.POINTS: N_("The points then decide."),
}


def winning(rules: Ruleset) -> Iterator[Rule]:
    if Termination.FOUR_KINGS in rules.endings:
        template = N_(
            "Win by “the four kings” (chaturaji): bring a king to his partner’s throne, and leave the enemy"
            " with no king while your side still has one."
        )
        yield sourced(rules, "four kings", template)
        yield house(N_("Either partner may do each part, in any order."))
    if Termination.LAST_ARMY in rules.endings:
        yield sourced(rules, "king", N_("There is no check: a king is captured, and its army is then out."))
        yield sourced(rules, "last army", N_("The game ends when only one army is still in."))
    else:
        yield sourced(rules, "king", _KING_RULES[rules.king])
    if Termination.ALL_KINGS in rules.endings:
        yield house(
            N_(
                "The game ends when one player has taken all three kings and kept their own, or one army"
                " is left, or no king."
            )
        )
    if rules.verdict is Verdict.POINTS:
        template = N_("The highest score wins, even that of an army that is gone. A tie is shared.")
        yield sourced(rules, "highest score", template)
    elif Termination.ANNIHILATION in rules.endings:
        yield sourced(rules, "annihilation", N_("A side with no pieces left loses."))
    if Termination.STALEMATE in rules.endings:
        stalemate = (
            N_("A stalemated player wins.") if rules.stalemated_wins else N_("A stalemated player loses.")
        )
        yield sourced(rules, "stalemate", stalemate)


def going_out(rules: Ruleset) -> Iterator[Rule]:
    if rules.alive is Alive.KING:
        template = N_(
            "An army that is out stays on the board, in grey. Its pieces block the way and can be captured,"
            " but attack nothing."
        )
        yield sourced(rules, "out", template)
    if rules.retiring and rules.scoring:
        template = N_("On your turn you may retire: your army is out, and the others play on.")
        yield sourced(rules, "out", template)
        template = N_("With no move you must retire or pass. The pass scores {points}, and puts your army out.")
        yield sourced(rules, "no move", template, points=rules.scoring.no_move)
        yield house(N_("Resigning stops the game for everyone, and the best score of the other three wins."))


def points(rules: Ruleset) -> Iterator[Rule]:
    if stakes := rules.thrones:
        template = N_("A throne wins {won}, or {double} if your king captures its owner on it.")
        yield sourced(rules, "stakes", template, won=stakes.won, double=stakes.won_from_its_king)
        template = N_(
            "The move that makes the four kings wins {won} instead; {by_king} if it is a king who captures a"
            " king; {on_throne} if he does so on that king’s own throne."
        )
        won, by_king, on_throne = stakes.four_kings, stakes.four_kings_by_king, stakes.four_kings_on_throne
        yield sourced(rules, "stakes", template, won=won, by_king=by_king, on_throne=on_throne)
        yield house(
            N_(
                "Stakes are counted like points. They go to the army whose piece moved, and partners add"
                " theirs together. They decide only a game that nobody wins outright."
            )
        )
    if rules.scoring and rules.scoring.values:
        yield from _captures(rules, rules.scoring)
        yield from (
            _all_kings(rules, rules.scoring) if rules.scoring.all_kings else _bonuses(rules, rules.scoring)
        )


def _captures(rules: Ruleset, scoring: Scoring) -> Iterator[Rule]:
    worths = [
        Phrase("{role} {points}", role=rules.figure(role), points=points)
        for role, points in scoring.values
        if role is not Role.COUNSELLOR
    ]
    yield sourced(rules, "points", N_("A capture scores: {worths}."), worths=worths)
    if rules.alive is Alive.KING:
        yield sourced(rules, "points", N_("Of an army that is out, only the king still scores."))


def _all_kings(rules: Ruleset, scoring: Scoring) -> Iterator[Rule]:
    yield sourced(rules, "points", N_("The stakes are shared out by these points."))
    template = N_("Capture all three other kings while your own stands, and you score {total}.")
    yield sourced(rules, "points", template, total=scoring.all_kings)
    yield house(N_("That takes the place of all your other points."))
    yield house(N_("A counsellor scores as the pawn that it was."))
    yield house(N_("A player who resigns has no share of the stakes."))


def _bonuses(rules: Ruleset, scoring: Scoring) -> Iterator[Rule]:
    king = dict(scoring.values)[Role.KING]
    template = N_(
        "A move that newly threatens two kings scores {two}, and three kings {three}. A king counts if his army"
        " is in, and you attack him from a square from which you did not before."
    )
    yield sourced(rules, "points", template, two=scoring.threats[2], three=scoring.threats[3])
    template = N_("The last army that is in scores {king} for each other king still on the board.")
    yield sourced(rules, "points", template, king=king)
    template = N_(
        "If the game stops with several armies in, each of them scores {each}. They also share {king} for every"
        " grey king on the board, with each share rounded up."
    )
    yield sourced(rules, "survival", template, each=scoring.survival, king=king)


def bare_king(rules: Ruleset) -> Iterator[Rule]:
    yield sourced(rules, "bare king", BARE_KING_RULES[rules.bare_king])
    if rules.bare_king is BareKing.DECLARED:
        yield house(
            N_(
                "That draw takes no account of dice or of whether the piece is protected, and holds for"
                " partners too."
            )
        )
    if Termination.BOTH_BARE not in rules.endings:
        return
    if rules.verdict is Verdict.DRAW:
        yield sourced(rules, "both bare", N_("With nothing but kings on the board, it is a draw."))
    elif rules.alive is Alive.KING:
        template = N_("The game stops when the armies that are in have nothing but kings.")
        yield sourced(rules, "both bare", template)
    else:
        template = N_("With nothing but kings on the board, the game stops (kakakashtha).")
        yield sourced(rules, "both bare", template)
        yield house(_PETERED_OUT[rules.verdict])


def exhaustion(rules: Ruleset) -> Iterator[Rule]:
    if rules.dice is not Dice.EVERY_TURN:
        yield sourced(rules, "repetition", N_("The game stops when a position comes for the third time."))
    limit = Counted(
        "The game stops after {count} move or pass with no capture and no pawn move.",
        "The game stops after {count} moves and passes with no capture and no pawn move.",
        rules.quiet_limit,
    )
    yield Rule(limit, source_of(rules, "no progress"))
    if rules.quiet.shrinking:
        template = N_("That number falls by {rounds} for each army that is out.")
        yield sourced(rules, "no progress", template, rounds=rules.quiet.rounds)
    if rules.thrones:
        yield house(N_("Winning a throne also starts the count again."))
    yield sourced(rules, "highest score", _PETERED_OUT[rules.verdict])
    yield house(N_("The players may agree to stop sooner, with the same result."))
