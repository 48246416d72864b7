"""What an author can do to a study."""

from enum import Enum

from chaturanga.app.board.messages import Form, Message


class WriteComment(Message):
    comment: str


class ToggleGlyph(Message):
    glyph: int


class PickPen(Message):
    color: str  # empty to move pieces again


class PickFace(Message):
    face: int


class Promote(Message): ...


class DeleteLine(Message): ...


class StudyMessage(Message):
    """About the study as a whole, or a chapter's settings."""


class Panel(Enum):
    CHAPTERS = "chapters"
    CHAPTER = "chapter"
    ADD = "add"
    TRY = "try"


class OpenPanel(StudyMessage):
    panel: Panel


class WriteTitle(StudyMessage):
    title: str


class DescribeChapter(StudyMessage):
    form: Form


class ChooseChapter(StudyMessage):
    index: int


class ShowChapterTools(StudyMessage):
    index: int


class Arrangement(Enum):
    UP = "up"
    DOWN = "down"
    COPY = "copy"
    DELETE = "delete"


class Arrange(StudyMessage):
    """The chapter whose tools are shown."""

    how: Arrangement


class AddBlank(StudyMessage): ...


class AddFile(StudyMessage):
    contents: bytes | int  # or only the size of one too large to read


class DownloadStudy(StudyMessage): ...
