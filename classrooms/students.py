"""Adding, correcting, moving and removing the students of a class."""

from collections.abc import Iterable, Sequence

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms import locks, student_session
from classrooms.models import Classroom, EarlierName, Enrolment, Student
from classrooms.names import Name, in_order, match_key, short_names, tidy
from classrooms.prepared import prepared
from classrooms.signals import student_left_class

LONGEST_NAME, LONGEST_ID = 60, 64


def checked(name: Name) -> Name:
    """The name as it will be stored, or a ValidationError."""
    name = Name(tidy(name.given), tidy(name.family), tidy(name.school_id))
    if not name.given:
        raise ValidationError(_("A student needs a given name."))
    if max(len(name.given), len(name.family)) > LONGEST_NAME:
        raise ValidationError(_("A name can have at most %(most)d letters.") % {"most": LONGEST_NAME})
    if len(name.school_id) > LONGEST_ID:
        raise ValidationError(_("An id can have at most %(most)d characters.") % {"most": LONGEST_ID})
    return name


def lock(classroom: Classroom) -> None:
    """Makes changes within one class take turns. `locks` has the order."""
    locks.classroom(classroom)


def class_of(student: Student) -> Classroom | None:
    return Classroom.objects.filter(enrolments__student=student, enrolments__left_at=None).first()


def last_class_of(student: Student) -> Classroom:
    """Their present class, or else the last that they left. Raises DoesNotExist if they have been erased."""
    return student.enrolments.select_related("classroom__owner").latest_first()[:1].get().classroom


def present_classes(students: Iterable[Student]) -> dict[int, Classroom]:
    """By student id, for those who are in a class."""
    enrolments = Enrolment.objects.filter(student__in=list(students), left_at=None).prefetch_related("classroom")
    return {each.student_id: each.classroom for each in enrolments}


def register(classroom: Classroom) -> list[Student]:
    """The class in alphabetical order."""
    return sorted(_in_class(classroom.pk), key=lambda student: in_order(student.full_name))


@prepared
def _in_class(classroom_id: int) -> QuerySet[Student]:
    return Student.objects.in_class(classroom_id)


@transaction.atomic
def add_students(*, classroom: Classroom, names: Iterable[Name]) -> list[Student]:
    """Adds each as a new child, with a card of their own. `rosters.importing` is what recognises children."""
    locks.roster(classroom)
    names = [checked(name) for name in names]
    _refuse_taken_ids(classroom, [name.school_id for name in names])
    added = Student.objects.bulk_create(
        Student(given=name.given, family=name.family, school_id=name.school_id, display_name=name.given)
        for name in names
    )
    Enrolment.objects.bulk_create(Enrolment(classroom=classroom, student=student) for student in added)
    everyone = tell_apart(classroom)
    return [everyone[student.pk] for student in added]


@transaction.atomic
def rename(*, student: Student, name: Name) -> None:
    """The child's card, pictures, sign-in and history stay as they are."""
    locks.children([student])
    student.refresh_from_db()
    name, classroom = checked(name), class_of(student)
    if classroom and match_key(name.school_id) != match_key(student.school_id):
        _refuse_taken_ids(classroom, [name.school_id])
    set_names([(student, name)])
    if classroom:
        tell_apart(classroom)
        student.refresh_from_db()


def name_of(student: Student | EarlierName) -> Name:
    return Name(student.given, student.family, student.school_id)


def set_names(renamed: Sequence[tuple[Student, Name]]) -> None:
    """Keeps each earlier name. The caller has checked the new ones, and calls `tell_apart` afterwards."""
    renamed = [(student, name) for student, name in renamed if name != name_of(student)]
    EarlierName.objects.bulk_create(earlier_names(renamed))
    for student, name in renamed:
        student.given, student.family, student.school_id = name.given, name.family, name.school_id
        student.display_name = name.given
    fields = ["given", "family", "school_id", "display_name"]
    Student.objects.bulk_update([student for student, _name in renamed], fields, batch_size=100)


def earlier_names(renamed: Sequence[tuple[Student, Name]]) -> list[EarlierName]:
    """What must be kept if these children take these names. None is saved."""
    return _not_yet_kept([(each, name_of(each)) for each, name in renamed if not _is_within(name_of(each), name)])


def keep_earlier(names: Sequence[tuple[Student, Name]]) -> None:
    EarlierName.objects.bulk_create(_not_yet_kept(names))


