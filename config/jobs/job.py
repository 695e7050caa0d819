"""What is known of a job, by any web process."""

from dataclasses import dataclass, field
from enum import StrEnum

from django.db.models import Count, Max

from classrooms.models import Classroom, Erasure, Teacher

KEPT_MINUTES = 15


class State(StrEnum):
    WAITING = "waiting"
    RUNNING = "running"
    DONE = "done"
    TOO_LONG = "too-long"
    FAILED = "failed"
    WITHDRAWN = "withdrawn"  # its reply may show what the teacher can no longer see


@dataclass(slots=True, kw_only=True)
class Job:
    id: str
    key: str  # the same for the same request, sent again
    teacher_id: int
    title: str
    address: str
    method: str
    came_from: str
    seconds: int
    names_children: bool
    # As they stood when it was asked for.
    role: str
    class_ids: list[int]
    erasures: str

    state: str = State.WAITING
    stage: str = ""
    done: int = 0
    total: int = 0
    # The reply, but for its content.
    status: int = 0
    headers: list[tuple[str, str]] = field(default_factory=list)

    @property
    def is_over(self) -> bool:
        return self.state not in (State.WAITING, State.RUNNING)

    @property
    def is_file(self) -> bool:
        return any(name == "Content-Disposition" and value.startswith("attachment") for name, value in self.headers)

    @property
    def may_show_children(self) -> bool:
        return self.state == State.DONE and self.names_children and not 300 <= self.status < 400

    def is_still_for(self, teacher: Teacher) -> bool:
        if not self.may_show_children:
            return True
        has_lost_access = teacher.role != self.role or not set(self.class_ids) <= set(class_ids_of(teacher))
        return not has_lost_access and self.erasures == erasures_so_far()


def class_ids_of(teacher: Teacher) -> list[int]:
    return list(Classroom.objects.readable_by(teacher).values_list("pk", flat=True))


def erasures_so_far() -> str:
    """Changes whenever a child is erased, by any process."""
    return "{count} {last}".format(**Erasure.objects.aggregate(count=Count("pk"), last=Max("pk")))
