from zoneinfo import ZoneInfo

from django.db.models import Count

from classrooms.models import Classroom


def school_zone() -> ZoneInfo:
    """The time zone that most classes have."""
    zones = Classroom.objects.filter(is_sample=False).values("time_zone").annotate(classes=Count("pk"))
    return ZoneInfo(zones.order_by("-classes", "time_zone").values_list("time_zone", flat=True).first() or "UTC")
