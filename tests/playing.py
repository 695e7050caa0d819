"""Tables for tests, played through the one writer."""

from itertools import count
from random import Random

from django.utils import timezone

from classrooms.students import class_of
from games import catalogue, play
from games.models import Assignment, Match, Participant
from games.rules import codec
from games.rules.game import Strength

_ids = count(1)


def open_table(game, players, *, seed=1, patience=30, **options):
    """A running live session with one table. `players` are students and Strengths."""
    students = [player for player in players if not isinstance(player, Strength)]
    assignment = Assignment.objects.create(
        classroom=class_of(students[0]),
        game=game,
        options=options,
        table_size=len(players),
        patience=patience,
        status=Assignment.Status.RUNNING,
        started_at=timezone.now(),
    )
    Participant.objects.bulk_create(Participant(assignment=assignment, student=student) for student in students)
    return play.open_table(assignment=assignment, number=1, players=players, chance=Random(seed))


def two_at_most(game, players):
    """The first two, or the first alone for a game of one seat."""
    return players[: min(2, catalogue.kit(game).rules.sizes[-1])]


def move_json(table, seat, move):
    """What a page would send."""
    return {"id": f"m{next(_ids)}", "phase": table.rules.phase(table.state, seat), "move": codec.encode_tagged(move)}


def send(match, seat, move=None, *, chance=None, now=None):
    """The seat's child makes `move`, or else the first move that the rules list."""
    table = play.load(match.pk)
    sent = move_json(table, seat, table.rules.moves(table.state, seat)[0] if move is None else move)
    return play.submit(
        match_id=match.pk,
        student_id=table.sitters[seat].student_id,
        move_id=sent["id"],
        phase=sent["phase"],
        move=sent["move"],
        chance=chance,
        now=now,
    )


def next_timer(match):
    """Jumps to the table's next due moment, plays what is due, and gives that moment."""
    due_at = Match.objects.get(pk=match.pk).due_at
    assert due_at is not None, "Nothing is due at this table"
    play.advance(now=due_at, match_id=match.pk)
    return due_at


def at_random(table, seat, chance):
    return chance.choice(table.rules.moves(table.state, seat))


def play_on(match, *, choose=at_random, until=lambda table: False, seed=1):
    """Children make the moves of `choose(table, seat, chance)` until the game ends or `until(table)` holds."""
    chance, table = Random(seed), play.load(match.pk)
    while table.is_open and not until(table):
        seat = next((seat for seat in table.waiting if seat in table.children), None)
        if seat is None:
            # The moment that this table was waiting for, which a real server may have played meanwhile.
            assert table.match.due_at is not None, "Nothing is due at this table"
            play.advance(now=table.match.due_at, match_id=match.pk)
            table = play.load(match.pk)
        else:
            outcome = send(match, seat, choose(table, seat, chance), chance=chance)
            assert outcome.refusal is None, outcome.message
            table = outcome.table
    return table
