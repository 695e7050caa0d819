import re
from datetime import date, datetime

import pytest
from django import forms
from django.utils import translation
from django.utils.formats import date_format

from tests.serving import PROJECT

LANGUAGES = ("en-gb", "en-us", "es")
WRITTEN = {
    "DATE_FORMAT": ("25 December 2026", "December 25, 2026", "25 de diciembre de 2026"),
    "DATETIME_FORMAT": ("25 Dec 2026, 14:05", "Dec 25, 2026, 2:05 PM", "25 dic 2026, 14:05"),
    "TIME_FORMAT": ("14:05", "2:05 PM", "14:05"),
    "MONTH_DAY_FORMAT": ("25 December", "December 25", "25 de diciembre"),
    "WEEKDAY_FORMAT": ("Friday 25 December", "Friday, December 25", "viernes 25 de diciembre"),
    "BRIEF_DATE_FORMAT": ("25 Dec 2026", "Dec 25, 2026", "25 dic 2026"),
    "BRIEF_MONTH_DAY_FORMAT": ("25 Dec", "Dec 25", "25 dic"),
    "BRIEF_WEEKDAY_FORMAT": ("Fri 25 Dec", "Fri, Dec 25", "vie 25 dic"),
    "BRIEF_WEEKDAY_YEAR_FORMAT": ("Fri 25 Dec 2026", "Fri, Dec 25, 2026", "vie 25 dic 2026"),
    "BRIEF_WEEKDAY_TIME_FORMAT": ("Fri 25 Dec, 14:05", "Fri, Dec 25, 2:05 PM", "vie 25 dic, 14:05"),
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_writes_a_date_its_own_way(language):
    moment = datetime.fromisoformat("2026-12-25 14:05")
    with translation.override(language):
        found = {name: date_format(moment, name) for name in WRITTEN}
    assert found == {name: texts[LANGUAGES.index(language)] for name, texts in WRITTEN.items()}


@pytest.mark.parametrize(("language", "month", "day"), [("en-gb", 4, 3), ("en-us", 3, 4), ("es", 4, 3)])
def test_a_typed_date_is_read_in_the_languages_order(language, month, day):
    with translation.override(language):
        assert forms.DateField().clean("3/4/2027") == date(2027, month, day)
        assert forms.DateField().clean("2027-03-04") == date(2027, 3, 4)


def test_no_template_has_a_date_format_of_its_own():
    texts = " ".join(path.read_text("utf-8") for path in (PROJECT / "templates").rglob("*.html"))
    used = set(re.findall(r"""(?:\|date:|\|time:|\{% now )["'](.*?)["']""", texts))
    for_programs = {"e", "c", "Y-m-d"}
    assert "DATE_FORMAT" in used
    assert used - for_programs <= WRITTEN.keys()
