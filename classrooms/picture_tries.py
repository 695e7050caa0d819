"""Slowing a guesser of picture passwords, and not the children whose names they tap.

There are only 1,320 passwords, so guesses spread over a class must be counted together. They are counted by where they
come from. A known device, on which a child has signed in, answers for itself alone. Anyone can pose as any number of
new devices, so those on one network also share an allowance.
"""

import math
from collections import Counter
from dataclasses import dataclass, replace
from datetime import datetime

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac

from classrooms import tries
from classrooms.models import Classroom, Student, WrongPictures
from classrooms.prepared import prepared


@dataclass(frozen=True, slots=True)
class Source:
    device: str
    network: str  # empty for a known device

    @classmethod
    def known(cls, last_student_id: object) -> "Source":
        """Named for its last child, so that clearing cookies and signing in again gives no fresh allowance."""
        return cls(_digest(f"known {last_student_id}"), "")

    @classmethod
    def new(cls, device: str = "", address: object = "") -> "Source":
        return cls(_digest(f"new {device}"), _digest(f"network {address}"))


def wait(*, student: Student, classroom: Classroom, source: Source) -> int:
    """Seconds before this child's pictures may be tried from there."""
    recent = _recent(classroom)
    alike = [each for each in recent if _is_alike(each, source)]
    waits = [
        _wait(tries.PICTURES, [each for each in alike if each.student_id == student.pk]),
        _wait(tries.PICTURES_ON_A_DEVICE, [each for each in recent if each.device == source.device]),
    ]
    if source.network and recent:
        shared = _shared_limit(classroom)
        # For a guesser with many networks. It is the shorter wait, so that no one network can keep it up.
        anywhere = replace(shared, free=2 * shared.free, longest_wait=60)
        waits += [_wait(shared, alike), _wait(anywhere, [each for each in recent if each.network])]
    return max(waits)


def note_wrong(*, student: Student, classroom: Classroom, source: Source) -> None:
    forget_old()
    WrongPictures.objects.create(
        student=student, classroom=classroom, device=source.device, network=source.network, at=timezone.now()
    )


def note_right(*, student: Student, source: Source) -> None:
    """Those were the child's own slips. What other devices tried stays counted."""
    student.wrong_pictures.filter(device=source.device).delete()


def forget_old() -> None:
    WrongPictures.objects.filter(at__lte=_oldest()).delete()


def waiting_in(classroom: Classroom) -> set[int]:
    """The children whose own pictures can't be tried just now, somewhere."""
    runs: dict[tuple[int, str], list[WrongPictures]] = {}
    for each in _recent(classroom):
        runs.setdefault((each.student_id, each.network or each.device), []).append(each)
    return {student_id for (student_id, _where), run in runs.items() if _wait(tries.PICTURES, run)}


def guesses_in(classroom: Classroom) -> int:
    """How many wrong tries there have been, if they look like guessing. One child stuck on their own name doesn't."""
    recent = _recent(classroom)
    on_devices = Counter(each.device for each in recent)
    names = Counter(device for device, _student in {(each.device, each.student_id) for each in recent})
    if any(count >= tries.PICTURES_ON_A_DEVICE.free and names[device] > 1 for device, count in on_devices.items()):
        return len(recent)
    is_spent = bool(recent) and sum(bool(each.network) for each in recent) >= _shared_limit(classroom).free
    return len(recent) if is_spent else 0


def export(student: Student) -> list[datetime]:
    return list(student.wrong_pictures.order_by("at").values_list("at", flat=True))


def _shared_limit(classroom: Classroom) -> tries.Limit:
    """On a class's first day every device is new, and every child may slip at once."""
    limit = tries.PICTURES_ON_NEW_DEVICES
    return replace(limit, free=limit.free + Student.objects.in_class(classroom).count())


def _is_alike(wrong: WrongPictures, source: Source) -> bool:
    return wrong.network == source.network if source.network else wrong.device == source.device


def _wait(limit: tries.Limit, run: list[WrongPictures]) -> int:
    if len(run) < limit.free:
        return 0
    return max(0, math.ceil((run[-1].at + limit.wait_after(len(run)) - timezone.now()).total_seconds()))


def _recent(classroom: Classroom) -> list[WrongPictures]:
    oldest = _oldest()
    return [each for each in _kept(classroom.pk) if each.at > oldest]


@prepared
def _kept(classroom_id: int) -> QuerySet[WrongPictures]:
    """Few of them are old, since each new one clears those away."""
    return WrongPictures.objects.filter(classroom=classroom_id).order_by("at")


def _oldest() -> datetime:
    return timezone.now() - tries.PICTURES.memory


def _digest(text: str) -> str:
    return salted_hmac("wrong pictures", text, algorithm="sha256").hexdigest()[:32]
