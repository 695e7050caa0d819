"""How many chances each pattern's one-click practice gives: python -m tests.benchmarks.practice_sessions

For each pattern, simulated children who always make the mistake play the session, and so do children who never do.
"""

from random import Random
from statistics import median

from tests.benchmarks.scratch import scratch_database

CHILDREN = 7


def main():
    from analytics import reteaching
    from analytics.reports.follow_up import follow_ups
    from analytics.simulation import Child
    from tests import cast
    from tests.analytics.reports.answering import practise

    teacher, chance = cast.make_teacher(), Random(1)
    print(f"{'median (least)':28}{'mistakes made':>16}{'mistakes avoided':>18}")
    for pattern in reteaching.DRILLS:
        classroom = cast.make_class(teacher)
        students = cast.make_students(classroom, 2 * CHILDREN)
        session = reteaching.assign(classroom=classroom, pattern=pattern, students=students, teacher=teacher)
        for number, student in enumerate(students):
            practise(session, student, Child(pattern, uses=int(number < CHILDREN), slips=0), chance)
        after = {each.progress.student: each.after for each in follow_ups(classroom=classroom)[0].changes}
        made = [after[each].hits for each in students[:CHILDREN]]
        avoided = [after[each].chances - after[each].hits for each in students[CHILDREN:]]
        print(f"{pattern:28}{f'{median(made)} ({min(made)})':>16}{f'{median(avoided)} ({min(avoided)})':>18}")


if __name__ == "__main__":
    with scratch_database():
        main()
