"""How a feature leaves: it returns one of these, or puts one in a button, and the shell carries it out."""

from collections.abc import Mapping
from enum import Enum

from chaturanga import Action, Position
from chaturanga.app.board.line import Line
from chaturanga.app.board.match import Match
from chaturanga.app.board.messages import Message
from chaturanga.app.board.studies import Study
from chaturanga.pgn.listing import Listing
from chaturanga.rules.phrases import Phrase


class Route(Message): ...


class DialogName(Enum):
    MENU = "menu"
    SETTINGS = "settings"
    ABOUT = "about"
    NEW_GAME = "new-game"
    PLAY_ON = "play-on"
    RESIGN = "resign"
    GAMES = "games"
    OPEN = "open"
    SHARE = "share"
    PICTURE = "picture"
    EMBED = "embed"
    STUDY_THIS = "study-this"
    PUBLISH = "publish"


class Show(Route):
    dialog: DialogName


class Visit(Route):
    lesson: str  # the id of a lesson, a problem or a page


class PlayTheseRules(Route): ...


class BackToMatch(Route): ...


class ResumeMatch(Route):
    match: Match
    key: str
    unsaved: bool = False


class Kinship(Enum):
    """How a link stands to a stored game, from the closest."""

    SAME = 1
    LATER = 2
    EARLIER = 3
    APART = 4  # their pasts differ
    NEW = 5


class Arrive(Route):
    """A link's game, now that it has been looked for among the saved ones."""

    line: Line
    fields: Mapping[str, str]
    kinship: Kinship = Kinship.NEW
    mine: ResumeMatch | None = None


class ForgetMatch(Route):
    key: str  # of a game that was deleted


class ForgetStudy(Route):
    key: str


class StudyMoved(Route):
    key: str  # the one that it now has, since another tab had changed it too


class OpenNames(Route):
    names: Mapping[str, str]  # those of the page contract


class OpenChapter(Route):
    listing: Listing
    index: int


class Annotate(Route):
    """Make a study of what is on the board. An action is its first change."""

    action: Action | None = None


class ReviewThis(Route):
    """Review the game that is on the board."""


class ToggleChances(Route): ...


class AddChapter(Route):
    """What is on the board, or else the match in hand, goes into the study that was last open."""


class NewStudy(Route): ...


class OpenStudy(Route):
    study: Study


class SetUp(Route):
    position: Position | None = None  # by default the one on the board
    notes: tuple[Phrase, ...] = ()


class SetUpRules(Route):
    rules: str  # from their starting array


class Alert(Route):
    topic: str
    phrase: Phrase | None = None  # with none, the topic's alert goes
