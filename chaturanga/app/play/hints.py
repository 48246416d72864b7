"""A hint: the computer's move for the person, and why where that can be told."""

from dataclasses import replace

from chaturanga import Move
from chaturanga.ai.values import piece_values
from chaturanga.app.board.effects import Advice, Think
from chaturanga.app.board.line import Line
from chaturanga.app.board.state import Notice, Result, State, with_notice
from chaturanga.app.play.messages import Hinted
from chaturanga.engine.board import Board
from chaturanga.engine.codes import KING, ROLES, cell_of
from chaturanga.engine.moves import attacked, king_attacked
from chaturanga.game.game import board_of
from chaturanga.rules.phrases import Phrase, any_of
from chaturanga.rules.vocabulary import SQUARE_NAMES

_LEVEL = 5


def ask_for_hint(state: State, line: Line) -> Result:
    notice = Notice((Phrase("Looking for a good move…"),), awaiting=True)
    return replace(state, notice=notice), [Think(line.game, _LEVEL, "hint", 0, Hinted)]


def with_hint(state: State, line: Line, advice: Advice) -> State:
    move = advice.plan[0]
    if not isinstance(move, Move):
        return with_notice(state, Phrase("Hint: pass. No move does you any good."))
    role = line.game.rules.figure(line.last.position.pieces()[move.from_square].role)
    origin, target = SQUARE_NAMES[move.from_square], SQUARE_NAMES[move.to_square]
    hint = Phrase("Hint: {role} from {origin} to {target}.", role=role, origin=origin, target=target)
    state = replace(state, arrows=((move.from_square, move.to_square),), selected=None)
    return with_notice(state, hint, *filter(None, [_reason(line, move, advice)]))


def _reason(line: Line, move: Move, advice: Advice) -> Phrase | None:
    """What the plan for this turn achieves, if it is something plain."""
    mover, first, whole = line.game.turn, line.then([move]), line.then(advice.plan)
    before, after = board_of(line.game), board_of(whole.game)
    if first.outcome:
        return Phrase("It wins the game.") if mover in first.outcome.winners else None
    if advice.wins:
        return Phrase("It leads to a win by force.")
    if king_attacked(before, before.turn) and not king_attacked(after, before.turn):
        return Phrase("It saves the king.")
    if gain := _gain(line, whole):
        return gain if first.last.captured else Phrase("It prepares for the other die. {then}", then=gain)
    if move.promotion:
        return Phrase("It makes a counsellor.")
    kind = before.cells[move.from_square] & 7
    if kind != KING and _attacked(before, before.turn, move.from_square):
        fled = not _attacked(after, before.turn, move.to_square)
        return (
            Phrase("It takes {piece} out of attack.", piece=any_of([line.game.rules.figure(ROLES[kind])]))
            if fled
            else None
        )
    return None


def _attacked(board: Board, seat: int, square: int) -> bool:
    return attacked(board.cells, board.tables.threats[seat][square])


def _gain(line: Line, whole: Line) -> Phrase | None:
    """The best capture of the turn, if no recapture would undo it."""
    rules, after = line.game.rules, board_of(whole.game)
    values, seat = piece_values(rules), rules.seat(line.game.turn)
    safe = []
    for step in whole.steps[len(line.steps) :]:
        if isinstance(step.action, Move):
            square = step.action.to_square
            cost = values[after.cells[square]] if _attacked(after, seat, square) else 0
            safe += [(values[cell_of(rules, piece)] - cost, piece.role) for _, piece in step.captured]
    profit, role = max(safe, key=lambda each: each[0], default=(0, None))
    return Phrase("It wins {piece}.", piece=any_of([rules.figure(role)])) if role and profit > 50 else None
