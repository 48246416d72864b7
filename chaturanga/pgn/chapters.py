"""A study is a PGN file, and each game a chapter. These are its tags; docs/studies.md describes them."""

from chaturanga.pgn.comments import Comment, read_comment
from chaturanga.pgn.record import Record, annotations_of
from chaturanga.rules.errors import MalformedError
from chaturanga.rules.phrases import excerpt
from chaturanga.rules.vocabulary import Color

# From the tag ChapterMode to the `mode` of the page contract.
_MODES = {"gamebook": "puzzle", "diagram": "diagram", "play": "play", "": "game"}
MODE_TAGS = {mode: value for value, mode in _MODES.items()}
# What authors guess, and what lichess may write.
_ALSO = {"puzzle": "puzzle", "game": "game", "normal": "game", "conceal": "game", "practice": "play"}
CHAPTER_MODES = _MODES | _ALSO


def tag_of(record: Record, name: str) -> str:
    """Whatever its case. Empty if it is absent or unknown."""
    value = next((value for each, value in record.tags.items() if each.lower() == name.lower()), "").strip()
    return "" if value == "?" else value


def mode_named(value: str) -> str:
    """What a ChapterMode means. One that we do not know is a game."""
    return CHAPTER_MODES.get(value.strip().lower(), "game")


def chapter_mode(record: Record) -> str:
    written = tag_of(record, "ChapterMode").lower()
    if written not in CHAPTER_MODES:
        raise MalformedError("bad-setting", name="ChapterMode", value=excerpt(written), valid=list(_MODES)[:3])
    return CHAPTER_MODES[written]


def seating_of(record: Record) -> dict[str, str]:
    """For a board to play on: `players` and `seed`, as the page contract has them."""
    return {name: tag_of(record, name) for name in ("players", "seed")}


def orientation_of(record: Record | None) -> Color | None:
    """Lichess calls the army that moves first white."""
    if record is None or not (army := tag_of(record, "Orientation").lower()):
        return None
    rules = record.game.rules
    return rules.colors[0 if army == "white" else rules.seat(army)]


def introduction(record: Record) -> Comment:
    """The comment before the first move."""
    annotations = annotations_of(record)
    return read_comment(*(annotations.nodes[0].before if annotations.nodes else annotations.loose))
