"""What embed.js needs to draw a board with no Python: the app's own view, cut into pieces with {gaps}."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import Any

from chaturanga import Color, Game, Piece, Role, Ruleset, ruleset
from chaturanga.app.board.narration import piece_description, piece_name, square_description
from chaturanga.app.board.state import State
from chaturanga.app.board.widgets.grid import Throne, drawing, grid, ink
from chaturanga.app.learn.reading import RULES_PAGES
from chaturanga.app.shell import page
from chaturanga.app.shell.app import App
from chaturanga.app.shell.names import state_named
from chaturanga.app.study.glyphs import glyph_text
from chaturanga.engine.codes import THROW_CODES
from chaturanga.game.armies import throne_squares
from chaturanga.i18n import _, language, listed, say
from chaturanga.lessons import library
from chaturanga.notation.fen import LONGEST_FEN, extra_fields, write_placement
from chaturanga.notation.letters import FEN_ROLES, plain
from chaturanga.pgn import pgn4
from chaturanga.pgn.chapters import CHAPTER_MODES
from chaturanga.pgn.comments import SHAPE_COLORS, Shape
from chaturanga.pgn.reader import VARIANTS
from chaturanga.publish.screens import Pool
from chaturanga.rules.actions import faces_text
from chaturanga.rules.catalogue import DEFAULTS
from chaturanga.rules.ruleset import Alive
from chaturanga.rules.vocabulary import SQUARE_NAMES, SQUARES
from chaturanga.site.errors import SiteError
from chaturanga.svg.annotations import annotations
from chaturanga.svg.geometry import rows
from chaturanga.svg.markup import Markup
from chaturanga.svg.pieces import definitions

Table = dict[str, Any]
_SAMPLE = SQUARES["d4"]
_KING = Piece(Color.WHITE, Role.KING)
_TWO, _FOUR = DEFAULTS["chaturanga"], DEFAULTS["chaturanga-four"]


def _every_ruleset() -> Iterator[Ruleset]:
    """Each default comes before its other forms."""
    for name, base in DEFAULTS.items():
        choices = ([f"{option}={each.value}" for each in values] for option, values in base.offered)
        yield from (ruleset(" ".join([name, *chosen])) for chosen in product(*choices))


# Each kind of piece that a tap may describe, with a game and a role in which it is met.
_KINDS = {(rules.figure(role), rules.gait(role)): (rules, role) for rules in _every_ruleset() for role in Role}
_THRONED = next(rules for rules in _every_ruleset() if rules.thrones)


def _gapped(markup: str, **samples: str) -> str:
    """With a gap, named by its keyword, in place of each sample."""
    for gap, sample in samples.items():
        if sample not in markup:
            raise SiteError(f"The board's markup has changed: site/fragments.py finds no {gap} in it.")
        markup = markup.replace(sample, f"{{{gap}}}")
    return markup


def _inside(markup: str) -> str:
    return re.sub(r"^<[^>]*>|</\w+>$", "", markup)


def _diagram(rules: Ruleset, piece: Piece | None = None, **names: str) -> State:
    fen = write_placement({_SAMPLE: piece} if piece else {}, four=len(rules.armies) == 4)
    state = state_named({"mode": "diagram", "rules": str(rules), "fen": fen, **names}, "")
    return replace(state, language=language(), options=state.options._replace(embedded=True))


def _sample_square(state: State, at: int = _SAMPLE) -> str:
    return grid(state, ready=True).squares[[each for row in rows(state.bottom) for each in row].index(at)]


def _pieces(rules: Ruleset) -> dict[str, Piece]:
    """By their letters in a FEN."""
    pieces = (Piece(color, role) for color in rules.colors for role in Role)
    return {re.sub(r"[\d/]", "", write_placement({0: each}, four=rules is _FOUR)): each for each in pieces}


def _seat(pool: Pool, rules: Ruleset, bottom: Color) -> Table:
    def figure(piece: Piece) -> str:
        return _gapped(
            _inside(_sample_square(_diagram(rules, piece, orientation=bottom.value))),
            figure=rules.figure(piece.role).value,
        )

    return {
        "drawing": pool.add(drawing(bottom)),
        "squares": " ".join(SQUARE_NAMES[square] for row in rows(bottom) for square in row),
        "pieces": {letters: pool.add(figure(piece)) for letters, piece in _pieces(rules).items()},
    }


def _square(occupied: bool, ringed: bool, cursor: bool) -> str:
    state = _diagram(_TWO, _KING if occupied else None, marks=SQUARE_NAMES[_SAMPLE] if ringed else "")
    markup = _sample_square(replace(state, cursor=_SAMPLE) if cursor else state)
    told = say(piece_name(_TWO, _KING)) if occupied else _("empty")
    markup = markup.replace(f"{_inside(markup)}</div>", "{contents}</div>")
    return _gapped(markup, told=told, square=SQUARE_NAMES[_SAMPLE])


def _throne(square: int) -> str:
    return _inside(_sample_square(_diagram(_THRONED), square))


def _thrones() -> Table:
    """By square: what follows the piece's name there, and what a tap says while it is empty."""
    position = _diagram(_THRONED).scene.step.position
    return {
        SQUARE_NAMES[square]: [
            listed(["", Throne(owner, ()).words()]),
            say(*square_description(position, square)),
        ]
        for square, owner in throne_squares(_THRONED).items()
    }


