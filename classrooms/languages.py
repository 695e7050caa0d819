"""Who reads what: a teacher's, a class's, a child's and a family's language. Empty means that nobody has chosen."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.utils import translation
from django.utils.translation.trans_real import parse_accept_lang_header

from classrooms import student_session
from classrooms.models import Classroom, Student, Teacher
from classrooms.signals import language_changed

CODES = [code for code, _name in settings.LANGUAGES]
# The United States, its territories and the Philippines.
AMERICAN_REGIONS = {"us", "as", "gu", "mp", "pr", "um", "vi", "ph"}
LONGEST_HEADER = 500


def of_browser(accept_language: str) -> str:
    """The first that we have. Django's own choice would be whichever English is listed first, for any English."""
    return _first_offered(accept_language[: LONGEST_HEADER + 1])


@lru_cache(maxsize=256)
def _first_offered(accept_language: str) -> str:
    for tag, weight in parse_accept_lang_header(accept_language):
        language, *rest = tag.split("-")
        if weight and language == "es":
            return "es"
        if weight and language == "en":
            return "en-us" if rest and rest[0] in AMERICAN_REGIONS else "en-gb"
    return settings.LANGUAGE_CODE


def of_child(student: Student, classroom: Classroom) -> str:
    return student.language or classroom.language


def of_family(student: Student, classroom: Classroom) -> str:
    return student.family_language or of_child(student, classroom)


def follow(request: HttpRequest, chosen: str = "") -> None:
    """Answers the rest of the request in `chosen`, or else in the browser's language."""
    translation.activate(chosen or of_browser(request.META.get("HTTP_ACCEPT_LANGUAGE", "")))


def follow_visitor(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    """For a page that is open to anyone, and so has no guard to say who is reading."""

    @wraps(view)
    def followed(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if student := student_session.student_for(request.COOKIES.get(student_session.COOKIE, "")):
            follow(request, student.language or student.class_language)
        elif isinstance(request.user, Teacher):
            follow(request, request.user.language)
        return view(request, *args, **kwargs)

    return followed


def choose_for_child(*, student: Student, language: str | None = None, family_language: str | None = None) -> None:
    """What is left out stays as it is."""
    before = student.language
    _save(student, language=language, family_language=family_language)
    if student.language != before:
        language_changed.send(Student, student_ids=[student.pk])


def choose_for_class(*, classroom: Classroom, language: str) -> None:
    before = classroom.language
    _save(classroom, language=language)
    if language != before:
        followers = Student.objects.in_class(classroom).filter(language="")
        language_changed.send(Classroom, student_ids=list(followers.values_list("pk", flat=True)))


def choose_for_teacher(*, teacher: Teacher, language: str) -> None:
    _save(teacher, language=language)


def _save(row: Student | Classroom | Teacher, **choices: str | None) -> None:
    fields: Any = row._meta
    made = {name: fields.get_field(name).clean(code, row) for name, code in choices.items() if code is not None}
    # Not `save`, which fails if the row was deleted meanwhile.
    type(row)._base_manager.filter(pk=row.pk).update(**made)
    vars(row).update(made)
