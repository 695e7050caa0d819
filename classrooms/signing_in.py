"""How a child shows who they are: class code, name and pictures, or a card."""

import unicodedata

from django.db import transaction
from django.utils.crypto import constant_time_compare

from classrooms import locks, picture_tries, student_session, students
from classrooms.models import Classroom, Student, Teacher
from classrooms.models.student import new_card_key
from classrooms.picture_tries import Source
from classrooms.pictures import new_picture_password


def class_with_code(typed: str) -> Classroom | None:
    """Case, spaces and dashes don't matter."""
    code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed[:40]))).upper()
    return Classroom.objects.filter(code=code, archived_at=None).first()


def open_class_of(student: Student) -> Classroom | None:
    classroom = students.class_of(student)
    return classroom if classroom and not classroom.archived_at else None


def card_holder(key: str) -> tuple[Student, Classroom] | None:
    """None if the card was replaced, or its child has no class to sign in to."""
    student = Student.objects.filter(card_key=key).first()
    classroom = student and open_class_of(student)
    return (student, classroom) if student and classroom else None


def admit(*, student: Student, classroom: Classroom, by: Teacher | None = None, shared_device: str = "") -> str | None:
    """Signs in a child who has shown who they are, or whom the teacher `by` vouches for. Gives the cookie's value.

    None if, since `student` was read, their card was replaced, they left the class, or it was archived.
    """

    def still_may() -> bool:
        unchanged = Student.objects.in_class(classroom).filter(pk=student.pk, card_key=student.card_key)
        classes = Classroom.objects.managed_by(Teacher.objects.get(pk=by.pk)) if by else Classroom.objects.all()
        return unchanged.exists() and classes.filter(pk=classroom.pk, archived_at=None).exists()

    return student_session.sign_in_if(
        still_may, student=student, classroom=classroom, by=by, shared_device=shared_device
    )


@transaction.atomic
def pictures_are_right(*, student: Student, pictures: str, source: Source | None = None) -> bool:
    """False too while tries from there have to wait."""
    classroom, source = students.class_of(student), source or Source.new()
    if classroom is None:
        return False
    students.lock(classroom)  # so that tries sent together all count
    if picture_tries.wait(student=student, classroom=classroom, source=source):
        return False
    if not constant_time_compare(student.pictures, " ".join(pictures.split())):
        picture_tries.note_wrong(student=student, classroom=classroom, source=source)
        return False
    picture_tries.note_right(student=student, source=source)
    return True


def unlock(*, student: Student) -> None:
    student.wrong_pictures.all().delete()


def unlock_all(*, classroom: Classroom) -> None:
    classroom.wrong_pictures.all().delete()


@transaction.atomic
def reissue_card(*, student: Student) -> None:
    """Everything on the old card stops working, its pictures too, and whoever used it is signed out."""
    locks.children([student])
    old = student.pictures
    while student.pictures == old:
        student.pictures = new_picture_password()
    student.card_key = new_card_key()
    student.save(update_fields=["pictures", "card_key"])
    unlock(student=student)
    student.school_accounts.all().delete()  # whoever had the card may have linked their own
    student_session.sign_out(student=student)
