"""What every layout comes to, and what they all ask of a column."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from analytics.paperwork import dates
from analytics.paperwork.children import NameColumns, is_nobody, name_columns
from analytics.paperwork.headings import Holds, holds, problem_in
from analytics.paperwork.notation import read_answer, read_question
from classrooms.names import match_key
from classrooms.rosters.headings import heading as bare
from classrooms.spreadsheets import Cell, Row, Unreadable
from games.rules.refusal import Refusal

ROWS_ABOVE_HEADINGS = 30
ROWS_TO_JUDGE_BY = 200
MOST_COLUMNS = 1000


class Chosen(NamedTuple):
    """The headings of the columns that a person has picked."""

    student: str = ""
    problem: str = ""
    answer: str = ""


class Unclear(Unreadable):
    """Picking columns, for these fields of `Chosen` and from these headings, would settle it."""

    def __init__(self, message: str, fields: Sequence[str], headings: Sequence[str]) -> None:
        super().__init__(message)
        self.fields, self.headings = list(fields), list(dict.fromkeys(filter(None, headings)))


class Slot(NamedTuple):
    """A column of answers, with the column that holds their problems, or their one problem."""

    answer: int
    problem: int | str

    def problem_of(self, row: Row) -> str:
        return self.problem if isinstance(self.problem, str) else as_problem(row.cell(self.problem).text)


@dataclass(slots=True)
class Table:
    headings: Row
    rows: Sequence[Row]
    names: NameColumns
    slots: list[Slot]
    is_a_row_a_child: bool = True
    notes: list[str] = field(default_factory=list)
    # For a sheet that was turned on its side: the row that each column was.
    row_numbers: list[int] | None = None

    def row_number(self, row: Row, slot: Slot) -> int:
        return self.row_numbers[slot.answer] if self.row_numbers else row.number


@lru_cache(maxsize=1024)
def as_problem(text: str) -> str:
    """As it was typed, unless that has words or a number around it."""
    try:
        read_question(text)
    except Refusal:
        return problem_in(text) or text
    return problem_in(text) or text if "frac" in text else text


def quoted(texts: Sequence[str], most: int = 12) -> str:
    short = [each if len(each) <= 40 else each[:39] + "…" for each in (" ".join(text.split()) for text in texts[:most])]
    return ", ".join([*(f"“{each}”" for each in short), *["…"] * (len(texts) > most)])


def kinds_of(headings: Row, chosen: Chosen) -> list[Holds | None]:
    kinds = [holds(cell.text) for cell in headings.cells[:MOST_COLUMNS]]
    for text, kind, rivals in (
        (chosen.problem, Holds.PROBLEM, (Holds.PROBLEM,)),
        (chosen.answer, Holds.OWN_ANSWER, (Holds.OWN_ANSWER, Holds.RESPONSE, Holds.ANSWER)),
    ):
        if text:
            # Choosing "Response 1" chooses "Response 2" with it.
            word = re.sub("[0-9]", "", bare(text))
            alike = [re.sub("[0-9]", "", bare(cell.text)) == word for cell in headings.cells[:MOST_COLUMNS]]
            kinds = [kind if it else None if was in rivals else was for was, it in zip(kinds, alike, strict=True)]
    return kinds


def names_under(headings: Row, rows: Sequence[Row], chosen: Chosen) -> NameColumns | None:
    if not chosen.student:
        return name_columns(headings, rows)
    at = place_of(chosen.student, headings)
    return None if at is None else NameColumns(whole=at)


def place_of(text: str, headings: Row) -> int | None:
    return next((at for at, cell in enumerate(headings.cells) if match_key(cell.text) == match_key(text)), None)


def value_of(cell: Cell) -> Fraction | None:
    try:
        number = read_answer(cell.text).number
    except Refusal:
        return None
    return number.value if number and number.has_value else None


def has_answers(rows: Sequence[Row], at: int) -> bool:
    filled = [row.cell(at) for row in rows if row.cell(at).text and not is_nobody(row.cell(0).text)]
    return sum(value_of(cell) is not None or bool(dates.typed_for(cell)) for cell in filled) > len(filled) / 3
