"""Answer sheets in the shapes that teachers keep them, and that quiz tools export them."""

import json
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from analytics.paperwork.layouts import Chosen, Unclear
from analytics.paperwork.marking import mark
from analytics.paperwork.reading import read_paper
from classrooms.spreadsheets import Unreadable
from tests.classrooms.files import as_workbook

SHEETS = Path(__file__).parent / "sheets"
EXPECTED = json.loads((SHEETS / "expected.json").read_text(encoding="utf-8"))


def read(text, **options):
    """Lines are cut at | and cells at commas."""
    return read_paper(text.replace("|", "\n").encode(), **options)


def found(text, **options):
    lines = read(text, **options).lines
    return [f"{line.student}: {line.problem.replace(' ', '')}={line.answer}" for line in lines]


@pytest.mark.parametrize("name", EXPECTED)
def test_sample_files(name, capsys):
    call_command("diagnose", str(SHEETS / name), "--json")
    printed = capsys.readouterr()
    answers = json.loads(printed.out)["answers"]
    assert [{key: each[key] for key in EXPECTED[name][0]} for each in answers] == EXPECTED[name]
    assert "left out" not in printed.err


ADA, BEN = "2/5,1/4", "5/6,2/2"


@pytest.mark.parametrize(
    "text",
    [
        f"Name,1/2+1/3,3/4-1/2|Ada,{ADA}|Ben,{BEN}",
        f"Quiz on 1/2 + 1/3|Year 5||,1/2+1/3,3/4-1/2|Ada,{ADA}|Ben,{BEN}",
        f"Year 5,1/2+1/3,3/4-1/2|Answer key,5/6,1/4|Ada,{ADA}|Absent Abe,,|Ben,{BEN}|Average,0.5,0.5",
        f"Pupil,Q1,Q2|,1/2+1/3,3/4-1/2|Ada,{ADA}|Ben,{BEN}",
        f"Question,1/2+1/3,3/4-1/2|Name,Q1,Q2|Ada,{ADA}|Ben,{BEN}",
        f"What is your name?,1. What is 1/2 + 1/3?,Q2) Work out ¾ − ½ = (2 marks)|Ada,{ADA}|Ben,{BEN}",
        f"Name,Add 1/2 and 1/3,Subtract 1/2 from 3/4|Ada,{ADA}|Ben,{BEN}",
        f"Name,Work these out [1/2 + 1/3],Work these out [3/4 - 1/2]|Ada,{ADA}|Ben,{BEN}",
        rf"Name,\(\frac{{1}}{{2}}+\frac{{1}}{{3}}\),Question 2 $\frac{{3}}{{4}}-\frac{{1}}{{2}}$|Ada,{ADA}|Ben,{BEN}",
        f"Teacher's name,Score,Student name,1/2+1/3,3/4-1/2|Ms X,1 / 2,Ada,{ADA}|Ms X,1 / 2,Ben,{BEN}",
        f"Id,Email,Name,Name2,1/2+1/3,3/4-1/2|1,anonymous,,Ada,{ADA}|2,anonymous,,Ben,{BEN}",
        f"ID,Name,Your name,1/2+1/3,3/4-1/2|1,Class iPad,Ada,{ADA}|2,Class iPad,Ben,{BEN}",
        "Naam,1/2+1/3,Punten - 1/2+1/3,3/4-1/2,3/4-1/2 [Puntentelling]|Ada,2/5,0,1/4,1 / 1|Ben,5/6,1,2/2,0 / 1",
        "Name,Score for 1/2+1/3,Answer to 1/2+1/3,3/4-1/2,Correct answer: 3/4-1/2|Ada,0,2/5,1/4,1/4|Ben,1,5/6,2/2,1/4",
        "Name,Q1,A1,Q2,A2|Ada,1/2+1/3,2/5,3/4-1/2,1/4|Ben,1/2+1/3,5/6,3/4-1/2,2/2",
        "First name,Question 1,Answer 1,Response 1,Question 2,Answer 2,Response 2"
        "|Ada,What is 1/2+1/3?,5/6,2/5,3/4-1/2,1/4,1/4|Ben,What is 1/2+1/3?,5/6,5/6,3/4-1/2,1/4,2/2",
        "Problem,Key,Ada,Ben|1/2+1/3,5/6,2/5,5/6|3/4-1/2,1/4,1/4,2/2",
        "No.,,Ada,Ben|1,1/2+1/3,2/5,5/6|2,3/4-1/2,1/4,2/2",
    ],
)
def test_one_set_of_answers_in_many_shapes(text):
    assert found(text) == ["Ada: 1/2+1/3=2/5", "Ada: 3/4-1/2=1/4", "Ben: 1/2+1/3=5/6", "Ben: 3/4-1/2=2/2"]
    assert read(text).unread == []


