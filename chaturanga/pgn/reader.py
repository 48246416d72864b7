"""Reads one game: its tags, then its moves and variations, each played as it is read."""

import re
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import NamedTuple

from chaturanga.engine.codes import KING
from chaturanga.engine.validity import checked_board
from chaturanga.game.game import Game, board_of, game_from, play_on
from chaturanga.game.position import Position
from chaturanga.notation.fen import read_fen
from chaturanga.notation.letters import plain
from chaturanga.pgn import pgn4
from chaturanga.pgn.lines import Node
from chaturanga.pgn.record import Record, annotations_of, result_of, says_agreed
from chaturanga.pgn.sources import DASH, RESULT, Source
from chaturanga.pgn.spelling import is_null_move, read_action, spaced_move
from chaturanga.pgn.tokens import Token, glyph_number, result_text, tokenize
from chaturanga.rules.actions import Action, Move
from chaturanga.rules.catalogue import DEFAULTS, RULESETS, ruleset
from chaturanga.rules.errors import AmbiguousError, ChaturangaError, IllegalError, MalformedError, phrase_of
from chaturanga.rules.phrases import N_, Phrase, excerpt
from chaturanga.rules.ruleset import KingRule, Ruleset

MOST_ACTIONS = 20_000
DEEPEST_VARIATION = 100
_MOST_FAULTS_NOTED = 5
_KINGS_ON_E = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1"
_LINK_SIGN = re.compile(f"{DASH}|[x×:]")
_ODD_SPACE = re.compile(r"\s{2,}|[^\S ]")
KNOWN_TAGS = (
    *("Event", "Site", "Date", "Round", "White", "Green", "Yellow", "Black", "Red", "Result"),
    *("Variant", "Rules", "SetUp", "FEN", "Resigned", "Termination"),
)
_SPELLING = {name.lower(): name for name in KNOWN_TAGS}
_DECISIVE_TAGS = ("Variant", "Rules", "FEN", "Resigned")
VARIANTS = DEFAULTS | {rules.variant: rules for rules in DEFAULTS.values()} | {"wild/28": DEFAULTS["shatranj"]}


def tag_name(name: str) -> str:
    return _SPELLING.get(name.lower(), name)


def read_record(source: Source, rules: Ruleset | None = None, fen: str | None = None) -> Record:
    """`rules` and `fen` count only where the game's own tags are silent."""
    if pgn4.is_pgn4(source):
        return _Pgn4Reader(pgn4.in_our_tags(source)).read(None, None)
    try:
        return _Reader(source).read(rules, fen)
    except IllegalError as error:
        if error.code != "pgn-move" or fen or source.tag("FEN") or not _fits(source, rules, _KINGS_ON_E):
            raise
        advice = IllegalError("kings-on-e", cause=error.arguments["cause"], tag=f'[FEN "{_KINGS_ON_E}"]')
        raise IllegalError(error.code, **{**error.arguments, "cause": phrase_of(advice)}) from None


def _fits(source: Source, rules: Ruleset | None, fen: str) -> bool:
    try:
        _Reader(source).read(rules, fen)
    except ChaturangaError:
        return False
    return True


class _Unplayable(NamedTuple):
    """A variation that is kept as text: its place among a node's comments, and in the movetext."""

    comments: list[str]
    place: int
    start: int
    end: int
    fault: Phrase | None  # a null move is no fault


