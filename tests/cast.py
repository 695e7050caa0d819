"""The people of the tests, and clients that are signed in as them."""

from itertools import count

from django.test import Client
from django.utils import timezone

from classrooms import student_session
from classrooms.models import Classroom, Teacher
from classrooms.names import Name
from classrooms.students import add_students, class_of

PASSWORD = "three quarters of a pizza"
GIVEN_NAMES = ["Ada", "Ben", "Cleo", "Dev", "Esme", "Finn", "Gita", "Hugo", "Ines", "Jonah", "Kemi", "Luis"]

_numbers = count(1)


def make_teacher(name="Ms Rivera", role="teacher", *, is_proved=True):
    teacher = Teacher(email=f"teacher{next(_numbers)}@example.org", name=name, role=role)
    teacher.address_proved_at = timezone.now() if is_proved else None
    teacher.set_password(PASSWORD)
    teacher.save()
    return teacher


def make_class(owner, name="Year 5 Otters", **fields):
    return Classroom.objects.create(owner=owner, name=name, **fields)


def make_students(classroom, how_many):
    given = (GIVEN_NAMES[n] if n < len(GIVEN_NAMES) else f"Child{n}" for n in range(how_many))
    return add_students(classroom=classroom, names=[Name(each, "Okafor", "") for each in given])


def student_cookie(student):
    return student_session.sign_in(student=student, classroom=class_of(student))


def client_for(person):
    client = Client()
    if isinstance(person, Teacher):
        client.force_login(person)
    else:
        client.cookies[student_session.COOKIE] = student_cookie(person)
    return client
