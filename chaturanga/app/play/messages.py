"""What can happen to a match."""

from chaturanga import Action, Color
from chaturanga.app.board.effects import Advice
from chaturanga.app.board.match import Match
from chaturanga.app.board.messages import Message


class Resign(Message):
    army: Color


class Retire(Message):
    army: Color


class HandOver(Message):
    army: Color


class OfferToStop(Message):
    """Also the answer “yes” to an offer."""


class DeclineToStop(Message): ...


class WithdrawOffer(Message): ...


class Rematch(Message): ...


class BeginRematch(Message):
    """Now that it is known not to have begun."""


class NextLevel(Message): ...


class ToggleRules(Message): ...


class Hinted(Message):
    advice: Advice


class PlayedUnasked(Message):
    action: Action  # the computer's, an automatic throw or a forced pass


class Skip(Message): ...


class Skipped(Message):
    match: Match


class Start(Message):
    """The open dialog's game."""


class ByLink(Message): ...


class SendLink(ByLink): ...


class Sent(ByLink):
    copied: bool  # for want of a share sheet


class Replayed(ByLink):
    """It is time for the next step of a turn that came by link."""


class TakeSeat(ByLink):
    army: Color


class ToggleGames(Message):
    """Fold or unfold the list of games in “New game”."""
