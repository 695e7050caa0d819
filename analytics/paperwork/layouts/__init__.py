"""Where the problems and the answers are in a sheet.

A row may hold one answer, or all of a child's: under headings that are the problems, or in numbered pairs of columns.
A sheet may also have a column to a child.
"""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from analytics.paperwork.headings import Holds, number_in
from analytics.paperwork.layouts.in_cells import with_problems_in_cells
from analytics.paperwork.layouts.in_headings import with_a_column_to_a_child, with_problems_as_headings
from analytics.paperwork.layouts.table import (
    MOST_COLUMNS,
    ROWS_ABOVE_HEADINGS,
    Chosen,
    Slot,
    Table,
    Unclear,
    kinds_of,
    names_under,
    place_of,
    quoted,
)
from classrooms.rosters.headings import heading as bare
from classrooms.spreadsheets import Row, Sheet, Unreadable

__all__ = ["Chosen", "Slot", "Table", "Unclear", "find_table", "no_table", "quoted"]


def find_table(sheet: Sheet, chosen: Chosen) -> Table | None:
    """Raises Unreadable if it has a table whose columns can't be told."""
    for place, row in enumerate(sheet.rows[:ROWS_ABOVE_HEADINGS]):
        below = sheet.rows[place + 1 :]
        table = with_problems_in_cells(row, below, chosen) or with_problems_as_headings(sheet.rows, place, chosen)
        if table:
            # Pasting two tables together repeats the headings.
            read = [(at, bare(table.headings.cell(at).text)) for at in (*table.names.read, table.slots[0].answer)]
            table.rows = [each for each in table.rows if any(bare(each.cell(at).text) != word for at, word in read)]
            return table
    return None if any(chosen) else with_a_column_to_a_child(sheet.rows)


def no_table(sheets: Sequence[Sheet], chosen: Chosen) -> Unreadable:
    def missing(row: Row) -> list[str]:
        kinds = kinds_of(row, chosen)
        has_answers = any(each in kinds for each in (Holds.OWN_ANSWER, Holds.RESPONSE, Holds.ANSWER))
        found = (names_under(row, (), chosen), Holds.PROBLEM in kinds, has_answers)
        return [name for name, is_found in zip(Chosen._fields, found, strict=True) if not is_found]

    rows = [row for sheet in sheets for row in sheet.rows[:ROWS_ABOVE_HEADINGS]]
    nearest = min(rows, key=lambda row: (len(missing(row)), len(row.cells) < 3))
    headings = [cell.text for cell in nearest.cells[:MOST_COLUMNS]]
    if unknown := [each for each in chosen if each and not any(place_of(each, row) is not None for row in rows)]:
        return Unreadable(_("No column is headed “%(heading)s”.") % {"heading": unknown[0]})
    if missing(nearest) == ["problem"] and any(number_in(each) for each in headings):
        return Unreadable(_("The answers are here, but not the problems. Export it again with the questions' text."))
    words = _(
        "The table needs columns headed student, problem and answer, or a column of names beside columns headed with "
        "sums such as 1/2 + 1/3. Not found: %(missing)s."
    )
    message = words % {"missing": ", ".join(missing(nearest) or ["answer"])}
    return Unclear(message, missing(nearest), headings) if len(headings) > 2 else Unreadable(message)
