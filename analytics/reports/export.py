"""The report as tables, for a spreadsheet. A blank means nothing is known, and is never a zero."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from django.utils.translation import gettext as _

from analytics.aggregation.answers import moment
from analytics.diagnosis.observation import Kind, Observation
from analytics.diagnosis.record import INSTANT, Entry, Record, Settled
from analytics.diagnosis.skills import SKILLS
from analytics.reports.classroom import class_report
from analytics.reports.period import Period, entries_of, register
from classrooms.models import Classroom, Student
from games.questions.words import in_a_line

Value = str | int | float | None
Table = Iterator[Sequence[Value]]


def students_table(classroom: Classroom, period: Period) -> Table:
    yield [
        *_name_heads(),
        *([_("Status")] if period.session else []),
        *(_("Answers"), _("Right"), _("Not sure"), _("Unexplained"), _("Rushed")),
        *(_("Calls"), _("Wrong calls"), _("Capture moves"), _("Moves with avoidable waste"), _("Squares wasted")),
        *(_("Patterns"), _("Pattern ids")),
        *(_(skill.name) for skill in SKILLS.values()),
    ]
    for row in class_report(classroom=classroom, period=period).rows:
        said = row.profile
        played, called, moved = said.has_played, said.calls, said.moves
        yield [
            *_names(said.student),
            *([row.standing] if period.session else []),
            *(n if played else None for n in (said.answers, said.right, said.not_sure, said.unexplained, said.junk)),
            *(n if called else None for n in (said.calls, said.wrong_calls)),
            *(n if moved else None for n in (said.moves, said.wasteful_moves, round(float(said.avoidable_waste), 2))),
            "; ".join(finding.name for finding in said.findings),
            " ".join(pattern.id for finding in said.findings for pattern in finding.patterns),
            *(each.level_name if each.answers else None for each in said.mastery),
        ]


def answers_table(classroom: Classroom, period: Period) -> Table:
    yield [
        *_name_heads(),
        *(_("When"), _("Game number"), _("Round"), _("Kind"), _("Question"), _("Answer"), _("Right answer")),
        *(_("Outcome"), _("With help"), _("Fits")),
    ]
    enrolments = register(classroom)
    found, zone = entries_of(classroom, enrolments, period), classroom.zone
    said = lru_cache(maxsize=2048)(_answer)  # a class meets the same few sums again and again
    for each in enrolments:
        names = _names(each.student)
        for entry, is_junk in _with_junk_marked(found.pop(each.student_id)):
            place = entry.place
            when = f"{moment(place).astimezone(zone):%Y-%m-%d %H:%M:%S}"
            yield [*names, when, place.match, place.round, *said(entry.observation, is_junk)]


def _with_junk_marked(entries: Iterable[Entry]) -> Iterator[Settled]:
    """Only a run of instant answers can be junk, so the rest need not be folded."""
    for is_instant, run in groupby(entries, lambda entry: entry.seconds is not None and entry.seconds < INSTANT):
        if is_instant:
            record = Record()
            for entry in run:
                yield from record.add(entry)
            yield from record.settle()
        else:
            yield from (Settled(entry, False) for entry in run)


def _answer(seen: Observation, is_junk: bool) -> list[Value]:
    return [
        *(seen.kind.value, _question(seen), seen.answer, seen.right_answer),
        "rushed" if is_junk else seen.outcome.value,
        _("yes") if seen.is_helped else _("no"),
        "" if is_junk else " ".join(seen.matches),
    ]


def _question(seen: Observation) -> str:
    if seen.turn:
        return _("rolled %(first)s and %(second)s") % dict(zip(("first", "second"), seen.turn.roll, strict=True))
    if seen.question and seen.kind not in (Kind.SUM, Kind.CALL, Kind.COMPARISON):
        return in_a_line(seen.question)
    cards = [f"{card.face} ({card.representation})" if card.is_picture else str(card.face) for card in seen.cards]
    if seen.kind is Kind.CALL:
        return _("%(sum)s against %(goal)s") % {"sum": " + ".join(cards), "goal": seen.goal}
    return {Kind.SUM: " + ", Kind.DIFFERENCE: " − "}.get(seen.kind, " ? ").join(cards)


def _name_heads() -> list[str]:
    return [_("Given name"), _("Family name"), _("Known as"), _("School id")]


def _names(student: Student) -> list[str]:
    return [student.given, student.family, student.display_name, student.school_id]
