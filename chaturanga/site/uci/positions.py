"""The games that UCI can carry, and its `position` command."""

from chaturanga.game.game import Game, play_on
from chaturanga.notation.actions import read_long
from chaturanga.rules.catalogue import DEFAULTS, ruleset
from chaturanga.rules.dice import Dice
from chaturanga.rules.errors import ChaturangaError
from chaturanga.rules.phrases import excerpt
from chaturanga.rules.ruleset import Ruleset
from chaturanga.site.errors import SiteError

# Named as in PGN's Variant tag, so `shatranj` and `chaturanga` mean what they do to other programs.
VARIANTS = {
    rules.variant: rules if rules.dice is Dice.NONE else ruleset(name, dice="none")
    for name, rules in DEFAULTS.items()
    if len(rules.armies) == 2
}
DEFAULT_VARIANT = "shatranj"


def variant_named(name: str) -> Ruleset:
    """One of `VARIANTS`, or any ruleset with its options."""
    if name.lower() in VARIANTS:
        return VARIANTS[name.lower()]
    if name.lower().partition(" ")[0] in DEFAULTS:
        rules = ruleset(name)
        if len(rules.armies) == 2 and rules.dice is Dice.NONE:
            return rules
    raise SiteError(f"“{excerpt(name)}” is no game for two without dice. There are: {', '.join(VARIANTS)}")


def read_position(rules: Ruleset, words: list[str]) -> Game:
    """The moves may go on past one of our endings: the other program is the judge."""
    split = words.index("moves") if "moves" in words else len(words)
    match words[:split]:
        case ["startpos"]:
            game = Game(rules)
        case ["fen", *fields]:
            game = Game(rules, " ".join(fields))
        case _:
            raise SiteError("position needs “startpos” or “fen” and a FEN, and then perhaps “moves”")
    for number, word in enumerate(words[split + 1 :], 1):
        try:
            play_on(game, read_long(word))
        except ChaturangaError as error:
            raise SiteError(f"move {number}, {excerpt(word)}: {error}") from error
    return game