class _Reader:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._notes = list(source.notes)
        self._assumed: dict[str, None] = {}
        self._tags: dict[str, str] = {}
        self._lines: dict[str, int] = {}
        self._result = ""
        self._loose: tuple[str, ...] = ()
        self._played_on = False
        self._unplayable: list[_Unplayable] = []
        self._last_action = ""  # as it was written
        self._numbering: int | None = None  # how far the file's move numbers are ahead of our rounds

    def _located(self, error: ChaturangaError, line: int, **move: object) -> ChaturangaError:
        code = "pgn-move" if move else "pgn-line"
        return type(error)(code, game=self._source.number, line=line, cause=phrase_of(error), **move)

    @contextmanager
    def _at(self, *tags: str) -> Iterator[None]:
        try:
            yield
        except ChaturangaError as error:
            line = next((self._lines[tag] for tag in tags if tag in self._lines), self._source.line)
            raise self._located(error, line) from None

    def read(self, rules: Ruleset | None, fen: str | None) -> Record:
        tokens = tokenize(self._source, MOST_ACTIONS)
        self._check_shape(tokens)
        self._read_tags()
        with self._at("Rules", "Variant"):
            rules = self._ruleset(rules)
        with self._at("FEN", "StartFen4"):
            self._game = self._start(rules, self._tags.get("FEN", "").strip() or fen)
        self._tokens = deque(tokens)
        nodes: list[Node] = []
        self._line(nodes, main=True)
        self._keep_unplayable()
        with self._at("Resigned"):
            self._finish()
        record = Record(self._game, self._tags)
        annotations = annotations_of(record)
        annotations.nodes, annotations.loose, annotations.own_result = nodes, self._loose, result_of(self._game)
        annotations.own_history = self._game.history
        annotations.assumed = (*self._notes, *map(Phrase, self._assumed))
        return record

    def _check_shape(self, tokens: list[Token]) -> None:
        opened: list[int] = []
        actions = 0
        for kind, text, line, _ in tokens:
            fault = ""
            actions += kind == "action"
            if kind == "open":
                opened.append(line)
            elif kind == "close" and opened:
                opened.pop()
            elif kind == "close":
                fault = "stray-bracket"
            elif kind == "comment" and text[0] == "{" and text[-1] != "}":
                fault = "open-comment"
            if len(opened) > DEEPEST_VARIATION:
                raise self._located(MalformedError("too-deep", limit=DEEPEST_VARIATION), line)
            if actions > MOST_ACTIONS:
                raise self._located(MalformedError("too-many-actions", limit=MOST_ACTIONS), line)
            if fault:
                raise self._located(MalformedError(fault), line)
        if opened:
            raise self._located(MalformedError("open-variation"), opened[-1])

    def _read_tags(self) -> None:
        for written, value, line in self._source.tags:
            name = tag_name(written)
            if not name:
                raise self._located(MalformedError("bad-tag", text=excerpt(value)), line)
            if self._tags.get(name, value) != value:
                if name in _DECISIVE_TAGS:
                    raise self._located(AmbiguousError("tag-twice", tag=name), line)
                self._assumed[N_("A tag is given twice, and its last value was kept.")] = None
            self._tags[name], self._lines[name] = value, line

    def _ruleset(self, given: Ruleset | None) -> Ruleset:
        named, variant = (plain(self._tags.get(name, "")).strip() for name in ("Rules", "Variant"))
        if named:
            return ruleset(named)
        if variant.lower() in ("", "?", "from position"):
            if given is None:
                raise AmbiguousError("no-ruleset", valid=RULESETS)
            self._notes.append(Phrase("The game names no rules, and was read as {rules}.", rules=str(given)))
            return given
        rules = VARIANTS.get(variant.lower())
        if rules is None:
            raise MalformedError("unknown-ruleset", name=excerpt(variant), valid=RULESETS)
        if str(rules) != variant.lower():
            self._notes.append(
                Phrase("The variant “{name}” was read as {rules}.", name=variant, rules=str(rules))
            )
        return rules

    def _start(self, rules: Ruleset, fen: str | None) -> Game:
        if not fen:
            return Game(rules)
        setup = read_fen(rules, fen, self._notes)
        try:
            return game_from(Position(rules, checked_board(rules, setup).setup()))
        except IllegalError:
            if self._source.tag("ChapterMode").strip().lower() != "diagram":
                raise
            return game_from(Position(rules, setup, True))  # in a diagram any placement will do

    def _line(self, nodes: list[Node], *, main: bool) -> None:
        """Play up to the end or to a closing bracket, which is left. `nodes` always has what was played."""
        comments: list[str] = []  # those that belong to no action yet
        glyphs: list[int] = []
        while self._tokens and self._tokens[0].kind != "close":
            token = self._tokens.popleft()
            if token.kind == "comment":
                comments += filter(None, [self._comment(token.text)])
                continue
            if token.kind == "number":
                self._check_number(token.text, main=main)
                continue
            if token.kind == "glyph":
                glyphs.append(glyph_number(token.text))
                continue
            if nodes and not (nodes[-1].variations and token.kind == "action"):
                _annotate(nodes[-1], comments, glyphs)
            if token.kind == "open":
                self._variation(nodes, token)
            elif token.kind == "result":
                self._result = result_text(token.text) if main else self._result
            elif not self._is_separator(token):
                nodes.append(self._play(self._whole(token), tuple(comments), main=main))
                comments.clear()
        if nodes:
            _annotate(nodes[-1], comments, glyphs)
        self._loose = tuple(comments)

    def _comment(self, text: str) -> str:
        if re.match(r";\s*+[0-9]++\.", text):
            self._assumed[N_("What follows a semicolon was read as a comment, though it looks like moves.")] = (
                None
            )
        return _ODD_SPACE.sub(" ", text[1 : -1 if text[0] == "{" else None]).strip()

    def _check_number(self, text: str, *, main: bool) -> None:
        """A jump in the numbers means that moves are missing, or that two games have run together."""
        ahead = int(text[:18]) - board_of(self._game).round
        if main and self._numbering not in (None, ahead):
            self._assumed[N_("The moves are not numbered in order. They were played as they stand.")] = None
        self._numbering = ahead if main else self._numbering

    def _is_separator(self, token: Token) -> bool:
        """Books put a dash between the two players' moves. Where nobody can pass, it means nothing else."""
        return plain(token.text) == "-" and self._game.rules.king is KingRule.CHECKMATE

    def _whole(self, token: Token) -> Token:
        """`e2 - e3` is one move in up to three tokens."""
        if not self._tokens or not _LINK_SIGN.search(token.text[-1] + self._tokens[0].text[0]):
            return token
        following = [each.text if each.kind == "action" else " " for each in islice(self._tokens, 2)]
        words = spaced_move(self._game, [token.text, *following])
        for _ in words[1:]:
            self._tokens.popleft()
        return token._replace(text="".join(words)) if words else token

    def _variation(self, nodes: list[Node], opening: Token) -> None:
        if not nodes:
            self._tokens.appendleft(opening)
            raise self._located(MalformedError("early-variation"), opening.line)
        variation: list[Node] = []
        next_round, self._last_action = board_of(self._game).round, ""
        self._game.pop()
        try:
            self._refuse_sequel(next_round)
            self._line(variation, main=False)
        except ChaturangaError as error:
            fault = None if is_null_move(self._last_action) else phrase_of(error)
            self._set_aside(nodes[-1], opening, fault)
        else:
            self._tokens.popleft()
            nodes[-1].variations += [variation] if variation else []
            nodes[-1].after += self._loose
        for _ in variation:
            self._game.pop()
        play_on(self._game, nodes[-1].action)

    def _refuse_sequel(self, next_round: int) -> None:
        """Brackets that go on from a move, by their number, must not be played in its place."""
        kind, text, line, _ = self._tokens[0]
        if (
            kind == "number"
            and int(text[:18]) - (self._numbering or 0) == next_round > board_of(self._game).round
        ):
            raise self._located(MalformedError("early-variation"), line)

    def _set_aside(self, node: Node, opening: Token, fault: Phrase | None) -> None:
        """Pass over the rest of a variation. Its text is cut out later, once, however deep it lies."""
        depth = 1
        while depth:
            token = self._tokens.popleft()
            depth += (token.kind == "open") - (token.kind == "close")
        while self._unplayable and self._unplayable[-1].start > opening.offset:
            self._unplayable.pop()
        self._unplayable.append(
            _Unplayable(node.after, len(node.after), opening.offset, token.offset + 1, fault)
        )
        node.after.append("")

    def _keep_unplayable(self) -> None:
        for comments, place, start, end, _ in self._unplayable:
            # Comments do not nest, so those inside it become quotations.
            text = self._source.movetext[start:end].replace("{", "“").replace("}", "”")
            comments[place] = _ODD_SPACE.sub(" ", text)
        faults = [each.fault for each in self._unplayable if each.fault]
        for fault in faults[:_MOST_FAULTS_NOTED]:
            self._notes.append(
                Phrase("A variation cannot be played, and was kept as text. {cause}", cause=fault)
            )
        if len(faults) > _MOST_FAULTS_NOTED:
            self._notes.append(
                Phrase("Further variations were kept as text: {count}.", count=len(faults) - _MOST_FAULTS_NOTED)
            )

    def _action(self, word: str) -> Action:
        return read_action(self._game, word, self._assumed)

    def _play(self, token: Token, comments: tuple[str, ...], *, main: bool) -> Node:
        game, number, text = self._game, board_of(self._game).round, excerpt(token.text)
        self._last_action = token.text
        try:
            action = self._action(token.text)
            _refuse_last_kings_capture(game, action)
        except ChaturangaError as error:
            raise self._located(error, token.line, number=number, army=game.turn, move=text) from None
        if main and not self._played_on and game.outcome():
            self._played_on = True
            template = N_(
                "By our rules the game ends ({result}) before move {number}, {move}. The record goes on."
            )
            self._notes.append(Phrase(template, result=result_of(game), number=number, move=text))
        return Node(play_on(game, action), before=comments)

    def _finish(self) -> None:
        game, tags = self._game, self._tags
        if resigned := tags.get("Resigned", "").strip().lower():
            game.resign(game.rules.colors[game.rules.seat(resigned)])
        # Other programs write this tag too, so it is no fault on a game that is over already.
        if says_agreed(tags) and not game.outcome():
            game.agree()
        tagged = result_text(tags.get("Result", ""))
        if tagged not in ("", "?") and not re.fullmatch(RESULT, tagged):
            template = N_("The Result tag, “{text}”, is not a result, and was passed over.")
            self._notes.append(Phrase(template, text=excerpt(tags["Result"])))
            tagged = ""
        stated = [each for each in (tagged, self._result) if each not in ("", "*", "?")]
        if len(set(stated)) > 1:
            template = N_("The Result tag says {tag}, but the moves end with {result}. The tag was kept.")
            self._notes.append(Phrase(template, tag=excerpt(stated[0]), result=stated[1]))
        ours = result_of(game)
        if stated:
            tags["Result"] = stated[0]
        if stated and stated[0] != ours:
            template = N_("The recorded result, {result}, was kept. By our rules the game is not over.")
            if game.outcome():
                template = N_("The recorded result, {result}, was kept. By our rules it is {ours}.")
            self._notes.append(Phrase(template, result=excerpt(stated[0]), ours=ours))


class _Pgn4Reader(_Reader):
    def _start(self, rules: Ruleset, fen: str | None) -> Game:
        self._notes.append(Phrase(pgn4.SEATING))
        return super()._start(rules, pgn4.take_start(self._tags, self._notes))

    def _comment(self, text: str) -> str:
        return super()._comment(pgn4.read_comment(text))

    def _action(self, word: str) -> Action:
        return pgn4.read_action(self._game, word)


def _refuse_last_kings_capture(game: Game, action: Action) -> None:
    """A record may play on past an ending, but not to a board that no FEN of its ruleset can describe."""
    if game.rules.king is KingRule.CAPTURE_WINS and isinstance(action, Move):
        cells = board_of(game).cells
        if cells[action.to_square] & 7 == KING and sum(cell & 7 == KING for cell in cells) == 1:
            raise IllegalError("game-over")


def _annotate(node: Node, comments: list[str], glyphs: list[int]) -> None:
    """Move what has gathered onto the node."""
    node.after += comments
    node.glyphs += glyphs
    comments.clear()
    glyphs.clear()
