"""Questions on paper, and the answers that a teacher types in. Those make an ended session, with a match a child."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Count, Max, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_noop

from classrooms import locks
from classrooms import students as roster
from classrooms.hooks import register_free_text, register_student_data
from classrooms.models import Classroom, Student
from games import history
from games.catalogue import Options
from games.models import Assignment, Event, Match, Paper, Participant
from games.play.change import Change
from games.play.recording import play_paper, save_paper
from games.rules import codec
from games.rules.check_up.printed import printed_form
from games.rules.paper import PAPER, Wrote
from games.rules.questions import Question
from games.rules.refusal import Refusal

CHECK_UP, GRADES = "check-up", (3, 4, 5)
MOST_QUESTIONS = 200
OLDEST = timedelta(days=2 * 365)

# By a question's number, from 1. Each is as `Wrote.answer`; a question that wasn't reached is left out.
Answers = Mapping[int, str]


@dataclass(frozen=True, slots=True)
class Rehearsal:
    """Children's answers, played through before the lock is taken. `record` uses those that still hold."""

    now: datetime
    played: dict[int, tuple[Answers, Change]]  # by student id


@transaction.atomic
def create(
    *,
    classroom: Classroom,
    questions: Sequence[Question],
    title: str = "",
    game: str = PAPER.slug,
    options: Options | None = None,
    key: str = "",
) -> Paper:
    """`game` and `options` are what its session counts as. A `key` that the class has used gives that paper again."""
    roster.lock(classroom)
    if key and (made := classroom.papers.filter(key=key).first()):
        return made
    _refuse_if_archived(classroom)
    if not 1 <= len(questions) <= MOST_QUESTIONS:
        problem = gettext_noop("A paper has from 1 to %(most)s different questions.")
        raise Refusal("too-many-questions", problem, most=MOST_QUESTIONS)
    stored = [codec.encode(each) for each in questions]
    return classroom.papers.create(
        title=title[:120], game=game, options=dict(options or {}), stored_questions=stored, key=key
    )


@transaction.atomic
def create_check_up(*, classroom: Classroom, grade: int, key: str = "") -> Paper:
    """Each has other numbers than the class's last, so that a second sitting is no test of memory."""
    seed = classroom.papers.aggregate(last=Max("pk"))["last"] or 0
    return create(
        classroom=classroom, questions=printed_form(grade, seed), game=CHECK_UP, options={"grade": grade}, key=key
    )


def rehearse(*, paper: Paper, answers: Mapping[Student, Answers], done_on: date | None = None) -> Rehearsal:
    """Writes nothing. The paper may be yet to be saved."""
    now = timezone.now()
    day, changed = _changes(paper, answers_to(paper) if paper.pk else {}, answers, done_on)
    at = _moment(paper, day, now)
    return Rehearsal(now, {each.pk: (own, _play(paper, each, own, at)) for each, own in changed.items() if own})


@transaction.atomic
def record(
    *, paper: Paper, answers: Mapping[Student, Answers], done_on: date | None = None, rehearsal: Rehearsal | None = None
) -> list[Student]:
    """Replaces these children's answers; with none, a child is taken off the paper. Gives those whose record changed.

    Reports must then fold those children again, as `analytics.papers.saving` does.
    """
    classroom = paper.classroom
    locks.roster(classroom)
    paper.refresh_from_db()
    _refuse_if_archived(classroom)
    saved, rehearsal = answers_to(paper), rehearsal or Rehearsal(timezone.now(), {})
    day, changed = _changes(paper, saved, answers, done_on)
    _check_class(classroom, [each for each in changed if each.pk not in saved])
    if any(changed.values()):
        _open_session(paper, _moment(paper, day, rehearsal.now))
    if paper.assignment:
        _matches(paper).filter(occupancies__student__in=changed).delete()
        _record(paper, paper.assignment, changed, rehearsal)
    paper.done_on = day if paper.assignment or done_on else paper.done_on
    paper.save()
    return list(changed)


def listed(found: QuerySet[Paper]) -> QuerySet[Paper]:
    """Each with `children`: how many have answers on it."""
    return found.annotate(children=Count("assignment__matches__occupancies__student", distinct=True))


def answers_to(paper: Paper) -> dict[int, dict[int, str]]:
    """By student id."""
    events = Event.objects.filter(match__in=_matches(paper), match__occupancies__student__isnull=False)
    found: dict[int, dict[int, str]] = defaultdict(dict)
    for student_id, data in events.order_by("pk").values_list("match__occupancies__student", "data"):
        found[student_id][data["number"]] = data["answer"]
    return dict(found)


