"""What a table of answers shows about each child, by the same rules as play."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from analytics.diagnosis.naming import Finding
from analytics.diagnosis.observation import Outcome
from analytics.diagnosis.patterns import PATTERNS, Pattern
from analytics.diagnosis.record import Entry, Place, Record
from analytics.paperwork.reading import Line


@dataclass(frozen=True, slots=True)
class Named:
    finding: Finding
    lines: list[Line]  # the answers that show it

    @property
    def words(self) -> str:
        return words_for(self.finding.patterns)


@dataclass(frozen=True, slots=True)
class Marked:
    student: str
    lines: list[Line]
    named: list[Named]
    is_lost: bool
    suspected: list[Named] = field(default_factory=list)  # "looks like"

    @property
    def right(self) -> int:
        return sum(line.observation.outcome is Outcome.RIGHT for line in self.lines)

    @property
    def blank(self) -> int:
        return sum(line.observation.outcome is Outcome.UNSURE for line in self.lines)

    @property
    def unexplained(self) -> list[Line]:
        return [line for line in self.lines if line.observation.is_unexplained]

    @property
    def unproven(self) -> list[Line]:
        """Wrong answers that fit a pattern which is neither named nor suspected."""
        shown = {(line.row, line.column) for each in (*self.named, *self.suspected) for line in each.lines}
        return [line for line in self.lines if line.observation.matches and (line.row, line.column) not in shown]


@dataclass(frozen=True, slots=True)
class Group:
    patterns: list[Pattern]
    students: list[str]

    @property
    def words(self) -> str:
        return words_for([each.id for each in self.patterns])


def mark(lines: Sequence[Line]) -> list[Marked]:
    """Children in the order in which they first appear. Each one's rows are taken to be in the order of working."""
    by_student = defaultdict(list)
    for line in lines:
        by_student[line.student].append(line)
    return [_marked(student, own) for student, own in by_student.items()]


def groups(marked: Sequence[Marked]) -> list[Group]:
    """Children who share a finding, the largest group first."""
    sharing = defaultdict(list)
    for child in marked:
        for each in child.named:
            sharing[each.finding.patterns].append(child.student)
    found = [Group([PATTERNS[each] for each in patterns], students) for patterns, students in sharing.items()]
    return sorted(found, key=lambda group: -len(group.students))


def words_for(patterns: Sequence[str]) -> str:
    names = [_(PATTERNS[each].name) for each in patterns]
    if len(names) == 1:
        return names[0]
    return _("One of these, which the answers can't tell apart: %(names)s") % {"names": "; ".join(names)}


def as_json(lines: Sequence[Line], marked: Sequence[Marked]) -> dict[str, Any]:
    return {
        "answers": [
            {
                "student": line.student,
                "problem": line.problem,
                "answer": line.answer,
                "correct": line.observation.outcome is Outcome.RIGHT,
                "patterns": list(line.observation.matches),
            }
            for line in lines
        ],
        "students": [
            {"student": child.student, "patterns": _ids(child.named), "suspected": _ids(child.suspected)}
            for child in marked
        ],
    }


def _ids(found: Sequence[Named]) -> list[str]:
    return [pattern for each in found for pattern in each.finding.patterns]


def _marked(student: str, lines: list[Line]) -> Marked:
    record = Record.of(Entry(Place(event=line.row, part=line.column), line.observation) for line in lines)
    named, suspected = (
        [Named(each, [line for line in lines if each.patterns[0] in line.observation.matches]) for each in found]
        for found in record.verdict()
    )
    return Marked(student, lines, named, record.is_lost, suspected)
