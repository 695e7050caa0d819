"""Carrying out an import, and writing down what it changed."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass, replace
from datetime import timedelta

from django.utils import timezone

from classrooms import locks, students
from classrooms.models import Classroom, Enrolment, Import, ImportedStudent, Student
from classrooms.names import Name
from classrooms.rosters.reconciling import Change, Outcome

UNDO_LASTS = timedelta(days=30)


@dataclass(frozen=True, slots=True)
class Step:
    student: Student | None  # None for a new child
    name: Name
    classroom: Classroom | None  # None removes them


def begin(classroom: Classroom | None) -> Import:
    ImportedStudent.objects.filter(made_by__made_at__lt=timezone.now() - UNDO_LASTS).delete()
    return Import.objects.create(classroom=classroom)


def save(record: Import, steps: Sequence[Step]) -> list[Student]:
    """In the caller's transaction. Gives the new children, in the order of their steps."""
    known = {step.student: step for step in steps if step.student}
    locks.children(known)
    classes = students.present_classes(known)
    been_in = set(Enrolment.objects.filter(student__in=list(known)).values_list("student", "classroom"))
    written = [
        ImportedStudent(
            student=student,
            before=astuple(students.name_of(student)),
            class_before=classes.get(student.pk),
            is_first_time=bool(step.classroom and (student.pk, step.classroom.pk) not in been_in),
            **_after(record, step),
        )
        for student, step in known.items()
    ]
    # Everyone leaves before anyone arrives, since ids may pass from one child to another.
    moving = {student: step.classroom for student, step in known.items() if step.classroom != classes.get(student.pk)}
    students.remove_all(students=list(moving))
    students.set_names([(student, step.name) for student, step in known.items()])
    by_class: dict[Classroom, list[int]] = defaultdict(list)
    for place, step in enumerate(steps):
        if step.classroom:
            by_class[step.classroom].append(place)
    added: dict[int, Student] = {}
    for classroom, places in by_class.items():
        if arriving := [student for place in places if (student := steps[place].student) and student in moving]:
            students.move_all(students=arriving, to=classroom)
        new = [place for place in places if not steps[place].student]
        made = students.add_students(classroom=classroom, names=[steps[place].name for place in new])
        added.update(zip(new, made, strict=True))
    written += [
        ImportedStudent(student=each, is_first_time=True, **_after(record, steps[at])) for at, each in added.items()
    ]
    ImportedStudent.objects.bulk_create(written)
    return [added[place] for place in sorted(added)]


def with_students(changes: Sequence[Change], added: Iterable[Student]) -> list[Change]:
    new = iter(added)
    return [replace(each, student=next(new)) if each.outcome == Outcome.NEW else each for each in changes]


def _after(record: Import, step: Step) -> dict[str, object]:
    return {"made_by": record, "after": astuple(step.name), "class_after": step.classroom}
