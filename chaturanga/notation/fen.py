"""Positions as text. Reading takes what other programs write; writing has one form."""

import re
from contextlib import suppress

from chaturanga.engine.board import Setup, plain_setup
from chaturanga.engine.codes import THROW_CODES, cell_of, pieces_of
from chaturanga.notation.letters import FEN_ROLES, OTHER_LETTERS, plain
from chaturanga.rules.actions import faces_text
from chaturanga.rules.catalogue import DEFAULTS
from chaturanga.rules.errors import MalformedError
from chaturanga.rules.phrases import N_, Phrase, excerpt
from chaturanga.rules.ruleset import Dice, Ruleset
from chaturanga.rules.vocabulary import Color, Piece

LONGEST_FEN = 1000
_LARGEST_COUNT = 999_999_999
_ARMIES = {color.letter: color for color in (Color.GREEN, Color.YELLOW, Color.BLACK, Color.RED)}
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
    return " ".join(fields)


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
    """The preferred rules, or else the first that have this FEN's armies and can hold its points."""
    armies = 4 if has_four_armies(fen_fields(fen)[0]) else 2
    candidates = filter(None, (preferred, *DEFAULTS.values()))
    scored = armies == 4 and any(field.startswith(("points=", "kings=")) for field in fen_fields(fen))
    return next(rules for rules in candidates if len(rules.armies) == armies and (rules.scoring or not scored))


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
    scored = rules.scoring is not None
    used = {"dice": rules.dice is not Dice.NONE, "points": scored, "kings": scored}
    found: dict[str, tuple[int, ...]] = {}
    for field in fields:
        name, _, value = field.lower().partition("=")
        if name not in used:
            raise MalformedError("fen-field", text=excerpt(field))
        if name in found or not used[name]:
            raise MalformedError("fen-field-twice" if name in found else "fen-field-unused", field=name)
        found[name] = read_dice(value) if name == "dice" else _read_counts(field, value)
    return setup._replace(
        dice=found.get("dice", ()),
        points=found.get("points", setup.points),
        kings_taken=found.get("kings", setup.kings_taken),
    )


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
