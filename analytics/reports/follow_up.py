"""Before and after a session that was assigned for a pattern."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from django.db.models import Case, QuerySet, When
from django.utils import timezone

from analytics.aggregation import answers
from analytics.diagnosis.naming import REMEMBERED, Mark, bearing
from analytics.diagnosis.observation import Outcome
from analytics.diagnosis.patterns import PATTERNS, Pattern
from analytics.diagnosis.record import INSTANT, Entry, Place, with_junk_marked
from analytics.models import Answer, Reteach
from analytics.reports.period import answers_of, newest, register
from analytics.reports.profile import profiles
from classrooms.models import Classroom
from games import lessons
from games.models import Assignment
from games.rules.skills.demand import Bottoms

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
    is_suspected: bool = False

    @property
    def has_improved(self) -> bool:
        """A name also goes when a session is left out, which says nothing of learning."""
        before, after = self.before, self.after
        is_gone = not (self.is_still_named or self.is_suspected or self.is_dismissed)
        return is_gone and after.right * before.chances > before.right * after.chances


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
        before = _marks(theirs.filter(at__lt=session.created_at), pattern.id)
        after = _marks(theirs.filter(at__gte=session.created_at), pattern.id)
        changes = (
            Change(
                own,
                *_shares(before[own.student.pk], after[own.student.pk]),
                now.shows(pattern),
                pattern in now.dismissed,
                now.looks_like(pattern),
            )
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


def _shares(before: Sequence[Mark], after: Sequence[Mark]) -> tuple[Share, Share]:
    """Of the latest chances of the kinds on which the mistake was made. Easier questions show no improvement."""
    errors = [mark for mark in (*before, *after) if mark.luck]

    def share(marks: Sequence[Mark]) -> Share:
        kept = (bearing(marks, errors) if errors else marks)[-REMEMBERED:]
        return Share(sum(bool(mark.luck) for mark in kept), len(kept), sum(mark.is_right for mark in kept))

    return share(before), share(after)


def _marks(among: QuerySet[Answer], pattern: str) -> defaultdict[int, list[Mark]]:
    """Each child's latest chances of each kind. Second tries and junk are no chance, so more are read than used."""
    bottoms = Case(*(When(observation__regex=f'(sum|difference) {each:d}"', then=int(each)) for each in Bottoms))
    is_instant = Case(When(seconds__lt=INSTANT, then=1))
    chances = among.filter(observation__contains=f'"{pattern} ')
    latest = list(answers.entries(newest(chances, 2 * REMEMBERED, "kind", bottoms, is_instant)))
    junk = _junk([pair for pair in latest if pair[1].is_instant])
    marks: defaultdict[int, list[Mark]] = defaultdict(list)
    for student_id, entry in latest:
        is_right = entry.observation.outcome is Outcome.RIGHT
        marks[student_id] += [
            Mark(0, each.is_hit, is_right, each.weight, form=each.form, bottoms=each.bottoms)
            for each in entry.observation.chances
            if each.pattern == pattern and each.weight and entry.place not in junk
        ]
    return marks


def _junk(instant: Sequence[tuple[int, Entry]]) -> set[Place]:
    """Whether an instant answer is junk depends on the child's other answers in that game."""
    students, matches = {student for student, _ in instant}, {entry.place.match for _, entry in instant}
    whole_games = answers.entries(Answer.objects.filter(student__in=students, match__in=matches))
    return {
        settled.entry.place
        for _student, own in groupby(whole_games, lambda pair: pair[0])
        for settled in with_junk_marked(entry for _, entry in own)
        if settled.is_junk
    }
