"""The board of a game by link: sending a turn, and watching the one that has come."""

from dataclasses import replace

from chaturanga.app.board import post
from chaturanga.app.board.effects import Announce, Send
from chaturanga.app.board.links import link_to
from chaturanga.app.board.match import Match
from chaturanga.app.board.messages import Direction, Go
from chaturanga.app.board.narration import narrate, sound_of
from chaturanga.app.board.routes import DialogName, Show
from chaturanga.app.board.state import Result, State, with_notice, with_refusal
from chaturanga.app.board.widgets.controls import button
from chaturanga.app.board.widgets.icons import icon
from chaturanga.app.play import messages
from chaturanga.app.play.scene import Play, who
from chaturanga.app.play.stopping import awaited
from chaturanga.i18n import _, say
from chaturanga.rules.phrases import Phrase, both
from chaturanga.svg.markup import NOTHING, Markup, join


def update(state: State, scene: Play, message: messages.ByLink) -> Result:
    match = scene.match
    match message:
        case messages.SendLink() if match.friends and post.sendable(match):
            link = link_to(state.page, post.fields_for(match))
            sent = Send(link, messages.Sent(copied=False), messages.Sent(copied=True), Show(DialogName.SHARE))
            return replace(state, scene=scene.sealed()), [sent]
        case messages.Sent(True) if match.friends:
            said = Phrase(
                "The link is copied. Paste it into a message for: {friends}.", friends=_readers(match)
            )
            return with_notice(state, said), []
        case messages.Sent() if match.friends:
            return with_notice(state, Phrase("When a link comes back, open it in this browser.")), []
        case messages.Replayed() if scene.replaying:
            return _replayed(state, scene)
        case messages.TakeSeat(army) if scene.visiting and army in match.people:
            own = replace(scene, match=replace(match, visiting=False), chosen=True)
            return with_notice(replace(state, scene=own)), []
        case messages.TakeSeat(army) if army is (
            post.rival(match) if scene.visiting else post.free_seat(match)
        ):
            seated = replace(scene, match=replace(post.with_seat(match, army), visiting=False), chosen=True)
            return with_notice(replace(state, scene=seated, bottom=army)), []
        case messages.TakeSeat():
            return with_refusal(state, *scene.why_closed()), []
    return state, []


def _replayed(state: State, scene: Play) -> Result:
    steps, number = scene.match.line.steps, scene.step.number + 1
    done = number == len(steps) - 1
    shown = replace(scene, reviewing=None if done else number, replaying=not done)
    state, said = replace(state, scene=shown, sliding=True), narrate(shown.step)
    if done:
        # An empty notice makes way for the account of the whole turn.
        return with_notice(state), [Announce(said), *sound_of(shown.step)]
    return with_notice(state, *said), sound_of(shown.step)


def _readers(match: Match) -> object:
    """The next to play, but an ending is for everyone."""
    armies = match.friends if match.line.outcome else post.addressees(match)
    return both(*(who(match, army) for army in armies))


def _label(match: Match) -> str:
    """What there is to send, if anything."""
    line, last = match.line, post.last_person(match)
    if not match.friends or not post.sendable(match):
        return ""
    if line.game.agreed:
        return _("Send the result") if match.offers or not awaited(match) else ""
    if line.stopped:
        return "" if line.game.resigned in match.friends else _("Send the result")
    if line.outcome:
        return "" if last in match.friends else _("Send your move")
    # An offer made in one's own turn goes with the move, or a friend who declined would have nothing to send.
    if match.offers & set(match.people) and line.game.turn not in match.people:
        return _("Send your offer")
    if line.game.turn not in match.friends:
        return ""
    if last in match.friends:
        return _("Pass the link on")
    return _("Send your move") if last or not match.people else _("Send the invitation")


def tray(scene: Play) -> Markup:
    """What takes the place of the dice while the game is not this device's to play."""
    match = scene.match
    if scene.replaying:
        return button(_("Skip"), Go(Direction.LAST), class_="pass")
    if scene.reviewing is not None:
        return NOTHING
    if scene.visiting and not match.line.outcome:
        rival, own = post.rival(match), match.people[0]
        return join(
            button(_("Play {army} by link", army=rival), messages.TakeSeat(rival), class_="primary"),
            button(_("This is my own game"), messages.TakeSeat(own), class_="pass"),
        )
    if not (label := _label(match)):
        return NOTHING
    free = post.free_seat(match)
    return join(
        button([icon("share"), label], messages.SendLink(), class_="primary"),
        free and button(_("I play {army} too", army=free), messages.TakeSeat(free), class_="pass"),
        bool(match.line.outcome) and button(_("Rematch"), messages.Rematch(), class_="pass"),
    )


def advice(scene: Play) -> str:
    """For when there is nothing else to say."""
    match = scene.match
    if scene.visiting and not match.line.outcome:
        return _("This is a game against the computer. Look through it, or take the computer’s place.")
    if scene.reviewing is None and _label(match) and post.last_person(match) not in match.friends:
        return say(Phrase("The link goes to: {friends}.", friends=_readers(match)))
    return ""
