"""The Resign dialog, and the line beside the board that carries an offer to stop."""

from collections.abc import Iterator

from chaturanga import Color, Ruleset
from chaturanga.app.board.match import Match
from chaturanga.app.board.messages import CloseDialog
from chaturanga.app.board.state import Dialog, Sheet, State
from chaturanga.app.board.verdict import called, winners_line
from chaturanga.app.board.widgets.controls import button
from chaturanga.app.board.widgets.names import sentences
from chaturanga.app.play import stopping
from chaturanga.app.play.messages import DeclineToStop, HandOver, OfferToStop, Resign, Retire, WithdrawOffer
from chaturanga.app.play.scene import Play
from chaturanga.i18n import _, say
from chaturanga.rules.phrases import N_, Counted, Phrase
from chaturanga.rules.ruleset import Verdict
from chaturanga.svg.markup import NOTHING, Child, Markup, join, tag


class Resigning(Dialog):
    """Each way of leaving the game, beside what it would come to."""

    def sheet(self, state: State) -> Sheet:
        scene = state.scene
        ways = list(_ways(scene.match)) if isinstance(scene, Play) and not scene.match.line.outcome else []
        return _("Resign?"), join(
            tag("ul", ways, class_="items ways") if ways else tag("p", _("The game is over.")),
            tag("div", button(_("Play on"), CloseDialog(), class_="primary"), class_="actions"),
        )


def _ways(match: Match) -> Iterator[Markup]:
    four, armies = len(match.rules.armies) == 4, match.people_left
    if match.rules.retiring and armies:
        turn = match.line.game.turn
        said = Phrase(
            "On your turn you may retire. Your army is out, your points stay, and the others play on."
        )
        yield _way(button(_("Retire"), Retire(turn), enabled=turn in armies), said)
    if four and armies:
        yield _way(None, Phrase("Resigning ends the game for all four."), _cost_of_resigning(match.rules))
    for army in armies:
        yield _way(button(_("Resign for {army}", army=army), Resign(army)), _if_resigned(match, army))
    if four and armies:
        template = N_("The game goes on, and the computer plays the army to the end, at level {level}.")
        buttons = [button(_("Hand over {army}", army=army), HandOver(army)) for army in armies]
        yield _way(
            buttons, Phrase(template, level=stopping.stand_in(match)), class_="several" if armies[1:] else None
        )
    if stopping.is_waiting(match):
        yield _way(button(_("Withdraw the offer"), WithdrawOffer()), _waiting(match))
    else:
        yield _way(_stop_button(match), _if_stopped(match), *_who_must_agree(match))


def _cost_of_resigning(rules: Ruleset) -> Phrase:
    if rules.verdict is not Verdict.POINTS:
        return Phrase("Partners win and lose together.")
    if rules.scoring and rules.scoring.divides_stakes:
        return Phrase("A player who resigns has no share of the stakes.")
    return Phrase("A player who resigns cannot win.")


def _way(buttons: Child, *said: Phrase, class_: str | None = None) -> Markup:
    return tag("li", tag("p", sentences(said)), buttons and tag("div", buttons), class_=class_)


def _if_resigned(match: Match, army: Color) -> Phrase:
    outcome = match.resigned_by(army).line.outcome
    assert outcome
    result = winners_line(match, outcome)
    if len(match.rules.armies) == 2:
        return Phrase("The game ends: {result}.", result=result)
    return Phrase("{sentence}.", sentence=result)


def _if_stopped(match: Match) -> Phrase:
    outcome = match.agreed().line.outcome
    if outcome and outcome.winners:
        return Phrase("If all agree to stop, the points decide: {result}.", result=winners_line(match, outcome))
    return Phrase("If all agree to stop, it is a draw.")


def _who_must_agree(match: Match) -> Iterator[Phrase]:
    if stopping.refusal(match):
        yield Counted(
            "The computer agrees after {count} round with no capture or pawn move.",
            "The computer agrees after {count} rounds with no capture or pawn move.",
            stopping.QUIET_ROUNDS,
        )
    elif stopping.awaited(match):
        yield Phrase("The offer goes with your next link.")
    elif len(match.people) > 1:
        yield Phrase("This answers for everyone at this board.")


def _stop_button(match: Match, class_: str | None = None) -> Markup:
    if not stopping.is_asked(match) and (stopping.refusal(match) or stopping.awaited(match)):
        label = _("Offer to stop")
    else:
        label = _("Stop on points") if match.rules.scoring else _("Agree a draw")
    return button(label, OfferToStop(), class_=class_)


def _waiting(match: Match) -> Phrase:
    return Phrase(
        "Your offer to stop goes with your link. Yet to agree: {who}.",
        who=called(match, *stopping.awaited(match)),
    )


def remark(match: Match) -> Markup:
    """For a game in play. It opens no dialog and takes no focus, so a player can simply move."""
    if stopping.is_asked(match):
        asked = say(stopping.question(match))
        answers = _stop_button(match), button(_("Play on"), DeclineToStop())
        return tag(
            "div",
            tag("p", tag("b", asked, " "), say(_if_stopped(match))),
            answers,
            class_="remark first asking",
        )
    out = sentences(stopping.out_of_play(match))
    said: list[Child] = [out and tag("b", out, " ")]
    stop: Child = None
    if stopping.is_waiting(match):
        said.append(say(_waiting(match)))
        stop = button(_("Withdraw"), WithdrawOffer(), class_="quiet")
    elif match.people and (quiet := stopping.quiet_rounds(match.line)) >= stopping.QUIET_ROUNDS:
        said.append(say(Counted("{count} round without progress.", "{count} rounds without progress.", quiet)))
        stop = _stop_button(match, "quiet")
    return tag("div", tag("p", said), stop, class_="remark") if any(said) else NOTHING
