"""What the live board says of a child. A whole `Profile` would take several times as long."""

import hashlib
import json
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from analytics.diagnosis.record import Record
from classrooms.models import Student

MOST_REMEMBERED = 2000


@dataclass(slots=True)
class _Known:
    source: object
    is_lost: bool
    is_rushing: bool
    named: tuple[str, ...] | None = None  # until it is asked for


class Signs:
    """Worked out again only when the child's stored record or dismissals differ from the last time."""

    def __init__(self, student: Student, record: str, dismissed: frozenset[str]) -> None:
        self.student, self.dismissed, self._text = student, dismissed, record
        self._parsed: dict[str, Any] | None = None
        source, kept = (hashlib.sha256(record.encode()).digest(), *sorted(dismissed)), _kept(student.pk)
        if (known := kept[0]) is None or known.source != source:
            lately = self._record(without=("skills", "latest", "trails"))
            kept[0] = known = _Known(source, lately.is_lost, lately.is_rushing)
        self._known, self.is_lost, self.is_rushing = known, known.is_lost, known.is_rushing

    def shows(self, pattern_id: str) -> bool:
        """Whether their report names it."""
        if self._known.named is None:
            verdict = self._record(without=("skills", "latest")).verdict(self.dismissed)
            self._known.named = tuple(pattern for finding in verdict.named for pattern in finding.patterns)
        return pattern_id in self._known.named

    def _record(self, *, without: tuple[str, ...]) -> Record:
        """Those parts are slow to read, and no other part is worked out from them."""
        if self._parsed is None:
            self._parsed = json.loads(self._text) if self._text else Record().to_json()
        record = Record.from_json(self._parsed | {part: {} for part in without})
        record.settle()
        return record


@lru_cache(MOST_REMEMBERED)
def _kept(_student_id: int) -> list[_Known | None]:
    return [None]
