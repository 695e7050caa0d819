"""Problems that head their answers: along the top, or down the side."""

import re
from collections.abc import Sequence

from django.utils.translation import gettext as _

from analytics.paperwork.children import NameColumns, name_columns
from analytics.paperwork.headings import Holds, has_a_fraction, holds, problem_in
from analytics.paperwork.layouts.table import (
    MOST_COLUMNS,
    ROWS_ABOVE_HEADINGS,
    ROWS_TO_JUDGE_BY,
    Chosen,
    Slot,
    Table,
    Unclear,
    as_problem,
    has_answers,
    names_under,
    quoted,
)
from analytics.paperwork.notation import read_question
from classrooms.spreadsheets import EMPTY, Cell, Row, Unreadable
from games.rules.refusal import Refusal

_DATE = re.compile(r"[0-9]{1,4}([-/.])[0-9]{1,2}\1[0-9]{2,4}\b")


def with_problems_as_headings(rows: Sequence[Row], place: int, chosen: Chosen) -> Table | None:
    headings, below = rows[place], rows[place + 1 :]
    slots = _headed_by_problems(headings)
    if not slots or chosen.problem or chosen.answer:
        return None
    if sum(bool(problem_in(row.cell(slots[0].answer).text)) for row in below[:20]) > len(below[:20]) / 2:
        return None  # these are problems in a column, under a heading that wasn't understood
    names = names_under(headings, below, chosen)
    # The names may be headed in the row above or below, beside "Q1" and "Q2".
    for other, rest in ((rows[place - 1 : place], below), (below[:1], below[1:])):
        beside = names_under(other[0], rest, chosen) if other and not names else None
        if beside and all(holds(text) or not text for text in (headings.cell(at).text for at in beside.read)):
            cells = [other[0].cell(at) if at in beside.read else headings.cell(at) for at in range(len(headings.cells))]
            names, below, headings = beside, rest, Row(headings.number, tuple(cells))
    is_dated = bool(below) and _DATE.match(below[0].cell(0).text)
    if not (names or is_dated) and slots[0].answer == 1 and (len(slots) > 1 or not headings.cell(0).text):
        names = NameColumns(whole=0)
    if not names:
        if len(slots) == 1:
            return None
        others = [cell.text for at, cell in enumerate(headings.cells) if at not in dict(slots)]
        raise Unclear(_("No column is headed with the children's names. Say which it is."), ["student"], others)
    table = Table(headings, below, names, slots)
    _leave_out_other_questions(table)
    return table


def with_a_column_to_a_child(rows: Sequence[Row]) -> Table | None:
    for place, headings in enumerate(rows[:ROWS_ABOVE_HEADINGS]):
        below = rows[place + 1 : place + 1 + MOST_COLUMNS]
        at = next((at for at in (0, 1) if below and problem_in(below[0].cell(at).text)), None)
        if at is None:
            continue
        problems = [row.cell(at).text for row in below]
        children = [each for each in range(at + 1, len(headings.cells)) if not holds(headings.cell(each).text)]
        is_headed = holds(headings.cell(at).text) is Holds.PROBLEM or not headings.cell(at).text
        is_each_once = len(rows) == place + 1 + len(below) and len(set(problems)) > len(problems) * 0.8
        if not (is_headed and is_each_once and children) or name_columns(headings, below):
            return None
        if not all(has_answers(below, each) or not any(row.cell(each).text for row in below) for each in children):
            return None
        turned = [Row(each + 1, tuple(row.cell(each) for row in (headings, *below))) for each in children]
        top = Row(headings.number, (EMPTY, *map(Cell, problems)))
        table = Table(top, turned, NameColumns(whole=0), _headed_by_problems(top))
        table.row_numbers = [row.number for row in (headings, *below)]
        _leave_out_other_questions(table)
        return table
    return None


def _headed_by_problems(headings: Row) -> list[Slot]:
    texts = [cell.text for cell in headings.cells[:MOST_COLUMNS]]
    asked = [at for at, text in enumerate(texts) if problem_in(text)]
    by_problem = [
        (at, [texts[each] for each in asked if problem_in(texts[each]) == problem_in(texts[at])]) for at in asked
    ]
    return [Slot(at, as_problem(texts[at])) for at, alike in by_problem if not _is_about(texts[at], alike)]


def _is_about(text: str, questions: Sequence[str]) -> bool:
    """A quiz heads each question's score and feedback with the question itself, and a word or two of its own."""
    rests = (text.replace(each, "") for each in questions if each in text)
    return any(re.search(r"[^\W\d]{3}", rest) and re.search(r"^\s*\[.*\]$|^[^\d:]+ [-–—] $", rest) for rest in rests)


def _leave_out_other_questions(table: Table) -> None:
    texts, read = [cell.text for cell in table.headings.cells[:MOST_COLUMNS]], dict(table.slots)
    left_out = []
    for at, text in enumerate(texts):
        if (
            at not in read
            and has_a_fraction(text)
            and not any(each in text and each != text for each in texts if has_a_fraction(each))
        ):
            left_out.append(text)
    for slot in list(table.slots):
        try:
            read_question(str(slot.problem))
        except Refusal:
            table.slots.remove(slot)
            left_out.append(texts[slot.answer])
    if left_out:
        words = _("Only sums and differences are diagnosed, so these columns were left out: %(headings)s.")
        table.notes.append(words % {"headings": quoted(left_out)})
    if not table.slots:
        raise Unreadable(table.notes[0])
    given = [row.cell(slot.answer).text for row in table.rows[:ROWS_TO_JUDGE_BY] for slot in table.slots]
    is_whole = all(read_question(str(slot.problem)).amount in (0, 1) for slot in table.slots)
    if len(given) > 3 and {"1"} <= set(given) <= {"0", "1", ""} and not is_whole:
        raise Unreadable(_("These look like marks, 1 and 0. The diagnosis needs what each child wrote."))
