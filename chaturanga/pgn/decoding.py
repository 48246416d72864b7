"""From a file's bytes to text with plain line ends."""

import re

from chaturanga.pgn.pgn4 import with_tags_joined
from chaturanga.pgn.wrappers import unwrapped
from chaturanga.rules.arguments import require_type
from chaturanga.rules.errors import MalformedError
from chaturanga.rules.phrases import Phrase, excerpt

LARGEST_FILE = 10_000_000
# The encodings that we promise, with the names that people know. Windows-1252 is Latin-1 with curly quotes.
ENCODINGS = {
    "utf_8": "UTF-8",
    "utf_16": "UTF-16",
    "utf_16_le": "UTF-16 LE",
    "utf_16_be": "UTF-16 BE",
    "cp1251": "Windows-1251",
    "cp1252": "Latin-1",
    "cp1256": "Windows-1256",
}
# Any bytes are Arabic in Windows-1256, so it is used only when asked for.
_INFERRED = [code for code in ENCODINGS if code != "cp1256"]
_ASCII_LINES = re.compile(rb"(?m)^[\t\n\r -~]*(?:\n|\Z)")
_LINE_END = re.compile("\r+\n?|[\x0b\x0c\x85\u2028\u2029]")
_SURROGATE = re.compile("[\ud800-\udfff]")


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise MalformedError("file-too-large", limit=LARGEST_FILE // 1_000_000)


def decoded(data: str | bytes, encoding: str | None = None) -> tuple[str, list[Phrase]]:
    """The text, and a note if its encoding had to be inferred."""
    if not isinstance(data, str | bytes | bytearray):
        raise MalformedError("not-text", kind=type(data).__name__)
    check_size(len(data))
    notes = []
    if isinstance(data, str):
        check_size(len(data.encode(errors="replace")))
        text = data
    elif encoding is not None:
        text = _decode(data, encoding)
    else:
        encoding = _likeliest_encoding(data)
        text = _decode(data, encoding)
        if encoding not in ("utf_8", "utf_16"):
            name = ENCODINGS[encoding].partition(" ")[0]
            notes.append(Phrase("The file was read as {encoding}.", encoding=name))
    if "\0" in text:
        raise MalformedError("not-a-text-file")
    # Files that were joined end to end have a byte-order mark inside, and old ones end in Ctrl+Z.
    text = _LINE_END.sub("\n", text).replace("\ufeff", "").replace("\x1a", "")
    # Half a character, as from a cut link, could be neither saved nor shown.
    return with_tags_joined(unwrapped(_SURROGATE.sub("\ufffd", text))), notes


def _likeliest_encoding(data: bytes) -> str:
    # Imported late, so that neither the page's start nor a caller with text waits for it.
    from charset_normalizer import from_bytes

    # It judges by samples, in which lines of plain moves would drown a short name. And moves look
    # messier to it than prose does, hence the threshold.
    telling = _ASCII_LINES.sub(b"", data)
    matches = from_bytes(telling, threshold=2, cp_isolation=_INFERRED, preemptive_behaviour=False)
    if not matches:
        raise MalformedError("not-a-text-file")
    # They come best first, but signs such as ½–½ count against UTF-8, which no file is by accident.
    return min(matches, key=lambda match: match.encoding != "utf_8").encoding


def _decode(data: bytes, encoding: str) -> str:
    require_type(encoding, str)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        name = ENCODINGS.get(encoding, excerpt(encoding))
        raise MalformedError("wrong-encoding", encoding=name, byte=error.start + 1) from None
    except (LookupError, ValueError):
        raise MalformedError("unknown-encoding", name=excerpt(encoding), valid=list(ENCODINGS)) from None
