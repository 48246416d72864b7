"""Tabs of one browser, with its storage and no browser."""

import json
from contextlib import suppress
from random import Random

from chaturanga import ChaturangaError
from chaturanga.app.play.scene import resumed
from chaturanga.app.saves.archive import StorageError
from chaturanga.app.saves.saver import Saver
from chaturanga.app.shell.names import first_app
from chaturanga.app.shell.update import settle
from tests.app.driver import Driver


class Memory(dict):
    full = False

    def keys(self):
        return list(self)

    def set(self, key, text):
        if self.full:
            raise StorageError
        self[key] = text

    def remove(self, key):
        self.pop(key, None)

    @property
    def lines(self):
        return sorted(json.loads(text)["actions"] for key, text in self.items() if key.startswith("game:"))


class Tab(Driver):
    """It opens on the latest game, or else on a new one of shatranj for two."""

    def __init__(self, storage):
        self.storage, self.session, self.note, self.downloads = storage, Memory(), None, []
        self.reload()

    def reload(self):
        self.saver = Saver(self.storage, self.session, lambda game, *note: setattr(self, "note", note), str)
        self.pending, self.spoken, scene = [], [], None
        with suppress(ChaturangaError):
            scene = resumed(self.saver.load(*(self.note or [self.saver.archive.survey()[0] or ""])))
        app = first_app({"rules": "shatranj", "players": "human,human"}, str(Random().random()), scene)
        return self._take(settle(None, app, []))

    def _take(self, result):
        super()._take(result)
        return self.send(*[message for effect in result[1] for message in self.saver.perform(effect)])

    def hear(self, key):
        """The browser says that another tab has changed this game."""
        return self.send(*self.saver.changed("game:" + key))

    @property
    def key(self):
        return self.note[0]
