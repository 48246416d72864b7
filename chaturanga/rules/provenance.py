"""Where each rule of each ruleset comes from."""

from enum import Enum
from typing import NamedTuple

from chaturanga.rules.phrases import N_
from chaturanga.rules.ruleset import Ruleset


class Mark(Enum):
    ATTESTED = N_("Attested")
    READING = N_("Interpretation")  # a scholar's reading of a source, or an inference; it says whose
    POPULAR = N_("Popular reconstruction")
    CONVENTION = N_("Modern convention")
    HOUSE = N_("Our house rule")


class Source(NamedTuple):
    mark: Mark
    by: str = ""


POPULAR, CONVENTION, HOUSE = Source(Mark.POPULAR), Source(Mark.CONVENTION), Source(Mark.HOUSE)
AL_BIRUNI = Source(Mark.ATTESTED, N_("al-Biruni, c. 1030"))
MURRAYS_READING = Source(Mark.READING, N_("Murray’s, of al-Biruni"))
_IMPLIED = Source(Mark.READING, N_("ours, from what al-Biruni implies"))
TITHITATTVA = Source(Mark.ATTESTED, N_("the Tithitattva, c. 1500"))
FORBES = Source(Mark.READING, N_("Forbes’s, of the Tithitattva"))
_AL_ADLI = Source(Mark.ATTESTED, N_("al-Adli, c. 840, in later extracts"))
_AS_IN_SHATRANJ = Source(Mark.READING, N_("ours, as in shatranj: al-Adli notes no difference"))
_MANUSCRIPTS = Source(Mark.ATTESTED, N_("Arabic manuscripts, after Murray"))
_MURRAY = Source(Mark.READING, N_("Murray’s, of the Tithitattva"))
_WALKER = Source(Mark.READING, N_("Walker’s, of the Tithitattva"))
_UNCERTAIN = Source(Mark.CONVENTION, N_("uncertain"))

# For each ruleset: the source of most of its rules, and the topics that have another.
_SOURCES: dict[str, tuple[Source, dict[str, Source]]] = {
    "chaturanga": (POPULAR, {"elephant step": AL_BIRUNI, "faces": HOUSE, "two moves": HOUSE, "no dice": HOUSE}),
    "chaturanga-four": (POPULAR, {"faces": HOUSE, "two moves": HOUSE, "no dice": HOUSE, "bare king": HOUSE}),
    "al-biruni": (
        AL_BIRUNI,
        {
            "counsellor diagonal": HOUSE,
            "promotion": HOUSE,
            "two moves": MURRAYS_READING,
            "alone": _IMPLIED,
            "no dice": HOUSE,
            "bare king": HOUSE,
        },
    ),
    "al-adli": (
        _AS_IN_SHATRANJ,
        {
            **dict.fromkeys(("corners", "elephant straight-leap", "stalemate", "bare king"), _AL_ADLI),
            **dict.fromkeys(("array", "promotion", "both bare"), HOUSE),
        },
    ),
    "shatranj": (_MANUSCRIPTS, {}),
    "chaturanga-checkmate": (CONVENTION, {}),
    "tithitattva": (
        TITHITATTVA,
        {
            **dict.fromkeys(("one die", "promotion squares", "four kings", "return"), FORBES),
            **dict.fromkeys(("king", "far edge", "promotion limits", "strong choice"), _MURRAY),
            **dict.fromkeys(("no dice", "partners", "bare king"), HOUSE),
            "compulsory": Source(Mark.ATTESTED, N_("the Tithitattva, in Forbes’s wording")),
            "annihilation": _WALKER,
            "both bare": Source(Mark.ATTESTED, N_("the Tithitattva, as Walker reads it")),
        },
    ),
    "chaturaji": (
        CONVENTION,
        {"seats": HOUSE, **dict.fromkeys(("no move", "both bare", "survival", "no progress"), _UNCERTAIN)},
    ),
}


def source_of(rules: Ruleset, topic: str) -> Source:
    usual, exceptions = _SOURCES[rules.name]
    return exceptions.get(topic, usual)


def stands_apart(rules: Ruleset, topic: str) -> bool:
    """Whether this topic has a source of its own in this ruleset."""
    return topic in _SOURCES[rules.name][1]
