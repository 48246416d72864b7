"""The weights that go by counts and not by squares: men, kings, the order of play, and points."""

from collections.abc import Iterator

from chaturanga.engine.armies import Armies

# The first weight of each table.
MEN, WAIT, KINGS, POINTS, LEAD, ARMED_LEAD, RIVAL = 0, 256, 384, 512, 640, 1152, 1600
_WIDEST_GAP = 24  # in points
_GAPS = 2 * _WIDEST_GAP + 1


def _gap(points: int) -> int:
    return max(-_WIDEST_GAP, min(_WIDEST_GAP, points)) + _WIDEST_GAP


def tallies(armies: Armies) -> Iterator[tuple[int, int, int]]:
    """Each weight's index, the seat whose side it counts for, and how many times."""
    seats, sides, scoring = armies.tables.seats, armies.tables.sides, armies.rules.scoring
    men = [armies.men[seat] * armies.in_play(seat) for seat in seats]
    kings = [int(armies.has_king(seat) and armies.in_play(seat)) for seat in seats]
    force = [min(men[seat] + kings[seat], 8) for seat in seats]
    points = [sum(armies.points[each] for each in seats if sides[each] == sides[seat]) for seat in seats]
    stage, other_sides = min(sum(men) // 3, 7), max(sides)
    for seat in seats:
        rivals = [each for each in seats if sides[each] != sides[seat]]
        own_men = sum(men) - sum(men[each] for each in rivals)
        their_men = (sum(men) - own_men + other_sides - 1) // other_sides
        their_kings = sum(kings[each] for each in rivals)
        hunts = scoring and scoring.all_kings and kings[seat] and armies.kings_taken[seat] == kings.count(0)
        quest = min(armies.kings_taken[seat], 2) if hunts else armies.joined(seat)
        fortune = (seat in armies.marks.returned) * 3 + quest
        yield MEN + min(own_men, 15) * 16 + min(their_men, 15), seat, 1
        yield WAIT + ((seat - armies.turn) % len(seats) * 2 + kings[seat]) * 9 + force[seat], seat, 1
        yield KINGS + (fortune * 3 + sum(kings) - their_kings) * 4 + their_kings, seat, 1
        if not scoring:
            continue
        lead = _gap(points[seat] - max(points[each] for each in rivals))
        yield POINTS + stage, seat, armies.points[seat]
        yield LEAD + stage * _GAPS + lead, seat, 1
        yield ARMED_LEAD + force[seat] * _GAPS + lead, seat, 1
        for rival in rivals:
            armed = (force[seat] + 3) // 4 * 3 + (force[rival] + 3) // 4
            yield RIVAL + armed * _GAPS + _gap(points[seat] - points[rival]), seat, 1
