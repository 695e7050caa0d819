"""Spanish runs longer than English, and must not spill onto another sheet."""

from io import BytesIO

import pytest
from django.urls import reverse
from playwright.sync_api import expect
from pypdf import PdfReader

from analytics.diagnosis.patterns import PATTERNS
from analytics.simulation import Child
from games import units
from games.lessons import papers
from tests.analytics.simulated import play_session


def sheets(page, path):
    page.goto(path)
    page.evaluate("document.fonts.ready")
    return [len(PdfReader(BytesIO(page.pdf(format=paper))).pages) for paper in ("Letter", "A4")]


@pytest.mark.slow
def test_a_printout_takes_no_more_sheets_in_spanish(devices, owner, classroom, students):
    muddled = Child("add-across overfills", uses=1)
    play_session("check-up", dict.fromkeys(students, muddled), size=1, days_ago=9, grade=5)
    play_session("capture", dict.fromkeys(students, muddled), size=2, days_ago=3)
    play_session("check-up", dict(zip(students, [muddled, Child()] * 2, strict=True)), size=1, grade=5)
    lesson = units.choose(classroom=classroom, unit="grade-5").lessons.get(position=4)
    paper = papers.create_check_up(classroom=classroom, grade=5)
    paths = [
        reverse("games:frax-sheet"),
        reverse("games:capture-sheet"),
        reverse("games:lesson-on-paper", args=[lesson.pk]),
        reverse("classrooms:cards", args=[classroom.pk]),
        reverse("analytics:print-paper", args=[classroom.pk, paper.pk]),
        reverse("analytics:parent-pages", args=[classroom.pk]),
        reverse("analytics:growth", args=[classroom.pk]),
        reverse("analytics:reteach", args=[classroom.pk]) + "?" + "&".join(f"pattern={each}" for each in PATTERNS),
    ]
    english, spanish = devices.of(owner), devices.of(owner, locale="es-MX")
    assert {path: sheets(spanish, path) for path in paths} == {path: sheets(english, path) for path in paths}
    expect(spanish.get_by_role("button", name="Imprimir")).to_be_visible()
