"""A game that was played away from any screen, saved whole."""

from collections.abc import Sequence
from datetime import datetime
from random import Random

from classrooms.models import Student
from games.models import Assignment, Event, Match, Occupancy
from games.play.change import Change
from games.play.clock import Clock
from games.play.table import Sitter, Table
from games.rules import formats
from games.rules.paper import PAPER, Settings, Wrote


def play_paper(*, student: Student, wrote: Sequence[Wrote], at: datetime, is_complete: bool) -> Change:
    """In memory, so it needs no lock."""
    settings = Settings(len(wrote), is_complete)
    match = Match(game=PAPER.slug, size=1, settings=formats.snapshot(settings), started_at=at)
    sitter, clock = Sitter.of(Occupancy(seat=0, student=student)), Clock(patience=Assignment().patience, missed=(0,))
    change = Change(Table(match, PAPER, PAPER.start(settings, 1), clock, (sitter,)), now=at, chance=Random(0))
    for each in wrote:
        change.play(0, each, Event.By.STUDENT, move_id=str(each.number))
    return change


def save_paper(played: Change, *, assignment: Assignment, number: int) -> Match:
    """Inside a transaction, and only once."""
    match = played.table.match
    match.assignment, match.table = assignment, number
    match.save(force_insert=True)
    Occupancy.objects.create(match=match, seat=0, student_id=played.table.sitters[0].student_id)
    played.save()
    return match
