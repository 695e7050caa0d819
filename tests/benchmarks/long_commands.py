"""The peak memory of rebuild, backup and restore on a school's play, and on ten times as much.

python -m tests.benchmarks.long_commands [--classes N] [--times N]

It uses PostgreSQL when DATABASE_URL is set. Each command is a process of its own, as a person would start it. The last
line is JSON with each command's ratio of the larger run's peak to the smaller one's.
"""

import argparse
import json
import secrets
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from tests.benchmarks.scratch import scratch_database

CHILDREN = 24


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--classes", type=int, default=10, help=f"of {CHILDREN} simulated children, in the smaller run")
    parser.add_argument("--times", type=int, default=10, help="how many times larger the second run is")
    arguments = parser.parse_args()
    with scratch_database(), tempfile.TemporaryDirectory() as folder:
        from games.models import Event

        lessons, peaks = play_two_lessons(), []
        print(f"{'command':17}{'events':>10}{'peak MB':>9}{'CPU s':>7}{'lines printed':>16}")
        for classes in (arguments.classes, arguments.classes * arguments.times):
            grow_to(classes, lessons)
            events, backup = Event.objects.count(), Path(folder, f"{classes}.jsonl.gz")
            peaks.append({})
            for command in (["rebuild_reports"], ["backup", backup], ["restore", backup, "--overwrite"]):
                megabytes, seconds, lines = measure(command, Path(folder))
                peaks[-1][command[0]] = megabytes
                print(f"{command[0]:17}{events:10,}{megabytes:9.1f}{seconds:7.1f}{lines:16}", flush=True)
            assert Event.objects.count() == events
    small, large = peaks
    print(json.dumps({name: round(large[name] / small[name], 2) for name in small}))


def play_two_lessons():
    """One class plays both games through the real rules. The other classes are copies of it."""
    from tests import cast, playing

    students = cast.make_students(cast.make_class(cast.make_teacher()), CHILDREN)
    return students, [
        playing.play_on(playing.open_table(game, students[first : first + seats], seed=first), seed=first).match
        for game, seats in (("frax", 4), ("capture", 2))
        for first in range(0, CHILDREN, seats)
    ]


def grow_to(classes, lessons):
    from django.db import transaction

    from classrooms.models import Classroom
    from tests import cast

    students, matches = lessons
    played = [(match, list(match.occupancies.all()), list(match.events.all())) for match in matches]
    owner = Classroom.objects.first().owner
    while Classroom.objects.count() < classes:
        with transaction.atomic():
            classroom = cast.make_class(owner, secrets.token_hex(4))
            twins = dict(zip((each.pk for each in students), cast.make_students(classroom, CHILDREN), strict=True))
            for match, seats, events in played:
                (assignment,) = save_copies([match.assignment], classroom_id=classroom.pk)
                (copy,) = save_copies([match], assignment_id=assignment.pk)
                save_copies(events, match_id=copy.pk)
                for seat in seats:
                    save_copies([seat], match_id=copy.pk, student_id=twins[seat.student_id].pk)


def save_copies(rows, **changes):
    model = type(rows[0])
    names = [each.attname for each in model._meta.concrete_fields if not each.primary_key]
    return model.objects.bulk_create(model(**{name: getattr(row, name) for name in names} | changes) for row in rows)


def measure(command, folder):
    """Gives the peak resident megabytes, the CPU seconds, and how many lines were printed."""
    from django.db import connection

    from tests import serving

    # `restore` refuses a database that another process of the product has open.
    connection.close()
    if connection.vendor == "postgresql":
        connection.close_pool()
    peak = seconds = 0
    with serving.process([*serving.MANAGE, *map(str, command)], folder, serving.shared_environment(folder)) as running:
        watched = psutil.Process(running.process.pid)
        while running.process.poll() is None:
            with suppress(psutil.Error):
                peak, seconds = max(peak, watched.memory_info().rss), sum(watched.cpu_times()[:2])
            time.sleep(0.02)
        if running.process.returncode:
            raise subprocess.SubprocessError(running.output())
        return peak / 2**20, seconds, len(running.output().splitlines())


if __name__ == "__main__":
    main()
