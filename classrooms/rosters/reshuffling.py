"""Many children changing name or class at once. It is worked out before any lock is taken, then written in bulk."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from django.utils import timezone

from classrooms import bulk, hooks, locks, student_session, students
from classrooms.models import Classroom, Enrolment, Student
from classrooms.names import Name
from classrooms.signals import class_closed, student_left_class

QUICK_CHILDREN = 100  # with more, an import or its undoing is a job

NAMING = ("given", "family", "school_id", "display_name", "namesake")


@dataclass(frozen=True, slots=True)
class Step:
    student: Student | None  # None for a new child
    name: Name
    classroom: Classroom | None  # None removes them; it may be yet to be saved


class Reshuffle:
    """The steps' students take their new names at once, in memory. Classes go by code, since some have no id."""

    def __init__(self, steps: Sequence[Step]) -> None:
        known = {step.student.pk: step.student for step in steps if step.student}
        self.homes = students.present_classes(known.values())
        enrolments = Enrolment.objects.filter(student__in=list(known)).values_list("student", "classroom", "pk")
        self.been_in = {(student_id, class_id): pk for student_id, class_id, pk in enrolments}
        self.children = [step.student or Student() for step in steps]  # one for each step
        self.classes = {each.code: each for each in (*self.homes.values(), *(s.classroom for s in steps)) if each}
        self.members = self._staying(known)
        before = {each.pk: _naming(each) for some in (known.values(), *self.members.values()) for each in some}
        self._leavers: dict[int, Student] = {}
        self._returning: list[int] = []
        joining = []
        for step, child in zip(steps, self.children, strict=True):
            home, to = self.homes.get(child.pk), step.classroom
            if step.name != students.name_of(child):
                child.given, child.family, child.school_id = step.name.given, step.name.family, step.name.school_id
                child.display_name = child.given
            if to:
                self.members[to.code].append(child)
            if home and home != to:
                self._leavers[child.pk] = child
            if to and to != home and (child.pk, to.pk) in self.been_in:
                self._returning.append(self.been_in[child.pk, to.pk])
            elif to and to != home:
                joining.append(Enrolment(classroom=to, student=child))
        for some in self.members.values():
            students.give_display_names(sorted(some, key=lambda each: (each.pk is None, each.pk or 0)))
        saved = known | {each.pk: each for some in self.members.values() for each in some if each.pk}
        self._renaming = bulk.Update((each for pk, each in saved.items() if _naming(each) != before[pk]), NAMING)
        self._adding = bulk.Insertion(each for each in self.children if each.pk is None)
        self._joining = bulk.Insertion(joining, gives_ids=False)
        self.joiners = [each.student_id for each in joining]  # None for a new child
        self._left_classes = {self.homes[pk].pk for pk in self._leavers}
        self._ending = [self.been_in[pk, self.homes[pk].pk] for pk in self._leavers]

    def _staying(self, known: Collection[int]) -> defaultdict[str, list[Student]]:
        codes = {each.pk: code for code, each in self.classes.items() if each.pk}
        members = defaultdict(list)
        for each in Enrolment.objects.filter(classroom__in=list(codes), left_at=None).select_related("student"):
            if each.student_id not in known:
                members[codes[each.classroom_id]].append(each.student)
        return members

    def write(self) -> None:
        """Under the school's lock, once every class has been saved."""
        locks.for_use(Classroom.objects.filter(pk__in=[each.pk for each in self.classes.values()]))
        self._leave()
        self._renaming.write()
        self._adding.write()
        bulk.set_all(Enrolment, self._returning, left_at=None)
        self._joining.write()

    def _leave(self) -> None:
        if not self._leavers:
            return
        active = _signed_in(self._left_classes) | hooks.in_play.children(self._left_classes)
        bulk.set_all(Enrolment, self._ending, left_at=timezone.now())
        for pk, child in self._leavers.items():
            if pk in active:
                student_left_class.send(Student, student=child, classroom=self.homes[pk])
                student_session.sign_out(student=child)


def archive_all(class_ids: Collection[int]) -> None:
    """As `classes.archive` does, under the school's lock. Only where something is going on are the games told."""
    if not class_ids:
        return
    still_open = Classroom.objects.filter(pk__in=class_ids, archived_at=None)
    locks.for_use(still_open)
    closing = list(still_open.values_list("pk", flat=True))
    bulk.set_all(Classroom, closing, archived_at=timezone.now())
    for classroom in Classroom.objects.filter(pk__in=hooks.in_play.classes(closing)).order_by("pk"):
        class_closed.send(Classroom, classroom=classroom)
    for student in Student.objects.filter(pk__in=_signed_in(closing)).order_by("pk"):
        student_session.sign_out(student=student)


def _signed_in(class_ids: Collection[int]) -> set[int]:
    """It locks all the classes' children, since one may be signing in just now."""
    children = Student.objects.filter(enrolments__classroom__in=class_ids, enrolments__left_at=None)
    locks.for_use(children)
    return set(children.filter(signed_in_until__gt=timezone.now()).values_list("pk", flat=True))


def _naming(student: Student) -> list[object]:
    return [getattr(student, name) for name in NAMING]
