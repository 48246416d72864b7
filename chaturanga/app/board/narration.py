"""What happened, in sentences."""

from collections.abc import Iterator, Mapping

from chaturanga import RETIRE, Game, Move, Outcome, Throw
from chaturanga.app.board.consequences import consequences, gains
from chaturanga.app.board.effects import Sound
from chaturanga.app.board.line import Step
from chaturanga.engine.moves import king_attacked
from chaturanga.game.armies import greyed, throne_squares, thrones_won
from chaturanga.game.position import Position, board_at
from chaturanga.rules.descriptions import CHOICE_DESCRIPTIONS, FIGURE_TITLES
from chaturanga.rules.phrases import N_, Counted, Phrase, any_of, both
from chaturanga.rules.ruleset import Alive, KingRule, Ruleset, Verdict
from chaturanga.rules.vocabulary import SQUARE_NAMES, Color, Figure, Piece, Role, Termination

_REASONS = {
    Termination.KING_CAPTURED: N_("the enemy king is captured"),
    Termination.ANNIHILATION: N_("no other side has a piece left"),
    Termination.BOTH_BARE: N_("both sides are bared, or would be on the next move"),
    Termination.CHECKMATE: N_("checkmate"),
    Termination.BARE_KING: N_("the other side has nothing left but its king"),
    Termination.STALEMATE: N_("the other player is stalemated, which loses in this game"),
    Termination.REPETITION: N_("the same position has come three times"),
    Termination.NO_PROGRESS: N_("play has gone too long without a capture or a pawn move"),
    Termination.ALL_KINGS: N_("all three other kings are taken by one player, whose own still stands"),
    Termination.NO_KINGS: N_("no king is left on the board"),
    Termination.FOUR_KINGS: N_("the four kings, for one side is joined and the other has no king"),
    Termination.LAST_ARMY: N_("only one army is left, and the highest score decides"),
    Termination.AGREEMENT: N_("the players agreed to stop"),
}
_TRIUMPHS = {
    Figure.ELEPHANT: N_("The elephants’ triumph: the enemy elephants in the centre are captured."),
    Figure.BOAT: N_("The boats’ triumph: the enemy boats in the block of four are captured."),
}
_PETERING_OUT = (Termination.BOTH_BARE, Termination.REPETITION, Termination.NO_PROGRESS, Termination.AGREEMENT)


def piece_name(rules: Ruleset, piece: Piece) -> Phrase:
    return Phrase("{army} {role}", army=piece.color, role=rules.figure(piece.role))


def piece_description(rules: Ruleset, role: Role) -> Phrase:
    line = CHOICE_DESCRIPTIONS[rules.gait(role)].line
    return Phrase("{piece}. {gait}", piece=Phrase(FIGURE_TITLES[rules.figure(role)]), gait=Phrase(line))


def square_description(position: Position, square: int) -> list[Phrase]:
    """What a tap tells of the piece there, or of an empty throne."""
    rules, piece = position.rules, position.piece_at(square)
    if piece is None:
        owner = throne_squares(rules).get(square)
        return [_about_throne(position, owner)] if owner else []
    if piece.color in greyed(position):
        template = N_("{piece} is out of the game. It attacks nothing, and can be captured.")
        return [Phrase(template, piece=piece_name(rules, piece))]
    return [piece_description(rules, piece.role)]


def _about_throne(position: Position, owner: Color) -> Phrase:
    if winners := throne_winners(position, owner):
        return Phrase("{army}’s throne. Won by: {winners}.", army=owner, winners=both(*winners))
    return Phrase("{army}’s throne. Another king who reaches it wins a stake.", army=owner)


def throne_winners(position: Position, owner: Color) -> tuple[Color, ...]:
    return tuple(winner for winner, whose in thrones_won(position) if whose is owner)


def what_to_choose(moves: tuple[Move, ...]) -> list[Phrase]:
    """The picker's question, and what an exchange means if it offers one."""
    promoting = len({move.promotion for move in moves}) > 1
    said = [Phrase("What does the pawn become?") if promoting else Phrase("Exchange the captured kings?")]
    if any(move.exchange for move in moves):
        said.append(Phrase("In an exchange your side’s king returns, and so does the one that you capture."))
    return said


def narrate(step: Step) -> tuple[Phrase, ...]:
    action = step.action
    if action is None:
        return ()
    if isinstance(action, Throw):
        faces, roles = both(*action.faces), _named(step.position.rules, action.faces)
        return (Phrase("{army} throws {faces}: {roles} may move.", army=step.mover, faces=faces, roles=roles),)
    if isinstance(action, Move):
        return (*_narrate_move(step, action), *consequences(step))
    if action is RETIRE:
        return (Phrase("{army} retires, and is out.", army=step.mover),)
    if step.position.rules.alive is Alive.KING:
        return (Phrase("{army} has no move, and is out.", army=step.mover), *gains(step))
    if step.second_die:
        return (Phrase("{army} has made one move, and leaves the other die unused.", army=step.mover),)
    if step.forced:
        return (Phrase("{army} has no move to make, and passes.", army=step.mover),)
    return (Phrase("{army} passes.", army=step.mover),)


