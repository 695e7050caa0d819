import csv
import io
import json
import unicodedata
from contextlib import suppress

import pytest
from django.core.management import CommandError, call_command
from hypothesis import given, settings
from hypothesis import strategies as st

from classrooms.models import Student
from classrooms.names import Name
from classrooms.rosters.reading import ColumnsUnclear, read_file, read_paste
from classrooms.spreadsheets import Unreadable
from tests.classrooms.files import EXPECTED, SAMPLES, as_text, as_workbook, bomb

ADA, BEN = Name("Ada", "Obi"), Name("Ben", "Ito")


def command(*arguments):
    out = io.StringIO()
    call_command("import_roster", *arguments, stdout=out, stderr=io.StringIO())
    return out.getvalue()


@pytest.mark.parametrize("sample", EXPECTED)
def test_each_sample_prints_its_students_without_a_database(sample):
    assert json.loads(command(SAMPLES / sample, "--dry-run", "--json")) == EXPECTED[sample]


def resaved(rows):
    yield as_text(rows, ";").encode("cp1252")
    yield as_text(rows, "\t").encode("utf-16")
    yield as_text(rows, quoting=csv.QUOTE_ALL, lineterminator="\r").encode()
    yield unicodedata.normalize("NFD", as_text(rows)).encode()
    yield as_text([[f" {cell.upper()} " for cell in rows[0]], *rows[1:]]).encode()
    yield as_text([["Students"], ["Year 5, autumn"], [], *rows[:4], [""] * 3, *rows[4:], ["Total: 5"]]).encode()
    yield as_text([["", *reversed(row)] for row in rows]).encode()
    yield as_text([*rows, rows[0]]).encode()
    yield as_workbook([["Exported by the office"]], [["Class 5B"], [], *rows])


@pytest.mark.parametrize("sample", ["plain", "canvas", "google-classroom", "moodle", "oneroster-users", "uk"])
def test_a_file_saved_another_way_gives_the_same_students(sample):
    clean = (SAMPLES / f"{sample}.csv").read_bytes()
    for data in resaved(list(csv.reader(io.StringIO(clean.decode("utf-8-sig"))))):
        assert read_file(data, "class.csv").names == read_file(clean).names, data


@pytest.mark.parametrize(
    "text",
    [
        "Ada Obi\nBen Ito",
        "Obi, Ada\n\nBen Ito\n",
        "Class 5B\n1) Ada Obi\n2) Ito, Ben",
        "Otters\n1\tAda Obi\n2\tBen Ito",
        "5B, 2026\n• Ada Obi\n• Ben Ito\n2 students",
        "Ada Obi <ada@school.example>\nBen Ito (ben@school.example)",
        "Students\nName\nObi, Ada\nIto, Ben",
        "Nom;Prénom\nObi;Ada\nIto;Ben",
        "Name,Surname\nAda,Obi\nBen,Ito",
        "Student Name,First Name\nAda Obi,Ada\nBen Ito,Ben",
        "Parent First Name,Student First Name,Student Last Name\nPat,Ada,Obi\nKim,Ben,Ito",
        "a) Ada Obi\nb) Ben Ito",
        "Name, Group\nAda Obi, Red\nBen Ito, Blue",
        "[1]LastFirst\nObi, Ada\nIto, Ben",
        "First Name (required),Last Name (required)\nAda,Obi\n---,---\nClass 5C,\nBen,Ito",
        "Forename,Surname,Legal Forename,Legal Surname\nAddie,Obi,Ada,Obi\n,,Ben,Ito\nTotal: 2",
        "First name,Last name,ID\nAda,Obi,#N/A\nBen,Ito,#N/A",
        "username,firstname,lastname,role1\na,Ada,Obi,student\nt,Tia,Roy,editingteacher\nb,Ben,Ito,5",
        "LastName,FirstName,ID,SIS User ID\nManual Posting,,,\nObi,Ada,1,\nIto,Ben,2,\nStudent,Test,3,a1",
        "LastFirst\nObi Ada\nIto Ben",
        "Forename,Surname,UPN\nAda,Obi,ada@school.example\nBen,Ito,ben@school.example",
        "Nachname,Vorname,E-Mail\nDatum,,\nPunkte,,\nObi,Ada,a@school.example\nIto,Ben,b@school.example",
        'Student,ID,Section\nPoints Possible,,\n"Obi, Ada",7,5B\n"Ito, Ben",8,5B\nTest Student,9,5B',
    ],
)
def test_lists_of_other_shapes(text):
    assert read_paste(text).names == read_file(text.encode(), "list.txt").names == [ADA, BEN]


