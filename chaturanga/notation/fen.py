"""Positions as text. Reading takes what other programs write; writing has one form."""

import re
from collections.abc import Iterable
from contextlib import suppress

from chaturanga.engine.codes import THROW_CODES, cell_of, pieces_of
from chaturanga.engine.setup import NO_MARKS, Marks, Setup, plain_setup
from chaturanga.notation.letters import FEN_ROLES, OTHER_LETTERS, plain
from chaturanga.rules.actions import faces_text
from chaturanga.rules.catalogue import DEFAULTS
from chaturanga.rules.dice import Dice
from chaturanga.rules.errors import MalformedError
from chaturanga.rules.phrases import N_, Phrase, excerpt
from chaturanga.rules.ruleset import Alive, Ruleset
from chaturanga.rules.vocabulary import Color, Piece

LONGEST_FEN = 1000
_LARGEST_COUNT = 999_999_999
_ARMIES = {color.letter: color for color in (Color.GREEN, Color.YELLOW, Color.BLACK, Color.RED)}
_LETTERS = "".join(_ARMIES)
_NUMBER = re.compile("[0-9]{1,9}")
_CHESS_FIELD = re.compile("-+|[KQkqA-Ha-h]{1,4}|[a-h][36]")
_LABEL = re.compile(r"(?i)^fen *[:=] *")
_ESCAPE = re.compile("%([2-7][0-9A-Fa-f])")
_OPERATIONS = re.compile(r"\s[a-z][a-z0-9_]+(\s[^;]*)?;.*", re.DOTALL)


def write_fen(rules: Ruleset, setup: Setup) -> str:
    placement = write_placement(pieces_of(rules, setup.cells), four=len(rules.armies) == 4)
    fields = [placement, rules.colors[setup.turn].letter, "-", "-", _count(setup.clock), _count(setup.round)]
    if setup.dice:
        fields.append("dice=" + faces_text(setup.dice))
    for name, counts in (("points", setup.points), ("kings", setup.kings_taken)):
        if any(counts):
            fields.append(f"{name}={','.join(map(_count, counts))}")
    if setup.marks != NO_MARKS:
        fields += _marks_fields(setup.marks)
    return " ".join(fields)


def _marks_fields(marks: Marks) -> list[str]:
    def letters(seats: Iterable[int]) -> str:
        return "".join(_LETTERS[seat] for seat in seats)

    values = {
        "thrones": ",".join(map(letters, sorted(marks.thrones))),
        "returned": letters(sorted(marks.returned)),
        "out": letters(sorted(marks.retired)),
    }
    return [f"{name}={value}" for name, value in values.items() if value]


def extra_fields(rules: Ruleset) -> dict[str, bool]:
    """Each field that may follow the six, and whether these rules have it."""
    return {
        "dice": rules.dice is not Dice.NONE,
        "points": rules.scoring is not None,
        "kings": bool(rules.scoring and rules.scoring.all_kings),
        "thrones": rules.thrones is not None,
        "returned": rules.returns,
        "out": rules.alive is Alive.KING,
    }


def _count(number: int) -> str:
    """A counter stops at the largest that is read, so that whatever we write opens again."""
    return str(min(number, _LARGEST_COUNT))


def write_placement(pieces: dict[int, Piece], *, four: bool) -> str:
    squares = ["1"] * 64
    for square, (color, role) in pieces.items():
        cased = role.value if color is Color.WHITE else role.value.lower()
        squares[square] = color.letter + role.value if four else cased
    text = "/".join("".join(squares[start : start + 8]) for start in range(56, -1, -8))
    for run in range(8, 1, -1):
        text = text.replace("1" * run, str(run))
    return text


def bare_fen(text: str) -> str:
    """Without quotes or a label. One that was cut from an address gets its spaces back."""
    text = _LABEL.sub("", plain(text).strip()).strip("\"'")
    if " " in text:
        return text
    text = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), re.split("[&?#]", text)[0] or text)
    return re.sub("[_+]", " ", text)


def fen_fields(text: str, notes: list[Phrase] | None = None) -> list[str]:
    if not isinstance(text, str):
        raise MalformedError("not-text", kind=type(text).__name__)
    if len(text) > LONGEST_FEN:
        raise MalformedError("fen-too-long", limit=LONGEST_FEN)
    text, operations = _OPERATIONS.subn("", bare_fen(text))
    if operations and notes is not None:
        notes.append(Phrase("The EPD operations after the position were left out."))
    fields = text.split()
    if not fields:
        raise MalformedError("fen-empty")
    return fields


def has_four_armies(placement: str) -> bool:
    """Whether a placement is written with army letters. `bK` could be two pieces: the ranks' length tells."""
    for four in (True, False):
        with suppress(MalformedError):
            return bool(read_placement(placement, four=four)) and four
    return bool(re.search("[gy][KQBNRP]", placement))


def rules_suiting(fen: str, preferred: Ruleset | None = None) -> Ruleset:
    """The preferred rules, or else the first that have this FEN's armies and can hold its scores."""
    placement, *fields = fen_fields(fen)
    armies = 4 if has_four_armies(placement) else 2
    candidates = [rules for rules in (preferred, *DEFAULTS.values()) if rules and len(rules.armies) == armies]
    given = {field.lower().partition("=")[0] for field in fields if "=" in field} - {"dice"}
    return min(candidates, key=lambda rules: sum(not extra_fields(rules).get(name) for name in given))


