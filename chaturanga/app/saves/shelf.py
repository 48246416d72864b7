"""The studies of one browser, a key each. docs/formats.md describes the stored form."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from chaturanga import ChaturangaError, MalformedError
from chaturanga.app.board.state import token
from chaturanga.app.board.studies import Study, source_of
from chaturanga.app.saves.archive import Entry, Storage, StorageError, time_of
from chaturanga.rules.errors import phrase_of

VERSION = 1
STUDY = "study:"


def study_text(study: Study, now: float) -> str:
    fields = {"version": VERSION, "title": study.title, "chapters": study.chapters, "updated": now}
    return json.dumps(fields, ensure_ascii=False)


def _parsed(text: str) -> Mapping[str, Any]:
    with suppress(ValueError, RecursionError, KeyError, TypeError):
        stored: Mapping[str, Any] = json.loads(text)
        texts = [stored["title"], *stored["chapters"]]
        if (
            stored["version"] == VERSION
            and isinstance(stored["chapters"], list)
            and all(isinstance(each, str) for each in texts)
        ):
            return stored
    raise MalformedError("study-damaged")


def read_study(key: str, text: str) -> Study:
    stored = _parsed(text)
    for chapter in stored["chapters"]:
        source_of(chapter)
    return Study(key, stored["title"], tuple(stored["chapters"]))


class Shelf:
    """What storage refuses waits in `tab`, this tab's own storage, and failing that in memory."""

    def __init__(self, storage: Storage, tab: Storage) -> None:
        self._storage, self._tab = storage, tab
        self._seen: dict[str, tuple[Study, str]] = {}  # by key: what this tab last read or wrote there
        self._refused = {key: tab.get(key) or "" for key in tab.keys() if key.startswith(STUDY)}  # noqa: SIM118

    @property
    def refusing(self) -> bool:
        return bool(self._refused)

    def _text(self, name: str) -> str | None:
        return self._refused.get(name) or self._storage.get(name)

    def load(self, key: str) -> Study:
        if (text := self._text(STUDY + key)) is None:
            raise MalformedError("study-missing")
        study = read_study(key, text)
        self._seen[key] = (study, self._storage.get(STUDY + key) or "")
        return study

    def latest(self) -> Study | None:
        entry = max(
            (each for each in self.entries() if not each.fault), key=lambda each: each.updated, default=None
        )
        with suppress(ChaturangaError):
            return self.load(entry.key.removeprefix(STUDY)) if entry else None
        return None

    def save(self, study: Study, now: float) -> str:
        """The key that it went under: a new one if another tab has changed it meanwhile."""
        key, (known, seen) = study.key, self._seen.get(study.key, (None, None))
        if study == known and STUDY + key not in self._refused:
            return key
        text = study_text(study, now)
        if self._storage.get(STUDY + key) not in (None, seen):
            self._unrefuse(STUDY + key)
            key = token(key, now)
        if self.put(STUDY + key, text):
            self._seen[key] = (replace(study, key=key), text)
        return key

    def put(self, name: str, text: str) -> bool:
        try:
            self._storage.set(name, text)
        except StorageError:
            self._refused[name] = text
            with suppress(StorageError):
                self._tab.set(name, text)
            return False
        self._unrefuse(name)
        return True

    def _unrefuse(self, name: str) -> None:
        if self._refused.pop(name, None) is not None:
            self._tab.remove(name)

    def delete(self, name: str) -> None:
        self._unrefuse(name)
        self._storage.remove(name)

    def entries(self) -> list[Entry]:
        """Their keys keep the prefix, which tells them from games."""
        entries = []
        for name in {*self._refused, *(key for key in self._storage.keys() if key.startswith(STUDY))}:  # noqa: SIM118
            text = self._text(name) or ""
            try:
                stored = _parsed(text)
                entries.append(Entry(name, text, time_of(stored), stored))
            except ChaturangaError as error:
                entries.append(Entry(name, text, fault=phrase_of(error)))
        return entries
