"""Running a whole school: its staff, and whose each class is."""

from django.conf import settings

from classrooms.models import Teacher


def is_lone_teacher() -> bool:
    """One account on a laptop, who is shown nothing of running a school."""
    return not settings.PUBLIC_URL and Teacher.objects.real().count() < 2
