"""Carries out the effects that store things, in whatever storage it is given."""

import json
import time
from collections.abc import Callable

from chaturanga import ChaturangaError, MalformedError
from chaturanga.app.board import effects
from chaturanga.app.board.match import Match
from chaturanga.app.board.messages import Message
from chaturanga.app.board.preferences import write_preferences
from chaturanga.app.board.routes import Alert, ResumeMatch
from chaturanga.app.saves.archive import Archive, Storage, StorageError
from chaturanga.app.saves.progress import read_progress, write_progress
from chaturanga.app.saves.stored_game import read_match, save_of
from chaturanga.app.saves.your_games import Listed
from chaturanga.rules.errors import phrase_of
from chaturanga.rules.phrases import Phrase

_NOT_SAVING = Phrase("Not saving: this browser’s storage is blocked or full. You can play on.")


class Saver:
    """`remember` is told the key that a game went under, and its text if storage does not hold that."""

    def __init__(
        self,
        storage: Storage,
        entropy: str,
        remember: Callable[[effects.SaveGame, str, str], None],
        write_time: Callable[[float], str],
    ) -> None:
        self.storage, self.archive = storage, Archive(storage, entropy)
        self._remember, self._write_time = remember, write_time
        self._refused = False

    def perform(self, effect: effects.Effect) -> list[Message]:
        try:
            return self._perform(effect)
        except StorageError:
            if isinstance(effect, effects.SaveGame):
                self._remember(effect, "", json.dumps(save_of(effect.match)))
            return self._report(refused=True)

    def _perform(self, effect: effects.Effect) -> list[Message]:
        match effect:
            case effects.SaveGame(key, match, untouched=True):
                self._remember(effect, key, json.dumps(save_of(match)))
            case effects.SaveGame(key, match):
                self._remember(effect, self.archive.save(key, save_of(match), round(time.time(), 3)), "")
                return self._report(refused=False)
            case effects.StorePreferences(preferences):
                self.storage.set("preferences", write_preferences(preferences))
            case effects.StoreProgress(lesson):
                # Read afresh, since another tab may have finished a lesson too. What we cannot read, we leave.
                if (done := self.progress()) is None:
                    raise StorageError
                self.storage.set("progress", write_progress(done | {lesson}))
            case effects.LoadGame(key):
                try:
                    return [ResumeMatch(self.load(key), key)]
                except ChaturangaError as error:
                    return self._list(Phrase("That game could not be opened. {cause}", cause=phrase_of(error)))
            case effects.DeleteGame(key):
                self.archive.delete(key)
                return self._list()
            case effects.ListGames():
                return self._list()
        return []

    def load(self, key: str, unstored_text: str = "") -> Match:
        """A game that fails to replay is set aside."""
        if not (text := self.archive.load(key) or unstored_text):
            raise MalformedError("save-missing")
        try:
            return read_match(text)
        except ChaturangaError:
            self.archive.set_aside(key)
            raise

    def _list(self, error: Phrase | None = None) -> list[Message]:
        entries = (entry._replace(when=self._write_time(entry.updated)) for entry in self.archive.entries())
        return [Listed(tuple(entries), error)]

    def progress(self) -> frozenset[str] | None:
        return read_progress(self.storage.get("progress"))

    def _report(self, *, refused: bool) -> list[Message]:
        changed, self._refused = refused != self._refused, refused
        return [Alert("storage", _NOT_SAVING if refused else None)] if changed else []