@pytest.mark.parametrize(
    "headings",
    [
        "Answer,Student answer",
        "Correct answer,Answer",
        "Answer,Response",
        "Answer (correct),Answer (pupil)",
        "Key,Child's answer",
        "answer,given_answer",
        "Expected,StudentResponse",
    ],
)
def test_the_key_is_never_marked_and_the_columns_read_are_named(headings):
    paper = read(f"Name,Problem,{headings}|Ada,1/2+1/3,5/6,2/5|Ada,1/2+1/4,3/4,2/6")
    assert mark(paper.lines)[0].right == 0
    assert paper.columns.words.endswith(f"answers from “{headings.split(',')[1]}”.")


@pytest.mark.parametrize(
    "text",
    [
        "Name,Problem,Answer,Wrote|Ada,1/2+1/3,5/6,2/5",
        "Name,Problem,Answer,Response|Ada,1/2+1/3,1/5,2/5",
        "Name,Problem,Wrote|Ada,1/2+1/3,2/5",
    ],
)
def test_where_the_childs_answers_cannot_be_told_it_asks(text):
    with pytest.raises(Unclear) as asked:
        read(text)
    assert asked.value.fields == ["answer"]
    assert found(text, chosen=Chosen(answer=asked.value.headings[-1])) == ["Ada: 1/2+1/3=2/5"]


def test_the_command_names_the_options_that_settle_a_file(tmp_path, capsys):
    (file := tmp_path / "a.csv").write_bytes("Kto,Zadanie,Wynik\nŁucja,1/2+1/3,2/5\n".encode("cp1250"))
    with pytest.raises(CommandError, match="--student-column HEADING --problem-column HEADING --answer-column"):
        call_command("diagnose", str(file))
    columns = ["--student-column", "kto", "--problem-column", "Zadanie", "--answer-column", "Wynik"]
    call_command("diagnose", str(file), *columns)
    assert "add --encoding" in capsys.readouterr().err
    call_command("diagnose", str(file), *columns, "--encoding", "windows-1250")
    assert "Łucja: 0 of 1 right" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("headings", "first", "second", "names"),
    [
        ("Name,Surname", "Sam,Pellow", "Sam,Ruiz", ["Sam Pellow", "Sam Ruiz"]),
        ("Last name,First name", "Pellow,Sam", "Ruiz,Sam", ["Sam Pellow", "Sam Ruiz"]),
        ("Name,Vorname", "Pellow,Sam", "Ruiz,Sam", ["Sam Pellow", "Sam Ruiz"]),
        ("Name,Surname", "Sam Pellow,Pellow", "Sam Ruiz,Ruiz", ["Sam Pellow", "Sam Ruiz"]),
        ("Name,Class", "Sam,5A", "Sam,5B", ["Sam", "Sam (2)"]),
        ("Name,Email", "Sam,sp@x.example", "Sam,sr@x.example", ["Sam", "Sam (2)"]),
        ("Name,Email", "Sam,sp@x.example", "sam,sp@x.example", ["Sam", "Sam"]),
        ("Timestamp,Email Address", "9:14,sp@x.example", "9:15,sr@x.example", ["sp@x.example", "sr@x.example"]),
    ],
)
@pytest.mark.parametrize(("rest", "cells"), [("Problem,Answer", "1/2+1/3,2/5"), ("1/2+1/3", "2/5")])
def test_two_children_never_become_one(headings, first, second, names, rest, cells):
    assert [line.student for line in read(f"{headings},{rest}|{first},{cells}|{second},{cells}").lines] == names


