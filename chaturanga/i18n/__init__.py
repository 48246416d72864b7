"""Says phrases in the reader's language. Each language but English has its catalogue here."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from chaturanga.i18n import catalogue
from chaturanga.rules.phrases import COMMA, ENGLISH, English, Phrase, Verbatim

LANGUAGES = {"en": "English", "es": "Español", "ru": "Русский", "hi": "हिन्दी", "ar": "العربية"}
_RIGHT_TO_LEFT = {"ar"}
_spoken = ContextVar("language", default="en")


def chosen_language(wanted: Iterable[str]) -> str:
    """The first of these tags that we have, such as `ru` for `ru-RU`; else English."""
    codes = (re.split("[-_]", tag.strip().lower())[0] for tag in wanted)
    return next((code for code in codes if code in LANGUAGES), "en")


def direction(code: str) -> str:
    """The way that a language is written, as HTML's `dir` names it."""
    return "rtl" if code in _RIGHT_TO_LEFT else "ltr"


@cache
def _catalogue(code: str) -> English:
    return ENGLISH if code == "en" else catalogue.read(code)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Boards on one page may each have a language of their own."""
    _catalogue(code)
    before = _spoken.set(code)
    try:
        yield
    finally:
        _spoken.reset(before)


def language() -> str:
    """The language now spoken. Whatever caches text has it in its key."""
    return _spoken.get()


def say(phrase: Phrase) -> str:
    code = _spoken.get()
    apart = code in _RIGHT_TO_LEFT and not isinstance(phrase, Verbatim)
    return phrase.say(_catalogue(code), _isolated if apart else str)


def _isolated(text: str) -> str:
    """Between Unicode's isolates. Without them, a line that runs leftward shows 1-0 as 0-1, and e6! as !e6."""
    return text and f"\u2068{text}\u2069"


def listed(words: Iterable[str]) -> str:
    """With the language's own comma between them."""
    return _(COMMA).join(words)


def _(template: str, /, **arguments: object) -> str:
    return say(Phrase(template, **arguments))
