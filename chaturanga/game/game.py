"""A game: a starting position and the actions since, each checked as it comes."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from chaturanga.engine.board import Board
from chaturanga.engine.codes import PASS_CODE, RETIRE_CODE, THROWS, piece_of
from chaturanga.engine.endings import Ending, agreement, ending, resignation
from chaturanga.engine.refusals import refusal
from chaturanga.engine.setup import starting_setup
from chaturanga.engine.turns import dice_due, open_actions
from chaturanga.engine.validity import checked_board
from chaturanga.game.outcome import Outcome, outcome_of
from chaturanga.game.position import Position, board_at
from chaturanga.notation.actions import action_of, choice_of, legal_code, read_long
from chaturanga.notation.fen import read_fen, write_fen
from chaturanga.notation.san import read_san, write_san
from chaturanga.rules.actions import Action, Move, Pass, Throw, random_throw
from chaturanga.rules.arguments import generator
from chaturanga.rules.catalogue import as_ruleset
from chaturanga.rules.errors import IllegalError
from chaturanga.rules.ruleset import Ruleset
from chaturanga.rules.vocabulary import Color, Piece


class Game:
    """Every change is validated: one that fails raises a `ChaturangaError` and changes nothing."""

    def __init__(self, rules: Ruleset | str = "chaturanga", fen: str | None = None) -> None:
        rules = as_ruleset(rules)
        self._begin(checked_board(rules, starting_setup(rules) if fen is None else read_fen(rules, fen)))

    def _begin(self, board: Board) -> None:
        self._board = board
        self._start = self.position
        self._actions: list[Action] = []
        self._resigned: Color | None = None
        self._agreed = False
        self._open: list[int] | None = None  # the open actions here, once asked for

    @property
    def rules(self) -> Ruleset:
        return self._board.rules

    @property
    def start(self) -> Position:
        """The position before the first action."""
        return self._start

    @property
    def position(self) -> Position:
        return Position(self.rules, self._board.setup(), self._board.endless)

    @property
    def turn(self) -> Color:
        return self.rules.armies[self._board.turn].color

    @property
    def history(self) -> tuple[Action, ...]:
        return tuple(self._actions)

    @property
    def resigned(self) -> Color | None:
        return self._resigned

    @property
    def agreed(self) -> bool:
        return self._agreed

    @property
    def legal_moves(self) -> tuple[Move | Pass, ...]:
        """The moves, and `PASS` where it is allowed. Empty while a throw is due, and at the end."""
        codes = () if self._ending() else self._open_actions()
        return tuple(choice_of(self._board, code) for code in codes if code not in THROWS)

    def fen(self) -> str:
        return write_fen(self.rules, self._board.setup())

    def outcome(self) -> Outcome | None:
        found = self._ending()
        return outcome_of(self._board, found) if found else None

    def san(self, action: Action) -> str:
        """The short form of an action that is legal now."""
        self._require_play()
        return write_san(self._board, self._checked(action))

    def parse_san(self, text: str) -> Action:
        """The legal action that this text names, unplayed."""
        self._require_play()
        return read_on(self, text)

    def push(self, action: Action) -> Action:
        """Play an action, and return it as the history keeps it."""
        self._require_play()
        return self._play(action)

    def push_san(self, text: str) -> Action:
        return self.push(self.parse_san(text))

    def push_uci(self, text: str) -> Action:
        return self.push(read_long(text))

    def throw(self, rng: Random | None = None) -> Throw:
        """Throw the dice that are due."""
        self._require_play()
        due = dice_due(self._board)
        if not due:
            raise refusal(self._board, min(THROWS))
        throw = random_throw(self.rules.die, due, generator(rng))
        self._play(throw)
        return throw

    def pop(self) -> Action | None:
        """Take back the last action and return it. A resignation or agreement goes first, and returns None."""
        if self._resigned or self._agreed:
            self._resigned, self._agreed = None, False
            return None
        if not self._actions:
            raise IllegalError("nothing-to-undo")
        self._board.pop()
        self._open = None
        return self._actions.pop()

    def resign(self, color: Color) -> None:
        """Resign for this army's side, whoever is to move."""
        seat = self.rules.seat(color)
        self._require_play()
        self._resigned = self.rules.colors[seat]

    def agree(self) -> None:
        """Stop by agreement of all the players: the result is that of a game without progress."""
        self._require_play()
        self._agreed = True

    def copy(self) -> Game:
        twin = Game.__new__(Game)
        twin.__dict__.update(self.__dict__, _board=self._board.copy(), _actions=self._actions.copy())
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        # The move tables are large, and are rebuilt on the other side.
        return replayed, (self._start, self.history, self._resigned, self._agreed)

    def __repr__(self) -> str:
        return f"<Game {self.rules}: {self.fen()}>"

    def _open_actions(self) -> list[int]:
        if self._open is None:
            self._open = open_actions(self._board)
        return self._open

    def _ending(self) -> Ending | None:
        if self._resigned:
            return resignation(self._board, self.rules.seat(self._resigned))
        if self._agreed:
            return agreement(self._board)
        return ending(self._board, stuck=not self._open_actions())

    def _require_play(self) -> None:
        if self._ending():
            raise IllegalError("game-over")

    def _checked(self, action: Action) -> int:
        return legal_code(self._board, action, self._open_actions())

    def _play(self, action: Action) -> Action:
        return self._push(self._checked(action))

    def _push(self, code: int) -> Action:
        self._actions.append(action_of(self._board, code))
        self._board.push(code)
        self._open = None
        return self._actions[-1]


# What follows is for the layers above, and is not public.


def board_of(game: Game) -> Board:
    """The game's own board. Leave it as found, or work on a copy."""
    return game._board


def game_from(start: Position) -> Game:
    """A game from a position that is taken on trust, such as a lesson's board without kings."""
    game = Game.__new__(Game)
    game._begin(board_at(start))
    return game


def play_on(game: Game, action: Action) -> Action:
    """Play a legal action even past one of our endings, as records from elsewhere do."""
    return game._play(action)


class Played(NamedTuple):
    action: Action
    san: str
    forced: bool  # a throw, or a pass with nothing to move
    captured: tuple[tuple[int, Piece], ...]


def play_and_describe(game: Game, action: Action) -> Played:
    """As `play_on`, with all that there is to tell of the action."""
    board, code = game._board, game._checked(action)
    san, forced = write_san(board, code), code != RETIRE_CODE and min(game._open_actions()) >= PASS_CODE
    action = game._push(code)
    captured = tuple((square, piece_of(game.rules, cell)) for square, cell in board.last_captures())
    return Played(action, san, forced, captured)


def named_action(game: Game, text: str) -> Action:
    """The only action that a text can mean. It may yet be illegal."""
    return read_san(game._board, text, game._open_actions())


def read_on(game: Game, text: str) -> Action:
    """The legal action that a text names, even past one of our endings."""
    return action_of(game._board, game._checked(named_action(game, text)))


def replayed(
    start: Position, actions: tuple[Action, ...], resigned: Color | None = None, agreed: bool = False
) -> Game:
    game = game_from(start)
    for action in actions:
        play_on(game, action)
    if resigned:
        game.resign(resigned)
    if agreed:
        game.agree()
    return game
