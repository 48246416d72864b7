"""The eight rulesets, and `ruleset`, which picks one and sets its options."""

from dataclasses import replace
from typing import Any

from chaturanga.rules.dice import Dice, Die
from chaturanga.rules.errors import MalformedError
from chaturanga.rules.gaits import Gait
from chaturanga.rules.phrases import excerpt
from chaturanga.rules.ruleset import (
    Alive,
    Army,
    BareKing,
    KingRule,
    Option,
    Promotion,
    Quiet,
    Ruleset,
    Scoring,
    Thrones,
    Triumph,
    Verdict,
)
from chaturanga.rules.vocabulary import SQUARES, Color, Figure, Role, Termination

_NORTH, _EAST, _SOUTH, _WEST = (0, 1), (1, 0), (0, -1), (-1, 0)

_TWO = (
    Army(Color.WHITE, 0, _NORTH, SQUARES["a1"], _EAST),
    Army(Color.BLACK, 1, _SOUTH, SQUARES["a8"], _EAST),
)
_FOUR_ALONE = (
    Army(Color.GREEN, 0, _NORTH, SQUARES["a1"], _EAST),
    Army(Color.YELLOW, 1, _EAST, SQUARES["a8"], _SOUTH),
    Army(Color.BLACK, 2, _SOUTH, SQUARES["h8"], _WEST),
    Army(Color.RED, 3, _WEST, SQUARES["h1"], _NORTH),
)
_FOUR_IN_PAIRS = tuple(army._replace(side=army.side % 2) for army in _FOUR_ALONE)

_CHARIOTS = Option("chariot", (Gait.SHORT, Gait.FULL))
_DICE_OR_NONE = Option("dice", (Dice.EVERY_TURN, Dice.NONE))

_GAITS = (
    (Role.KING, Gait.ROYAL),
    (Role.COUNSELLOR, Gait.DIAGONAL),
    (Role.HORSE, Gait.HORSE),
    (Role.PAWN, Gait.FOOT),
)
_ON_FOOT = (Role.PAWN, Role.KING, Role.COUNSELLOR)
_CUBES = Die(
    (
        (1, _ON_FOOT),
        (2, (Role.CHARIOT,)),
        (3, (Role.HORSE,)),
        (4, (Role.ELEPHANT,)),
        (5, _ON_FOOT),
        (6, (Role.ELEPHANT,)),
    ),
    count=2,
)
_LONG_DIE = Die(
    ((2, (Role.CHARIOT,)), (3, (Role.HORSE,)), (4, (Role.ELEPHANT,)), (5, (Role.PAWN, Role.KING))),
    count=1,
    compulsory=True,
)
_TO_COUNSELLOR = Promotion((Role.COUNSELLOR,) * 8)
_BOATS = ((Role.CHARIOT, Figure.BOAT),)
_PETERING_OUT = (Termination.REPETITION, Termination.NO_PROGRESS)
_BARING = (Termination.BOTH_BARE, Termination.BARE_KING)