def _narrate_move(step: Step, move: Move) -> Iterator[Phrase]:
    rules, origin, target = step.position.rules, SQUARE_NAMES[move.from_square], SQUARE_NAMES[move.to_square]
    piece, victim = piece_name(rules, step.piece), dict(step.captured).get(move.to_square)
    if victim:
        template = N_("{piece} from {origin} captures {victim} on {target}.")
        yield Phrase(template, piece=piece, origin=origin, victim=piece_name(rules, victim), target=target)
    else:
        yield Phrase("{piece} from {origin} to {target}.", piece=piece, origin=origin, target=target)
    if len(step.captured) > bool(victim):
        yield Phrase(_TRIUMPHS[rules.figure(step.piece.role)])
    if move.promotion:
        yield Phrase("It becomes {piece}.", piece=any_of([rules.figure(move.promotion)]))


def deciding_points(rules: Ruleset, outcome: Outcome) -> Mapping[Color, int]:
    """Empty unless the highest score is what wins. Stakes only break a tie between two sides."""
    return outcome.points if rules.verdict is Verdict.POINTS else {}


def why_passing(position: Position) -> Phrase:
    """For a position in which the pass is the only legal action."""
    if not position.dice:
        return Phrase("{army} has no move, so the turn passes.", army=position.turn)
    template = N_("{army} may move only {roles}, and has none that can go, so the turn passes.")
    return Phrase(template, army=position.turn, roles=_named(position.rules, position.dice))


def endangered(position: Position, colors: tuple[Color, ...]) -> list[Color]:
    """Those of these armies whose king is attacked."""
    board = board_at(position)
    return [color for color in colors if king_attacked(board, position.rules.seat(color))]


def warnings(position: Position, colors: tuple[Color, ...]) -> list[Phrase]:
    check = position.rules.king is KingRule.CHECKMATE
    template = N_("{army} is in check.") if check else N_("Careful: {army}’s king can be captured.")
    return [Phrase(template, army=color) for color in endangered(position, colors)]


def verdict(game: Game, outcome: Outcome) -> Phrase:
    """Who won and why."""
    winners = [color for color in game.rules.colors if color in outcome.winners]
    why, points = reason(game, outcome), deciding_points(game.rules, outcome)
    if not winners:
        return Phrase("A draw: {reason}.", reason=why)
    if points and len(winners) > 1:
        return Counted(
            "{armies} share the win with {count} point each: {reason}.",
            "{armies} share the win with {count} points each: {reason}.",
            points[winners[0]],
            armies=both(*winners),
            reason=why,
        )
    if points:
        return Counted(
            "{army} wins with {count} point: {reason}.",
            "{army} wins with {count} points: {reason}.",
            points[winners[0]],
            army=winners[0],
            reason=why,
        )
    if len(winners) > 1:
        return Phrase("{armies} win: {reason}.", armies=both(*winners), reason=why)
    return Phrase("{army} wins: {reason}.", army=winners[0], reason=why)


def reason(game: Game, outcome: Outcome) -> Phrase:
    termination = outcome.termination
    if termination is Termination.RESIGNATION:
        return Phrase("{army} resigned", army=game.resigned)
    if termination is Termination.STALEMATE and game.rules.stalemated_wins:
        return Phrase("in this game the stalemated player is the winner")
    if termination is Termination.BARE_KING and len(outcome.winners) > 1:
        return Phrase("the other side has nothing left but kings")
    if termination is Termination.ANNIHILATION and game.rules.verdict is Verdict.POINTS:
        return Phrase(_REASONS[Termination.LAST_ARMY])
    said = Phrase(_REASONS[termination])
    if termination is Termination.BOTH_BARE and game.rules.verdict is not Verdict.DRAW:
        said = Phrase("only kings are left in play")
    if game.rules.verdict is Verdict.STAKES and termination in _PETERING_OUT and outcome.winners:
        return Phrase("{reason}, and the stakes decide", reason=said)
    return said


def sound_of(step: Step) -> list[Sound]:
    if isinstance(step.action, Throw):
        return [Sound("throw")]
    return [Sound("capture" if step.captured else "move")] if isinstance(step.action, Move) else []


def _named(rules: Ruleset, dice: tuple[int, ...]) -> object:
    return any_of(map(rules.figure, rules.die.named(dice)))
