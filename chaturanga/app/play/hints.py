"""A hint: the computer's move for the person, and why."""

from dataclasses import replace

from chaturanga import Move
from chaturanga.ai.analysis.reasons import described, reason
from chaturanga.app.board.effects import Advice, Think
from chaturanga.app.board.line import Line
from chaturanga.app.board.state import Notice, Result, State, with_notice
from chaturanga.app.play.messages import Hinted
from chaturanga.game.game import board_of
from chaturanga.rules.phrases import Phrase

_LEVEL = 5


def ask_for_hint(state: State, line: Line) -> Result:
    notice = Notice((Phrase("Looking for a good move…"),), awaiting=True)
    return replace(state, notice=notice), [Think(line.game, _LEVEL, "hint", 0, Hinted)]


def with_hint(state: State, line: Line, advice: Advice) -> State:
    board, move = board_of(line.game), advice.plan[0]
    if isinstance(move, Move):
        state = replace(state, arrows=((move.from_square, move.to_square),), selected=None)
    hint = Phrase("Hint: {move}.", move=described(board, [move]))
    return with_notice(replace(state, hinted=line.last), hint, reason(board, advice.plan, wins=advice.wins))
