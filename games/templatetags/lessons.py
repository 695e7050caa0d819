"""What the child's page needs to know about the session around a game."""

from typing import Any

from django import template

from classrooms.models import Student
from games import catalogue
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
    is_played_again = catalogue.kit(session.game).is_played_again
    if session.is_live:
        is_going_on = session.is_under_way and not session.finishing_at
        return {"can_play": is_going_on, "is_live": True, "must_wait": session.is_under_way and not is_played_again}
    done = sum(each.games_done for each in progress([session], student=own.student)[session.pk])
    can_play = not session.is_over and (is_played_again or done < session.games)
    return {"can_play": can_play, "is_trial": session.is_trial, "done": done, "games": session.games}
