"""Share links: a whole game in an address's fragment. docs/formats.md describes the form."""

import base64
import json
import re
import zlib

from chaturanga import MalformedError
from chaturanga.pgn.decoding import LARGEST_FILE

VERSION = 1
# The names of the page contract that ask for something to be put on the board.
SCENE_NAMES = ("rules", "fen", "pgn", "game", "lesson", "step", "versus", "mode", "players", "seed")


def _encoded(packed: bytes) -> str:
    return base64.urlsafe_b64encode(packed).decode().rstrip("=")


def write_link(fields: dict[str, str]) -> str:
    """The value of the name `game`. The checksum that zlib ends with is what shows up a cut or a slip."""
    return f"{VERSION}.{_encoded(zlib.compress(json.dumps(fields, separators=(',', ':')).encode(), 9))}"


def read_link(text: str) -> dict[str, str]:
    version, _, body = text.strip().partition(".")
    if re.fullmatch("[0-9]{1,9}", version) and int(version) > VERSION:
        raise MalformedError("link-newer")
    inflater = zlib.decompressobj()
    try:
        packed = base64.urlsafe_b64decode(body + "=" * (-len(body) % 4))
        fields = json.loads(inflater.decompress(packed, LARGEST_FILE))
    except (ValueError, RecursionError, zlib.error):
        raise MalformedError("link-damaged") from None
    whole = version == str(VERSION) and inflater.eof and not inflater.unused_data and _encoded(packed) == body
    if not whole or not isinstance(fields, dict) or not all(isinstance(each, str) for each in fields.values()):
        raise MalformedError("link-damaged")
    return fields


def address_of(fields: dict[str, str]) -> dict[str, str]:
    """The names for a fragment. A lesson's are short, and stay readable."""
    return fields if "lesson" in fields else {"game": write_link(fields)}
