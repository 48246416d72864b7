"""Runs the app without a browser, carrying out waits and searches at once."""

from random import Random

from chaturanga import ai
from chaturanga.app.board.effects import (
    Advice,
    Announce,
    Download,
    FindGame,
    Judge,
    PlayAhead,
    Publish,
    ResumeIfStored,
    SaveGame,
    Stop,
    Think,
    Wait,
    Weigh,
)
from chaturanga.app.board.messages import Choose, EditDialog, Press
from chaturanga.app.board.routes import Arrive, DialogName, ResumeMatch, Show
from chaturanga.app.board.widgets.names import sentences
from chaturanga.app.play.thinking import played_ahead, read_advice, request_text, slices
from chaturanga.app.review import working
from chaturanga.app.saves.stored_game import read_match, save_of
from chaturanga.app.shell import page
from chaturanga.app.shell.app import App
from chaturanga.app.shell.names import state_named
from chaturanga.app.shell.update import Reply, settle, update
from chaturanga.app.study.open_game import OpenPasted
from chaturanga.i18n import speaking
from chaturanga.publish.requests import carry_out
from chaturanga.publish.work import finish
from chaturanga.rules.vocabulary import SQUARES


class Driver:
    def __init__(self, **names):
        self.pending, self.effects, self.spoken, self.saved = [], [], [], None
        self.downloads = []
        self._take(settle(None, App(state_named(names, "entropy")), []))

    def _take(self, result):
        self.app, self.effects = result
        self.regions = page.regions(self.app)
        for effect in result[1]:
            match effect:
                case Stop():
                    self.pending = []
                case Wait() | Think() | PlayAhead() | Weigh() | Judge():
                    self.pending.append(effect)
                case Announce(phrases):
                    self.spoken.append(sentences(phrases))
                case Publish():
                    with speaking(self.state.language):
                        self.send(effect.reply(finish(carry_out(effect))))
                case FindGame() | ResumeIfStored():
                    self.look_up(effect)
                case Download():
                    self.downloads.append(effect)
                case SaveGame():
                    self.saved = save_of(effect.match)
        return self

    def look_up(self, link):
        """With no storage, every link is new."""
        self.send(link.otherwise if isinstance(link, ResumeIfStored) else Arrive(*link))

    def send(self, *messages):
        for message in messages:
            self._take(update(self.app, message))
        return self

    def tap(self, *squares):
        return self.send(*(Press(SQUARES[square]) for square in squares))

    def move(self, *moves):
        return self.tap(*(square for move in moves for square in (move[:2], move[2:4])))

    def choose(self, move):
        """One move by its long form, with the picker's question answered if it comes."""
        return self.send(Choose(move)) if self.move(move).state.choices else self

    def paste(self, text):
        return self.send(Show(DialogName.OPEN), EditDialog({"text": text}), OpenPasted())

    def reply_to(self, effect):
        match effect:
            case Wait(_, message):
                pass
            case PlayAhead(match, reply):
                message = reply(played_ahead(match))
            case Weigh() | Judge():
                *_, answer = working.slices(working.request_text(effect), seconds=600)
                message = working.reply_to(effect, answer)
            case Think(game, 0, seed, _, reply):
                message = reply(Advice((ai.choose(game, 0, Random(seed)),)))
            case Think(reply=reply):
                message = reply(read_advice(list(slices(request_text(effect), seconds=600))[-1]))
        return Reply(self.state.ticket, message)

    def run(self, most=100_000):
        """Let everything happen that happens without the person."""
        for _ in range(most):
            if not self.pending:
                break
            self.send(self.reply_to(self.pending.pop()))
        return self

    @property
    def state(self):
        return self.app.state

    @property
    def fen(self):
        return self.state.scene.step.position.fen()

    @property
    def notice(self):
        return sentences(self.state.notice.phrases)

    @property
    def history(self):
        return [action.uci() for action in self.state.scene.match.line.game.history]


def reopened(key, text):
    return Driver().send(ResumeMatch(read_match(text), key)).state.scene
