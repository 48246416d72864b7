"""In sentences: how a game is set up, and what a turn and a move can do."""

from collections.abc import Iterator

from chaturanga.lessons.rule import Rule, house, sourced
from chaturanga.rules.descriptions import CHOICE_DESCRIPTIONS, TWO_PLAYER_DICE
from chaturanga.rules.dice import Dice
from chaturanga.rules.gaits import Gait
from chaturanga.rules.phrases import N_, Phrase, any_of, both, either
from chaturanga.rules.provenance import CONVENTION, FORBES, stands_apart
from chaturanga.rules.ruleset import Alive, KingRule, Ruleset
from chaturanga.rules.vocabulary import SQUARE_NAMES, Role

_ORDER_OF_PLAY = {
    Alive.PIECES: N_("Play goes clockwise from Green. An army with no pieces is skipped."),
    Alive.COMMAND: N_(
        "Play goes clockwise from Green. An army with no pieces is skipped, unless its side is joined."
    ),
    Alive.KING: N_("Play goes clockwise from Green. An army that is out is skipped."),
}


def setting_up(rules: Ruleset) -> Iterator[Rule]:
    array = [rules.figure(Role(letter)) for letter in rules.back_rank]
    if stands_apart(rules, "corners"):
        yield sourced(rules, "corners", N_("The elephants stand in the corners."))
    if len(rules.armies) == 2:
        template = N_("From the a-file, each side has: {pieces}. Eight pawns stand in front.")
        yield sourced(rules, "array", template, pieces=array)
        yield Rule(Phrase("White begins."), CONVENTION)
        return
    template = N_("From the corner on its left, each army has: {pieces}. Four pawns stand in front.")
    yield sourced(rules, "array", template, pieces=array)
    yield sourced(rules, "seats", N_("Green sits south, Yellow west, Black north and Red east."))
    sides = [both(*(army.color for army in rules.armies if army.side == side)) for side in (0, 1)]
    if len({army.side for army in rules.armies}) == 2:
        template = N_("{first} are partners against {second}.")
        yield Rule(Phrase(template, first=sides[0], second=sides[1]), FORBES)
        yield sourced(rules, "partners", N_("Partners do not capture each other."))
    else:
        yield sourced(rules, "alone", N_("Each army plays for itself."))
    yield sourced(rules, "order", _ORDER_OF_PLAY[rules.alive])


def piece(rules: Ruleset, role: Role) -> Iterator[Rule]:
    gait = rules.gait(role)
    yield sourced(rules, f"{role.name.lower()} {gait.value}", CHOICE_DESCRIPTIONS[gait].line)
    if role is Role.COUNSELLOR and role.value not in rules.back_rank:
        yield sourced(rules, "promotion", N_("No army starts with one: it is a promoted pawn."))
    if rules.triumph and role is Role.ELEPHANT and gait is Gait.LEAP is rules.offered[0].values[0]:
        yield house(
            N_("Leaping is the default here, since then elephants can take each other only by the triumph.")
        )


def dice(rules: Ruleset) -> Iterator[Rule]:
    if rules.dice is Dice.EVERY_TURN:
        yield from _one_die(rules) if rules.die.count == 1 else _two_dice(rules)
    elif rules.dice is Dice.DEADLOCK:
        yield house(
            N_(
                "Only a stalemated player throws: one die, and must move what it names, or pass if that"
                " cannot move."
            )
        )
    else:
        yield sourced(rules, "no dice", CHOICE_DESCRIPTIONS[Dice.NONE].line)
    if rules.dice is not Dice.EVERY_TURN and rules.king is not KingRule.CHECKMATE and not rules.retiring:
        yield house(N_("A player with no move passes."))
    if rules.dice is not Dice.NONE and Role.COUNSELLOR in rules.roles:
        yield sourced(rules, "faces", N_("The faces name the pieces as in al-Biruni’s table."))
        yield house(N_("The counsellor moves on the same faces as the king and the pawns."))
        if len(rules.armies) == 2:
            yield house(TWO_PLAYER_DICE)


def _two_dice(rules: Ruleset) -> Iterator[Rule]:
    template = N_(
        "Each turn, throw two dice. Each pays for one move by a piece that it names, in either order,"
        " by one piece or two."
    )
    yield sourced(rules, "two moves", template)
    yield sourced(rules, "two moves", N_("A die with no move is kept, since the other move may open the way."))
    yield house(N_("You may pass at any time after the throw, giving up what is left."))


