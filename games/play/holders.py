"""Who has a shared device in hand at a table."""

from collections.abc import Sequence

from games import catalogue
from games.play.table import Table
from games.rules.frozen import replace


def put_down(table: Table, seats: Sequence[int]) -> None:
    """A shared device is covered again until a child takes it."""
    clock = table.clock
    if clock.holders:
        table.clock = replace(clock, holders=tuple(seat for seat in clock.holders if seat not in seats))


def end_goes(table: Table, round_before: int) -> None:
    """After a change that began in `round_before`: whoever has had their go puts the device down."""
    put_down(table, [seat for seat in table.clock.holders if _has_had_their_go(table, seat, round_before)])


def _has_had_their_go(table: Table, seat: int, round_before: int) -> bool:
    if seat not in table.waiting or seat not in table.children:
        return True
    # This game may always be waiting for them, while the others on their device have games of their own.
    devices = [each.shared_device for each in table.sitters]
    number, length = table.standing.round, catalogue.kit(table.match.game).rounds_a_go
    is_next_go = round_before > 0 and (number - 1) // length > (round_before - 1) // length
    return is_next_go and devices.count(devices[seat]) == 1
