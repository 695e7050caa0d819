"""A game that was played away from any screen, saved whole."""

from collections.abc import Sequence
from datetime import datetime

from classrooms.models import Student
from games.models import Assignment, Event, Match, Occupancy
from games.play.change import Change
from games.play.clock import Clock
from games.play.table import Sitter, Table
from games.rules import formats
from games.rules.paper import PAPER, Settings, Wrote


def record_paper(
    *, assignment: Assignment, number: int, student: Student, wrote: Sequence[Wrote], at: datetime, is_complete: bool
) -> Match:
    """Inside a transaction. The child's screen stays where it is."""
    settings = Settings(len(wrote), is_complete)
    match = Match.objects.create(
        assignment=assignment, table=number, game=PAPER.slug, size=1, settings=formats.snapshot(settings), started_at=at
    )
    seat = Occupancy.objects.create(match=match, seat=0, student=student)
    clock = Clock(patience=assignment.patience, missed=(0,))
    change = Change(Table(match, PAPER, PAPER.start(settings, 1), clock, (Sitter.of(seat),)), now=at)
    for each in wrote:
        change.play(0, each, Event.By.STUDENT, move_id=str(each.number))
    change.save()
    return match
