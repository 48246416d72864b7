"""What the others did since the reader's last move. It comes from the match, so it outlives a reload."""

from collections.abc import Sequence

from chaturanga import PASS, RETIRE, Color, Move, Piece, Throw
from chaturanga.app.board.consequences import consequences
from chaturanga.app.board.line import Step
from chaturanga.app.board.match import Match
from chaturanga.app.board.narration import narrate, piece_name
from chaturanga.app.board.widgets.moves import action_label
from chaturanga.app.board.widgets.names import figurine
from chaturanga.i18n import _, say
from chaturanga.rules.phrases import COMMA, Phrase, both
from chaturanga.rules.vocabulary import SQUARE_NAMES
from chaturanga.svg.markup import Child, Markup, tag

# The dice can deny a player any move for long. Without a limit, drawing would grow with the wait.
_MOST_ROUNDS = 8


def reader(match: Match) -> Color | None:
    """The person at this device whose turn it is, or comes next."""
    colors, people = match.rules.colors, match.people_left
    seat = match.rules.seat(match.line.game.turn)
    return next((color for color in colors[seat:] + colors[:seat] if color in people), None)


def since_last_move(match: Match) -> tuple[Step, ...]:
    """The other armies' steps. A throw or a forced pass is no move of the reader's, and clears nothing."""
    army, earliest = reader(match), match.line.last.round - _MOST_ROUNDS
    if army is None:
        return ()
    steps = []
    for step in reversed(match.line.steps):
        if step.action is None or step.round < earliest or (step.mover is army and not step.forced):
            break
        if step.mover is not army:
            steps.append(step)
    return tuple(reversed(steps))


def leaves_a_die(step: Step) -> bool:
    return step.action == PASS and step.second_die


def is_event(step: Step) -> bool:
    return bool(step.captured or step.action is RETIRE or consequences(step))


def headline(steps: Sequence[Step], most: int) -> list[Phrase]:
    """The latest captures and other events in full sentences, or else the latest move or pass."""
    told = [step for step in steps if not isinstance(step.action, Throw) and not leaves_a_die(step)]
    # Where a throw so often has no move, a pass is not news.
    moves = [step for step in told if step.action != PASS or not step.position.rules.die.compulsory]
    events = list(filter(is_event, told))
    chosen = events[-most:] or moves[-1:] or told[-1:]
    return [phrase for step in chosen for phrase in narrate(step)]


def deeds(steps: Sequence[Step], color: Color) -> Child:
    """That army's latest turn in a line, after whatever it captured in earlier ones."""
    own = [step for step in steps if step.mover is color]
    shown = [s for s in own if (s.round == own[-1].round or s.captured) and not leaves_a_die(s)]
    words: list[Child] = []
    for step, following in zip(shown, [*shown[1:], None], strict=False):
        words += [_deed(step), " " if following is None or isinstance(step.action, Throw) else _(COMMA)]
    return tag("span", words, class_="deeds") if words else None


def _deed(step: Step) -> Child:
    action = step.action
    if isinstance(action, Throw):
        return _picture(action_label(step), _("throws {faces}", faces=both(*action.faces)))
    if action is RETIRE:
        return _("retires")
    if not isinstance(action, Move):
        return _("has no move") if step.forced else _("passes")
    role = step.piece.role
    if not step.captured:
        return _(
            "{piece} to {target}", piece=step.position.rules.figure(role), target=SQUARE_NAMES[action.to_square]
        )
    return tag(
        "b",
        _("{piece} takes", piece=step.position.rules.figure(role)),
        " ",
        (_victim(step, each) for _at, each in step.captured),
    )


def _victim(step: Step, piece: Piece) -> Markup:
    return _picture(figurine(step.position.rules, piece), say(piece_name(step.position.rules, piece)))


def _picture(content: Markup, label: str) -> Markup:
    return tag("span", content, role="img", aria_label=label)
