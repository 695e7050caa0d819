"""The data that the heavy actions work on. Each part is made only if an action asks for it."""

from datetime import timedelta
from functools import cached_property

from django.apps import apps
from django.conf import settings
from django.db import connection, models, transaction

from analytics.aggregation import summaries
from analytics.simulation import Child
from games import play
from tests import cast
from tests.analytics.simulated import play_session
from tests.benchmarks.stalls.browser import Browser

CLASS_SIZE = 30
PLANTED = ("add-across", "", "overfills", "", "keep-larger-denominator", "")
APART = 10**6  # between the ids of one week and the next
# How each is found from its class.
A_WEEK = {
    "games.Assignment": "classroom",
    "games.Participant": "assignment__classroom",
    "games.Match": "assignment__classroom",
    "games.Occupancy": "match__assignment__classroom",
    "games.Event": "match__assignment__classroom",
    "analytics.Cursor": "match__assignment__classroom",
    "analytics.Answer": "assignment__classroom",
}


def browser_of(teacher, urls):
    name = settings.SESSION_COOKIE_NAME
    return Browser(urls, **{name: cast.client_for(teacher).cookies[name].value})


class School:
    def __init__(self, urls, options):
        self.urls, self.options = urls, options

    @cached_property
    def teacher(self):
        return cast.make_teacher()

    @cached_property
    def teachers_browser(self):
        return browser_of(self.teacher, self.urls)

    @cached_property
    def heads_browser(self):
        return browser_of(cast.make_teacher("Dr Head", "administrator"), self.urls)

    @cached_property
    def empty_class(self):
        return cast.make_class(self.teacher, "Empty")

    @cached_property
    def old_class(self):
        """Simulated children play two lessons through the real rules, and every later week is a copy of those."""
        classroom, weeks = cast.make_class(self.teacher), self.options.weeks
        students = cast.make_students(classroom, CLASS_SIZE)
        children = {each: Child(PLANTED[at % len(PLANTED)]) for at, each in enumerate(students)}
        play_session("frax", children, size=4, days_ago=7 * weeks)
        play_session("capture", children, size=2, days_ago=7 * weeks - 2)
        play.hide_seat(student_ids=[each.pk for each in students])
        for week in range(1, weeks):
            _copy_first_week(classroom, week)
        for student in students:
            with transaction.atomic():
                summaries.invalidate(student.pk)
            summaries.refold(student.pk)
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("ANALYZE")
        return classroom


@transaction.atomic
def _copy_first_week(classroom, week):
    copied = {apps.get_model(label): path for label, path in A_WEEK.items()}
    for model, path in copied.items():
        fields, table = model._meta.concrete_fields, model._meta.db_table
        is_shifted = [each.primary_key or each.related_model in copied for each in fields]
        values = [f'"{x.column}"' + f" + {week * APART}" * shift for x, shift in zip(fields, is_shifted, strict=True)]
        theirs = model._base_manager.filter(**{path: classroom})
        first_week, arguments = theirs.filter(pk__lt=APART).values("pk").query.sql_with_params()
        columns = ", ".join(f'"{each.column}"' for each in fields)
        with connection.cursor() as cursor:
            cursor.execute(
                f"INSERT INTO {table} ({columns}) SELECT {', '.join(values)} FROM {table}"
                f' WHERE "{model._meta.pk.column}" IN ({first_week})',
                arguments,
            )
        times = [each.name for each in fields if isinstance(each, models.DateTimeField)]
        later = {name: models.F(name) + timedelta(weeks=week) for name in times}
        if later and model._meta.label in ("games.Assignment", "analytics.Answer"):
            model._base_manager.filter(pk__range=(week * APART, (week + 1) * APART - 1)).update(**later)
