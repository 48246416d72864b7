"""Publishing is long work, so it is done in steps: a page can draw between two, and show how far it is."""

from collections.abc import Generator, Sequence
from typing import NamedTuple, TypeVar

from chaturanga.rules.phrases import Phrase
from chaturanga.svg.markup import Markup

T = TypeVar("T")
Work = Generator[float, None, T]  # it yields the fraction that is done


class Output(NamedTuple):
    text: Markup
    notes: tuple[Phrase, ...] = ()  # what the author must be told


def finish(work: Work[T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result


def one_after_another(works: Sequence[Work[T]]) -> Work[list[T]]:
    results = []
    for index, work in enumerate(works):
        try:
            while True:
                yield (index + next(work)) / len(works)
        except StopIteration as stop:
            results.append(stop.value)
    return results
