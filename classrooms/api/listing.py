"""Pages of a list, and the filters that lists share."""

from datetime import date
from typing import Any
from zoneinfo import ZoneInfo

from django.db.models import Q
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.pagination import PageNumberPagination

from classrooms import days
from classrooms.api.fields import Day, Id, Input
from classrooms.models import Classroom, Teacher

USUAL_PAGE, LARGEST_PAGE = 100, 500


class Pages(PageNumberPagination):
    page_size, max_page_size = USUAL_PAGE, LARGEST_PAGE
    page_size_query_param = "page_size"

    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        link = {"type": ["string", "null"], "description": "That page's address."}
        parts = {"count": {"type": "integer"}, "next": link, "previous": link, "results": schema}
        return {"type": "object", "required": list(parts), "properties": parts}


class PageQuery(Input):
    page = Id(default=1)
    page_size = serializers.IntegerField(min_value=1, max_value=LARGEST_PAGE, default=USUAL_PAGE)


class DaysQuery(Input):
    since = Day(required=False, help_text="The first day, in the class's time zone.")
    until = Day(required=False, help_text="The last day, in the class's time zone.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs.get("since", date.min) > attrs.get("until", date.max):
            raise serializers.ValidationError({"until": _("The last day can't be before the first.")})
        return attrs


def matching(asked: dict[str, Any], **lookups: str) -> Q:
    """`lookups` gives the ORM's name for each filter."""
    return Q(**{lookup: asked[name] for name, lookup in lookups.items() if asked.get(name) is not None})


def on_days(asked: dict[str, Any], teacher: Teacher, *, moment: str, classroom: str) -> Q:
    """Rows whose `moment` is within a DaysQuery, each by the clock of its own `classroom`."""
    ends = [(asked.get("since"), "gte", days.first_moment), (asked.get("until"), "lte", days.last_moment)]
    if not any(day for day, _lookup, _at in ends):
        return Q()
    found = Q(pk__in=[])
    for zone in set(Classroom.objects.taught_by(teacher).values_list("time_zone", flat=True)):
        bounds = {f"{moment}__{lookup}": at(day, ZoneInfo(zone)) for day, lookup, at in ends if day}
        found |= Q(**bounds, **{f"{classroom}__time_zone": zone})
    return found
