"""A whole game, played through the one writer and saved at once."""

from collections.abc import Mapping
from datetime import timedelta
from random import Random

from django.utils.module_loading import import_string

from analytics.observers import observers
from analytics.simulation.child import Child
from games.models import Event, Match
from games.play.change import changing
from games.play.table import Table

PLAYERS = {slug: import_string(each.simulated) for slug, each in observers().items() if each.simulated}


def next_move(child: Child, table: Table, seat: int, chance: Random) -> object:
    return PLAYERS[table.rules.slug](child, table.state, seat, chance)


def play_game(*, match: Match, children: Mapping[int, Child], chance: Random) -> None:
    """Plays an open match to its end, from the time that it started. `children` are by student id."""
    with changing(match.pk, now=match.started_at, chance=chance) as change:
        table = change.table
        while table.is_open:
            seat = table.waiting[0]
            sitter = table.sitters[seat]
            child = children[sitter.student_id] if sitter.student_id else None
            change.moment += timedelta(seconds=0.5 if child is None or child.is_rushing else chance.uniform(2.2, 5))
            change.now = change.moment.timestamp()
            if child is None:
                move = table.rules.bot(table.rules.view(table.state, seat), sitter.strength, chance)
                change.play(seat, move, Event.By.COMPUTER)
            else:
                move_id = f"{seat}:simulated-{table.match.last_event}"
                change.play(seat, next_move(child, table, seat, chance), Event.By.STUDENT, move_id=move_id)
