"""`{% load grades %}`: the bars and lists of the gradebook, the page of growth and the school's report."""

from collections.abc import Sequence
from typing import Any

from django import template
from django.utils.translation import gettext as _

from analytics.diagnosis.rating import Level
from analytics.reports.grades.comparing import StandardChange, way_of
from analytics.reports.grades.gradebook import Total
from analytics.reports.grades.growth import Growth
from analytics.reports.grades.levels import Spread

register = template.Library()


@register.inclusion_tag("analytics/grades/bar.html")
def level_bar(spread: Spread, *, has_numbers: bool = False) -> dict[str, Any]:
    """The children who have a level, from secure to needing help. Places are in hundredths of the width."""
    counts = {Level.SECURE: spread.secure, Level.GETTING_THERE: spread.getting_there}
    parts, so_far = [], 0
    for level, count in (counts | {Level.NEEDS_HELP: spread.needs_help}).items():
        if count:
            start, end = (round(100 * each / spread.measured) for each in (so_far, so_far + count))
            parts.append({"level": level, "count": count, "x": start, "width": end - start, "mid": (start + end) // 2})
            so_far += count
    return {"spread": spread, "parts": parts, "has_numbers": has_numbers}


@register.filter
def who_moved(growth: Growth) -> list[tuple[str, str]]:
    groups: dict[int | None, list[str]] = {1: [], 0: [], -1: [], None: []}
    for student, steps in growth.children:
        groups[None if steps is None else way_of(steps)].append(student.display_name)
    heads = (_("Moved up"), _("Stayed level"), _("Moved down"), _("Not measured both times"))
    return [(head, ", ".join(names)) for head, names in zip(heads, groups.values(), strict=True) if names]


@register.filter
def not_compared(changes: Sequence[StandardChange]) -> str:
    return ", ".join(each.standard.code for each in changes if not each.moves.compared)


@register.filter
def like(totals: Sequence[Total], of_the_grade: Sequence[Total]) -> list[Total]:
    """Without the standards that nothing here measures, unless a teacher in the grade has set a level in one."""
    return [own for own, all_ in zip(totals, of_the_grade, strict=True) if all_.standard.skills or all_.set_by_hand]
