"""The end of a match: its verdict, the tally against the computer, and the game that comes next."""

from dataclasses import replace

from chaturanga import Color, Outcome
from chaturanga.app.board.match import LEVEL_OF, Match
from chaturanga.app.board.narration import deciding_points
from chaturanga.app.board.standing import opposing_level
from chaturanga.app.board.state import State, token
from chaturanga.app.board.verdict import Mood, side_of, verdict, winners_line
from chaturanga.app.board.widgets.controls import button
from chaturanga.app.board.widgets.names import emblem
from chaturanga.app.play.messages import NextLevel
from chaturanga.app.play.scene import Play, new_match
from chaturanga.i18n import _, say
from chaturanga.rules.phrases import Phrase, both
from chaturanga.svg.markup import Child, Markup, tag


def banner(match: Match, outcome: Outcome) -> Markup:
    """It stands in for the status line. A loser sees their own king, which the style sheet lays down."""
    mood, headline, reason = verdict(match, outcome)
    shown = match.people[:2] if mood is Mood.LOST else outcome.winners or match.rules.colors[:2]
    kings = [emblem(match.rules, color) for color in match.rules.colors if color in shown]
    words = (
        tag("b", say(headline)),
        tag("span", ": ", class_="unseen"),
        tag("small", _("{sentence}.", sentence=reason)),
    )
    return tag("p", tag("span", kings, class_="kings"), tag("span", words), class_=f"status over {mood.value}")


def aftermath(state: State, match: Match, outcome: Outcome) -> Child:
    """What there is to add to the verdict."""
    said: list[Phrase] = []
    mood = verdict(match, outcome).mood
    if mood is Mood.LOST and (deciding_points(match.rules, outcome) or any(map(match.name, outcome.winners))):
        said.append(Phrase("{sentence}.", sentence=winners_line(match, outcome)))
    if state.options.embedded:
        return bool(said) and tag("div", tag("p", say(said[0])), class_="remark")
    if (armies := _next_armies(match)) and set(armies) != set(match.people):
        said.append(Phrase("In a rematch you play {armies}.", armies=both(*armies)))
    level, tally = opposing_level(match), _tally(state, match)
    higher = level is not None and _above(level)
    return bool(said or tally or higher) and tag(
        "div",
        tag("p", tally, " ".join(map(say, said))),
        higher and button(_("Try level {level}", level=higher), NextLevel(), class_="quiet"),
        class_="remark first",
    )


def _tally(state: State, match: Match) -> Child:
    standing = state.standing
    if not standing or (standing.rules, standing.level) != (match.rules.name, opposing_level(match)):
        return None
    counts = Phrase("{won} won, {drawn} drawn, {lost} lost", **standing._asdict())
    if standing.level:
        return tag("b", _("Against level {level}: {counts}.", level=standing.level, counts=counts), " ")
    return tag("b", _("Against random play: {counts}.", counts=counts), " ")


def _above(level: int) -> str:
    return str(level + 1) if str(level + 1) in LEVEL_OF else ""


def _moved_on(seats: tuple[str, ...]) -> tuple[str, ...]:
    """Everyone moves one seat on, so partners stay partners and each comes to move first."""
    return seats[-1:] + seats[:-1]


def _next_armies(match: Match) -> tuple[Color, ...]:
    return replace(match, players=_moved_on(match.players)).people


def is_shared(state: State, match: Match) -> bool:
    """Whether another device may begin this match's rematch too."""
    return bool(match.friends and match.line.outcome) and not state.options.embedded


def rematch(state: State, match: Match) -> tuple[Play, tuple[Phrase, ...]]:
    """The next game, and what to say of it. Starting again, or on an author's board, keeps the sides."""
    if state.options.embedded or not match.line.outcome:
        return new_match(state, match.line.until(0), match.players, match.names), ()
    scene = new_match(state, match.line.until(0), _moved_on(match.players), _moved_on(match.names))
    if is_shared(state, match):
        # A game is known by its seed, so all who press Rematch land in the same one.
        scene = replace(scene, match=replace(scene.match, seed=token(match.seed, "rematch")))
    people = scene.match.people
    if set(people) == set(match.people):
        return scene, (Phrase("Sides are changed."),) * bool(match.names)
    return scene, (Phrase("Sides are changed: you play {armies}.", armies=both(*people)),)


def next_level(state: State, match: Match) -> Play | None:
    """The same sides, with every opponent one level above the strongest of them."""
    level = opposing_level(match)
    if level is None or not _above(level):
        return None
    ours = side_of(match, match.people[0])
    players = tuple(match.player(color) if color in ours else _above(level) for color in match.rules.colors)
    return new_match(state, match.line.until(0), players, match.names)
