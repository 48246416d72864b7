"""The choice of a promotion or an exchange. It lies on the half of the board that the move leaves free."""

from chaturanga import Move
from chaturanga.app.board.line import Line
from chaturanga.app.board.messages import Choose, Release
from chaturanga.app.board.narration import what_to_choose
from chaturanga.app.board.state import State
from chaturanga.app.board.widgets.controls import button, icon_button
from chaturanga.app.board.widgets.icons import icon
from chaturanga.app.board.widgets.names import emblem, figurine, name
from chaturanga.game.armies import returned
from chaturanga.game.position import Position
from chaturanga.i18n import _, say
from chaturanga.svg.geometry import place
from chaturanga.svg.markup import NOTHING, Child, Markup, classes, tag


def picker(state: State) -> Markup:
    moves, position = state.choices, state.scene.step.position
    if not moves:
        return NOTHING
    question, promoting = say(what_to_choose(moves)[0]), len({move.promotion for move in moves}) > 1
    return tag(
        "div",
        tag("p", question),
        tag("div", (button(_choice(position, move, promoting), Choose(move.uci())) for move in moves)),
        icon_button("close", _("Cancel"), Release()),
        class_=classes("picker", high=place(moves[0].to_square, state.bottom)[1] > 3),
        role="group",
        aria_label=question,
    )


def _choice(position: Position, move: Move, promoting: bool) -> Child:
    rules, pieces = position.rules, position.pieces()
    piece = pieces[move.from_square]
    piece = piece._replace(role=move.promotion or piece.role)
    picture = [figurine(rules, piece)] if promoting or not move.exchange else []
    if move.exchange:
        loser, after = pieces[move.to_square].color, Line.at(position).then([move]).last.position
        (claimant,) = set(returned(after)) - {*returned(position), loser}
        ours, theirs = emblem(rules, claimant), emblem(rules, loser)
        picture += [icon("exchange")] if promoting else [ours, icon("exchange"), theirs]
    if promoting:
        label = name(rules.figure(piece.role))
        label = _("{piece}, and exchange kings", piece=label) if move.exchange else label
    else:
        label = _("Exchange kings") if move.exchange else _("Only capture")
    return tag("span", picture, class_="figurines"), tag("span", label, class_="label")
