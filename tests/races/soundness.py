"""What must be true of the data, whatever happened at once."""

from django.db.models import Count, F

from classrooms.models import Classroom, Enrolment, Role, Student, Teacher
from games import play
from games.models import Assignment, Match, Occupancy


def faults():
    present = Enrolment.objects.filter(left_at=None)
    homes = set(present.values_list("student", "classroom"))
    children = Student.objects.exclude(participations__assignment__is_trial=True)
    open_games = Match.objects.filter(finished_at=None)
    seats = Occupancy.objects.filter(match__in=open_games, student__in=children, last_event=None)
    found = {
        "a child whom no class has known": children.filter(enrolments=None),
        "a child signed in to no open class": children.exclude(sign_in_key="").exclude(
            pk__in=present.filter(classroom__archived_at=None).values("student")
        ),
        "a child playing in another class": set(seats.values_list("student", "match__assignment__classroom")) - homes,
        "a child at two tables": seats.filter(match__assignment__kind="live")
        .values("student")
        .annotate(tables=Count("pk"))
        .filter(tables__gt=1),
        "classmates with one name": present.values("classroom", "student__display_name")
        .annotate(children=Count("pk"))
        .filter(children__gt=1),
        "a session in an archived class": Assignment.objects.unfinished().exclude(classroom__archived_at=None),
        "a game in an archived class": open_games.exclude(assignment__classroom__archived_at=None),
        "a game in an ended session": open_games.filter(assignment__status="ended"),
        "a table playing through a pause": [
            each for each in play.load_all(open_games.filter(assignment__status="paused")) if not each.is_paused
        ],
        "a gap in a game's events": Match.objects.alias(kept=Count("events")).exclude(kept=F("last_event")),
        "an owner who also co-teaches": Classroom.objects.filter(co_teachers=F("owner")),
        "no administrator": not Teacher.objects.active().filter(role=Role.ADMINISTRATOR),
    }
    return [fault for fault, rows in found.items() if rows]
