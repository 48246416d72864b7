"""What the page is asked to do. These are values; `web` carries them out."""

from collections.abc import Callable, Mapping
from enum import Enum
from typing import NamedTuple

from chaturanga import Action, Color, Game
from chaturanga.ai.analysis.judging import Judgement
from chaturanga.ai.analysis.weighing import Outlook
from chaturanga.app.board.line import Line
from chaturanga.app.board.match import Match
from chaturanga.app.board.messages import Message
from chaturanga.app.board.studies import Study
from chaturanga.pgn.listing import Listing
from chaturanga.rules.phrases import Phrase


class Wait(NamedTuple):
    seconds: float
    then: Message


class Advice(NamedTuple):
    plan: tuple[Action, ...]  # to the end of the turn, if that is known
    wins: bool = False  # by force


class Think(NamedTuple):
    """Ask the computer for an action. The reply comes after `seconds` at least."""

    game: Game
    level: int
    seed: str
    seconds: float
    reply: Callable[[Advice], Message]


class Weigh(NamedTuple):
    """Ask for the chances and the best line where the game stands."""

    game: Game
    nodes: int
    reply: Callable[[Outlook], Message]


class Judge(NamedTuple):
    """Ask for the next few turns of a review."""

    game: Game
    first: int
    reply: Callable[[tuple[Judgement, ...]], Message]


class PlayAhead(NamedTuple):
    """Have the computers play some actions with no pauses and little thought."""

    match: Match
    reply: Callable[[Match], Message]


class Publication(Enum):
    RECORDING = "recording"
    ELEMENT = "element"
    FRAME = "iframe"
    PICTURE = "svg"
    PAGE = "page"
    HANDOUT = "handout"
    CUTOUTS = "cutouts"
    COURSE = "scorm"


class Published(NamedTuple):
    data: str | bytes = ""
    notes: tuple[Phrase, ...] = ()  # what the author must be told
    fault: Phrase | None = None


class Publish(NamedTuple):
    """It takes the place of any that is under way."""

    form: Publication
    source: Mapping[str, str] | Listing  # one board, by the names of the page contract, or a whole file
    site: str
    reply: Callable[[Published | float], Message]  # first with the fraction that is done, as it grows


class Stop(NamedTuple):
    """Drop every wait and search that is under way."""


class FetchLanguage(NamedTuple):
    code: str
    then: Message


class SaveGame(NamedTuple):
    key: str
    match: Match
    untouched: bool  # nothing was played since it opened, so there is nothing new to store


class SaveStudy(NamedTuple):
    study: Study


class RememberFile(NamedTuple):
    """So that a reload or Back finds the file that this page's game comes from."""

    listing: Listing


class LoadGame(NamedTuple):
    key: str


class FindGame(NamedTuple):
    """Look for a link's game among the saved ones. The reply is `routes.Arrive`."""

    line: Line
    fields: Mapping[str, str]


class ResumeIfStored(NamedTuple):
    """The reply is `routes.ResumeMatch` if a game with this match's rules, start and seed is saved."""

    match: Match
    otherwise: Message


class DeleteGame(NamedTuple):
    key: str


class RestoreGames(NamedTuple):
    texts: Mapping[str, str]  # by key


class ListGames(NamedTuple):
    page: int = 0


class ReadAllGames(NamedTuple):
    reply: Callable[[tuple[str, ...]], Message]  # with their stored texts


class StorePreferences(NamedTuple):
    changes: Mapping[str, str]  # no more, since another tab may have changed the rest


class StoreProgress(NamedTuple):
    lesson: str


class Announce(NamedTuple):
    phrases: tuple[Phrase, ...]


class Sound(NamedTuple):
    name: str


class Focus(NamedTuple):
    selector: str
    clear: bool = False
    to_top: bool = False  # a new page begins


class Download(NamedTuple):
    name: str
    media_type: str
    text: str | bytes


class DownloadFile(NamedTuple):
    path: str  # within the site
    done: Message
    failed: Message


class DownloadPicture(NamedTuple):
    name: str
    svg: str
    pixels: int


class Copy(NamedTuple):
    text: str
    done: Message
    refused: Message


class Send(NamedTuple):
    """Offer a link to the system's share sheet, or else copy it."""

    link: str
    shared: Message
    copied: Message
    refused: Message


class ShowStep(NamedTuple):
    """Note in the address how far the reader is, and leave its other names alone."""

    number: int


class ShowOrientation(NamedTuple):
    """Note in the address which army is at the bottom, and leave its other names alone."""

    bottom: Color | None  # with none, the scene decides


class ShowAddress(NamedTuple):
    """Put these names in the fragment, so that a reload or a bookmark comes back here."""

    names: Mapping[str, str]


class TurnPage(NamedTuple):
    """Keep the present address for the browser's Back button."""


class UpdateRelease(NamedTuple):
    pass


Awaited = Wait | Think | Weigh | Judge | PlayAhead | Publish | Stop | FetchLanguage
Storing = (
    SaveGame
    | SaveStudy
    | RememberFile
    | LoadGame
    | FindGame
    | ResumeIfStored
    | DeleteGame
    | RestoreGames
    | ListGames
    | ReadAllGames
    | StorePreferences
    | StoreProgress
)
Handing = Download | DownloadFile | DownloadPicture | Copy | Send
Effect = (
    Awaited
    | Storing
    | Handing
    | Announce
    | Sound
    | Focus
    | ShowStep
    | ShowOrientation
    | ShowAddress
    | TurnPage
    | UpdateRelease
)
