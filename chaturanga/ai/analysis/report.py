"""A judged game in plain words, and as a record."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from chaturanga.ai.analysis.judging import Judgement, Mistake, Turn, for_side
from chaturanga.ai.analysis.reasons import described, harm, reason
from chaturanga.engine.board import Board
from chaturanga.game.game import Game, board_of, game_from, play_on
from chaturanga.i18n import say
from chaturanga.pgn.comments import Shape, with_shapes
from chaturanga.pgn.lines import Node
from chaturanga.pgn.record import Record, annotations_of
from chaturanga.rules.actions import Action, Move
from chaturanga.rules.dice import Dice
from chaturanga.rules.phrases import N_, Phrase, both
from chaturanga.rules.ruleset import Ruleset
from chaturanga.rules.vocabulary import Color

KINDS = {4: N_("A blunder"), 2: N_("A mistake"), 6: N_("A doubtful move")}
_NOTICEABLE = 0.1  # a smaller difference between two sides' totals is within what we can judge
_HOPELESS = 0.5  # of the chances that each side has at the start
# By what decided the game: for a bystander, for the winner, and for a loser.
_CAUSES = {
    "luck": (
        N_("The win came mostly from luck."),
        N_("You won mostly by luck."),
        N_("You lost mostly by bad luck."),
    ),
    "play": (
        N_("The win came mostly from better play."),
        N_("You won mostly by playing better."),
        N_("You lost mostly through mistakes, and those can be mended."),
    ),
    "both": (
        N_("The win took both luck and better play."),
        N_("You won by both luck and better play."),
        N_("You lost partly by bad luck and partly through mistakes."),
    ),
}
UNITS = Phrase("The numbers are chances added up over the game. 100 is worth one whole win.")
ROUGH = Phrase(
    "With four players these chances are rough: the computer looks only a little way ahead,"
    " and cannot know who will turn on whom."
)


class Account(NamedTuple):
    """One side's game, in shares of the win."""

    armies: tuple[Color, ...]
    luck: float  # what its own throws brought, beside the average throw
    lost: float  # what its choices gave away, beside the best


def sides_of(rules: Ruleset) -> list[tuple[Color, ...]]:
    sides = dict.fromkeys(army.side for army in rules.armies)
    return [tuple(army.color for army in rules.armies if army.side == side) for side in sides]


def percent(share: float) -> int:
    """Only a certainty is 0 or 100."""
    return round(100 * share) if min(share, 1 - share) < 1e-9 else max(1, min(99, round(100 * share)))


def cost(rules: Ruleset, mistake: Mistake) -> Phrase:
    return Phrase(
        "{kind}: {army}’s chances fell from {ideal}% to {left}%.",
        army=rules.colors[mistake.turn.seat],
        kind=Phrase(KINDS[mistake.glyph]),
        ideal=percent(mistake.ideal),
        left=percent(mistake.left),
    )


def lesson(board: Board, played: Sequence[Action], mistake: Mistake) -> list[Phrase]:
    """What was wrong, what was better, and why. The board is the one on which the choice was made."""
    better = Phrase("Better: {moves}.", moves=described(board, mistake.best))
    return [*filter(None, [harm(board, played, mistake.best)]), better, reason(board, mistake.best)]


def arrows(color: str, actions: Sequence[Action]) -> tuple[Shape, ...]:
    return tuple(Shape(color, each.from_square, each.to_square) for each in actions if isinstance(each, Move))


