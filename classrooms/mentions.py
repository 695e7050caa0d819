"""A child's name in what teachers have typed about something else, such as a note on a classmate."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from django.db.models import Model, Q, QuerySet

from classrooms import hooks
from classrooms.models import Classroom, Student, Teacher
from classrooms.names import PARTICLES, SUFFIX, match_key

BLOT = "…"  # one letter, so the text still fits its field
SHORTEST_ID = 4  # a shorter one is more likely a number in a sum
LONGEST_PLAIN_WORD = 4  # "will" and "may" count as names only with their capital


def blot_out(*, everyone: Sequence[Student]) -> None:
    """In every class that these children have been in."""
    classes = Classroom.objects.filter(enrolments__student__in=everyone).distinct()
    classmates = Student.objects.filter(enrolments__classroom__in=classes).exclude(pk__in=[s.pk for s in everyone])
    teachers = Teacher.objects.filter(Q(own_classrooms__in=classes) | Q(shared_classrooms__in=classes))
    others = [*(f"{each.given} {each.family}" for each in classmates), *teachers.values_list("name", flat=True)]
    if mention := _mention(everyone, others):
        _blot(classes, "name", mention)
        for model, field, lookup in hooks.free_text:
            _blot(model._default_manager.filter(**{f"{lookup}__in": classes}), field, mention)


def _mention(everyone: Sequence[Student], others: Sequence[str]) -> re.Pattern[str] | None:
    """Whole names, their words, and ids. What is somebody else's name too may be about them, so it stays."""
    shared = {match_key(text) for name in others for text in (name, *_words(name))}
    texts = set()
    for student in everyone:
        texts |= {f"{student.given} {student.family}".strip(), *_words(f"{student.given} {student.family}")}
        if len(student.school_id) >= SHORTEST_ID:
            texts.add(student.school_id)
    own = sorted((text for text in texts if match_key(text) not in shared), key=len, reverse=True)
    return re.compile("|".join(map(_pattern, own))) if own else None


def _words(name: str) -> Iterable[str]:
    for place, word in enumerate(name.split()):
        if place == 0 or not (word in PARTICLES or SUFFIX.fullmatch(word) or len(word.rstrip(".")) < 2):
            yield word
            yield from (part for part in word.split("-") if len(part) > 2)


def _pattern(text: str) -> str:
    """With or without its accents, and with either apostrophe."""
    letters = "".join(map(_letter, text))
    if unicodedata.east_asian_width(text[0]) == "W":  # written without spaces
        return letters
    if len(text) > LONGEST_PLAIN_WORD:
        return rf"(?<!\w)(?i:{letters})(?!\w)"
    return rf"(?<!\w)(?![a-z])(?i:{letters})(?!\w)"


def _letter(letter: str) -> str:
    if letter in "'’":
        return "['’]"
    return r"\s*" if letter == " " else f"[{re.escape(letter)}{re.escape(unicodedata.normalize('NFD', letter)[0])}]"


def _blot(rows: QuerySet[Model], field: str, mention: re.Pattern[str]) -> None:
    for pk, value in rows.values_list("pk", field):
        if (blotted := _blotted(value, mention)) != value:
            rows.model._default_manager.filter(pk=pk).update(**{field: blotted})


def _blotted(value: object, mention: re.Pattern[str]) -> object:
    if isinstance(value, dict):
        return {
            key: _blotted(part, mention) if key.endswith("_name") or isinstance(part, dict) else part
            for key, part in value.items()
        }
    return mention.sub(BLOT, unicodedata.normalize("NFC", value)) if isinstance(value, str) else value
