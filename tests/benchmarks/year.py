"""python -m tests.benchmarks.year: the CPU time of a move and a class report as a game, a year and a school grow.

One class of simulated children plays a lesson a week through the real rules. The other classes are copies of its rows.
"""

import json
import sys
import time
from random import Random
from statistics import median

from tests.benchmarks.scratch import scratch_database

CLASS_SIZE, CLASSES, WEEKS = 28, 36, 36
A_TENTH = 4  # of the classes or of the weeks, rounded up
APART = 10**8  # between the ids of one copy and the next
COPIED = (
    *("classrooms.Classroom", "classrooms.Student", "classrooms.Enrolment"),
    *("games.Assignment", "games.Participant", "games.Match", "games.Occupancy", "games.Event"),
    *("analytics.Cursor", "analytics.Answer", "analytics.Summary"),
)


def yardstick_ms():
    """A fixed piece of work, timed beside each sample, since a shared machine's speed drifts over minutes."""
    began = time.process_time()
    sum(len(str({number: number})) for number in range(2000))
    return 1000 * (time.process_time() - began)


def timed(request):
    began = time.process_time()
    response = request()
    took = 1000 * (time.process_time() - began)
    assert response.status_code == 200
    assert b'"refused": "' not in response.content
    return took, took / yardstick_ms()


def medians(samples):
    return tuple(map(median, zip(*samples, strict=True)))


def copy_class(numbers):
    from django.apps import apps
    from django.db import connection, transaction

    models = [apps.get_model(label) for label in COPIED]
    for number in numbers:
        with transaction.atomic(), connection.cursor() as cursor:
            for model in models:
                columns = {f'"{each.column}"': each for each in model._meta.concrete_fields}
                values = []
                for column, field in columns.items():
                    if field.primary_key or field.related_model in models:
                        values.append(f"{column} + {number * APART}")
                    else:
                        values.append(f"'~{number:02}' || substr({column}, 4)" if field.unique else column)
                table = model._meta.db_table
                cursor.execute(
                    f"INSERT INTO {table} ({', '.join(columns)}) SELECT {', '.join(values)} FROM {table}"
                    f' WHERE "{model._meta.pk.column}" < {APART}'
                )
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("ANALYZE")


def timed_moves(game, students, seed, **options):
    """Each move of one game, through the page's own view."""
    from analytics.simulation import Child, next_move
    from games import play
    from tests import cast, playing

    match, chance = playing.open_table(game, students, seed=seed, **options), Random(seed)
    clients, samples = {student.pk: cast.client_for(student) for student in students}, []
    while (table := play.load(match.pk)).is_open:
        seat = table.waiting[0]
        sent = playing.move_json(table, seat, next_move(Child(), table, seat, chance))
        client = clients[table.sitters[seat].student_id]
        samples.append(timed(lambda: client.post(f"/play/{match.pk}/move/", sent, "application/json")))  # noqa: B023
    match.assignment.delete()
    return samples


def measure(weeks, classes):
    from django.db import connection
    from django.urls import reverse

    from analytics import receivers
    from analytics.simulation import Child
    from games.models import Event
    from tests import cast
    from tests.analytics.simulated import play_session

    # Only the request is timed here. The load benchmark counts the worker.
    receivers.courier.note = lambda match_id: None
    teacher = cast.make_teacher()
    classroom = cast.make_class(teacher)
    kinds = [Child(), Child("add-across"), Child("overfills"), Child(slips=0)]
    children = {each: kinds[at % 4] for at, each in enumerate(cast.make_students(classroom, CLASS_SIZE))}
    for week in range(weeks):
        game, size, options = ("capture", 2, {}) if week % 3 == 1 else ("frax", 4, {"deck": "medium"})
        play_session(game, children, size=size, seed=week, days_ago=7 * (weeks - week), **options)
    client, report = cast.client_for(teacher), reverse("analytics:class-report", args=[classroom.pk])
    made, figures = 1, {}
    for count in classes:
        copy_class(range(made, count))
        made = count
        reports = [timed(lambda: client.get(report)) for _ in range(31)]
        players = cast.make_students(elsewhere := cast.make_class(cast.make_teacher()), 4)
        moves = [each for seed in (1, 2) for each in timed_moves("frax", players, seed)]
        elsewhere.delete()
        figures[count] = {"move": medians(moves), "report": medians(reports)}
        size = f"{count * CLASS_SIZE} students, {weeks} weeks, {Event.objects.count()} events, {connection.vendor}"
        costs = ", ".join(f"{name} {cost[0]:.1f} ms" for name, cost in figures[count].items())
        print(f"{size}: {costs}", file=sys.stderr)
    return figures


def late_over_early(game, size, games, **options):
    from tests import cast

    students, early, late = cast.make_students(cast.make_class(cast.make_teacher()), size), [], []
    for seed in range(games):
        samples = timed_moves(game, students, seed, **options)
        early += samples[: len(samples) // 4]
        late += samples[-len(samples) // 4 :]
    return round(medians(late)[1] / medians(early)[1], 2)


def main():
    with scratch_database():
        from django.core.management import call_command

        short = measure(A_TENTH, [CLASSES])[CLASSES]
        lengths = {"frax": late_over_early("frax", 4, 2, rounds=40), "capture": late_over_early("capture", 2, 12)}
        call_command("flush", interactive=False)
        year = measure(WEEKS, [A_TENTH, CLASSES])
    tenths = {"a_tenth_of_the_weeks": short, "a_tenth_of_the_classes": year[A_TENTH]}
    ratios = {
        f"{name}_over_{tenth}": round(year[CLASSES][name][1] / costs[name][1], 2)
        for tenth, costs in tenths.items()
        for name in ("move", "report")
    }
    print(json.dumps({"last_quarter_of_a_game_over_first": lengths, **ratios}))


if __name__ == "__main__":
    main()
