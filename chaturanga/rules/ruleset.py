"""What a ruleset is made of. The engine reads these fields and never the name."""

from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from chaturanga.rules.dice import Dice, Die
from chaturanga.rules.errors import MalformedError
from chaturanga.rules.gaits import Gait, Offset
from chaturanga.rules.phrases import excerpt
from chaturanga.rules.vocabulary import Color, Figure, Role, Termination


class KingRule(Enum):
    CAPTURE_WINS = "capture-wins"
    ORDINARY = "ordinary"
    CHECKMATE = "checkmate"


class BareKing(Enum):
    NO_RULE = "no-rule"
    DECLARED = "declared"
    PLAYED = "played"
    OUTRIGHT = "outright"


class Alive(Enum):
    """What an army needs in order to take its turn."""

    PIECES = "pieces"
    COMMAND = "command"  # pieces of its own, or its partner's once the side is joined
    KING = "king"  # its king, and not to have retired. The pieces of an army that is out stay, grey


class Verdict(Enum):
    """How points bear on the result."""

    DRAW = "draw"  # there are none: a game that peters out is drawn
    STAKES = "stakes"  # a game that peters out goes to the side with more
    POINTS = "points"  # however the game ends, the highest score wins


class Army(NamedTuple):
    color: Color
    side: int  # partners share a side
    heading: Offset
    home: int  # the square of the first piece of the back rank
    along: Offset  # the direction in which the back rank runs from there

    def square(self, index: int) -> int:
        """A square of the back rank, counted from the first."""
        return self.home + index * (self.along[0] + 8 * self.along[1])


class Option(NamedTuple):
    name: str
    values: tuple[Gait | Dice, ...]  # the first is the default


class Scoring(NamedTuple):
    values: tuple[tuple[Role, int], ...] = ()  # for a capture. Of an army that is out, only the king scores
    all_kings: int = 0  # the whole score of one who takes every other king and keeps their own
    threats: tuple[int, ...] = ()  # by how many kings a move newly threatens
    no_move: int = 0  # for the pass that puts an army out
    survival: int = 0  # for each army that is still in when the game peters out
    divides_stakes: bool = False  # whether each player's share of the stakes goes by the score


class Thrones(NamedTuple):
    """The stakes for a king's move to another's throne, and for making the four kings."""

    won: int
    won_from_its_king: int
    four_kings: int
    four_kings_by_king: int
    four_kings_on_throne: int


class Promotion(NamedTuple):
    """A pawn may enter the far edge only where it becomes something."""

    roles: tuple[Role | None, ...]  # for each square of the edge, the same from either end
    only_lost: bool = False  # only a piece of which the army has none
    most_pawns: int = 64
    strong: tuple[Role, ...] = ()  # the choice, on any square, of an army's last pawn
    escort: Role | None = None  # which must then be all that the army has, besides a king

    @property
    def always(self) -> Role | None:
        """What every pawn becomes, if there is neither choice nor condition."""
        return self.roles[0] if self == Promotion(self.roles[:1] * 8) else None


class Triumph(NamedTuple):
    """A piece that completes a block of four of its role captures the enemy's in it."""

    role: Role
    corners: tuple[int, ...]  # the lower left square of each block that counts
    by_capture: bool  # whether a capture may complete it


class Quiet(NamedTuple):
    """How many rounds without progress end the game."""

    rounds: int
    shrinking: bool = False  # whether a round counts only the armies that are in


@dataclass(frozen=True, repr=False)
class Ruleset:
    """One game with all its options chosen. Get one from `ruleset`; `str` gives its PGN `Rules` tag."""

    name: str
    variant: str = field(compare=False)  # the PGN Variant tag
    armies: tuple[Army, ...]
    back_rank: str
    elephant: Gait
    chariot: Gait
    other_gaits: tuple[tuple[Role, Gait], ...]  # those that no option changes
    dice: Dice
    die: Die
    king: KingRule
    bare_king: BareKing
    promotion: Promotion
    endings: tuple[Termination, ...]  # in the order in which they are tested
    quiet: Quiet
    offered: tuple[Option, ...] = ()
    figures: tuple[tuple[Role, Figure], ...] = ()  # where a role does not go by its own name
    alive: Alive = Alive.PIECES
    verdict: Verdict = Verdict.DRAW
    stalemated_wins: bool = False
    triumph: Triumph | None = None
    scoring: Scoring | None = None
    thrones: Thrones | None = None
    returns: bool = False  # whether a captured king may come back
    retiring: bool = False
    single: tuple[Role, ...] = ()  # of which an army cannot have two, besides the king

    def __hash__(self) -> int:
        # Rulesets key many caches, and hashing every field would cost more than most of them save.
        return hash((self.name, self.elephant, self.chariot, self.dice))

    @property
    def colors(self) -> tuple[Color, ...]:
        """The armies in order of play."""
        return tuple(army.color for army in self.armies)

    @property
    def options(self) -> dict[str, str]:
        """Every option of this ruleset with its chosen value."""
        return {option.name: getattr(self, option.name).value for option in self.offered}

    @property
    def quiet_limit(self) -> int:
        """How many moves and passes without progress end a game that every army is in."""
        return self.quiet.rounds * len(self.armies)

    @property
    def roles(self) -> tuple[Role, ...]:
        """Those that can stand on the board."""
        known = {*map(Role, self.back_rank), *self.promotion.roles, Role.PAWN}
        return tuple(role for role in Role if role in known)

    def gait(self, role: Role) -> Gait:
        return {**dict(self.other_gaits), Role.ELEPHANT: self.elephant, Role.CHARIOT: self.chariot}[role]

    def figure(self, role: Role) -> Figure:
        return dict(self.figures).get(role) or Figure[role.name]

    def seat(self, color: Color | str) -> int:
        """An army's place in the order of play."""
        for seat, army in enumerate(self.armies):
            if color in (army.color, army.color.value):
                return seat
        named = color.value if isinstance(color, Color) else excerpt(color)
        raise MalformedError("unknown-army", army=named, valid=[each.value for each in self.colors])

    def __str__(self) -> str:
        return " ".join([self.name, *(f"{name}={value}" for name, value in self.options.items())])

    def __repr__(self) -> str:
        return f"ruleset({str(self)!r})"
