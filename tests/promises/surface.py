"""What programs and pages may rely on, a line for each thing."""

import inspect
import re
from enum import Enum

import chaturanga
from chaturanga import ai, pgn, publish, svg
from chaturanga.app.board.match import PLAYERS
from chaturanga.app.board.state import Tally
from chaturanga.app.learn.reading import PAGES, RULES_PREFIX
from chaturanga.app.shell.names import ELEMENT_NAMES, MODES, NAMES
from chaturanga.app.shell.signals import signals
from chaturanga.i18n import LANGUAGES
from chaturanga.lessons import library
from chaturanga.markdown import makeExtension
from chaturanga.site.command import parser
from tests.app.driver import Driver
from tests.support import EVERY_RULESET, ROOT

# The rest of a ruleset's fields are the engine's. These classes are only ever handed out.
ONLY = {"Ruleset": {"name", "colors", "options"}}
NOT_CONSTRUCTED = {"Ruleset", "Position", "Outcome", "Pass", "Node"}


def _parameters(name, function):
    """One line for each parameter, so that a later release may add more."""
    yield f"{name}()"
    for place, each in enumerate(
        p for p in inspect.signature(function).parameters.values() if p.name != "self"
    ):
        where = f"at {place}" if each.kind <= each.POSITIONAL_OR_KEYWORD else each.kind.description
        yield f"{name}({each.name}) {where}, " + (
            "required" if each.default is each.empty else f"default {each.default!r}"
        )


def _class(name, kind):
    short = kind.__name__
    if issubclass(kind, Enum):
        yield from (f"{name}.{member.name} = {member.value!r}" for member in kind)
    elif issubclass(kind, Exception):
        yield from (f"{name} is a {base.__name__}" for base in kind.__mro__[1:-3])
    else:
        yield from () if short in NOT_CONSTRUCTED else _parameters(name, kind)
        members = {
            each for each in (*vars(kind), *getattr(kind, "__annotations__", ())) if not each.startswith("_")
        }
        for member in sorted(members & ONLY.get(short, members)):
            value = getattr(kind, member, None)
            yield from (
                _parameters(f"{name}.{member}", value) if inspect.isfunction(value) else [f"{name}.{member}"]
            )


def _library():
    for module in (chaturanga, ai, pgn, publish, svg):
        for short in module.__all__:
            name, value = f"{module.__name__}.{short}", getattr(module, short)
            if inspect.isclass(value):
                yield from _class(name, value)
            else:
                yield from _parameters(name, value) if inspect.isfunction(value) else [name]
    yield from (f"ruleset {rules}" for rules in EVERY_RULESET)
    yield from (f"ruleset {name} means {chaturanga.ruleset(name)}" for name in chaturanga.RULESETS)
    yield from (f"level {level}" for level in ai.LEVELS)


def _command():
    yield from (f"command flag {flag}" for each in parser()._actions for flag in each.option_strings)
    for name, command in parser()._subparsers._group_actions[0].choices.items():
        yield from (
            f"command {name} {flag}"
            for each in command._actions
            for flag in each.option_strings or [each.metavar]
        )


def _markdown():
    return [f"extension chaturanga.markdown {option}" for option in makeExtension().getConfigs()]


def _page():
    lessons = [*PAGES, *(RULES_PREFIX + name for name in chaturanga.RULESETS), *library.entries()]
    for kind, values in {
        "name": NAMES,
        "attribute": [name for name in ELEMENT_NAMES if name not in NAMES],
        "mode": MODES,
        "player": PLAYERS,
        "lang": LANGUAGES,
        "lesson": lessons,
    }.items():
        yield from (f"page {kind} {value}" for value in values)
    sources = [*(ROOT / "styles").glob("*.css"), ROOT / "chaturanga/web/scripts/embed.js"]
    text = " ".join(path.read_text("utf-8") for path in sources)
    yield from (f"page property {name}" for name in sorted(set(re.findall(r"var\((--chaturanga-\w+)", text))))


def _events():
    """What a host page hears as a puzzle is solved, with the keys of each detail."""
    app = Driver(pgn='[Rules "shatranj"] 1. e3 *', mode="puzzle")
    before = app.state.scene
    for name, detail in signals(before, app.move("e2e3").run().state.scene, Tally()):
        yield from (f"event chaturanga-{name} {key}" for key in detail)


def surface():
    return [*_library(), *_command(), *_markdown(), *_page(), *_events()]
