"""A sentence kept as its template and arguments, so that it can be said in any language."""

from collections.abc import Callable, Iterable, Mapping

from chaturanga.rules.vocabulary import Color, Figure


class English:
    """The templates as they stand. A catalogue for another language has the same two methods."""

    def gettext(self, template: str, /) -> str:
        return template

    def ngettext(self, singular: str, plural: str, count: int, /) -> str:
        return singular if count == 1 else plural


ENGLISH = English()


def N_(template: str) -> str:  # noqa: N802 - gettext's customary name
    """Mark a text for the catalogues without translating it yet."""
    return template


NAMES: dict[Color | Figure, str] = {
    Color.WHITE: N_("White"),
    Color.BLACK: N_("Black"),
    Color.GREEN: N_("Green"),
    Color.YELLOW: N_("Yellow"),
    Color.RED: N_("Red"),
    Figure.KING: N_("king"),
    Figure.COUNSELLOR: N_("counsellor"),
    Figure.ELEPHANT: N_("elephant"),
    Figure.HORSE: N_("horse"),
    Figure.CHARIOT: N_("chariot"),
    Figure.PAWN: N_("pawn"),
    Figure.BOAT: N_("boat"),
}
_ONE_OF = {
    Figure.KING: N_("the king"),
    Figure.COUNSELLOR: N_("a counsellor"),
    Figure.ELEPHANT: N_("an elephant"),
    Figure.HORSE: N_("a horse"),
    Figure.CHARIOT: N_("a chariot"),
    Figure.PAWN: N_("a pawn"),
    Figure.BOAT: N_("a boat"),
}
COMMA = N_(", ")
_LONGEST_QUOTATION = 60


class Phrase:
    def __init__(self, template: str, /, **arguments: object) -> None:
        self.template = template
        self.arguments: Mapping[str, object] = arguments

    def say(self, language: English = ENGLISH, insert: Callable[[str], str] = str) -> str:
        """`insert` is applied to each argument that is plain text, and so may be in any language."""
        words = {name: _word(value, language, insert) for name, value in self.arguments.items()}
        return self._translated(language).format_map(words)

    def _translated(self, language: English) -> str:
        return language.gettext(self.template)

    def __str__(self) -> str:
        return self.say()

    def __repr__(self) -> str:
        return f"Phrase({self.say()!r})"


class Counted(Phrase):
    """A phrase whose form depends on `{count}`."""

    def __init__(self, singular: str, plural: str, count: int, /, **arguments: object) -> None:
        super().__init__(singular, count=count, **arguments)
        self.plural, self.count = plural, count

    def _translated(self, language: English) -> str:
        return language.ngettext(self.template, self.plural, self.count)


def _word(value: object, language: English, insert: Callable[[str], str]) -> str:
    if isinstance(value, Phrase):
        return value.say(language, insert)
    if isinstance(value, Color | Figure):
        return language.gettext(NAMES[value])
    if isinstance(value, tuple | list):
        return language.gettext(COMMA).join(_word(item, language, insert) for item in value)
    return insert(value) if isinstance(value, str) else str(value)


def _joined(template: str, items: tuple[object, ...]) -> object:
    return Phrase(template, others=items[:-1], last=items[-1]) if len(items) > 1 else items


def either(*items: object) -> object:
    """An argument that reads "a, b or c"."""
    return _joined(N_("{others} or {last}"), items)


def both(*items: object) -> object:
    """An argument that reads "a, b and c"."""
    return _joined(N_("{others} and {last}"), items)


def any_of(figures: Iterable[Figure]) -> object:
    """An argument that reads "a horse or a pawn"."""
    return either(*(Phrase(_ONE_OF[figure]) for figure in figures))


def excerpt(value: object) -> str:
    """Someone's input, short and printable enough to quote in a message."""
    text = str(value)
    shown = "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text[:_LONGEST_QUOTATION])
    return shown + "…" if len(text) > _LONGEST_QUOTATION else shown


class Verbatim(Phrase):
    """Someone's own words, which are neither translated nor read as a template."""

    def __init__(self, text: str) -> None:
        super().__init__("{text}", text=text)
