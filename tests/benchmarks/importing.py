"""How an import's CPU time grows with the number of children: python -m tests.benchmarks.importing"""

import statistics

from tests.benchmarks.getting_in import milliseconds
from tests.benchmarks.scratch import scratch_database

RUNS = 3


def timed(prepare, size):
    from django.db import transaction

    def once():
        with transaction.atomic():
            cost = milliseconds(prepare(size))
            transaction.set_rollback(True)
        return cost

    return [once() for _run in range(RUNS)]


def one_given_name(size):
    from classrooms.names import Name
    from classrooms.rosters.importing import import_roster
    from tests import cast

    classroom, names = cast.make_class(cast.make_teacher()), [Name("Student", str(n)) for n in range(size)]
    return lambda: import_roster(classroom=classroom, names=names)


def rollover(size):
    from classrooms.rosters import school_import, school_list
    from tests import cast
    from tests.classrooms.exports import spreadsheet

    head, count = cast.make_teacher(role="administrator"), size // 30

    def take_in(numbers):
        data = spreadsheet({(f"Class {at}", head.email): numbers(at) for at in range(count)})
        school_import.carry_out(by=head, roster=school_list.for_a_school(school_list.everyone_in_file(data)))

    take_in(lambda at: range(at * 30, at * 30 + 30))
    return lambda: take_in(lambda at: range(at, size, count))


if __name__ == "__main__":
    with scratch_database():
        for prepare, sizes in ((one_given_name, (500, 2000)), (rollover, (150, 600))):
            small, large = (timed(prepare, size) for size in sizes)
            for size, costs in zip(sizes, (small, large), strict=True):
                spread = f"{min(costs):.0f} to {max(costs):.0f}"
                print(f"{prepare.__name__}, {size}: {statistics.median(costs):.0f} ms ({spread})")
            print(f"  four times the children cost {statistics.median(large) / statistics.median(small):.1f} times")
