"""Runs the stored cases. It needs no pytest, so the built site's Python can run it too."""

from itertools import combinations_with_replacement

import chaturanga


def throws(game):
    faces, due = list(game.rules.die.faces), game.position.dice_due
    return [chaturanga.Throw(each).uci() for each in combinations_with_replacement(faces, due) if due]


def game_of(case):
    return chaturanga.Game(chaturanga.ruleset(case["ruleset"], **case["options"]), fen=case["fen"])


def observed(case):
    game = game_of(case)
    for action in case["actions"]:
        game.push_uci(action)
    outcome = game.outcome()
    if outcome:
        winners = "".join(color.letter for color in game.rules.colors if color in outcome.winners)
        points = (
            {"points": list(outcome.points.values())} if "points" in (case["then"]["outcome"] or ()) else {}
        )
        outcome = {"termination": outcome.termination.name, "winners": winners, **points}
    legal = throws(game) or sorted(action.uci() for action in game.legal_moves)
    return {"fen": game.fen(), "legal": legal, "outcome": outcome}


def counted(case):
    position = game_of(case).position
    return [chaturanga.perft(position, depth) for depth in range(1, len(case["counts"]) + 1)]
