"""The gradebook and the school's report as tables, for a spreadsheet. A blank means that nothing is known."""

from collections.abc import Iterator

from django.utils import timezone
from django.utils.translation import gettext as _

from analytics.diagnosis.rating import Level
from analytics.reports.export import Table, Value, name_heads, names
from analytics.reports.grades.gradebook import Gradebook, Total
from analytics.reports.grades.school import DAYS_OF_USE, Figures, SchoolReport
from analytics.reports.profile import LEVEL_NAMES


def levels_table(book: Gradebook) -> Table:
    yield [*name_heads(), *(each.standard.code for each in book.totals), _("Set by the teacher")]
    for row in book.rows:
        by_hand = " ".join(cell.standard.code for cell in row.cells if cell.by_hand)
        yield [*names(row.student), *(_level(cell.level) for cell in row.cells), by_hand]


def totals_table(book: Gradebook) -> Table:
    yield _total_heads()
    yield from map(_total, book.totals)


def hand_set_table(book: Gradebook) -> Table:
    yield [*name_heads(), _("Standard"), _("Level"), _("From the answers"), _("Set by"), _("Date"), _("Reason")]
    for row in book.rows:
        for cell in row.cells:
            if said := cell.by_hand:
                yield [
                    *names(row.student),
                    *(said.standard, _level(cell.level), _level(cell.from_answers)),
                    *(said.author.name if said.author else "", str(timezone.localdate(said.set_at)), said.reason),
                ]


def classes_table(report: SchoolReport) -> Table:
    days = {"days": DAYS_OF_USE}
    yield [
        *(_("Grade"), _("Class"), _("Children")),
        *(_("Played in the last %(days)s days") % days, _("Games"), _("Minutes"), _("Median minutes")),
        *(_("Measured at two check-ups"), _("Moved up"), _("Stayed level"), _("Moved down")),
    ]
    for where, figures in _every_line(report):
        use, moves = figures.use, figures.growth
        yield [
            *(*where, use.children, use.played, use.games, use.minutes, use.median_minutes, moves.compared),
            *(each if moves.compared else None for each in (moves.up, moves.same, moves.down)),
        ]


def standards_table(report: SchoolReport) -> Table:
    yield [_("Grade"), _("Class"), *_total_heads()]
    yield from ([*where, *_total(each)] for where, figures in _every_line(report) for each in figures.levels)


def patterns_table(report: SchoolReport) -> Table:
    yield [_("Grade"), _("Class"), _("Pattern"), _("Pattern ids"), _("Children")]
    for where, figures in _every_line(report):
        for each in figures.patterns:
            yield [*where, each.name, " ".join(each.patterns), each.children]


def _every_line(report: SchoolReport) -> Iterator[tuple[tuple[str, str], Figures]]:
    for grade in report.grades:
        yield from (((grade.name, each.classroom.name), each.figures) for each in grade.classes)
        yield (grade.name, _("All classes")), grade.figures


def _level(level: Level) -> str | None:
    return None if level is Level.UNKNOWN else str(LEVEL_NAMES[level])


def _total_heads() -> list[Value]:
    return [_("Standard"), _("Name"), *map(str, reversed(LEVEL_NAMES.values())), _("Set by the teacher")]


def _total(total: Total) -> list[Value]:
    spread = total.spread
    counts = (spread.secure, spread.getting_there, spread.needs_help, spread.unknown)
    return [total.standard.code, _(total.standard.name), *counts, total.set_by_hand]
