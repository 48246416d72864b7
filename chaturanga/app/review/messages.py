"""What can happen to an analysis."""

from chaturanga.ai.analysis.judging import Judgement
from chaturanga.ai.analysis.weighing import Outlook
from chaturanga.app.board.messages import Message


class Weighed(Message):
    """For the chances that are shown beside any scene."""

    nodes: int
    outlook: Outlook


class Judged(Message):
    first: int
    turns: tuple[Judgement, ...]


class Seek(Message):
    """A tap or a key on the graph."""

    turn: int


class ShowTurn(Message):
    turn: int


class NextMistake(Message): ...


class Halt(Message): ...


class Resume(Message): ...


class SaveAsStudy(Message): ...


class TryAgain(Message):
    puzzle: int = 0


class Checked(Message):
    outlook: Outlook


class ShowAnswer(Message): ...


class BackToReview(Message): ...