_CHATURANGA = Ruleset(
    name="chaturanga",
    variant="chaturanga-popular",
    armies=_TWO,
    back_rank="RNBQKBNR",
    elephant=Gait.STEP,
    chariot=Gait.SHORT,
    other_gaits=_GAITS,
    dice=Dice.EVERY_TURN,
    die=_CUBES,
    king=KingRule.CAPTURE_WINS,
    bare_king=BareKing.DECLARED,
    promotion=_TO_COUNSELLOR,
    endings=(Termination.KING_CAPTURED, *_BARING, *_PETERING_OUT),
    quiet=Quiet(70),
    triumph=Triumph(Role.ELEPHANT, (SQUARES["d4"],), by_capture=False),
    offered=(
        Option("elephant", (Gait.STEP, Gait.LEAP)),
        _CHARIOTS,
        Option("dice", (Dice.EVERY_TURN, Dice.NONE, Dice.DEADLOCK)),
    ),
)
_CHATURANGA_FOUR = replace(
    _CHATURANGA,
    name="chaturanga-four",
    variant="chaturanga-four",
    armies=_FOUR_IN_PAIRS,
    back_rank="BNRK",
    elephant=Gait.LEAP,
    king=KingRule.ORDINARY,
    endings=(Termination.ANNIHILATION, *_BARING, *_PETERING_OUT),
    offered=(Option("elephant", (Gait.LEAP, Gait.STEP)), _CHARIOTS, _DICE_OR_NONE),
)
_AL_BIRUNI = Ruleset(
    name="al-biruni",
    variant="al-biruni",
    armies=_FOUR_ALONE,
    back_rank="RNBK",
    elephant=Gait.FULL,
    chariot=Gait.LEAP,
    other_gaits=_GAITS,
    dice=Dice.EVERY_TURN,
    die=_CUBES,
    king=KingRule.ORDINARY,
    bare_king=BareKing.NO_RULE,
    promotion=_TO_COUNSELLOR,
    endings=(Termination.ALL_KINGS, Termination.ANNIHILATION, Termination.NO_KINGS, *_PETERING_OUT),
    quiet=Quiet(70),
    offered=(_DICE_OR_NONE,),
    verdict=Verdict.POINTS,
    scoring=Scoring(
        values=(
            (Role.KING, 5),
            (Role.ELEPHANT, 4),
            (Role.HORSE, 3),
            (Role.CHARIOT, 2),
            (Role.PAWN, 1),
            (Role.COUNSELLOR, 1),
        ),
        all_kings=54,
        divides_stakes=True,
    ),
)
_SHATRANJ = Ruleset(
    name="shatranj",
    variant="shatranj",
    armies=_TWO,
    back_rank="RNBKQBNR",
    elephant=Gait.LEAP,
    chariot=Gait.FULL,
    other_gaits=_GAITS,
    dice=Dice.NONE,
    die=_CUBES,
    king=KingRule.CHECKMATE,
    bare_king=BareKing.PLAYED,
    promotion=_TO_COUNSELLOR,
    endings=(Termination.CHECKMATE, *_BARING, Termination.STALEMATE, *_PETERING_OUT),
    quiet=Quiet(70),
)
_AL_ADLI = replace(
    _SHATRANJ,
    name="al-adli",
    variant="al-adli",
    back_rank="BNRQKRNB",
    elephant=Gait.STRAIGHT_LEAP,
    bare_king=BareKing.OUTRIGHT,
    stalemated_wins=True,
)
_CHATURANGA_CHECKMATE = replace(
    _SHATRANJ,
    name="chaturanga-checkmate",
    variant="chaturanga",
    back_rank="RNBQKBNR",
    bare_king=BareKing.NO_RULE,
    endings=(Termination.CHECKMATE, Termination.BOTH_BARE, Termination.STALEMATE, *_PETERING_OUT),
)
_TITHITATTVA = replace(
    _AL_BIRUNI,
    name="tithitattva",
    variant="tithitattva",
    armies=_FOUR_IN_PAIRS,
    die=_LONG_DIE,
    promotion=Promotion(
        (None, Role.HORSE, Role.ELEPHANT, None, None, Role.ELEPHANT, Role.HORSE, None),
        only_lost=True,
        most_pawns=3,
        strong=(Role.HORSE, Role.ELEPHANT, Role.KING),
        escort=Role.CHARIOT,
    ),
    endings=(Termination.FOUR_KINGS, Termination.ANNIHILATION, Termination.BOTH_BARE, *_PETERING_OUT),
    figures=_BOATS,
    alive=Alive.COMMAND,
    verdict=Verdict.STAKES,
    triumph=Triumph(Role.CHARIOT, tuple(square for square in range(56) if square % 8 < 7), by_capture=True),
    scoring=Scoring(),
    thrones=Thrones(won=1, won_from_its_king=2, four_kings=1, four_kings_by_king=2, four_kings_on_throne=4),
    returns=True,
    single=(Role.CHARIOT,),
)
_CHATURAJI = replace(
    _AL_BIRUNI,
    name="chaturaji",
    variant="chaturaji",
    elephant=Gait.DIAGONAL_SLIDE,
    chariot=Gait.FULL,
    dice=Dice.NONE,
    promotion=Promotion((Role.CHARIOT,) * 8),
    endings=(Termination.LAST_ARMY, Termination.BOTH_BARE, *_PETERING_OUT),
    quiet=Quiet(50, shrinking=True),
    offered=(),
    figures=_BOATS,
    alive=Alive.KING,
    scoring=Scoring(
        values=((Role.KING, 3), (Role.ELEPHANT, 5), (Role.HORSE, 3), (Role.CHARIOT, 5), (Role.PAWN, 1)),
        threats=(0, 0, 1, 5),
        no_move=3,
        survival=2,
    ),
    retiring=True,
)

DEFAULTS = {
    each.name: each
    for each in (
        _CHATURANGA,
        _CHATURANGA_FOUR,
        _AL_BIRUNI,
        _AL_ADLI,
        _SHATRANJ,
        _CHATURANGA_CHECKMATE,
        _TITHITATTVA,
        _CHATURAJI,
    )
}
RULESETS = tuple(DEFAULTS)


def ruleset(name: str, /, **options: str) -> Ruleset:
    """The ruleset of that name. Options go in keywords, or after the name: `"chaturanga dice=none"`."""
    if not isinstance(name, str):
        raise MalformedError("not-text", kind=type(name).__name__)
    first, *written = name.split() or [""]
    base = DEFAULTS.get(first.lower())
    if base is None:
        raise MalformedError("unknown-ruleset", name=excerpt(first), valid=RULESETS)
    chosen: dict[str, Any] = {}
    for option, value in [*map(_split_option, written), *options.items()]:
        if option in chosen:
            raise MalformedError("option-twice", option=option)
        chosen[option] = _option_value(base, option, value)
    return replace(base, **chosen)


def as_ruleset(rules: Ruleset | str) -> Ruleset:
    return rules if isinstance(rules, Ruleset) else ruleset(rules)


def _split_option(text: str) -> tuple[str, str]:
    option, equals, value = text.lower().partition("=")
    if not equals:
        raise MalformedError("option-syntax", text=excerpt(text))
    return option, value


def _option_value(base: Ruleset, option: str, value: object) -> Gait | Dice:
    offered = dict(base.offered)
    if option not in offered:
        code = "unknown-option" if offered else "no-options"
        raise MalformedError(code, ruleset=base.name, option=excerpt(option), valid=list(offered))
    for choice in offered[option]:
        if choice.value == value:
            return choice
    valid = [choice.value for choice in offered[option]]
    raise MalformedError("unknown-value", ruleset=base.name, option=option, value=excerpt(value), valid=valid)
