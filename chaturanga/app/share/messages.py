"""What can happen in the dialogs that take a game out."""

from enum import Enum

from chaturanga.app.board.effects import Publication, Published
from chaturanga.app.board.messages import Message


class Format(Enum):
    LINK = "link"
    SHOWING = "showing"  # a link that gives no army to play
    PGN = "pgn"
    FEN = "fen"
    CODE = "code"
    SVG = "svg"
    PNG = "png"


class ShareMessage(Message): ...


class CopyAs(ShareMessage):
    format: Format


class Copied(ShareMessage):
    format: Format | None  # none if the browser refused


class DownloadAs(ShareMessage):
    format: Format


class Made(ShareMessage):
    result: Published | float  # until it is made, the fraction that is done


class PublishAs(ShareMessage):
    publication: Publication


class DrawOn(ShareMessage):
    square: int
