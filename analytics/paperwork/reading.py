"""A teacher's table, read into sums and answers. A row that can't be read is set aside with the reason."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import NamedTuple

from django.utils.translation import gettext as _

from analytics.diagnosis.observation import Observation, Outcome, Shown
from analytics.diagnosis.sums import observe_difference, observe_sum
from analytics.paperwork import dates
from analytics.paperwork.notation import read_answer, read_question
from classrooms.spreadsheets import Cell, Row, Sheet, Unreadable, read_sheets
from games.rules.questions import QuestionKind
from games.rules.refusal import Refusal, gettext_noop
from games.rules.written import Written

MEGABYTE = 1024 * 1024
MOST_ROWS, LARGEST_FILE = 200_000, 20 * MEGABYTE
ROWS_ABOVE_HEADINGS = 30

# The first heading that a table has is taken, so "answer" wins over "response".
HEADINGS = {
    "student": ("student", "studentid", "studentname", "pupil", "pupilname", "child", "learner", "name"),
    "problem": ("problem", "sum", "question"),
    "answer": ("answer", "studentanswer", "studentsanswer", "response"),
}


class Columns(NamedTuple):
    student: int
    problem: int
    answer: int


@dataclass(frozen=True, slots=True)
class Line:
    row: int
    student: str
    problem: str
    answer: str  # as typed, or as it was before it became a date
    observation: Observation


class Unread(NamedTuple):
    row: int
    reason: str


@dataclass(slots=True)
class Paper:
    lines: list[Line] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # what was assumed
    needs_date_order: bool = False


def read_paper(data: bytes, *, order: dates.Order | None = None, max_rows: int = MOST_ROWS) -> Paper:
    """Raises Unreadable if the file holds no such table."""
    sheets = list(read_sheets(data, max_bytes=LARGEST_FILE, max_rows=max_rows, max_unpacked=5 * LARGEST_FILE))
    tables = [table for sheet in sheets if (table := _table(sheet))]
    if not tables:
        raise _no_headings(sheets)
    headings, columns, rows = tables[0]
    if not rows:
        raise Unreadable(_("There are no answers under the headings."))
    paper = Paper()
    if len(tables) > 1:
        # Two classes may each have an Ada, so sheets are never put together.
        paper.notes.append(_("Only the first sheet with answers was read. Save each other sheet as a file of its own."))
    dated = {row.number: typed for row in rows if (typed := dates.typed_for(row.cell(columns.answer)))}
    order = order or _likelier_order([(row.cell(columns.problem).text, dated.get(row.number)) for row in rows])
    spellings: dict[str, str] = {}
    for row in rows:
        try:
            _check_width(row, headings, columns)
            student = _student(row.cell(columns.student), spellings)
            problem, cell = row.cell(columns.problem).text, row.cell(columns.answer)
            answer = _undated(cell, dated[row.number], order) if row.number in dated else _as_shown(cell)
            paper.lines.append(Line(row.number, student, problem, answer, _observe(problem, answer)))
        except Refusal as refusal:
            paper.unread.append(Unread(row.number, refusal.explain(_)))
            paper.needs_date_order |= refusal.code == "date-order"
    if restored := [line for line in paper.lines if line.row in dated]:
        # An example whose order was open to doubt, if there is one.
        line = max(restored, key=lambda line: len(set(dated[line.row])))
        note = _("Answers that the spreadsheet turned into dates were turned back: row %(row)d is read as %(answer)s.")
        paper.notes.append(note % {"row": line.row, "answer": line.answer})
    return paper


def _table(sheet: Sheet) -> tuple[Row, Columns, list[Row]] | None:
    for index, row in enumerate(sheet.rows[:ROWS_ABOVE_HEADINGS]):
        if len(found := _headed(row)) == len(HEADINGS):
            columns, words = Columns(**found), [_word(cell) for cell in row.cells]
            if twice := [row.cell(at).text for at in columns if words.count(words[at]) > 1]:
                raise Unreadable(_("Two columns are headed “%(heading)s”. Rename one.") % {"heading": twice[0]})
            below = sheet.rows[index + 1 :]
            # Pasting two tables together repeats the headings.
            return row, columns, [each for each in below if any(_word(each.cell(at)) != words[at] for at in columns)]
    return None


def _headed(row: Row) -> dict[str, int]:
    words = [_word(cell) for cell in row.cells]
    places = {name: [words.index(each) for each in known if each in words] for name, known in HEADINGS.items()}
    return {name: found[0] for name, found in places.items() if found}


def _word(cell: Cell) -> str:
    return re.sub(r"\(.*\)|[\W_]", "", unicodedata.normalize("NFKC", cell.text[:100]).casefold())


def _no_headings(sheets: Sequence[Sheet]) -> Unreadable:
    nearest = max((_headed(row) for sheet in sheets for row in sheet.rows[:ROWS_ABOVE_HEADINGS]), key=len)
    problem = _("The table needs columns headed student, problem and answer. Not found: %(missing)s.")
    return Unreadable(problem % {"missing": ", ".join(name for name in HEADINGS if name not in nearest)})


def _check_width(row: Row, headings: Row, columns: Columns) -> None:
    """An unquoted 0,8 in a file cut at commas would otherwise be read as 0."""
    answer, after = row.cell(columns.answer), row.cell(columns.answer + 1)
    is_cut = answer.value is None and answer.text.isdecimal() and after.text.isdecimal()
    if is_cut and len(row.cells) > len(headings.cells):
        raise Refusal("too-wide", gettext_noop("It has more cells than there are headings. Write 0,8 as 0.8."))


def _student(cell: Cell, spellings: dict[str, str]) -> str:
    """One child, however the name is spaced, capitalised or ended, under its first spelling."""
    name = " ".join(cell.text.split())
    if not name:
        raise Refusal("no-student", gettext_noop("It has no student."))
    return spellings.setdefault(unicodedata.normalize("NFKC", name).casefold().rstrip("."), name)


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


def _observe(problem: str, answer: str) -> Observation:
    if not problem:
        raise Refusal("no-problem", gettext_noop("It has no problem."))
    question, given = read_question(problem), read_answer(answer)
    cards = tuple(map(Shown, question.numbers))
    if question.kind is QuestionKind.DIFFERENCE:
        seen = observe_difference(cards[0], cards[1], given.number)
    else:
        seen = observe_sum(cards, given.number)
    return replace(seen, outcome=Outcome.WRONG, answer=answer) if given.is_attempt and not given.number else seen
