"""A workbook with a list on each of several sheets. Rows are numbered on from one sheet to the next."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from classrooms.rosters import roles
from classrooms.rosters.columns import find_header
from classrooms.rosters.roster import Roster
from classrooms.spreadsheets import Row, Sheet, Unreadable


def noting_the_rest(roster: Roster, sheets: Sequence[Sheet]) -> Roster:
    """For a roster that was read from the first sheet alone."""
    words = _("the sheet “%(title)s” wasn't read; to import it, save it as a file of its own")
    rest = [(each.rows[0].number, words % {"title": each.title}) for each in list(_numbered_on(sheets))[1:]]
    return replace(roster, left_out=roster.left_out + rest)


def together(sheets: Sequence[Sheet], read: Callable[[Sheet], Roster]) -> Roster:
    """If no sheet has a column of classes, each sheet is a class."""
    lists, whole = [], Roster()
    for sheet in _numbered_on(sheets):
        try:
            if roles.is_an_adult(sheet.title) or not find_header(sheet.rows):
                raise Unreadable(_("It isn't a list of students."))
            lists.append((sheet, read(sheet)))
        except Unreadable as error:
            words = _("the sheet “%(title)s” wasn't read. %(problem)s")
            whole.left_out.append((sheet.rows[0].number, words % {"title": sheet.title, "problem": error}))
    is_by_sheet = len(lists) > 1 and not any(roster.classes and _has_a_class_column(sheet) for sheet, roster in lists)
    for sheet, roster in lists:
        # A sheet of everyone may stand beside a sheet for each class.
        earlier = {(name, place.class_name): place.row for name, place in whole.entries}
        for name, place in roster.entries:
            if first := earlier.get((name, place.class_name)):
                whole.left_out.append((place.row, _("the same student as row %(row)d") % {"row": first}))
            else:
                whole.add(name, replace(place, class_name=sheet.title) if is_by_sheet else place)
        whole.left_out.extend(roster.left_out)
        whole.spare.extend(
            (name, replace(place, class_name=sheet.title) if is_by_sheet else place) for name, place in roster.spare
        )
    return replace(whole, left_out=sorted(whole.left_out))


def _has_a_class_column(sheet: Sheet) -> bool:
    """Rather than only the teacher's name, which tells less than the sheet's own."""
    header = find_header(sheet.rows)
    return bool(header and header[1].class_name not in header[1].teachers)


def _numbered_on(sheets: Sequence[Sheet]) -> Iterator[Sheet]:
    before = 0
    for sheet in sheets:
        yield replace(sheet, rows=tuple(Row(row.number + before, row.cells) for row in sheet.rows))
        before += sheet.rows[-1].number
