import pytest
from bs4 import BeautifulSoup
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from analytics.paperwork.forms import MOST_ROWS_ON_A_PAGE
from tests import cast
from tests.analytics.paperwork.worksheet import WORKSHEET


@pytest.fixture
def upload(owner):
    client = cast.client_for(owner)

    def send(text, **fields):
        file = SimpleUploadedFile("sums.csv", text.encode() if isinstance(text, str) else text) if text else ""
        return BeautifulSoup(client.post(reverse("analytics:diagnose"), {"file": file, **fields}).text, "html.parser")

    return send


def test_only_a_teacher_may_open_it(owner, students):
    clients = (Client(), cast.client_for(students[0]), cast.client_for(owner))
    assert [each.get(reverse("analytics:diagnose")).status_code for each in clients] == [302, 302, 200]


def test_the_page_names_the_pattern_with_its_sums_and_saves_nothing(upload):
    with CaptureQueriesContext(connection) as queries:
        page = upload(WORKSHEET)
    panels = [(each.h2.text, each.strong.text) for each in page.select("section.panel")[:2]]
    assert panels == [("Sit with these children first", "Cleo"), ("Adds the tops and adds the bottoms", "Ada")]
    assert page.select_one("tbody .paper-sums li").text == "2/3 + 3/5 = 5/8"
    assert "Row 18: The answer “smudged”" in page.select_one(".paper-unread").text
    assert all(each["sql"].startswith("SELECT") for each in queries)


def test_what_a_teacher_typed_stays_text(upload):
    page = upload(WORKSHEET.replace("Ada", "<u>Ada</u>").replace("smudged", "<u>x</u>"))
    assert (page.select("u"), page.select_one("tbody th").text) == ([], "<u>Ada</u>")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("name,score\nAda,3\n", "Not found: problem, answer"),
        ("%PDF-1.7", "This is a PDF"),
        ("student,problem,answer\n" + "Ada,1/2+1/3,2/5\n" * MOST_ROWS_ON_A_PAGE, "more than 5,000 rows"),
    ],
    ids=["columns", "pdf", "long"],
)
def test_a_file_that_cannot_be_used_says_why(upload, text, reason):
    assert reason in upload(text).select_one(".errorlist").text


def answer(upload, page, **fields):
    """Sends the page's question back, without choosing the file again."""
    hidden = {each["name"]: each["value"] for each in page.select(".paper-asks [type=hidden]")}
    return upload(None, **hidden | fields)


def test_a_doubtful_column_is_a_question_and_the_page_says_which_was_read(upload):
    asked = upload("student,problem,answer,wrote\nAda,1/2+1/3,5/6,2/5\n")
    assert [each.text for each in asked.select("[name=answer_column] option")] == ["", "answer", "wrote"]
    page = answer(upload, asked, answer_column="wrote")
    assert page.select_one(".paper-sums strong").text == "2/5"
    assert page.select_one(".paper-read").text.endswith("answers from “wrote”.")


def test_a_file_that_is_not_unicode_says_so_and_another_encoding_can_be_chosen(upload):
    page = upload("student,problem,answer\nŁucja,1/2+1/3,5/6\n".encode("cp1250"))
    assert "isn't Unicode" in page.select_one(".paper-notes").text
    assert answer(upload, page, encoding="windows-1250").select_one("tbody th").text == "Łucja"


def test_a_teacher_can_say_which_way_round_dates_go(upload):
    text = "student,problem,answer\nAda,2/3+3/5,9-Feb\n"
    assert "which way round its dates go" in upload(text).select_one(".paper-unread").text
    assert upload(text, dates="day-first").select_one(".paper-sums strong").text == "9/2"
