"""The report as tables, for a spreadsheet. A blank means nothing is known, and is never a zero."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from analytics.aggregation.answers import moment
from analytics.diagnosis.observation import Kind, Observation
from analytics.diagnosis.record import with_junk_marked
from analytics.diagnosis.skills import NUMBER_LINE, SKILLS, SUBTRACTING
from analytics.reports.classroom import class_report
from analytics.reports.period import Period, entries_of, register
from analytics.reports.profile import dismissals
from classrooms import jobs
from classrooms.models import Classroom, Student
from games.questions.words import in_a_line

Value = str | int | float | None
Table = Iterator[Sequence[Value]]

# New columns go at the end, so that a formula that counts columns goes on working.
_SKILL_COLUMNS = sorted(SKILLS.values(), key=lambda skill: skill in (NUMBER_LINE, SUBTRACTING))


def students_table(classroom: Classroom, period: Period) -> Table:
    yield [
        *name_heads(),
        *([_("Status")] if period.session else []),
        *(_("Answers"), _("Right"), _("Not sure"), _("Unexplained"), _("Rushed")),
        *(_("Calls"), _("Wrong calls"), _("Capture moves"), _("Moves with avoidable waste"), _("Squares wasted")),
        *(_("Patterns"), _("Pattern ids")),
        *(_(skill.name) for skill in _SKILL_COLUMNS),
        *(_("Looks like (ids)"), _("Dismissed (ids)")),
    ]
    for row in class_report(classroom=classroom, period=period).rows:
        said = row.profile
        levels = {each.skill.id: each.level_name for each in said.mastery if each.answers}
        played, called, moved = said.has_played, said.calls, said.moves
        yield [
            *names(said.student),
            *([row.standing] if period.session else []),
            *(n if played else None for n in (said.answers, said.right, said.not_sure, said.unexplained, said.junk)),
            *(n if called else None for n in (said.calls, said.wrong_calls)),
            *(n if moved else None for n in (said.moves, said.wasteful_moves, round(float(said.avoidable_waste), 2))),
            "; ".join(finding.name for finding in said.findings),
            " ".join(pattern.id for finding in said.findings for pattern in finding.patterns),
            *(levels.get(skill.id) for skill in _SKILL_COLUMNS),
            " ".join(pattern.id for finding in said.suspected for pattern in finding.patterns),
            " ".join(pattern.id for pattern in said.dismissed),
        ]


def answers_table(classroom: Classroom, period: Period) -> Table:
    stage = gettext_noop("Writing each child's rows.")
    yield [
        *name_heads(),
        *(_("When"), _("Game number"), _("Round"), _("Kind"), _("Question"), _("Answer"), _("Right answer")),
        *(_("Outcome"), _("With help"), _("Fits"), _("Dismissed")),
    ]
    enrolments = register(classroom, period)
    found, zone = entries_of(classroom, enrolments, period), classroom.zone
    dismissed = dismissals(found)
    said = lru_cache(maxsize=2048)(_answer)  # a class meets the same few sums again and again
    for each in jobs.counted(enrolments, stage):
        whose = names(each.student)
        for entry, is_junk in with_junk_marked(found.pop(each.student_id)):
            place = entry.place
            when = f"{moment(place).astimezone(zone):%Y-%m-%d %H:%M:%S}"
            is_dismissed = not (is_junk or dismissed[each.student_id].isdisjoint(entry.observation.matches))
            yield [*whose, when, place.match, place.round, *said(entry.observation, is_junk, is_dismissed)]


def _answer(seen: Observation, is_junk: bool, is_dismissed: bool) -> list[Value]:
    return [
        *(seen.kind.value, _question(seen), seen.answer, seen.right_answer),
        "rushed" if is_junk else seen.outcome.value,
        _("yes") if seen.is_helped else _("no"),
        "" if is_junk or is_dismissed else " ".join(seen.matches),
        _("yes") if is_dismissed else _("no"),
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


def name_heads() -> list[str]:
    return [_("Given name"), _("Family name"), _("Known as"), _("School id")]


def names(student: Student) -> list[str]:
    return [student.given, student.family, student.display_name, student.school_id]
