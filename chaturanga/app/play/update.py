"""What each message does to a match."""

from dataclasses import replace
from functools import partial

from chaturanga import RETIRE, Action
from chaturanga.app.board import handling
from chaturanga.app.board.effects import Announce, ResumeIfStored, Sound
from chaturanga.app.board.match import HUMAN, Match
from chaturanga.app.board.messages import Direction, Go, GoTo, Hint, Message, Redo, Undo
from chaturanga.app.board.narration import narrate, sound_of, why_passing
from chaturanga.app.board.standing import Tallied
from chaturanga.app.board.state import Result, State, with_dialog, with_notice, with_refusal, with_scene
from chaturanga.app.play import by_link, ending, messages, stopping
from chaturanga.app.play.hints import ask_for_hint, with_hint
from chaturanga.app.play.recap import leaves_a_die
from chaturanga.app.play.scene import Play
from chaturanga.rules.phrases import Phrase


def update(state: State, scene: Play, message: Message) -> Result:
    match, last = scene.match, scene.match.line.last.number
    match message:
        case messages.ByLink():
            return by_link.update(state, scene, message)
        case Undo() | messages.Resign() | messages.HandOver() | messages.OfferToStop() | messages.Skip() if (
            scene.visiting
        ):
            return with_refusal(state, *scene.why_closed()), []
        case messages.PlayedUnasked(action):
            return _act(scene, state, action)
        case Undo() if state.options.undo and match.undo_point() is not None:
            return with_notice(_with_match(state, scene, match.undo()), Phrase("Taken back.")), []
        case Redo() if match.undone:
            return with_notice(_with_match(state, scene, match.redo()), Phrase("Played again.")), []
        case messages.Resign(army) if army in match.people_left:
            return _left(state, scene, replace(match.resigned_by(army), offers=frozenset()))
        case messages.Retire(army) if (
            army is match.line.game.turn and army in match.people_left and not scene.visiting
        ):
            return _act(scene, with_dialog(state, None), RETIRE)
        case messages.HandOver(army) if army in match.people_left and not match.line.outcome:
            said = Phrase("The computer now plays this army: {army}.", army=army)
            return _left(state, scene, stopping.handed_over(match, army), said)
        case messages.OfferToStop() if match.people and not match.line.outcome:
            return _offer(state, scene)
        case messages.DeclineToStop() if stopping.is_asked(match):
            return _left(state, scene, replace(match, offers=frozenset()), Phrase("The game goes on."))
        case messages.WithdrawOffer() if stopping.is_waiting(match):
            said = Phrase("Your offer is withdrawn. A link that you have already sent still carries it.")
            return _left(state, scene, stopping.withdrawn(match), said)
        case messages.Rematch() if ending.is_shared(state, match):
            return state, [ResumeIfStored(ending.rematch(state, match)[0].match, messages.BeginRematch())]
        case messages.Rematch() | messages.BeginRematch():
            following, changes = ending.rematch(state, match)
            return with_notice(with_scene(state, following), *changes), []
        case messages.NextLevel() if harder := ending.next_level(state, match):
            return with_scene(state, harder), []
        case Tallied(standing):
            return replace(state, standing=standing), []
        case messages.ToggleRules():
            return replace(state, rules_open=not state.rules_open), []
        case Hint() if (
            state.options.hints and scene.open_line and match.line.moves and not scene.against_friend
        ):
            return ask_for_hint(state, match.line)
        case messages.Hinted(advice):
            return with_hint(state, match.line, advice), []
        case messages.Skip():
            return with_notice(_with_match(state, scene, match, skipping=True)), []
        case messages.Skipped(later):
            return _with_match(
                state, scene, later, skipping=not later.line.outcome and not later.people_left
            ), []
        case Go(direction):
            here = scene.step.number
            numbers = {Direction.FIRST: 0, Direction.PREVIOUS: here - 1, Direction.NEXT: here + 1}
            return _review(state, scene, numbers.get(direction, last))
        case GoTo(number):
            return _review(state, scene, number)
    return handling.update(state, message, partial(_act, scene))


def _with_match(state: State, scene: Play, match: Match, *, skipping: bool = False) -> State:
    scene = replace(scene, match=match, reviewing=None, replaying=False, skipping=skipping, chosen=True)
    return replace(state, scene=scene, sliding=False)


def _left(state: State, scene: Play, match: Match, *said: Phrase) -> Result:
    """After a choice in the Resign dialog, or an answer to an offer."""
    state = with_notice(_with_match(with_dialog(state, None), scene, match), *said)
    return state, [Sound("end")] if match.line.outcome else []


def _offer(state: State, scene: Play) -> Result:
    if why := stopping.refusal(scene.match):
        return with_dialog(state, state.dialog, why) if state.dialog else with_refusal(state, why), []
    match = stopping.offered(scene.match)
    if match.line.outcome or not scene.persons_turn:
        return _left(state, scene, match)
    return _left(state, scene, match, Phrase("Play your turn, and send it with the offer."))


def _act(scene: Play, state: State, action: Action) -> Result:
    match = scene.match.then(action)
    state, line = replace(_with_match(state, scene, match), sliding=True), match.line
    if line.outcome:
        return with_notice(state, *narrate(line.last)), [Sound("end")]
    if out := stopping.eliminated(match, (line.last,)):
        return with_notice(state, *narrate(line.last)), [Announce(tuple(out)), *sound_of(line.last)]
    stuck = not line.moves and not line.last.position.dice_due
    explained = stuck and (match.player(line.game.turn) == HUMAN or not match.people_left)
    if not explained and (leaves_a_die(line.last) or line.last in state.scene.recent):
        # The view tells these from the match, where a lesser step cannot hide a capture.
        return with_notice(state), [Announce(narrate(line.last)), *sound_of(line.last)]
    if not explained or (line.last.captured and line.last.position.dice):
        return with_notice(state, *narrate(line.last)), sound_of(line.last)
    return with_notice(state, why_passing(line.last.position)), [
        Announce(narrate(line.last)),
        *sound_of(line.last),
    ]


def _review(state: State, scene: Play, number: int) -> Result:
    last = scene.match.line.last.number
    number = max(0, min(last, number))
    shown = replace(scene, reviewing=None if number == last else number, replaying=False)
    return with_notice(
        replace(state, scene=shown, sliding=number == scene.step.number + 1), *narrate(shown.step)
    ), []