def _not_yet_kept(names: Sequence[tuple[Student, Name]]) -> list[EarlierName]:
    kept = EarlierName.objects.filter(student__in=[student for student, _name in names])
    known = {(each.student_id, name_of(each)) for each in kept}
    return [
        EarlierName(student=student, given=name.given, family=name.family, school_id=name.school_id)
        for student, name in names
        if (student.pk, name) not in known
    ]


def _is_within(old: Name, new: Name) -> bool:
    return match_key(old.whole) == match_key(new.whole) and old.school_id in ("", new.school_id)


def remove(*, student: Student) -> None:
    """Takes the child off the roster. Their history stays, and `move` brings them back."""
    remove_all(students=[student])


@transaction.atomic
def remove_all(*, students: Sequence[Student]) -> None:
    locks.children(students)
    homes = present_classes(students)
    Enrolment.objects.filter(student__in=homes, left_at=None).update(left_at=timezone.now())
    for student in students:
        if student.pk in homes:
            student_left_class.send(Student, student=student, classroom=homes[student.pk])
            student_session.sign_out(student=student)
    for classroom in set(homes.values()):
        tell_apart(classroom)


def move(*, student: Student, to: Classroom) -> None:
    """The child keeps their history, pictures and QR code."""
    move_all(students=[student], to=to)
    student.refresh_from_db()


@transaction.atomic
def move_all(*, students: Sequence[Student], to: Classroom) -> None:
    locks.children(students)
    locks.classroom(to)
    homes = present_classes(students)
    students = [student for student in dict.fromkeys(students) if homes.get(student.pk) != to]
    if not students:
        return
    refuse_if_closed(to)
    if Enrolment.objects.filter(student__in=students, classroom__is_sample=True).exists():
        raise ValidationError(_("The sample class's children are simulated, so they can't join a real class."))
    _refuse_taken_ids(to, [student.school_id for student in students])
    remove_all(students=students)
    # A child who comes back has one enrolment, so that no report of the class lists them twice.
    earlier = to.enrolments.filter(student__in=students)
    returning = set(earlier.values_list("student", flat=True))
    earlier.update(left_at=None)
    Enrolment.objects.bulk_create(
        Enrolment(classroom=to, student=each) for each in students if each.pk not in returning
    )
    tell_apart(to)


def refuse_if_closed(classroom: Classroom) -> None:
    if classroom.archived_at:
        raise ValidationError(_("%(name)s is archived. Reopen it to add students.") % {"name": classroom.name})
    if classroom.is_sample:
        raise ValidationError(_("Every teacher here can see the sample class. Make a class of your own for students."))


def tell_apart(classroom: Classroom) -> dict[int, Student]:
    """Gives everyone in the class a display name of their own, and returns them by id."""
    everyone = list(Student.objects.in_class(classroom).order_by("pk"))
    before = [(student.display_name, student.namesake) for student in everyone]
    give_display_names(everyone)
    changed = [s for s, old in zip(everyone, before, strict=True) if (s.display_name, s.namesake) != old]
    Student.objects.bulk_update(changed, ["display_name", "namesake"], batch_size=200)
    return {student.pk: student for student in everyone}


def give_display_names(everyone: Sequence[Student]) -> None:
    """To a whole class, the oldest record first. Nothing is saved."""
    namesakes: dict[str, list[Student]] = {}
    for student, short in zip(everyone, short_names([Name(s.given, s.family) for s in everyone]), strict=True):
        student.display_name = short
        namesakes.setdefault(match_key(short), []).append(student)
    for group in namesakes.values():
        _number(group)


def _number(namesakes: list[Student]) -> None:
    """A child keeps their number while they need one, since it is on their card."""
    if len(namesakes) == 1:
        namesakes[0].namesake = 0
        return
    highest, taken = max(student.namesake for student in namesakes), {0}
    for student in namesakes:
        if student.namesake in taken:
            student.namesake = highest = highest + 1
        taken.add(student.namesake)
        student.display_name += f" {student.namesake}"


def _refuse_taken_ids(classroom: Classroom, school_ids: list[str]) -> None:
    refuse_held_ids(classroom, school_ids, Student.objects.in_class(classroom).values_list("school_id", flat=True))


def refuse_held_ids(classroom: Classroom, school_ids: Iterable[str], held: Iterable[str]) -> None:
    taken = set(map(match_key, held))
    for school_id in filter(None, school_ids):
        if match_key(school_id) in taken:
            problem = _("Another student in %(name)s has the id %(id)s.")
            raise ValidationError(problem % {"name": classroom.name, "id": school_id})
        taken.add(match_key(school_id))
