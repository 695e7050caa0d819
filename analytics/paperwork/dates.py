"""Fractions that a spreadsheet took for dates. Typing 5/8 gives 8 May in America, and 5 August in most other places."""

import re
from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple

from classrooms.spreadsheets import Cell

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_SPANISH_MONTHS = {"ene": 1, "abr": 4, "ago": 8, "dic": 12}  # the rest begin as in English
_MONTH_NUMBERS = {name: number for number, name in enumerate(MONTHS, 1)} | _SPANISH_MONTHS
# A date whose cell lost its format shows its count of days. These are the years 2015 to 2050.
DAY_ZERO, DAY_COUNTS = date(1899, 12, 30), range(42_005, 55_153)

_MONTH = rf"(?P<month>{'|'.join(_MONTH_NUMBERS)})[a-z]*\.?"
_YEAR = r"(?:[-/, ]+(?P<year>[0-9]{2}|[0-9]{4}))?"
_DAY_THEN_MONTH = re.compile(rf"(?P<day>[0-9]{{1,2}})[-./ ]+{_MONTH}{_YEAR}")
_MONTH_THEN_NUMBER = re.compile(rf"{_MONTH}[-/ ]+(?:19|20)??(?P<number>[0-9]{{1,2}}){_YEAR}")
_ISO = re.compile(r"([0-9]{4})-([0-9]{2})-([0-9]{2})")
_IN_FIGURES = re.compile(r"([0-9]{1,2})([/.])([0-9]{1,2})\2([0-9]{2}|[0-9]{4})")


class Order(StrEnum):
    MONTH_FIRST = "month-first"
    DAY_FIRST = "day-first"


class Typed(NamedTuple):
    """What was typed, if the spreadsheet put the month first, and if it put the day first."""

    month_first: str
    day_first: str

    def under(self, order: Order) -> str:
        return self.month_first if order is Order.MONTH_FIRST else self.day_first


def typed_for(cell: Cell) -> Typed | None:
    """None unless the cell is a date."""
    if isinstance(cell.value, date):
        shows = cell.number_format.lower()
        if "y" in shows and "d" not in shows:
            return _either_way(cell.value.month, cell.value.year % 100)
        return _from_date(cell.value.year, cell.value.month, cell.value.day)
    text = re.sub(r"[ t]0?0:00(:00)?$", "", cell.text.lower())
    if re.fullmatch("[0-9]{5}", text) and int(text) in DAY_COUNTS:
        day = DAY_ZERO + timedelta(days=int(text))
        return _from_date(day.year, day.month, day.day)
    if found := _ISO.fullmatch(text):
        return _from_date(*map(int, found.groups()))
    if found := _DAY_THEN_MONTH.fullmatch(text):
        return _from_date(int(found["year"] or 0), _MONTH_NUMBERS[found["month"]], int(found["day"]))
    if found := _MONTH_THEN_NUMBER.fullmatch(text):
        return _either_way(_MONTH_NUMBERS[found["month"]], int(found["number"]))
    if found := _IN_FIGURES.fullmatch(text):
        # A date in figures is shown in the order in which it was typed.
        first, second, year = int(found[1]), int(found[3]), int(found[4])
        if 1 in (first, second) and _is_a_bottom(year):
            return _either_way(first * second, year % 100)
        return _either_way(first, second)
    return None


def _from_date(year: int, month: int, day: int) -> Typed:
    if day == 1 and _is_a_bottom(year):
        return _either_way(month, year % 100)
    return Typed(f"{month}/{day}", f"{day}/{month}")


def _is_a_bottom(year: int) -> bool:
    """No month has a 40th, so 5/40 becomes 1 May 1940, or 2040: a year in which nobody typed it."""
    return 1930 <= year < 2000 or year > date.today().year  # noqa: DTZ011 - any zone's year will do


def _either_way(top: int, bottom: int) -> Typed:
    return Typed(f"{top}/{bottom}", f"{top}/{bottom}")
