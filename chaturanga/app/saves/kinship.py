"""Which stored game a link belongs to. All links of a game share its rules, its start and its seed."""

from collections.abc import Iterator
from contextlib import suppress

from chaturanga import ChaturangaError
from chaturanga.app.board.match import Match
from chaturanga.app.board.routes import Kinship
from chaturanga.app.saves.archive import Archive
from chaturanga.app.saves.stored_game import has_move, identity, parse_save, played, save_of


def relatives(archive: Archive, sent: Match) -> list[tuple[Kinship, str]]:
    """How the link stands to each stored branch of its game, with that branch's key. The closest is first."""
    found = sorted(_compared(archive, sent), key=lambda each: (each[0].value, -each[1]))
    return [(kinship, key) for kinship, _, key in found]


def _compared(archive: Archive, sent: Match) -> Iterator[tuple[Kinship, int, str]]:
    link = save_of(sent)
    theirs = played(link)
    for key in archive.branches(identity(link)):
        with suppress(ChaturangaError):
            save = parse_save(archive.text(key) or "")
            ours = played(save)
            pairs = enumerate(zip(ours, theirs, strict=False))
            shared = next((at for at, (one, other) in pairs if one != other), min(len(ours), len(theirs)))
            # A friend may resign while this device has done no more than throw.
            cut_short = sent.line.stopped and shared == len(theirs) - 1 and not save["result"]
            if shared == len(theirs):
                yield Kinship.SAME if shared == len(ours) else Kinship.EARLIER, shared, key
            elif shared == len(ours) or (cut_short and not has_move(ours[shared:])):
                yield Kinship.LATER, shared, key
            else:
                yield Kinship.APART, shared, key
