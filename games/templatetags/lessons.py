"""What the child's page needs to know about the session around a game."""

from typing import Any

from django import template

from classrooms.models import Student
from games.lessons import trials
from games.lessons.progress import progress
from games.models import Occupancy

register = template.Library()


@register.simple_tag
def is_trying(student: Student) -> bool:
    return trials.trial_of(student) is not None


@register.simple_tag
def what_next(match_id: int, seat: int) -> dict[str, Any]:
    """For the buttons under an end screen."""
    seats = Occupancy.objects.filter(match=match_id, seat=seat, last_event=None)
    own = seats.select_related("student", "match__assignment").first()
    if own is None or own.student is None:
        return {}
    session = own.match.assignment
    if session.is_live:
        return {"can_play": session.is_under_way and not session.finishing_at, "is_live": True}
    done = sum(each.games_done for each in progress([session], student=own.student)[session.pk])
    return {"can_play": not session.is_over, "is_trial": session.is_trial, "done": done, "games": session.games}
