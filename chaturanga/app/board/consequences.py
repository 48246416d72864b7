"""What an action did beyond its own squares, in sentences."""

from chaturanga import Move
from chaturanga.app.board.line import Step
from chaturanga.game.armies import in_play, joined, thrones_won
from chaturanga.rules.phrases import Counted, Phrase, both
from chaturanga.rules.ruleset import Alive, Verdict
from chaturanga.rules.vocabulary import SQUARE_NAMES, Role


def consequences(step: Step) -> list[Phrase]:
    """Thrones, joined armies, returning kings, armies put out, and what they all score."""
    before, after = step.before, step.position
    if before is None or not isinstance(step.action, Move):
        return []
    said = [
        Phrase("{army} wins {owner}’s throne.", army=winner, owner=owner)
        for winner, owner in thrones_won(after)
        if (winner, owner) not in thrones_won(before)
    ]
    if armies := [color for color in joined(after) if color not in joined(before)]:
        said.append(Phrase("{armies} are joined: each may now move the other’s pieces.", armies=both(*armies)))
    said += [
        Phrase("{army}’s king returns to {square}.", army=after.pieces()[at].color, square=SQUARE_NAMES[at])
        for at in step.kings_back
    ]
    if after.rules.alive is Alive.KING and step.captured:
        said += [
            Phrase("{army} is out.", army=color) for color in in_play(before) if color not in in_play(after)
        ]
    return [*said, *gains(step)]


def gains(step: Step) -> list[Phrase]:
    """Stakes, and those points that no capture explains."""
    rules, army = step.position.rules, step.piece.color if isinstance(step.action, Move) else step.mover
    if not step.before or not rules.scoring or rules.scoring.all_kings:
        return []
    count = step.position.points[army] - step.before.points[army]
    if rules.verdict is Verdict.STAKES:
        return [Counted("That wins {count} stake.", "That wins {count} stakes.", count)] * bool(count)
    worth, playing = dict(rules.scoring.values), in_play(step.before)
    count -= sum(
        worth[each.role] for _, each in step.captured if each.role is Role.KING or each.color in playing
    )
    if isinstance(step.action, Move):
        return [
            Counted(
                "Threatening several kings scores {count} point.",
                "Threatening several kings scores {count} points.",
                count,
            )
        ] * bool(count)
    return [Counted("That scores {count} point.", "That scores {count} points.", count)] * bool(count)
