"""Opening what is pasted, chosen or dropped: PGN, a FEN or a share link."""

from __future__ import annotations

import re
from dataclasses import replace
from urllib.parse import parse_qsl

from chaturanga import Position, Ruleset
from chaturanga.app.board.effects import Wait
from chaturanga.app.board.links import SCENE_NAMES
from chaturanga.app.board.messages import Form
from chaturanga.app.board.routes import OpenNames, SetUp
from chaturanga.app.board.state import Dialog, Result, Sheet, State, with_dialog, with_scene
from chaturanga.app.board.widgets.controls import form, labelled, submit
from chaturanga.app.board.widgets.icons import icon
from chaturanga.app.study import game_list
from chaturanga.app.study.replay import Replay
from chaturanga.i18n import _
from chaturanga.notation.fen import read_fen, rules_suiting
from chaturanga.notation.letters import plain
from chaturanga.pgn.decoding import check_size, decoded
from chaturanga.rules.errors import ChaturangaError, MalformedError, phrase_of
from chaturanga.rules.phrases import Phrase
from chaturanga.svg.markup import tag

_LINK = re.compile(rf"[^\s#?]*+[#?]((?:\S*[#&])?(?:{'|'.join(SCENE_NAMES)})=\S*+)")
_FEN = re.compile(r"""\s*["']?\w+(/\w+){3,}[^\n]*\s*""")


class OpenPasted(game_list.OpeningMessage): ...


class OpenFile(game_list.OpeningMessage):
    contents: bytes | int  # or only the size of one too large to read


class OpenGame(Dialog):
    text: str = ""
    rules: Ruleset | None = None

    def edited(self, form: Form) -> OpenGame:
        return OpenGame(form["text"], game_list.fallback_rules(form))

    def sheet(self, state: State) -> Sheet:
        box = tag("textarea", self.text, name="text", rows=7, spellcheck="false", autocapitalize="off")
        # The browser's own button would speak the browser's language, not the page's.
        chooser = [icon("open"), _("Or choose a file, or drop one on the page"), tag("input", type="file")]
        return _("Open a game"), form(
            labelled(_("Paste PGN, a FEN or a share link"), box),
            tag("label", chooser, class_="button file"),
            game_list.fallback_rules_field(self.rules),
            submit(_("Open")),
            on=OpenPasted,
        )


def update(state: State, message: game_list.OpeningMessage) -> Result:
    match message, state.dialog:
        case OpenPasted(), OpenGame(text) as dialog:
            return _open(state, dialog, text)
        case OpenFile(contents), dialog:
            return _open(state, dialog if isinstance(dialog, OpenGame) else OpenGame(), contents)
        case game_list.ListMore(), game_list.GameList(listing, page):
            return _listed(state, listing.extended(), page)
        case game_list.ShowPage(page), game_list.GameList(listing):
            return with_dialog(state, game_list.GameList(listing, page)), []
        case game_list.ShowPage(page), _ if isinstance(state.scene, Replay) and state.scene.listing:
            return _listed(state, state.scene.listing, page)
        case game_list.PickGame(index), game_list.GameList(listing):
            return with_scene(state, Replay.of(listing.record(index), listing=listing)), []
    return state, []


def _open(state: State, dialog: OpenGame, data: str | bytes | int) -> Result:
    try:
        if isinstance(data, int):
            check_size(data)
            data = b""
        return _opened(with_dialog(state, dialog), data, dialog.rules)
    except ChaturangaError as error:
        if isinstance(data, bytes) and error.arguments.get("cause"):
            # With the text in the box, it can be mended there, or tried under other rules.
            dialog = replace(dialog, text=decoded(data)[0])
        return with_dialog(state, dialog, phrase_of(error)), []


def _opened(state: State, data: str | bytes, rules: Ruleset | None) -> Result:
    text, notes = decoded(data)
    if link := _LINK.fullmatch(text.strip()):
        return state, [OpenNames(dict(parse_qsl(link[1].replace("#", "&"))))]
    if _FEN.fullmatch(plain(text[:2000])):
        if rules is None:
            rules = rules_suiting(text, state.scene.rules)
            notes.append(Phrase("The game names no rules, and was read as {rules}.", rules=str(rules)))
        return state, [SetUp(Position(rules, read_fen(rules, text, notes)), tuple(notes))]
    listing = game_list.Listing(text, tuple(notes), rules).extended()
    if not listing.sources:
        raise MalformedError("no-game")
    if listing.complete and len(listing.sources) == 1:
        return with_scene(state, Replay.of(listing.record(0))), []
    return _listed(state, listing, 0)


def _listed(state: State, listing: game_list.Listing, page: int) -> Result:
    return replace(state, dialog=game_list.GameList(listing, page)), [] if listing.complete else [
        Wait(0, game_list.ListMore())
    ]