class Report:
    """It may be of a game's first turns only."""

    def __init__(self, game: Game, turns: tuple[Turn, ...], judged: tuple[Judgement, ...] = ()) -> None:
        self.game, self.turns, self.judged = game, turns, judged
        pairs = zip(turns, judged, strict=False)
        self._losses = [Mistake(turn, each.best, each.ideal, each.left) for turn, each in pairs if each.best]
        self.mistakes = [each for each in self._losses if each.glyph]
        self.complete = len(judged) == len(turns)

    def played(self, mistake: Mistake) -> tuple[Action, ...]:
        return self.game.history[mistake.turn.choice : mistake.turn.end]

    @cached_property
    def accounts(self) -> list[Account]:
        rules, accounts = self.game.rules, []
        for armies in sides_of(rules):
            seats = list(map(rules.seat, armies))
            luck = sum(
                for_side(rules, each.thrown, turn.seat) - for_side(rules, each.before, turn.seat)
                for turn, each in zip(self.turns, self.judged, strict=False)
                if turn.seat in seats
            )
            accounts.append(Account(armies, luck, sum(m.loss for m in self._losses if m.turn.seat in seats)))
        return accounts

    @property
    def has_luck(self) -> bool:
        return self.game.rules.dice is Dice.EVERY_TURN

    def summary(self, reader: Color | None = None) -> list[Phrase]:
        """Which of luck and play made the winner; whom the dice favoured; who played better."""
        lucky, next_lucky = sorted(self.accounts, key=lambda each: -each.luck)[:2]
        careful, next_careful = sorted(self.accounts, key=lambda each: each.lost)[:2]
        dice = (
            Phrase("The dice favoured {armies}.", armies=both(*lucky.armies))
            if lucky.luck - next_lucky.luck >= _NOTICEABLE
            else Phrase("The dice favoured nobody much.")
        )
        play = (
            Phrase("The best moves were made by {armies}.", armies=both(*careful.armies))
            if next_careful.lost - careful.lost >= _NOTICEABLE
            else Phrase("No side clearly played best.")
        )
        return [*self._cause(reader), *[dice] * self.has_luck, play]

    def _cause(self, reader: Color | None) -> list[Phrase]:
        game, outcome = self.game, self.game.outcome()
        if not outcome or not self.complete:
            return []
        if game.resigned:
            left = for_side(game.rules, self.judged[-1].thrown, game.rules.seat(game.resigned))
            # Then it was neither the dice nor the moves that decided.
            if left > _HOPELESS / len(self.accounts):
                return [
                    Phrase("{army} resigned with chances of {left}%.", army=game.resigned, left=percent(left))
                ]
        winner = next((each for each in self.accounts if set(each.armies) == outcome.winners), None)
        if not winner or not self.has_luck:
            return []
        losers = [each for each in self.accounts if each is not winner]
        losers = [each for each in losers if reader in each.armies] or losers
        luck = winner.luck - sum(each.luck for each in losers) / len(losers)
        play = sum(each.lost for each in losers) / len(losers) - winner.lost
        if max(luck, play) < _NOTICEABLE:
            return []
        ways = _CAUSES["luck" if luck > 2 * play else "play" if play > 2 * luck else "both"]
        return [Phrase(ways[0 if reader is None else 1 if reader in winner.armies else 2])]

    def told(self, account: Account) -> Phrase:
        armies, luck, lost = both(*account.armies), round(100 * account.luck), round(100 * account.lost)
        if not self.has_luck:
            return Phrase("{armies}: the moves gave away {lost}.", armies=armies, lost=lost)
        template = (
            N_("{armies}: good throws brought {luck}, and the moves gave away {lost}.")
            if luck >= 0
            else N_("{armies}: bad throws cost {luck}, and the moves gave away {lost}.")
        )
        return Phrase(template, armies=armies, luck=abs(luck), lost=lost)

    def record(self) -> Record:
        """Each mistake has its glyph and its cost, and the better turn as a variation."""
        record, nodes = Record(self.game.copy()), list(map(Node, self.game.history))
        replay = game_from(self.game.start)
        for mistake in self.mistakes:
            choice = mistake.turn.choice
            for action in self.game.history[len(replay.history) : choice]:
                play_on(replay, action)
            said = [cost(self.game.rules, mistake), *lesson(board_of(replay), self.played(mistake), mistake)]
            node = nodes[choice]
            node.glyphs, node.after = [mistake.glyph], [" ".join(map(say, said))]
            node.variations = [list(map(Node, mistake.best))]
            if choice:
                earlier = nodes[choice - 1]
                earlier.after = list(with_shapes(earlier.after, arrows("green", mistake.best)))
        said = [*self.summary(), *map(self.told, self.accounts), UNITS]
        said += [ROUGH] * (len(self.game.rules.armies) > 2)
        if not self.complete:
            said.append(Phrase("The review was stopped before the end of the game."))
        if nodes:
            nodes[0].before = (" ".join(map(say, said)),)
        annotations_of(record).nodes = nodes
        return record
