"""Where higher apps, from `AppConfig.ready`, say what they hold about a child."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from django.db.models import Model

from classrooms.models import Student


@dataclass(frozen=True, slots=True)
class StudentData:
    export: Callable[[Student], object]
    erase: Callable[[Student], object] | None


@dataclass(slots=True)
class InPlay:
    """Among some classes, by id: those with a game or a session that hasn't ended, and the children who are in one.

    A change to thousands of children signals only these.
    """

    classes: Callable[[Collection[int]], set[int]] = lambda class_ids: set()
    children: Callable[[Collection[int]], set[int]] = lambda class_ids: set()


in_play = InPlay()
student_data: dict[str, StudentData] = {}
free_text: set[tuple[type[Model], str, str]] = set()


def register_student_data(
    section: str, *, export: Callable[[Student], object], erase: Callable[[Student], object] | None = None
) -> None:
    """`export` gives that section of a child's export, as anything that DjangoJSONEncoder takes.

    `erase` runs in the erasure's transaction, after `student_left_class` and before the student's row is deleted.
    Rows that cascade from the student need none.
    """
    student_data[section] = StudentData(export, erase)


def register_free_text(model: type[Model], field: str, *, classroom: str = "classroom") -> None:
    """A field where a teacher may have typed any child's name. In JSON, that is under the keys ending in `_name`.

    `classroom` is the look-up from a row to its class.
    """
    free_text.add((model, field, classroom))
