"""Which lessons and problems are done, and the stored form of that."""

import json

VERSION = 1


def read_progress(text: str | None) -> frozenset[str] | None:
    """None for a text that is damaged or newer, which must then be left as it is."""
    try:
        stored = json.loads(text or '{"version": 1, "done": []}')
        return frozenset(map(str, stored["done"])) if stored["version"] == VERSION else None
    except (ValueError, RecursionError, KeyError, TypeError):
        return None


def write_progress(done: frozenset[str]) -> str:
    return json.dumps({"version": VERSION, "done": sorted(done)})
