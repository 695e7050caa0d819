"""Tables of answers, as teachers type and save them."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from analytics.diagnosis.observation import Outcome
from analytics.paperwork.dates import Order
from analytics.paperwork.reading import read_paper
from classrooms.spreadsheets import Unreadable
from tests.classrooms.files import as_text, as_workbook

HEADINGS = ["student", "problem", "answer"]


def paper(*rows, **options):
    return read_paper(as_text([HEADINGS, *rows]).encode(), **options)


def answers(read):
    return [line.answer for line in read.lines]


def workbook(*rows, shown_as, **options):
    def format_answers(book):
        for cell in book.worksheets[0]["C"][1:]:
            cell.number_format = shown_as

    return read_paper(as_workbook([HEADINGS, *(["Ada", *row] for row in rows)], change=format_answers), **options)


@pytest.mark.parametrize(
    "answer",
    [
        *("5/4", "10/8", "1 1/4", " 1  1 / 4 ", "1-1/4", "1 and 1/4", "1¼", "1 ¼", "1¹⁄₄", "5⁄4", "５／４", "1\xa01/4"),
        *("1.25", "1,25", "1.2500", "125%", "2.5/2", "'5/4", "=5/4", "10/8 = 1 1/4", "0 5/4", "\u200e5/4"),
        *(
            "1,1/4",
            "1, 1/4",
            "1.1/4",
            "2,5/2",
            "1+1/4",
            "1 + 2/8",
            "1(1/4)",
            "1 + (1/4)",
            "(1 1/4)",
            "[5/4]",
            "(5)/(4)",
        ),
        *("1 1/4.", "5/4!", "（5/4）。", "5 over 4", "5/4ths", "1.25.", r"\(1\frac{1}{4}\)", "3/4+1/2=(5/4)."),
    ],
)
def test_a_right_answer_is_right_however_it_is_typed(answer):
    (line,) = paper(["Ada", "3/4+1/2", answer]).lines
    assert line.observation.outcome is Outcome.RIGHT


@pytest.mark.parametrize("problem", ["3/4 + 1/2", "3/4+1/2=", "3/4 + 1/2 = ?", "¾+½", "(3/4)+(1/2)", "1/2+1/4+1/2"])
def test_a_problem_is_read_however_it_is_typed(problem):
    assert paper(["Ada", problem, "5/4"]).lines[0].observation.outcome is Outcome.RIGHT


@pytest.mark.parametrize(
    ("answer", "outcome"),
    [
        ("1.2667", Outcome.RIGHT),
        ("1.2666666666666666", Outcome.RIGHT),
        ("1.27", Outcome.WRONG),
        ("-19/15", Outcome.WRONG),
        ("5/0", Outcome.WRONG),
        ("0", Outcome.WRONG),
        *((each, Outcome.UNSURE) for each in ("", "?", "-", "IDK", "I don’t know", "N/A")),
    ],
)
def test_odd_answers(answer, outcome):
    seen = paper(["Ada", "2/3+3/5", answer]).lines[0].observation
    assert (seen.outcome, seen.matches) == (outcome, ())


@pytest.mark.parametrize(
    ("problem", "answer"),
    [
        *((each, "1/4") for each in ("3/4-1/2", "3/4 − 1/2 =", "¾ – ½", "(3/4)-(1/2)", "1 - 3/4", "1-3/4")),
        *((each, "1 3/4") for each in ("2 1/4 - 1/2", "2-1/4-1/2", "2-1/4 - 1/2", "3 - 1-1/4", "3-1 1/4")),
        ("1/2-2/4", "0"),
    ],
)
def test_a_difference_is_read_however_it_is_typed(problem, answer):
    seen = paper(["Ada", problem, answer]).lines[0].observation
    assert (seen.kind, seen.outcome) == ("difference", Outcome.RIGHT)


@pytest.mark.parametrize(
    ("problem", "answer", "pattern"),
    [
        ("3/5-1/5", "2/0", "subtract-across"),
        *(("2/3-3/5", each, "subtract-across") for each in ("-1/-2", "−1/−2", "(-1)/(-2)", "1/2", "-1/2", "1/-2")),
        ("2/3-3/5", "-1/15", "numerators-not-converted"),
        ("3/5-1/4", "0.4", "keep-larger-denominator"),
    ],
)
def test_a_zero_or_a_minus_sign_in_an_answer_is_evidence(problem, answer, pattern):
    (line,) = paper(["Ada", problem, answer]).lines
    assert (line.answer, line.observation.matches) == (answer, (pattern,))


@pytest.mark.parametrize(
    ("problem", "answer"),
    [
        *(("3/4+1/2", each) for each in ("3/4+1/2", "(3/4 + 1/2)", "1/2+3/4=", "3/4+2/4", "1,1/2", "1+1/2")),
        ("1 + 1/4", "1+1/4"),
        ("1/4 + 1", "1 + 1/4."),
        ("2 - 1/4", "2-1/4"),
        ("3/4 - 1/2", "3/4-1/2"),
    ],
)
def test_a_copy_of_the_problem_or_an_unfinished_sum_is_wrong(problem, answer):
    assert paper(["Ada", problem, answer]).lines[0].observation.outcome is Outcome.WRONG


def test_a_comma_is_a_decimal_point_only_where_that_makes_the_answer_right():
    read = paper(["Ada", "1/8+1/8", "2,5/10"], ["Ada", "2+1/2", "2,5/10"], ["Ada", "1/8+1/2", "2,5/10"])
    assert [(line.observation.answer, line.observation.is_wrong) for line in read.lines] == [
        ("1/4", False),
        ("2 5/10", False),
        ("2 5/10", True),
    ]


def test_a_decimal_matches_a_pattern_in_value():
    assert paper(["Ada", "3/5+1/2", "0.8"]).lines[0].observation.matches == ("keep-larger-denominator",)


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        (["", "1/2+1/3", "2/5"], "no student"),
        (["Ben", "", "2/5"], "no problem"),
        (["Ben", "1/3-1/2", "1/6"], "“1/3-1/2” comes to less than 0"),
        (["Ben", "1/2+1/3-1/4", "7/12"], "isn't a sum or a difference"),
        *(
            (["Ben", each, "1/6"], "is a multiplication or a division")
            for each in ("1/2 x 1/3", "1/2*1/3", "1/2×1/3", "½ · ⅓", "1/2 ÷ 3", "1/2 : 1/3", "(1/2)/(1/3)", "1/2 of 6")
        ),
        (["Ben", "1/2", "1/2"], "isn't a sum"),
        (["Ben", "1/0+1/3", "2/3"], "isn't a sum"),
        (["Ben", "+".join(["1/2"] * 500), "1"], "isn't a sum"),
        (["Ben", "1/2+1/3", "lots"], "“lots” isn't a number"),
        (["Ben", "1/2+1/3", "9" * 5000], "isn't a number"),
        (["Ben", "1/2+1/3", "0", "8"], "Write 0,8 as 0.8"),
    ],
)
def test_a_row_that_cannot_be_read_is_reported_by_number_and_the_rest_are_read(row, reason):
    read = paper(["Ada", "1/2+1/3", "2/5"], [], row, ["Cleo", "1/2+1/3", "5/6"])
    assert [line.student for line in read.lines] == ["Ada", "Cleo"]
    assert [(each.row, reason in each.reason) for each in read.unread] == [(4, True)]


@given(st.lists(st.text("0123456789/ .,+-=%½May", max_size=12), min_size=2, max_size=2))
def test_any_row_is_read_or_reported(cells):
    read = paper(["Ada", *cells], ["Ada", "1/2+1/3", cells[1]])
    assert len(read.lines) + len(read.unread) == 2


def test_columns_are_found_under_a_title_in_any_order_and_repeated_headings_are_skipped():
    headings = ["Answer", "Notes", "Student name", " PROBLEM "]
    rows = [["Quiz 3"], [], headings, ["2/5", "x", "Zoë", "1/2+1/3"], headings, ["5/6", "", "ZOË. ", "1/2+1/3"]]
    read = read_paper(as_text(rows, "\t").encode("utf-16"))
    assert [(line.row, line.student, line.answer) for line in read.lines] == [(4, "Zoë", "2/5"), (6, "Zoë", "5/6")]
    assert read.unread == []


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("student,problem,score\nAda,1/2+1/3,1", "Not found: answer"),
        ("student,problem,answer,Answer\nAda,1/2+1/3,1,2", "Two columns are headed “answer”"),
        ("student,problem,answer\n", "no answers"),
        ("", "empty"),
    ],
)
def test_a_file_with_no_such_table_is_refused_with_the_reason(text, reason):
    with pytest.raises(Unreadable, match=reason):
        read_paper(text.encode())


def test_the_first_sheet_with_answers_is_read_and_any_other_is_mentioned():
    read = read_paper(as_workbook([["Notes"]], [HEADINGS, [17, "1/2+1/2", 1]], [HEADINGS, [18, "1/2+1/2", 1]]))
    assert [(line.student, line.answer) for line in read.lines] == [("17", "1")]
    assert "Only the first sheet" in read.notes[0]


def test_a_number_that_excel_shows_as_a_fraction_is_that_fraction():
    assert answers(workbook(["2/3+3/5", 19 / 15], ["2/3+3/5", 0.625], shown_as="# ??/??")) == ["1 4/15", "5/8"]


@pytest.mark.parametrize(
    "dates",
    [
        (date(2024, 5, 8), date(2024, 4, 7), date(2024, 3, 11)),
        (date(2024, 8, 5), date(2024, 7, 4), date(2024, 11, 3)),
    ],
    ids=list(Order),
)
def test_dates_in_a_workbook_are_turned_back_the_way_that_makes_sense_of_the_file(dates):
    read = workbook(*zip(["2/3+3/5", "3/5+1/2", "1/2+1/3"], dates, strict=True), shown_as="d-mmm")
    assert answers(read) == ["5/8", "4/7", "3/11"]
    assert "row 2 is read as 5/8" in read.notes[0]


def test_a_fraction_that_became_a_month_and_year_is_turned_back():
    assert answers(workbook(["1/2+1/3", date(2015, 4, 1)], shown_as="mmm-yy")) == ["4/15"]
    assert answers(workbook(["1/2+1/3", date(1940, 5, 1)], shown_as="yyyy-mm-dd")) == ["5/40"]


@pytest.mark.parametrize(
    "text",
    ["8-May", "05-Aug", "May 8", "5. Aug", "8-May-24", "5/8/2024", "05/08/24", "05.08.2024", "2024-05-08", "45420"],
)
def test_dates_in_a_text_file_are_turned_back(text):
    assert answers(paper(["Ada", "2/3+3/5", text])) == ["5/8"]


@pytest.mark.parametrize(("text", "typed"), [("Apr-15", "4/15"), ("May-40", "5/40"), ("5/1/1940", "5/40")])
def test_a_month_and_year_in_a_text_file_is_turned_back(text, typed):
    assert answers(paper(["Ada", "2/3+3/5", text])) == [typed]


def test_a_date_that_could_be_either_is_not_guessed():
    rows = ["Ada", "2/3+3/5", "9-Feb"], ["Ada", "1/2+1/2", "2-Feb"]
    read = paper(*rows)
    assert (answers(read), read.needs_date_order) == (["2/2"], True)
    assert "may be 2/9 or 9/2" in read.unread[0].reason
    assert [answers(paper(*rows, order=order))[0] for order in Order] == ["2/9", "9/2"]