@pytest.mark.parametrize(
    "first",
    [
        "Given, Shay",
        "Last, Ada",
        "Student, Nora",
        "Child, Julia",
        "Date, Kimiko",
        "List, Peyton",
        "Sam 1",
        "=SUM(A1) Smith",
        "Student 1",
    ],
)
def test_a_child_whose_name_looks_like_a_label_is_kept(first):
    assert len(read_paste(f"{first}\nObi, Ada").names) == len(read_paste(f"Obi, Ada\n{first}").names) == 2


@pytest.mark.parametrize(
    "text",
    [
        "SIS ID,School SIS ID,First Name,Last Name,Password,Student Number\n007,1,Ada,Obi,secret,99",
        "Forename,Surname,UPN,Admission Number\nAda,Obi,,'007",
        "LastFirst,Student_Number\nObi, Ada,007",
        "STUDENTS.LastFirst\tSTUDENTS.Student_Number\nObi, Ada\t007",
        "Student #,Name\n007,Ada Obi",
        "Surname,Forename,Unique Pupil Number (UPN)\nObi,Ada,007",
        'Student,ID,SIS User ID\n"Obi, Ada",1,007\n"OBI, Ada",1,007',
    ],
)
def test_the_schools_id_is_found_and_keeps_its_zeros(text):
    assert read_file(text.encode()).names == [Name("Ada", "Obi", "007")]


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("cp1252"),
        lambda text: text.encode("mac_roman"),
        lambda text: text.encode().decode("cp1252").encode("utf-8-sig"),
    ],
    ids=["Windows", "Excel for Mac", "opened as Windows-1252 and saved again"],
)
def test_accents_survive(saved):
    assert read_file(saved("Zoë Côté\nJosé O’Neill")).names == [Name("Zoë", "Côté"), Name("José", "O’Neill")]


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("1、王小明", Name("王小明")),
        ("１．山田，太郎", Name("太郎", "山田")),
        ("1. محمد بن علي", Name("محمد", "بن علي")),
        ("1. García López, Ana María", Name("Ana María", "García López")),
        ("1. maria jose de la cruz", Name("maria jose", "de la cruz")),
    ],
)
def test_names_and_numbering_from_around_the_world(line, name):
    assert read_file(line.encode(), "list.txt").names == [name]


def test_a_plain_word_is_a_title_only_when_it_stands_apart():
    names = "Ada Obi\nBen Ito\nCy Day"
    assert read_paste(f"Otters\n\n{names}").left_out == [(1, "“Otters” is a title")]
    assert len(read_paste(f"Cher\n{names}").names) == len(read_paste(f"Di Fox\n\n{names}").names) == 4


@pytest.mark.parametrize("text", ["Pupil1 Otter\nPupil2 Otter", "LastFirst\nA1, B1\nA2, B2"])
def test_made_up_names_may_stand_in_for_real_ones(text):
    assert len(read_file(text.encode()).names) == 2


def test_every_row_left_out_is_accounted_for():
    assert [row for row, _why in read_file((SAMPLES / "canvas.csv").read_bytes()).left_out] == [2, 3, 9]


