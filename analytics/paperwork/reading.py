"""A teacher's table, read into sums and answers. A row that can't be read is set aside with the reason."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from django.utils.translation import gettext as _

from analytics.diagnosis.observation import Observation, Outcome, Shown
from analytics.diagnosis.sums import observe_difference, observe_sum
from analytics.paperwork import dates
from analytics.paperwork.children import Children, is_nobody
from analytics.paperwork.layouts import Chosen, Slot, Table, find_table, no_table, quoted
from analytics.paperwork.notation import read_answer, read_question
from classrooms.names import Name
from classrooms.spreadsheets import Cell, Row, TooManyRows, Unreadable, encoding_note, read_sheets
from games.rules.questions import Question, QuestionKind
from games.rules.refusal import Refusal, gettext_noop
from games.rules.written import Written

MEGABYTE = 1024 * 1024
MOST_ROWS, LARGEST_FILE = 200_000, 20 * MEGABYTE


class Columns(NamedTuple):
    """The headings of the columns that were read."""

    student: Sequence[str] = ()
    problem: Sequence[str] = ()
    answer: Sequence[str] = ()

    @property
    def is_as_expected(self) -> bool:
        return [[heading.casefold() for heading in each] for each in self] == [[each] for each in self._fields]

    @property
    def words(self) -> str:
        said = {name: quoted([each for each in headings if each]) for name, headings in self._asdict().items()}
        said["student"] = said["student"] or _("the first column or row")
        if self.problem:
            return _("Names were read from %(student)s, problems from %(problem)s and answers from %(answer)s.") % said
        return _("Names were read from %(student)s, and answers from %(answer)s.") % said


@dataclass(frozen=True, slots=True)
class Line:
    row: int
    student: str
    problem: str
    answer: str  # as typed, or as it was before it became a date
    observation: Observation
    column: int = 0


class Unread(NamedTuple):
    row: int
    reason: str
    problem: str = ""  # if only this one of the row's answers was left out


@dataclass(slots=True)
class Paper:
    lines: list[Line] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # what was assumed
    needs_date_order: bool = False
    columns: Columns = field(default_factory=Columns)
    names: dict[str, Name] = field(default_factory=dict)  # of each `Line.student`, for matching to a class
    has_dates: bool = False  # that were turned back
    encoding: str = ""  # of a file that isn't Unicode
    has_repeated_names: bool = False  # that may be one child's


class _Found(NamedTuple):
    row: Row
    slot: Slot
    student: str
    problem: str
    dated: dates.Typed | None


def read_paper(
    data: bytes,
    *,
    order: dates.Order | None = None,
    max_rows: int = MOST_ROWS,
    encoding: str = "",
    chosen: Chosen | None = None,
    one_child_a_name: bool = False,
) -> Paper:
    """Raises Unreadable if the file holds no such table, and its kind Unclear if `chosen` would settle that."""
    paper = Paper()
    table = _first_table(data, paper, max_rows, encoding, chosen or Chosen())
    found = list(_answers(table, paper, one_child_a_name))
    order = order or _likelier_order([(each.problem, each.dated) for each in found])
    restored = []
    for row, slot, student, problem, dated in found:
        number, cell = table.row_number(row, slot), row.cell(slot.answer)
        try:
            answer = _undated(cell, dated, order) if dated else _as_shown(cell)
            paper.lines.append(Line(number, student, problem, answer, _observe(problem, answer), slot.answer))
            if dated:
                restored.append((len(set(dated)), paper.lines[-1]))
        except Refusal as refusal:
            which = f"{student}, {problem}" if table.row_numbers else problem if table.is_a_row_a_child else ""
            paper.unread.append(Unread(number, refusal.explain(_), which))
            paper.needs_date_order |= refusal.code == "date-order"
    paper.unread.sort(key=lambda each: each.row)
    paper.has_dates = bool(restored)
    if restored:
        # An example whose order was open to doubt, if there is one.
        _doubt, line = max(restored, key=lambda each: each[0])
        note = _("Answers that the spreadsheet turned into dates were turned back: row %(row)d is read as %(answer)s.")
        paper.notes.append(note % {"row": line.row, "answer": line.answer})
    return paper


def _first_table(data: bytes, paper: Paper, max_rows: int, encoding: str, chosen: Chosen) -> Table:
    limits = {"max_bytes": LARGEST_FILE, "max_rows": max_rows, "max_unpacked": 5 * LARGEST_FILE}
    sheets = list(read_sheets(data, encoding=encoding, **limits))
    tables: list[Table] = []
    faults: list[Unreadable] = []
    for sheet in sheets:
        try:
            tables += filter(None, [find_table(sheet, chosen)])
        except Unreadable as fault:
            faults.append(fault)
    if not tables:
        raise faults[0] if faults else no_table(sheets, chosen)
    table = tables[0]
    if not table.rows:
        raise Unreadable(_("There are no answers under the headings."))
    if len(table.rows) * len(table.slots) > max_rows:
        raise TooManyRows(_("This file has more than %(most)s answers.") % {"most": f"{max_rows:,}"})
    if len(tables) + len(faults) > 1:
        # Two classes may each have an Ada, so sheets are never put together.
        paper.notes.append(_("Only the first sheet with answers was read. Save each other sheet as a file of its own."))
    paper.encoding = sheets[0].encoding
    paper.notes += filter(None, [encoding_note(paper.encoding), *table.notes])
    problems = [slot.problem for slot in table.slots if isinstance(slot.problem, int)]
    read = (table.names.read, problems, [slot.answer for slot in table.slots])
    paper.columns = Columns(*([table.headings.cell(at).text for at in each] for each in read))
    return table


def _answers(table: Table, paper: Paper, one_child_a_name: bool) -> Iterator[_Found]:
    children = Children(table.names, is_a_row_a_child=table.is_a_row_a_child and not one_child_a_name)
    for row in table.rows:
        name, is_empty = table.names.text(row), not any(row.cell(slot.answer).text for slot in table.slots)
        if table.is_a_row_a_child and (is_empty or is_nobody(name)):
            if name:
                words = _("“%(name)s” has no answers.") if is_empty else _("“%(name)s” was taken not to be a child.")
                paper.notes.append(words % {"name": name[:60]})
            continue
        try:
            _check_width(row, table)
            student = children.label(row)
        except Refusal as refusal:
            paper.unread.append(Unread(row.number, refusal.explain(_)))
            continue
        if student not in paper.names:
            paper.names[student] = table.names.name(row)
        for slot in table.slots:
            problem, cell = slot.problem_of(row), row.cell(slot.answer)
            if problem or cell.text or not table.is_a_row_a_child:
                yield _Found(row, slot, student, problem, dates.typed_for(cell))
    paper.notes += children.notes
    paper.has_repeated_names = children.has_doubt


def _check_width(row: Row, table: Table) -> None:
    """An unquoted 0,8 or 1,1/4 in a file cut at commas would otherwise be read as 0 or 1."""
    for slot in table.slots if len(row.cells) > len(table.headings.cells) else ():
        answer, after = row.cell(slot.answer), row.cell(slot.answer + 1)
        if answer.value is None and answer.text.isdecimal() and re.fullmatch("[0-9]+(/[0-9]+)?", after.text):
            words = gettext_noop("It has more cells than there are headings. Write 0,8 as 0.8, and 1,1/4 as 1 1/4.")
            raise Refusal("too-wide", words)


def _as_shown(cell: Cell) -> str:
    """Excel keeps 1 4/15 as 1.2666…, with a format that shows it as a fraction."""
    if isinstance(cell.value, float) and cell.value > 0 and "/" in cell.number_format:
        return str(Written.mixed(Fraction(cell.value).limit_denominator(10_000)))
    return cell.text


def _undated(cell: Cell, typed: dates.Typed, order: dates.Order | None) -> str:
    if order is None and typed.month_first != typed.day_first:
        problem = gettext_noop("The answer became the date %(date)s, so it may be %(month_first)s or %(day_first)s.")
        raise Refusal("date-order", problem, date=cell.text, **typed._asdict())
    return typed.under(order or dates.Order.MONTH_FIRST)


def _likelier_order(answers: Sequence[tuple[str, dates.Typed | None]]) -> dates.Order | None:
    """One spreadsheet has one order. Read the wrong way up, hardly any answer is right or fits a pattern."""
    sense = dict.fromkeys(dates.Order, 0)
    for problem, typed in answers:
        if typed and typed.month_first != typed.day_first:
            for order in sense:
                try:
                    sense[order] += not _observe(problem, typed.under(order)).is_unexplained
                except Refusal:
                    break
    worse, better = sorted(sense, key=sense.__getitem__)
    return better if sense[better] > 2 * sense[worse] else None


@lru_cache(maxsize=4096)  # a class gives the same few answers
def _observe(problem: str, answer: str) -> Observation:
    if not problem:
        raise Refusal("no-problem", gettext_noop("It has no problem."))
    return observe_written(read_question(problem), answer)


def observe_written(question: Question, answer: str) -> Observation:
    """For a sum or a difference, whose answer may be a decimal, negative, or not a number at all."""
    given, cards = read_answer(answer, question), tuple(map(Shown, question.numbers))
    if question.kind is QuestionKind.DIFFERENCE:
        seen = observe_difference(cards[0], cards[1], given.number)
    else:
        seen = observe_sum(cards, given.number)
    seen = replace(seen, question=question)
    return replace(seen, outcome=Outcome.WRONG, answer=answer) if given.is_attempt and not given.number else seen