def _one_die(rules: Ruleset) -> Iterator[Rule]:
    yield sourced(rules, "one die", N_("Each turn, throw one long die with four sides, and make one move."))
    faces = [
        Phrase("{face} for {pieces}", face=face, pieces=any_of(map(rules.figure, roles)))
        for face, roles in rules.die.names
    ]
    yield sourced(rules, "faces", N_("The throw names the piece to move: {faces}."), faces=faces)
    if rules.die.compulsory:
        yield sourced(rules, "compulsory", N_("If such a piece can move, you must move one."))
    yield house(N_("If none can, the turn passes."))


def promotion(rules: Ruleset) -> Iterator[Rule]:
    rule = rules.promotion
    if rule.always:
        template = N_("A pawn that reaches the far edge becomes {piece}, always.")
        yield sourced(rules, "promotion", template, piece=any_of([rules.figure(rule.always)]))
        return
    yield sourced(rules, "far edge", N_("A pawn may enter the far edge only where it can be promoted."))
    for role in dict.fromkeys(filter(None, rule.roles)):
        squares = either(*(number for number, each in enumerate(rule.roles, 1) if each is role))
        template = N_("On square {squares} of that edge it becomes {piece}.")
        yield sourced(rules, "promotion", template, squares=squares, piece=any_of([rules.figure(role)]))
    yield sourced(rules, "promotion squares", N_("No other square will do for an ordinary pawn."))
    if rule.only_lost:
        template = N_("Its army must have lost that piece, and have {most} pawns at most, counting this one.")
        yield sourced(rules, "promotion limits", template, most=rule.most_pawns)
    if rule.escort:
        template = N_(
            "An army’s last pawn is strong (gadhavati) if the army has {escort} and nothing else but perhaps"
            " its king. A strong pawn is promoted on any square of the edge."
        )
        yield sourced(rules, "strong pawn", template, escort=any_of([rules.figure(rule.escort)]))
        template = N_("You choose what it becomes: {pieces}.")
        yield sourced(rules, "strong choice", template, pieces=any_of(map(rules.figure, rule.strong)))
        yield house(N_("It may become a king only if its army has none."))


def triumph(rules: Ruleset) -> Iterator[Rule]:
    if rules.triumph and len(rules.triumph.corners) == 1:
        template = N_(
            "When three elephants stand on d4, e4, d5 and e5 and you move yours to the empty fourth square,"
            " the enemy ones are captured."
        )
        yield sourced(rules, "triumph", template)
    elif rules.triumph:
        template = N_(
            "When your boat’s move completes a block of four boats, two by two, anywhere on the board, it"
            " captures the enemy boats there (vrihannauka)."
        )
        yield sourced(rules, "triumph", template)
        yield house(N_("Your partner’s boat stays."))


def thrones(rules: Ruleset) -> Iterator[Rule]:
    if not rules.thrones:
        return
    squares = both(*(SQUARE_NAMES[army.square(rules.back_rank.index("K"))] for army in rules.armies))
    template = N_(
        "The thrones (sinhasana) are the squares where the kings start: {squares}. A king who moves onto"
        " another army’s throne wins it."
    )
    yield sourced(rules, "thrones", template, squares=squares)
    template = N_("A king who wins his partner’s throne commands both armies: the side is joined.")
    yield sourced(rules, "thrones", template)
    yield house(
        N_(
            "It stays joined to the end. On either partner’s turn a piece of either army may move, and pawns"
            " keep their own direction."
        )
    )
    yield house(N_("An army wins each throne only once, and never by a promotion or a king’s return."))


def returns(rules: Ruleset) -> Iterator[Rule]:
    if not rules.returns:
        return
    for template in (
        N_("If your side has lost a king, capturing an enemy king can bring him back (nripakrishta)."),
        N_("If you took the enemy’s last king, and your side still has one, he returns at once."),
        N_("Otherwise you may choose an exchange: he returns, and then so does the king that you took."),
    ):
        yield sourced(rules, "return", template)
    yield house(N_("No army gets its king back twice, and nobody returns once the four kings are won."))
    yield house(N_("If both partners have lost a king, the army that made the capture comes first."))
    yield house(
        N_(
            "A king returns to his throne, or else to the nearest empty square. Of two as near, he takes the"
            " one closer to his own back rank, then to his own left."
        )
    )