@transaction.atomic
def remove(*, paper: Paper) -> None:
    locks.roster(paper.classroom)
    Assignment.objects.filter(paper=paper).delete()
    Paper.objects.filter(pk=paper.pk).delete()


def export(student: Student) -> list[dict[str, Any]]:
    matches = Match.objects.filter(game=PAPER.slug, occupancies__student=student).select_related("assignment")
    return [
        {
            "counts_as": match.assignment.game,
            "date": match.started_at,
            "answers": [codec.encode(step.event) for step in history.replay(match)],
        }
        for match in matches.order_by("pk")
    ]


def erase(student: Student) -> None:
    """No classmate's game needs these, so they go whole."""
    Match.objects.filter(game=PAPER.slug, occupancies__student=student).delete()


def _matches(paper: Paper) -> QuerySet[Match]:
    return Match.objects.filter(assignment__paper=paper)


def _changes(
    paper: Paper, saved: Mapping[int, Answers], answers: Mapping[Student, Answers], done_on: date | None
) -> tuple[date, dict[Student, Answers]]:
    """The paper's day, and the answers to write. A new day changes everyone's."""
    day = done_on or paper.done_on or timezone.localdate(timezone=paper.classroom.zone)
    if day == paper.done_on:
        return day, {each: own for each, own in answers.items() if own != saved.get(each.pk, {})}
    _check_day(paper.classroom, day)
    return day, {each: saved[each.pk] for each in Student.objects.filter(pk__in=saved)} | dict(answers)


def _moment(paper: Paper, day: date, now: datetime) -> datetime:
    if day == paper.done_on and paper.assignment and paper.assignment.started_at:
        return paper.assignment.started_at
    zone = paper.classroom.zone
    return now if day == timezone.localdate(now, zone) else datetime.combine(day, time(12), zone)


def _play(paper: Paper, student: Student, own: Answers, at: datetime) -> Change:
    wrote = [Wrote(place, paper.questions[place - 1], answer) for place, answer in sorted(own.items())]
    return play_paper(student=student, wrote=wrote, at=at, is_complete=len(paper.questions) in own)


def _open_session(paper: Paper, at: datetime) -> None:
    session = paper.assignment or Assignment(
        classroom=paper.classroom,
        status=Assignment.Status.ENDED,
        title=paper.title,
        game=paper.game,
        options=paper.options,
        table_size=1,
        is_for_whole_class=paper.game != PAPER.slug,
    )
    if session.started_at != at:
        session.started_at = session.ended_at = at
        session.save()
    paper.assignment = session


def _record(paper: Paper, session: Assignment, answers: Mapping[Student, Answers], rehearsal: Rehearsal) -> None:
    assert session.started_at is not None
    number = session.matches.aggregate(last=Max("table"))["last"] or 0
    for table, (student, own) in enumerate(((each, own) for each, own in answers.items() if own), number + 1):
        rehearsed, played = rehearsal.played.pop(student.pk, (None, None))
        if played is None or (rehearsed, played.moment) != (own, session.started_at):
            played = _play(paper, student, own, session.started_at)
        save_paper(played, assignment=session, number=table)
    seated = list(Student.objects.filter(occupancies__match__assignment=session))
    if not seated:
        session.delete()
        paper.assignment = None
        return
    # A worksheet is for whoever did it. Those who missed a check-up were absent.
    if session.is_for_whole_class and not session.participants.exists():
        seated += roster.register(paper.classroom)
    elif not session.is_for_whole_class:
        session.participants.exclude(student__in=seated).delete()
    places = [Participant(assignment=session, student=each) for each in set(seated)]
    Participant.objects.bulk_create(places, ignore_conflicts=True)


def _check_day(classroom: Classroom, day: date) -> None:
    today = timezone.localdate(timezone=classroom.zone)
    if not today - OLDEST <= day <= today:
        raise Refusal("bad-day", gettext_noop("Choose today, or a day in the last two years."), field="done_on")


def _check_class(classroom: Classroom, students: Sequence[Student]) -> None:
    if Student.objects.in_class(classroom).filter(pk__in=[each.pk for each in students]).count() < len(students):
        raise Refusal("not-in-class", gettext_noop("One of those children isn't in this class."), field="students")


def _refuse_if_archived(classroom: Classroom) -> None:
    if classroom.archived_at:
        raise Refusal("archived", gettext_noop("This class is archived. Reopen it to add paper work."))


register_student_data("papers", export=export, erase=erase)
register_free_text(Paper, "title")