def test_two_rows_of_one_name_are_two_children_until_the_teacher_says_otherwise():
    text = "Name,1/2+1/3|Sam,2/5|Sam,5/6"
    assert (found(text), read(text).has_repeated_names) == (["Sam: 1/2+1/3=2/5", "Sam (2): 1/2+1/3=5/6"], True)
    assert found(text, one_child_a_name=True) == ["Sam: 1/2+1/3=2/5", "Sam: 1/2+1/3=5/6"]


def test_other_questions_and_unreadable_cells_are_named_and_the_rest_is_read():
    paper = read(
        "Name,1/2 x 1/3,Is 1/2 + 1/3 more than 1?,Estimate 1/2 + 2/3,1/2+1/3,1/4+1/4,1/2+1/4|Ada,1/6,no,1,oops,2/8,"
    )
    assert [(line.problem, line.answer) for line in paper.lines] == [("1/4+1/4", "2/8"), ("1/2+1/4", "")]
    assert [(each.row, each.problem) for each in paper.unread] == [(2, "1/2+1/3")]
    assert all(text in paper.notes[0] for text in ("1/2 x 1/3", "more than 1", "Estimate"))


def test_an_answer_that_fits_no_named_pattern_is_still_shown_though_its_row_has_others():
    paper = read("Name,1/2+1/3,2/3+3/5,3/4+1/5,1/3+1/7,3/5+1/2|Ada,2/5,5/8,4/9,2/10,4/5")
    assert [line.answer for line in mark(paper.lines)[0].unproven] == ["4/5"]


def test_dates_are_turned_back_in_a_row_to_a_child_too():
    assert found("Name,2/3+3/5,1/2+1/3|Ada,8-May,5-Feb") == ["Ada: 2/3+3/5=5/8", "Ada: 1/2+1/3=2/5"]


def test_a_workbook_is_read_as_its_text_would_be():
    paper = read_paper(as_workbook([["Notes"]], [["Name", "1/2+1/2", "1/2+1/3"], ["Ada", 1, "2/5"]]))
    assert [line.observation.is_wrong for line in paper.lines] == [False, True]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Name,1/2+1/3,1/2+1/4|Ada,1,0|Ben,1,1", "look like marks"),
        ("Name,1/2+1/3 [Score]|Ada,1", "Not found"),
        ("First name,Response 1,Response 2|Ada,2/5,1/4", "not the problems"),
        ("Name,1/2 x 1/3|Ada,1/6", "Only sums and differences"),
        ("When,Who,1/2+1/3,1/2+1/4|9:14,Ada,2/5,2/6", "children's names"),
        ("Ada,1/2+1/3,2/5|Ben,1/2+1/3,5/6", "Not found"),
        ("Name," + "1/2+1/3," * 60 + "|Ada,1/2" * 2, "more than 100 answers"),
    ],
)
def test_a_sheet_that_would_mislead_is_refused_with_the_reason(text, reason):
    with pytest.raises(Unreadable, match=reason):
        read(text, max_rows=100)


def test_a_name_typed_with_other_marks_is_one_child_and_with_other_spaces_is_two():
    names = ("O'Neil-Roy", "O’Neil–Roy", "Ann A", "Anna")
    paper = read("|".join(["student,problem,answer", *(f"{name},1/2+1/3,2/5" for name in names)]))
    assert [line.student for line in paper.lines] == ["O'Neil-Roy", "O'Neil-Roy", "Ann A", "Anna"]


@pytest.mark.parametrize("day", ["2026-10-05", "10/5/2026 9:14:02", "05.10.26"])
def test_a_first_column_of_dates_is_not_taken_for_names(day):
    with pytest.raises(Unclear) as asked:
        read(f"When,1/2+1/3,3/4-1/2|{day},{ADA}|{day},{BEN}")
    assert asked.value.fields == ["student"]
