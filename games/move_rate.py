"""How fast one student may send moves. No child comes near it: it stops a runaway script from slowing the school."""

import threading
from collections.abc import Callable
from functools import wraps
from time import monotonic
from typing import Any

from django.conf import settings
from django.http import HttpResponseBase, JsonResponse
from django.utils.translation import gettext as _

from classrooms.access import StudentRequest

# This many seconds' allowance may be spent at once.
BURST_SECONDS = 10
RETRY_SECONDS = 1

# When each student's allowance will be whole again. Each process counts for itself, so a move costs no query.
_whole_at: dict[int, float] = {}
_lock = threading.Lock()


def is_too_fast(*, student_id: int) -> bool:
    """Counts one move, unless it is one too many."""
    with _lock:
        now = monotonic()
        whole_at = max(now, _whole_at.get(student_id, now)) + 1 / settings.MOVES_A_SECOND
        if whole_at - now > BURST_SECONDS:
            return True
        _whole_at[student_id] = whole_at
        return False


def slow_down() -> str:
    return _("That's too many moves at once. Wait a second and try again.")


def limited(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    """For a view under `student_required`. The table's page resends a move that gets a 429."""

    @wraps(view)
    def guarded(request: StudentRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if is_too_fast(student_id=request.student.pk):
            refusal = {"refused": "too-fast", "message": slow_down()}
            return JsonResponse(refusal, status=429, headers={"Retry-After": str(RETRY_SECONDS)})
        return view(request, *args, **kwargs)

    return guarded
