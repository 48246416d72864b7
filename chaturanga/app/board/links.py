"""Share links: a whole game in an address's fragment. docs/formats.md describes the form."""

import base64
import json
import re
import zlib
from urllib.parse import parse_qsl, urlencode

from chaturanga import MalformedError
from chaturanga.pgn.decoding import LARGEST_FILE

VERSION = 1
# The names of the page contract that ask for something to be put on the board.
SCENE_NAMES = ("rules", "fen", "pgn", "game", "lesson", "step", "versus", "chapter", "mode", "players", "seed")
_STRING = rb'\s*+"(?:[^"\\]++|\\.)*+"\s*+'
# Checked before parsing, since a few bytes of link could otherwise become millions of lists.
_FLAT_OBJECT = re.compile(rb"\s*+\{(?:%b:%b,?){0,100}+\s*+\}\s*+" % (_STRING, _STRING))
# What mail puts into a long line: breaks, the marks of quoting, and unseen places to break.
_WRAPPING = r"[\s>|\u00ad\u200b]"
_GAME = re.compile("[#?&]" + "".join(f"{_WRAPPING}*+{letter}" for letter in "game="))
_BODY = re.compile(r"<?([0-9]{1,9})\.([A-Za-z0-9_-]*+)")
_NAMED = rf"[^#?\s]*+[#?]((?:\S*[#&])?(?:{'|'.join(SCENE_NAMES)})=\S*+)"
_ALONE, _AMONG_WORDS = re.compile(_NAMED), re.compile(f"https?://{_NAMED}")
_TAG_OR_COMMENT = re.compile(r'\[\w++\s*+"[^"\n]*+"|\{[^{}]*+\}')
_FIRST_MOVE = re.compile(r"(?<!\S)1\.")
_LONGEST_MESSAGE = 10_000
PUNCTUATION = ".,;:!?)]>\"'”’»।"


def _encoded(packed: bytes) -> str:
    return base64.urlsafe_b64encode(packed).decode().rstrip("=")


def write_link(fields: dict[str, str]) -> str:
    """The value of the name `game`. The checksum that zlib ends with is what shows up a cut or a slip."""
    return f"{VERSION}.{_encoded(zlib.compress(json.dumps(fields, separators=(',', ':')).encode(), 9))}"


def read_link(text: str) -> dict[str, str]:
    """It may be wrapped, and anything may follow it: the packed text itself says where it ends."""
    found = _BODY.match(re.sub(_WRAPPING, "", text))
    if not found:
        raise MalformedError("link-damaged")
    version, body = found.groups()
    if int(version) > VERSION:
        raise MalformedError("link-newer")
    inflater = zlib.decompressobj()
    try:
        packed = base64.urlsafe_b64decode(body[: len(body) - (len(body) % 4 == 1)] + "==")
        unpacked = inflater.decompress(packed, LARGEST_FILE + 1)
        fields: dict[str, str] | None = json.loads(unpacked) if _FLAT_OBJECT.fullmatch(unpacked) else None
    except (ValueError, zlib.error):
        raise MalformedError("link-damaged") from None
    if len(unpacked) > LARGEST_FILE:
        raise MalformedError("link-too-large", limit=LARGEST_FILE // 1_000_000)
    used = packed[: len(packed) - len(inflater.unused_data)]
    whole = version == str(VERSION) and inflater.eof and body.startswith(_encoded(used))
    if not whole or fields is None:
        raise MalformedError("link-damaged")
    return fields


def pasted_names(text: str) -> dict[str, str] | None:
    """The names of the first link in a message. One in a tag or a comment of PGN is not what is meant."""
    if _GAME.search(text) and (found := _GAME.search(words := _TAG_OR_COMMENT.sub("", text))):
        return {"game": words[found.end() :] or "cut"}
    link = _ALONE.fullmatch(text.strip())
    if not link and len(text) <= _LONGEST_MESSAGE and not _FIRST_MOVE.search(text):
        # Only angle brackets tell where a wrapped link of this kind ends.
        words = re.sub("<http[^<]*>", lambda match: re.sub(_WRAPPING, "", match[0]) + " ", text)
        link = _AMONG_WORDS.search(_TAG_OR_COMMENT.sub("", words))
    return dict(parse_qsl(_bare(link[1]).replace("#", "&"))) if link else None


def _bare(names: str) -> str:
    """Without the sentence's punctuation. PGN and a seed may end with any of their own."""
    return names if re.search("(^|[#&])(pgn|seed)=[^&]*$", names) else names.rstrip(PUNCTUATION)


def address_of(fields: dict[str, str]) -> dict[str, str]:
    """The names for a fragment. A lesson's are short, and stay readable."""
    return fields if "lesson" in fields else {"game": write_link(fields)}


def link_to(page: str, fields: dict[str, str]) -> str:
    return f"{page}#{urlencode(address_of(fields))}"
