"""CPU time of each report for a class of 30, as its history and its school grow.

    python -m tests.benchmarks.report_pages

Simulated children play one FRAX and one Capture lesson through the real rules. Later weeks and other classes are
copies of those answers.
"""

import time
from datetime import timedelta

from tests.benchmarks.scratch import scratch_database

CHILDREN, WEEKS, OTHER_CLASSES = 30, 36, 4
PLANTED = ("add-across", "", "overfills", "", "keep-larger-denominator", "")


def copy_answers(originals, students, weeks):
    """Gives `students` the originals again in each of these weeks, in sessions of their own."""
    from analytics.aggregation import summaries
    from analytics.models import Answer
    from classrooms.students import class_of
    from games.models import Assignment, Participant

    classroom = class_of(students[0])
    copy_of = dict(zip(sorted({each["student_id"] for each in originals}), students, strict=True))
    for week in weeks:
        later, sessions = timedelta(weeks=week), {}
        for old in Assignment.objects.filter(pk__in={each["assignment_id"] for each in originals}):
            times = {"started_at": old.started_at + later, "ended_at": old.ended_at + later}
            new = classroom.assignments.create(game=old.game, table_size=old.table_size, status=old.status, **times)
            Participant.objects.bulk_create(Participant(assignment=new, student=each) for each in students)
            sessions[old.pk] = new.pk
        copies = (
            each
            | {"id": None, "at": each["at"] + later, "student_id": copy_of[each["student_id"]].pk}
            | {"assignment_id": (session := sessions[each["assignment_id"]]), "event": each["event"] + 1000 * session}
            for each in originals
        )
        Answer.objects.bulk_create(Answer(**each) for each in copies)
    for student in students:
        summaries.invalidate(student.pk)
        summaries.refold(student.pk)


def milliseconds(client, url):
    """The least of three, unless it is slow. Nothing is remembered from one to the next."""
    from django.core.cache import cache

    times = []
    while len(times) < 3 and sum(times) < 2:
        cache.clear()
        start = time.process_time()
        assert client.get(url).status_code == 200
        times.append(time.process_time() - start)
    return round(1000 * min(times))


def main():
    from django.conf import settings
    from django.utils import timezone

    from analytics.models import Answer
    from analytics.simulation import Child
    from tests import cast
    from tests.analytics.simulated import play_session

    settings.ALLOWED_HOSTS = ["testserver"]
    teacher = cast.make_teacher()
    classroom = cast.make_class(teacher)
    students = cast.make_students(classroom, CHILDREN)
    children = {student: Child(PLANTED[n % len(PLANTED)]) for n, student in enumerate(students)}
    lesson = play_session("frax", children, size=4, days_ago=7 * WEEKS)
    play_session("capture", children, size=2, days_ago=7 * WEEKS - 2)
    originals = list(Answer.objects.values())

    report, first = f"/classes/{classroom.pk}/report/", lesson.started_at.date()
    pages = {
        "class report": report,
        "one session of it": f"{report}?session={lesson.pk}",
        "its first four weeks": f"{report}?last_day={first + timedelta(weeks=4)}",
        "all but its first day": f"{report}?first_day={first + timedelta(days=1)}&last_day={timezone.localdate()}",
        "session report": f"/sessions/{lesson.pk}/report/",
        "student report": f"{report}students/{students[0].pk}/",
        "pages for parents": f"{report}parents/",
        "students as CSV": f"{report}students.csv",
        "answers as CSV": f"{report}answers.csv",
        "XLSX": f"{report}report.xlsx",
    }
    client = cast.client_for(teacher)

    def column():
        return [Answer.objects.count(), *(milliseconds(client, url) for url in pages.values())]

    columns = {"a week": column()}
    copy_answers(originals, students, range(1, WEEKS))
    columns["a year"] = column()
    for _class in range(OTHER_CLASSES):
        copy_answers(originals, cast.make_students(cast.make_class(cast.make_teacher()), CHILDREN), range(WEEKS))
    columns[f"{OTHER_CLASSES + 1} classes"] = column()

    print(f"{'CPU ms':24}", *(f"{name:>12}" for name in columns))
    for name, *figures in zip(("answers in the database", *pages), *columns.values(), strict=True):
        print(f"{name:24}", *(f"{figure:>12,}" for figure in figures))


if __name__ == "__main__":
    with scratch_database():
        main()
