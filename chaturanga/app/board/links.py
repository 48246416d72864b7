"""Share links: a whole game in an address's fragment. docs/formats.md describes the form."""

import base64
import json
import re
import zlib

from chaturanga import MalformedError
from chaturanga.pgn.decoding import LARGEST_FILE

VERSION = 1
# The names of the page contract that ask for something to be put on the board.
SCENE_NAMES = ("rules", "fen", "pgn", "game", "lesson", "step", "versus", "chapter", "mode", "players", "seed")
_STRING = rb'\s*+"(?:[^"\\]++|\\.)*+"\s*+'
# Checked before parsing, since a few bytes of link could otherwise become millions of lists.
_FLAT_OBJECT = re.compile(rb"\s*+\{(?:%b:%b,?){0,100}+\s*+\}\s*+" % (_STRING, _STRING))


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
        unpacked = inflater.decompress(packed, LARGEST_FILE + 1)
        fields: dict[str, str] | None = json.loads(unpacked) if _FLAT_OBJECT.fullmatch(unpacked) else None
    except (ValueError, zlib.error):
        raise MalformedError("link-damaged") from None
    if len(unpacked) > LARGEST_FILE:
        raise MalformedError("link-too-large", limit=LARGEST_FILE // 1_000_000)
    whole = version == str(VERSION) and inflater.eof and not inflater.unused_data and _encoded(packed) == body
    if not whole or fields is None:
        raise MalformedError("link-damaged")
    return fields


def address_of(fields: dict[str, str]) -> dict[str, str]:
    """The names for a fragment. A lesson's are short, and stay readable."""
    return fields if "lesson" in fields else {"game": write_link(fields)}