def test_two_thousand_students_are_the_most():
    rows = [["First name", "Last name"], *[["Ada", f"Obi {n}"] for n in range(2001)]]
    assert len(read_file(as_text(rows[:-1]).encode()).names) == 2000
    with pytest.raises(Unreadable, match="more than 2,000 rows"):
        read_file(as_text(rows).encode())


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (lambda: b"Ada Obi\n" * 700_000, "larger than 5 MB"),
        (lambda: b"Ada Obi\n" * 600_000, "more than 2,000 rows"),
        (lambda: bomb(11 * 2**20), "unpacks to more than 10 MB"),
        (lambda: b"First name,Last name\n", "No students"),
        (lambda: b"First name,Last name\n,Obi", "First name” is empty"),
        (lambda: b"1,2,3\n4,5,6", "doesn't look like a class list"),
        (lambda: b"student,problem,answer\ns1,1/2+1/4,2/6\ns2,1/2+1/4,3/4", "doesn't look like a class list"),
        (lambda: b'{\n "name": "Ada",\n "age": 9\n}', "doesn't look like a class list"),
        (lambda: b"<html>\n<body>\n<p>Sign in</p>\n</body>\n</html>", "doesn't look like a class list"),
        (lambda: b"Dear parents\nThe trip is on Friday.\nPlease bring a packed lunch.", "doesn't look like"),
        (lambda: b"Name,Price\nApple,1\nGreen Pear,2", "doesn't look like a class list"),
        (lambda: b"Date,Item,Amount\n2026-01-01,Coffee,3\n2026-01-02,Tea,4", "doesn't look like a class list"),
        (lambda: b"sourcedId,name,type,parentSourcedId\no1,Oak School,school,d1", "doesn't look like a class list"),
        (lambda: b"lorem ipsum dolor sit amet\nconsectetur adipiscing elit sed eiusmod", "doesn't look like"),
        (lambda: b"Name,Id\nAda Obi,1\nBen Ito,1", "Rows 2 and 3 give the id 1 to different students"),
        (lambda: b"Name,Id\nAda Obi,1.23457E+11", "Row 2: a spreadsheet has shortened the id"),
        (lambda: b"Ada Obi\n" + b"a" * 61, "Row 2: A name can have at most 60"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_command_refuses_with_the_reason_and_changes_nothing(data, reason, tmp_path, classroom):
    (tmp_path / "list.csv").write_bytes(data())
    with pytest.raises(CommandError, match=reason):
        command(tmp_path / "list.csv", "--class", classroom.code)
    assert not Student.objects.exists()


def test_unclear_columns_are_offered_without_the_private_ones():
    text = "Vards,Uzvards,Password,Pasts,Diena\nAda,Obi,hunter,ada@school.example,01/02/2016"
    with pytest.raises(ColumnsUnclear) as unclear:
        read_file(text.encode())
    assert [cell.text for cell in unclear.value.rows[1].cells] == ["Ada", "Obi"]


def test_the_command_takes_the_columns_that_it_cannot_tell(tmp_path, classroom):
    path = tmp_path / "list.csv"
    path.write_text("Vards,Uzvards\nAda,Obi")
    with pytest.raises(CommandError, match="--given-column"):
        command(path, "--dry-run")
    options = ["--given-column=1", "--family-column=2", "--skip-rows=1", "--class", classroom.code.lower()]
    assert command(path, *options, "--dry-run") == "Ada\tObi\t\tNew\n"
    assert not Student.objects.exists()
    command(path, *options)
    assert Student.objects.in_class(classroom).get().full_name == "Ada Obi"


PIECES = [
    "Name",
    "First name",
    "Surname",
    "LastFirst",
    "Id",
    "Ada",
    "de",
    "Jr.",
    "1.",
    "a@b.c",
    "é",
    *',,;\t\n\n" :=\0',
]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join))
def test_any_text_gives_students_or_a_refusal(text):
    with suppress(Unreadable):
        assert all(name.given for name in read_paste(text).names)
