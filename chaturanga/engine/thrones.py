"""Thrones, and the four kings: what a move wins in stakes."""

from chaturanga.engine.armies import Armies
from chaturanga.engine.codes import KING, target_of


def only_kings(armies: Armies, seat: int) -> bool:
    """Whether this army's side has a king, and the enemy none."""
    sides = armies.tables.sides
    return {sides[each] for each in armies.tables.seats if armies.has_king(each)} == {sides[seat]}


def has_four_kings(armies: Armies, seat: int) -> bool:
    return armies.joined(seat) and only_kings(armies, seat)


def win_stakes(armies: Armies, move: int, before: bytes) -> None:
    target, thrones, stakes = target_of(move), armies.tables.thrones, armies.rules.thrones
    piece, victim = before[move & 63], before[target]
    if not stakes or KING not in (armies.cells[target] & 7, victim & 7):
        return
    seat, by_king = piece >> 3, piece & 7 == KING
    takes_king = by_king and victim & 7 == KING
    on_his_throne = takes_king and thrones[victim >> 3] == target
    won = 0
    if by_king and target in thrones and thrones[seat] != target:
        throne = (seat, thrones.index(target))
        if throne not in armies.marks.thrones:
            armies.marks, armies.clock = armies.marks._replace(thrones=armies.marks.thrones | {throne}), 0
            won = stakes.won_from_its_king if on_his_throne else stakes.won
    if has_four_kings(armies, seat):
        won = stakes.four_kings_by_king if takes_king else stakes.four_kings
        won = stakes.four_kings_on_throne if on_his_throne else won
    armies.score(seat, won)
