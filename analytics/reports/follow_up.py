"""Before and after a session that was assigned for a pattern."""

from collections import defaultdict
from dataclasses import dataclass

from django.db.models import QuerySet
from django.utils import timezone

from analytics.aggregation import answers
from analytics.diagnosis.naming import REMEMBERED
from analytics.diagnosis.observation import Outcome
from analytics.diagnosis.patterns import PATTERNS, Pattern
from analytics.models import Answer, Reteach
from analytics.reports.period import answers_of, newest, register
from analytics.reports.profile import profiles
from classrooms.models import Classroom
from games import lessons
from games.models import Assignment

LATEST = 10
RECENT = 40


@dataclass(frozen=True, slots=True)
class Share:
    hits: int = 0
    chances: int = 0
    right: int = 0  # a child can drop one error for another


@dataclass(frozen=True, slots=True)
class Change:
    progress: lessons.Progress
    before: Share  # the last chances before the session was assigned
    after: Share  # the latest since, in any session
    is_still_named: bool
    is_dismissed: bool

    @property
    def has_improved(self) -> bool:
        """A name also goes when a session is left out, which says nothing of learning."""
        before, after = self.before, self.after
        return not self.is_still_named and after.right * before.chances > before.right * after.chances


@dataclass(frozen=True, slots=True)
class FollowUp:
    session: Assignment
    pattern: Pattern
    changes: tuple[Change, ...]


def follow_ups(*, classroom: Classroom, assignment: Assignment | None = None, most: int = LATEST) -> list[FollowUp]:
    """The class's latest, or that of one session."""
    chosen = reteaches_of(classroom).filter(pk=assignment.pk) if assignment else reteaches_of(classroom)
    reteaches = list(chosen[:most])
    if not reteaches:
        return []
    progress = lessons.progress(each.assignment for each in reteaches)
    assigned = {own.student.pk for some in progress.values() for own in some}
    enrolments = [each for each in register(classroom) if each.student_id in assigned]
    said = {each.student.pk: each for each in profiles(classroom, enrolments)}
    found = []
    for reteach in reteaches:
        pattern, session = PATTERNS[reteach.pattern], reteach.assignment
        members = [(own, said[own.student.pk]) for own in progress[session.pk] if own.student.pk in said]
        theirs = answers_of(enrolments).filter(student__in=[own.student.pk for own, _ in members])
        before = _shares(theirs.filter(at__lt=session.created_at), pattern.id)
        after = _shares(theirs.filter(at__gte=session.created_at), pattern.id)
        changes = (
            Change(own, before[own.student.pk], after[own.student.pk], now.shows(pattern), pattern in now.dismissed)
            for own, now in members
        )
        found.append(FollowUp(session, pattern, tuple(changes)))
    return found


def reteaches_of(classroom: Classroom) -> QuerySet[Reteach]:
    """Newest first."""
    chosen = Reteach.objects.filter(assignment__classroom=classroom).select_related("assignment")
    return chosen.exclude(assignment__status=Assignment.Status.CANCELLED).order_by("-pk")


def still_to_play(classroom: Classroom) -> set[tuple[str, int]]:
    """A pattern and a student's id, for each practice that is set and not yet done."""
    reteaches = [each for each in reteaches_of(classroom)[:RECENT] if each.assignment.is_open_at(timezone.now())]
    progress = lessons.progress(each.assignment for each in reteaches)
    return {
        (each.pattern, own.student.pk)
        for each in reteaches
        for own in progress[each.pk]
        if own.status != lessons.Status.DONE
    }


def _shares(among: QuerySet[Answer], pattern: str) -> defaultdict[int, Share]:
    """Of each child's latest chances to show the pattern. Second tries are no chance, so more are read than used."""
    latest = newest(among.filter(observation__contains=f'"{pattern} '), 2 * REMEMBERED)
    marks: dict[int, list[tuple[bool, bool]]] = defaultdict(list)
    for student_id, entry in answers.entries(latest):
        seen = entry.observation
        chances = (each for each in seen.chances if each.pattern == pattern and each.weight)
        marks[student_id] += [(each.is_hit, seen.outcome is Outcome.RIGHT) for each in chances]
    shares: defaultdict[int, Share] = defaultdict(Share)
    for student_id, some in marks.items():
        kept = some[-REMEMBERED:]
        shares[student_id] = Share(sum(hit for hit, _ in kept), len(kept), sum(right for _, right in kept))
    return shares
