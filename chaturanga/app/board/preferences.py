"""The reader's settings, and their stored form."""

import json
from typing import NamedTuple

from chaturanga.i18n import LANGUAGES

# Seconds from one action of the computer to its next.
PACES = {"slow": 1.6, "normal": 0.8, "fast": 0.3, "instant": 0.0}
CHOICES = {
    "pace": tuple(PACES),
    "throwing": ("by-hand", "automatic"),
    "sound": ("on", "off"),
    "language": tuple(LANGUAGES),
    "theme": ("system", "light", "dark"),
}


class Preferences(NamedTuple):
    pace: str = "normal"
    throwing: str = "by-hand"
    sound: str = "on"
    theme: str = "system"
    language: str = ""  # until one is chosen, the browser's
    site: str = ""  # where this author's readers reach the app

    def with_choices(self, chosen: object) -> "Preferences":
        """These preferences, changed by whatever valid choices a mapping holds."""
        if not isinstance(chosen, dict):
            return self
        valid = {name: chosen[name] for name in CHOICES if chosen.get(name) in CHOICES[name]}
        return self._replace(**valid, site=chosen["site"] if isinstance(chosen.get("site"), str) else self.site)


def write_preferences(preferences: Preferences) -> str:
    return json.dumps({"version": 1, **preferences._asdict()})


def read_preferences(text: str | None) -> Preferences:
    try:
        return Preferences().with_choices(json.loads(text or "{}"))
    except (ValueError, RecursionError):
        return Preferences()
