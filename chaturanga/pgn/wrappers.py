"""Takes off what a blog, a forum or a mail program puts around a game."""

import re

from chaturanga.pgn.sources import COMMENT, GAME_BREAK

_BLOCK = (
    r"\[/?(?:pgn|fen|code|quote|spoiler)(?:(?:=| \w{1,30}=)[^][\n]*+)?\]"
    r"|</?(?:pre|blockquote|textarea)\b[^<>\n]*+>|```++(?:pgn|te?xt)?"
)
_INLINE = r"</?(?:br|p|div|span|code)\b[^<>\n]*+>|&nbsp;|(?<![^\n])>[> ]*+"
_WRAPPER = re.compile(
    f"(?=[<>&`[])(?:(?P<block>{_BLOCK})|(?P<inline>{_INLINE})|(?P<quote>&quot;))", re.IGNORECASE
)
# A comment or a tag's value may say anything, so it is matched first, and put back.
_WRAPPER_OR_TEXT = re.compile(rf'{COMMENT}|"(?:\\.|[^\\"\n])*+"?|{_WRAPPER.pattern}', re.IGNORECASE)
_IN_PLACE_OF = {"block": GAME_BREAK, "inline": " ", "quote": '"'}


def unwrapped(text: str) -> str:
    """Every line keeps its number."""
    if not _WRAPPER.search(text):
        return text
    return _WRAPPER_OR_TEXT.sub(lambda found: _IN_PLACE_OF.get(found.lastgroup or "", found[0]), text)
