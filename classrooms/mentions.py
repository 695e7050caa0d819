"""A child's name in what teachers have typed about something else, such as a note on a classmate.

Many names are also words, so only a full name is taken to be the child's. The rest is for a teacher to judge.
"""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import Model, Q

from classrooms import hooks
from classrooms.models import Classroom, Student, Teacher
from classrooms.name_search import NameSearch
from classrooms.names import Name

BLOT = "…"  # one letter, and nothing else in the text changes, so it still fits its field
CONTEXT = 80  # letters shown on each side


class Source(NamedTuple):
    """Where a text is stored."""

    model: type[Model]
    pk: Any
    column: str
    path: tuple[str, ...]  # into JSON


@dataclass(slots=True)
class Mention:
    """A stretch of text that may name the child. A text that is stored several times over is one mention."""

    kind: str  # of text: the model's name
    about: Student | None  # the classmate whose text it is
    text: str
    start: int
    end: int
    is_sure: bool  # a full name that is nobody else's
    is_shown: bool  # in a class of the teacher who is asked
    sources: set[Source] = field(default_factory=set)

    @property
    def key(self) -> str:
        """It changes with the text, so a yes to one wording never blots another."""
        said = (self.kind, self.about and self.about.pk, self.text, self.start, self.end)
        return hashlib.sha256(repr(said).encode()).hexdigest()[:20]

    @property
    def before(self) -> str:
        return self.text[max(0, self.start - CONTEXT) : self.start]

    @property
    def words(self) -> str:
        return self.text[self.start : self.end]

    @property
    def after(self) -> str:
        return self.text[self.end : self.end + CONTEXT]


def find(*, everyone: Sequence[Student], reader: Teacher | None = None) -> list[Mention]:
    """In every class that these children have been in. The likeliest come first."""
    classes = Classroom.even_if_deleted.filter(enrolments__student__in=everyone).distinct()
    classmates = Student.objects.filter(enrolments__classroom__in=classes).exclude(pk__in=[s.pk for s in everyone])
    by_id = classmates.in_bulk()
    teachers = Teacher.objects.filter(Q(own_classrooms__in=classes) | Q(shared_classrooms__in=classes))
    search = NameSearch(
        [name for each in everyone for name in _names_of(each)],
        others=[*(Name(each.given, each.family) for each in by_id.values()), *(Name(each.name) for each in teachers)],
    )
    readable = _readable(classes, reader)
    found: dict[tuple[object, ...], Mention] = {}
    for source, about, text in _texts(classes, everyone):
        is_shown, kind = (source.model, source.pk) in readable, source.model.__name__.lower()
        for start, end, is_sure in search.spans(text):
            mention = Mention(kind, by_id.get(about), text, start, end, is_sure, is_shown)
            found.setdefault((mention.key, is_shown), mention).sources.add(source)
    return sorted(found.values(), key=lambda each: (not each.is_sure, each.words.islower(), each.kind))


def blot(chosen: Iterable[Mention]) -> None:
    by_source = defaultdict(list)
    for mention in chosen:
        for source in mention.sources:
            by_source[source].append(mention)
    for source, mentions in by_source.items():
        text = mentions[0].text
        for each in sorted(mentions, key=lambda each: -each.start):
            text = text[: each.start] + BLOT + text[each.end :]
        row = source.model._default_manager.filter(pk=source.pk)
        with transaction.atomic():
            for value in row.select_for_update().values_list(source.column, flat=True):
                row.update(**{source.column: _replaced(value, source.path, mentions[0].text, text)})


def blot_out(*, everyone: Sequence[Student]) -> None:
    """Full names only, for when nobody can be asked."""
    blot(each for each in find(everyone=everyone) if each.is_sure)


def _names_of(student: Student) -> list[Name]:
    earlier = student.earlier_names.values_list("given", "family", "school_id")
    return [Name(student.given, student.family, student.school_id), *(Name(*each) for each in earlier)]


def _fields() -> list[tuple[type[Model], str, str]]:
    return [(Classroom, "name", "pk"), *sorted(hooks.free_text, key=repr)]


def _texts(classes: Iterable[Classroom], everyone: Sequence[Student]) -> Iterator[tuple[Source, Any, str]]:
    """Each with the id of the child that it is about, if any. These children's own texts go with them."""
    class_ids = [each.pk for each in classes]
    for model, column, lookup in _fields():
        rows, about = model._default_manager.filter(**{f"{lookup}__in": class_ids}).order_by("pk"), ()
        if any(each.name == "student" for each in model._meta.fields):
            rows, about = rows.exclude(student__in=everyone), ("student",)  # type: ignore[assignment]
        for pk, value, *student in rows.values_list("pk", column, *about):
            for path, text in _typed(value):
                yield Source(model, pk, column, path), next(iter(student), None), text


def _readable(classes: Iterable[Classroom], reader: Teacher | None) -> set[tuple[type[Model], Any]]:
    """The rows of the reader's own classes, less those that are one colleague's own, such as their decks."""
    if reader is None:
        return set()
    own = Classroom.objects.taught_by(reader).filter(pk__in=[each.pk for each in classes])
    readable = set()
    for model, _column, lookup in _fields():
        teacher, _, last = lookup.rpartition("__")
        is_personal = last in ("own_classrooms", "shared_classrooms")
        rows = model._default_manager.filter(**({teacher: reader} if is_personal else {f"{lookup}__in": own}))
        readable |= {(model, pk) for pk in rows.values_list("pk", flat=True)}
    return readable


def _typed(value: object, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], str]]:
    if isinstance(value, dict):
        for key, part in value.items():
            if key.endswith("_name") or isinstance(part, dict):
                yield from _typed(part, (*path, key))
    elif isinstance(value, str):
        yield path, value


def _replaced(value: Any, path: tuple[str, ...], old: str, new: str) -> Any:
    if path and isinstance(value, dict) and path[0] in value:
        return value | {path[0]: _replaced(value[path[0]], path[1:], old, new)}
    return new if value == old else value