def _table() -> str:
    state = _diagram(_TWO)
    squares = grid(state, ready=True)
    settings = squares.attributes | {"class": squares.attributes["class"] + "{diced}", "data-fen": "{fen}"}
    gaps: page.Regions = {
        "grid": squares._replace(attributes=settings, squares=[Markup(f"{{{place}}}") for place in range(64)]),
        "drawing": Markup("{drawing}"),
        "ink": Markup("{ink}"),
    }
    attributes = {(".table", "data-armies"): "{armies}", (".table", "data-dice"): "{dice}"}
    table = page.skeleton(page.regions(App(state)) | gaps, page.attributes(state) | attributes)
    return _gapped(table, definitions=definitions())


def _ink() -> dict[str, str]:
    origin, target = SQUARES["b3"], SQUARES["e5"]
    ring = _inside(annotations((), [origin], Color.WHITE))
    arrow = _inside(annotations([(origin, target)], (), Color.WHITE))
    coloured = {
        letter: _gapped(_inside(annotations((), (), Color.WHITE, [Shape(color, origin, origin)])), shape=ring)
        for letter, color in SHAPE_COLORS.items()
    }
    return coloured | {
        "all": _gapped(ink(_diagram(_TWO, marks=SQUARE_NAMES[origin])), shapes=ring),
        "ring": _gapped(ring, x="150", y="550"),
        "arrow": _gapped(arrow, x="150", y="550", tip="353", neck="317", angle="-33.7"),
        "definitions": definitions(),
    }


def words() -> Table:
    """All that diagram.js and outline.js say, in the language now spoken."""
    return {
        "table": _table(),
        "squares": [_square(*kind) for kind in product((False, True), repeat=3)],
        "pieces": {
            rules.figure(role).value: {
                army.value[0]: say(piece_name(rules, Piece(army, role))) for army in Color
            }
            for rules, role in _KINDS.values()
        },
        "empty": _("empty"),
        "thrones": _thrones(),
        "kinds": [say(piece_description(*each)) for each in _KINDS.values()],
        "glyphs": {each: text for each in range(256) if (text := glyph_text([each]))},
    }


def view() -> Table:
    """For diagram.js."""
    pool = Pool()
    return {
        "ink": {name: pool.add(markup) for name, markup in _ink().items()},
        "figures": [figure.value for figure, _gait in _KINDS],
        "thrones": {SQUARE_NAMES[square]: pool.add(_throne(square)) for square in throne_squares(_THRONED)},
        "seats": {
            len(rules.armies): {bottom.value: _seat(pool, rules, bottom) for bottom in rules.colors}
            for rules in (_TWO, _FOUR)
        },
        "pool": pool.values,
    }


def notation() -> Table:
    """For fen.js."""
    rulesets = [
        {
            "name": str(rules),
            "armies": [color.value for color in rules.colors],
            "start": Game(rules).fen(),
            "dice": rules.dice.value,
            "fields": [name for name, used in extra_fields(rules).items() if used],
            "kinds": {role.value: list(_KINDS).index((rules.figure(role), rules.gait(role))) for role in Role},
            "thrones": bool(rules.thrones),
            "greys": rules.alive is Alive.KING,
        }
        for rules in _every_ruleset()
    ]
    return {
        "rulesets": rulesets,
        "letters": {letter: role.value for letter, role in FEN_ROLES.items()},
        "typography": {sign: plain(sign) for sign in map(chr, range(0x10000)) if plain(sign) != sign},
        "throws": [faces_text(faces) for faces in THROW_CODES],
        "longest": LONGEST_FEN,
    }


def _lesson(identifier: str) -> Table:
    scene = state_named({"lesson": identifier}, "").scene
    return {
        "rules": str(scene.rules),
        "fen": scene.step.position.fen(),
        "bottom": scene.bottom.value,
        "marks": " ".join(SQUARE_NAMES[square] for square in scene.marks),
    }


def study() -> Table:
    """For outline.js."""
    return {
        "lessons": {identifier: _lesson(identifier) for identifier in (*RULES_PAGES, *library.entries())},
        "variants": {name: rules.name for name, rules in (VARIANTS | pgn4.VARIANTS).items()},
        "modes": CHAPTER_MODES,
    }
