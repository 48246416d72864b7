"""Carries out the effects that store things, in whatever storage it is given."""

import json
import time
from collections.abc import Callable
from contextlib import suppress

from chaturanga import ChaturangaError, MalformedError
from chaturanga.app.board import effects, post
from chaturanga.app.board.messages import Message
from chaturanga.app.board.preferences import read_preferences, write_preferences
from chaturanga.app.board.routes import (
    Alert,
    Arrive,
    ForgetMatch,
    ForgetStudy,
    OpenStudy,
    ResumeMatch,
    StudyMoved,
)
from chaturanga.app.board.standing import Tallied
from chaturanga.app.board.state import token
from chaturanga.app.saves.archive import GAME, Archive, Storage, StorageError
from chaturanga.app.saves.kinship import relatives
from chaturanga.app.saves.open_files import OpenFiles
from chaturanga.app.saves.progress import read_progress, write_progress
from chaturanga.app.saves.results import standing
from chaturanga.app.saves.shelf import STUDY, Shelf
from chaturanga.app.saves.stored_game import read_match, save_of
from chaturanga.app.saves.your_games import Listed
from chaturanga.rules.errors import phrase_of
from chaturanga.rules.phrases import Phrase

_UNSAVED = "!"  # before a note that is later than what storage holds
_NOT_SAVING = Phrase("Not saving: this browser’s storage is blocked or full. You can play on.")


class Saver:
    """`remember` is told of each game in hand: the key that it is stored under, and a note if it is not."""

    def __init__(
        self,
        storage: Storage,
        tab: Storage,
        remember: Callable[[effects.SaveGame, str, str], None],
        write_time: Callable[[float], str],
    ) -> None:
        self.storage, self.archive, self.shelf = storage, Archive(storage, tab), Shelf(storage, tab)
        self.files = OpenFiles(tab)
        self._remember, self._write_time = remember, write_time
        self._in_hand: effects.SaveGame | None = None
        self._warned = False
        self._page = 0  # of the list, as last shown

    def perform(self, effect: effects.Effect) -> list[Message]:
        match effect:
            case effects.SaveGame(key, match, untouched):
                tallied = self._tally(effect)
                self._in_hand = effect
                if not untouched:
                    self.archive.save(key, save_of(match), round(time.time(), 3))
                return [*self._after_writing(), *tallied]
            case effects.ShowAddress():
                self._in_hand = None  # the address is now another scene's
            case effects.StorePreferences(changes):
                preferences = read_preferences(self.storage.get("preferences")).with_choices(dict(changes))
                return self._store("preferences", write_preferences(preferences))
            case effects.StoreProgress(lesson):
                # Read afresh, since another tab may have finished a lesson too. What we cannot read, we leave.
                done = self.progress()
                return (
                    self._warn(True)
                    if done is None
                    else self._store("progress", write_progress(done | {lesson}))
                )
            case effects.SaveStudy(study):
                key = self.shelf.save(study, round(time.time(), 3))
                return [*[StudyMoved(key)] * (key != study.key), *self._after_writing()]
            case effects.LoadGame(key):
                try:
                    return [
                        OpenStudy(self.shelf.load(key.removeprefix(STUDY)))
                        if key.startswith(STUDY)
                        else self.load(key)
                    ]
                except ChaturangaError as error:
                    return [
                        self._list(Phrase("That game could not be opened. {cause}", cause=phrase_of(error)))
                    ]
            case effects.FindGame():
                return [self.find(effect)]
            case effects.ResumeIfStored(match, otherwise):
                for _, key in relatives(self.archive, match):
                    with suppress(ChaturangaError):
                        return [self.load(key)]
                return [otherwise]
            case effects.DeleteGame(key) if key.startswith(STUDY):
                self.shelf.delete(key)
                self.archive.retry()
                return [ForgetStudy(key.removeprefix(STUDY)), *self._after_writing(), self._list()]
            case effects.DeleteGame(key):
                self.archive.delete(key)
                return [*self.changed(GAME + key), self._list()]
            case effects.RestoreGames(texts):
                for key, text in texts.items():
                    (self.shelf if key.startswith(STUDY) else self.archive).put(key, text)
                return [*self._after_writing(), self._list()]
            case effects.ListGames(page):
                self._page = page
                return [self._list()]
            case effects.ReadAllGames(reply):
                return [reply(self.archive.texts())]
        return []

    def _tally(self, game: effects.SaveGame) -> list[Message]:
        if not game.match.line.outcome:
            return []
        before = self._in_hand
        just_ended = before is not None and before.key == game.key and not before.match.line.outcome
        return [Tallied(standing(self.storage, game.match, just_ended=just_ended))]

    def changed(self, name: str) -> list[Message]:
        """What follows from a change to that entry of storage, which may be another tab's doing."""
        self.archive.note_change(name.removeprefix(GAME))
        if gone := self.archive.gone(name.removeprefix(GAME)):
            self._in_hand = None
            return [ForgetMatch(gone), *self._after_writing()]
        self.archive.keep_own_line()
        return [*self._after_writing(), *self._caught_up(name.removeprefix(GAME))]

    def _caught_up(self, key: str) -> list[Message]:
        """A friend's link often opens in a new tab, and this one must not go on saying that it waits."""
        game = self._in_hand
        if game and game.match.friends and self.archive.overtaken(key):
            with suppress(ChaturangaError):
                later = read_match(self.archive.text(key) or "")
                # Two tabs would each play a computer's turn.
                if post.sendable(later):
                    return [self.load(key)]
        return []

    def find(self, link: effects.FindGame) -> Arrive:
        for kinship, key in relatives(self.archive, post.as_written(*link)):
            with suppress(ChaturangaError):
                return Arrive(*link, kinship, self.load(key))
        return Arrive(*link)

    def load(self, key: str, note: str = "") -> ResumeMatch:
        """`note` is what `remember` was told. A game that fails to replay is set aside."""
        self._warned = False
        # The first release noted a game that storage refused under this key.
        unsaved = note.startswith(_UNSAVED) or (key == "-" and bool(note))
        note = note.removeprefix(_UNSAVED)
        key = token(key, note) if key == "-" and note else key
        stored = self.archive.load(key, unsaved=unsaved)
        if not (text := note if unsaved else stored or note):
            raise MalformedError("save-missing")
        try:
            return ResumeMatch(read_match(text), key, unsaved)
        except ChaturangaError:
            self.archive.set_aside(key)
            raise

    def _list(self, error: Phrase | None = None) -> Listed:
        games, page = self.archive.page(self._page)
        self._page = page.number
        entries = (*games, *(() if page.number else self.shelf.entries()))
        return Listed(
            tuple(each._replace(when=self._write_time(each.updated)) for each in entries), page, error
        )

    def progress(self) -> frozenset[str] | None:
        return read_progress(self.storage.get("progress"))

    def _store(self, name: str, text: str) -> list[Message]:
        try:
            self.storage.set(name, text)
        except StorageError:
            return self._warn(True)
        return []

    def _after_writing(self) -> list[Message]:
        if game := self._in_hand:
            key = self.archive.stored_key(game.key)
            note = "" if self.archive.is_stored(key) else json.dumps(save_of(game.match))
            self._remember(game, key, _UNSAVED + note if note and self.archive.text(key) else note)
        return self._warn(self.archive.refusing or self.shelf.refusing)

    def _warn(self, refused: bool) -> list[Message]:
        changed, self._warned = refused != self._warned, refused
        return [Alert("storage", _NOT_SAVING if refused else None)] if changed else []