def read_placement(text: str, *, four: bool) -> dict[int, Piece]:
    # An empty pocket is how some variant servers end every board.
    rows = text.removesuffix("[]").removesuffix("[-]").removesuffix("/").split("/")
    if len(rows) != 8:
        raise MalformedError("fen-ranks", count=len(rows))
    pieces = {}
    for rank, row in zip(range(8, 0, -1), rows, strict=True):
        file = 0
        for token in re.findall("[gybr][A-Z]|." if four else ".", row):
            if token in "12345678":
                file += int(token)
            elif token == "9":
                raise MalformedError("fen-rank-length", rank=rank, count=file + 9)
            else:
                pieces[(rank - 1) * 8 + file] = _read_piece(token, rank, four=four)
                file += 1
        if file != 8:
            raise MalformedError("fen-rank-length", rank=rank, count=file)
    return pieces


def _read_piece(token: str, rank: int, *, four: bool) -> Piece:
    role = FEN_ROLES.get(token[-1].upper()) if token.isascii() else None
    if role is None or (four and len(token) == 1):
        raise MalformedError("fen-piece", text=excerpt(token), rank=rank)
    if four:
        return Piece(_ARMIES[token[0]], role)
    return Piece(Color.WHITE if token.isupper() else Color.BLACK, role)


def read_fen(rules: Ruleset, text: str, notes: list[Phrase] | None = None) -> Setup:
    """What the text says, unjudged by the rules. What had to be assumed is added to `notes`."""
    notes = [] if notes is None else notes
    placement, *fields = fen_fields(text, notes)
    cells = bytearray(64)
    for square, piece in read_placement(placement, four=len(rules.armies) == 4).items():
        cells[square] = cell_of(rules, piece)
    if re.search("[EFAMG]" if len(rules.armies) == 4 else "[EFAMGefamg]", placement):
        notes.append(Phrase(OTHER_LETTERS))
    positional = [field for field in fields if "=" not in field]
    if positional:
        turn = _read_turn(rules, positional[0])
    else:
        turn = min((cell >> 3 for cell in cells if cell), default=0)
        notes.append(Phrase("The FEN names no player, so {army} is to move.", army=rules.colors[turn]))
    setup = _with_counters(plain_setup(rules, bytes(cells), turn), positional[1:], notes)
    return _with_extras(rules, setup, [field for field in fields if "=" in field])


def _read_turn(rules: Ruleset, field: str) -> int:
    letters = [color.letter for color in rules.colors]
    if field.lower() not in letters:
        raise MalformedError("fen-turn", text=excerpt(field), valid=letters)
    return letters.index(field.lower())


def _with_counters(setup: Setup, fields: list[str], notes: list[Phrase]) -> Setup:
    numbers: list[int] = []
    for index, field in enumerate(fields):
        if _NUMBER.fullmatch(field) and len(numbers) < 2:
            numbers.append(int(field))
        elif numbers or index >= 2 or not _CHESS_FIELD.fullmatch(field):
            raise MalformedError("fen-field", text=excerpt(field))
        elif field.strip("-"):
            template = N_("“{field}” in the FEN was left out: there is no castling or en passant.")
            notes.append(Phrase(template, field=field))
    clock, round_number = numbers + [0, 1][len(numbers) :]
    return setup._replace(clock=clock, round=max(round_number, 1))


def _with_extras(rules: Ruleset, setup: Setup, fields: list[str]) -> Setup:
    used, seen = extra_fields(rules), set()
    for field in fields:
        name, _, value = field.lower().partition("=")
        if name not in used:
            raise MalformedError("fen-field", text=excerpt(field))
        if name in seen or not used[name]:
            raise MalformedError("fen-field-twice" if name in seen else "fen-field-unused", field=name)
        seen.add(name)
        match name:
            case "dice":
                setup = setup._replace(dice=read_dice(value))
            case "points":
                setup = setup._replace(points=_read_counts(field, value))
            case "kings":
                setup = setup._replace(kings_taken=_read_counts(field, value))
            case "thrones":
                setup = setup._replace(marks=setup.marks._replace(thrones=_read_thrones(field, value)))
            case "returned":
                setup = setup._replace(marks=setup.marks._replace(returned=_read_armies(field, value)))
            case "out":
                setup = setup._replace(marks=setup.marks._replace(retired=_read_armies(field, value)))
    return setup


def _read_thrones(field: str, value: str) -> frozenset[tuple[int, int]]:
    pairs = value.split(",")
    if not all(len(pair) == len(set(pair) & set(_LETTERS)) == 2 for pair in pairs):
        raise MalformedError("fen-thrones", text=excerpt(field))
    return frozenset((_LETTERS.index(pair[0]), _LETTERS.index(pair[1])) for pair in pairs)


def _read_armies(field: str, value: str) -> frozenset[int]:
    letters = value.replace(",", "")
    if not letters or len(letters) != len(set(letters) & set(_LETTERS)):
        raise MalformedError("fen-armies", text=excerpt(field))
    return frozenset(map(_LETTERS.index, letters))


def read_dice(value: str) -> tuple[int, ...]:
    faces = tuple(sorted(map(int, value))) if _NUMBER.fullmatch(value) else ()
    if faces not in THROW_CODES:
        raise MalformedError("not-a-throw", text=excerpt(value))
    return faces


def _read_counts(field: str, value: str) -> tuple[int, ...]:
    parts = value.split(",")
    if len(parts) != 4 or not all(map(_NUMBER.fullmatch, parts)):
        raise MalformedError("fen-scores", text=excerpt(field))
    return tuple(map(int, parts))
