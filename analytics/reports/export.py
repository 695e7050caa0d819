"""The report as tables, for a spreadsheet. A blank means nothing is known, and is never a zero."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from analytics.aggregation.answers import moment
from analytics.diagnosis.observation import Kind, Observation
from analytics.diagnosis.record import Entry
from analytics.diagnosis.skills import SKILLS
from analytics.reports.classroom import class_report
from analytics.reports.period import Period, register
from analytics.reports.student import stories
from classrooms.models import Classroom, Student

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
    for told in stories(classroom, register(classroom), period):
        marked = [*((entry, False) for entry in told.counted), *((entry, True) for entry in told.junk)]
        for entry, is_junk in sorted(marked, key=lambda pair: pair[0].place):
            yield [*_names(told.profile.student), *_answer(classroom, entry, is_junk)]


def _answer(classroom: Classroom, entry: Entry, is_junk: bool) -> list[Value]:
    place, seen = entry.place, entry.observation
    return [
        f"{moment(place).astimezone(classroom.zone):%Y-%m-%d %H:%M:%S}",
        *(place.match, place.round, seen.kind.value, _question(seen), seen.answer, seen.right_answer),
        "rushed" if is_junk else seen.outcome.value,
        _("yes") if seen.is_helped else _("no"),
        "" if is_junk else " ".join(seen.matches),
    ]


def _question(seen: Observation) -> str:
    if seen.turn:
        return _("rolled %(first)s and %(second)s") % dict(zip(("first", "second"), seen.turn.roll, strict=True))
    cards = [f"{card.face} ({card.representation})" if card.is_picture else str(card.face) for card in seen.cards]
    if seen.kind is Kind.CALL:
        return _("%(sum)s against %(goal)s") % {"sum": " + ".join(cards), "goal": seen.goal}
    return (" + " if seen.kind is Kind.SUM else " ? ").join(cards)


def _name_heads() -> list[str]:
    return [_("Given name"), _("Family name"), _("Known as"), _("School id")]


def _names(student: Student) -> list[str]:
    return [student.given, student.family, student.display_name, student.school_id]
