"""Problems in a column, beside their answers: once in a row, or in numbered pairs."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from analytics.paperwork import dates
from analytics.paperwork.children import NameColumns
from analytics.paperwork.headings import Holds, has_a_fraction, number_in
from analytics.paperwork.layouts.table import (
    ROWS_TO_JUDGE_BY,
    Chosen,
    Slot,
    Table,
    Unclear,
    as_problem,
    has_answers,
    kinds_of,
    names_under,
    value_of,
)
from analytics.paperwork.notation import read_question
from classrooms.names import match_key
from classrooms.rosters.headings import heading as bare
from classrooms.spreadsheets import Cell, Row, Unreadable
from games.rules.refusal import Refusal


def with_problems_in_cells(headings: Row, rows: Sequence[Row], chosen: Chosen) -> Table | None:
    kinds = kinds_of(headings, chosen)
    if Holds.PROBLEM not in kinds or not (names := names_under(headings, rows, chosen)):
        return None
    sample, numbered = rows[:ROWS_TO_JUDGE_BY], dict[int | None, list[int]]()
    for at, kind in enumerate(kinds):
        if kind and at not in names.read:
            numbered.setdefault(None if chosen.problem else number_in(headings.cell(at).text), []).append(at)
    slots = []
    for columns in numbered.values():
        # "Question" may only number them, beside "Problem".
        problems = [at for at in columns if kinds[at] is Holds.PROBLEM]
        problem = max(problems, key=lambda at: sum(has_a_fraction(row.cell(at).text) for row in sample), default=None)
        answers = [at for at in columns if kinds[at] in (Holds.OWN_ANSWER, Holds.RESPONSE, Holds.ANSWER)]
        if problem is not None and answers:
            _refuse_twins(headings, [*names.read, problem, *answers])
            slots.append(Slot(_childs_answer(headings, kinds, sample, problem, answers, names), problem))
    if not slots:
        return None
    is_numbered = None not in numbered or len(slots) > 1
    if not is_numbered and names.whole is not None and not chosen.student:
        names = _by_id_if_headed_so(headings, names)
    return Table(headings, rows, names, slots, is_a_row_a_child=is_numbered)


def _childs_answer(
    headings: Row, kinds: list[Holds | None], rows: Sequence[Row], problem: int, answers: list[int], names: NameColumns
) -> int:
    """A column headed "Answer" is often the key."""
    if len(own := [at for at in answers if kinds[at] is Holds.OWN_ANSWER]) == 1:
        return own[0]
    rivals = own or [at for at in answers if has_answers(rows, at)] or answers[:1]
    keys = [at for at in rivals if kinds[at] is Holds.ANSWER and _is_always_right(rows, problem, at)]
    if keys == rivals:
        unheaded = (at for at, kind in enumerate(kinds) if kind is None and at not in (*names.read, *names.others))
        rivals += [at for at in unheaded if sum(has_a_fraction(row.cell(at).text) for row in rows) > len(rows) / 2]
    else:
        rivals = [at for at in rivals if at not in keys]
    if len(rivals) == 1:
        return rivals[0]
    first, second, *_more = texts = [headings.cell(at).text for at in rivals]
    words = _("Both “%(first)s” and “%(second)s” hold answers. Say which are the children's own.")
    raise Unclear(words % {"first": first, "second": second}, ["answer"], texts)


def _by_id_if_headed_so(headings: Row, names: NameColumns) -> NameColumns:
    """Programs that read `diagnose --json` know a child by "Student ID", unless a column is headed "Student"."""
    is_preferred = bare(headings.cell(names.school_id).text) == "studentid"
    if is_preferred and bare(headings.cell(names.whole).text) != "student":
        return replace(names, whole=names.school_id)
    return names


def _refuse_twins(headings: Row, columns: Sequence[int]) -> None:
    texts = [match_key(cell.text) for cell in headings.cells]
    if twice := [headings.cell(at).text for at in columns if texts.count(texts[at]) > 1]:
        raise Unreadable(_("Two columns are headed “%(heading)s”. Rename one.") % {"heading": twice[0]})


def _is_always_right(rows: Sequence[Row], problem: int, at: int) -> bool:
    verdicts = []
    for row in rows:
        try:
            right = read_question(as_problem(row.cell(problem).text)).amount
        except Refusal:
            continue
        cells = map(Cell, typed) if (typed := dates.typed_for(row.cell(at))) else [row.cell(at)]
        verdicts.append(right in map(value_of, cells))
    return bool(verdicts) and sum(verdicts) >= 0.9 * len(verdicts)  # a key may have a slip of its own
