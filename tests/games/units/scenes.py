from datetime import UTC, datetime
from random import Random

from django.urls import reverse

from analytics import aggregation
from analytics.simulation import Child, play_game
from games import lessons, units

RIGHT, UNSURE, ADDS_ACROSS = Child(slips=0), Child(unsure=1), Child("add-across", uses=1, slips=0)


def set_day(monkeypatch, day):
    """Of March 2031, whose 3rd is a Monday."""
    monkeypatch.setattr("django.utils.timezone.now", lambda: datetime(2031, 3, day, 9, tzinfo=UTC))


def row(classroom, slug):
    return classroom.plan.lessons.filter(lesson=slug).earliest("position")


def press(client, name, pk, **fields):
    return client.post(reverse(f"games:{name}", args=[pk]), fields, follow=True)


def page(client, name, *args):
    response = client.get(reverse(f"games:{name}", args=args), follow=True)
    assert response.status_code == 200
    return response.text


def play(session, children):
    for student in children:
        lessons.arrive(student=student)
    for match in session.matches.filter(finished_at=None, occupancies__student__in=children).distinct():
        play_game(match=match, children={each.pk: child for each, child in children.items()}, chance=Random(1))
    aggregation.bring_up_to_date()


def teach(classroom, slug, children):
    """Straight to the exit ticket, which these children answer."""
    entry = units.go_to(lesson=row(classroom, slug), step="ticket")
    play(entry.row.ticket_session, children)
    units.go_to(lesson=entry.row, step="done")
