"""Lists whose columns can mislead: adults among the children, and classes that are named in unusual ways."""

import io
import zipfile

import pytest

from classrooms.rosters import reading, school_list
from classrooms.rosters.roster import SeveralClasses
from tests.classrooms.files import as_workbook


def names(text):
    return [name.whole for name in reading.read_file(text.encode(), "list.csv").names]


def school(data):
    roster = school_list.for_a_school(school_list.everyone_in_file(data, "list.csv"))
    listed = school_list.classes_in(roster).values()
    return {each.name: (each.teachers, [name.given for name, _place in each.entries]) for each in listed}, roster


def sheets(**lists):
    def name(book):
        for sheet, title in zip(book.worksheets, lists, strict=True):
            sheet.title = title

    return as_workbook(*([line.split(",") for line in text.splitlines()] for text in lists.values()), change=name)


@pytest.mark.parametrize(
    ("heading", "child", "adult"),
    [
        ("User type", "Member", "Coach"),
        ("User type (USER_TYPE)", "", "CLASS_COACH"),
        ("Role", "Child", "Teacher"),
        ("role", "StudentEnrollment", "TeacherEnrollment"),
        ("Roll", "Elev", "Lärare"),
        ("Participant role", "Student", "Organiser and teacher"),
        ("jobTitle", "Student", "Teaching assistant"),
        ("Type", "Day", "Staff"),
        ("Job title", "", "Teacher"),
    ],
)
def test_an_adult_is_left_out_whatever_the_children_are_called(heading, child, adult):
    text = f"First name,Last name,{heading}\nTom,Hale,{adult}\nAda,Obi,{child}\nBen,Carter,{child}"
    roster = reading.read_file(text.encode())
    assert ([name.given for name in roster.names], roster.left_out) == (["Ada", "Ben"], [(2, "not a student")])


@pytest.mark.parametrize(
    ("heading", "one", "other"),
    [
        ("Type", "Day", "Boarder"),
        ("Contact type", "Parent", "Aunt"),
        ("Relationship type", "Guardian", "Aunt"),
        ("Title", "Miss", "Master"),
        ("Roll", "5", "6"),
    ],
)
def test_a_column_that_only_looks_like_roles_leaves_nobody_out(heading, one, other):
    assert names(f"First name,Last name,{heading}\nAda,Obi,{one}\nBen,Carter,{other}") == ["Ada Obi", "Ben Carter"]


@pytest.mark.parametrize(
    "text",
    [
        "First Name,Last Name,Child's name\nAmy,Obi,Ada Obi\nJo,Lee,Ben Carter",
        "Timestamp,Your name,Student name\n1,Amy Obi,Ada Obi\n2,Jo Lee,Ben Carter",
        "First Name,Last Name,Student First Name,Student Last Name\nAmy,Obi,Ada,Obi\nJo,Lee,Ben,Carter",
        "Student,First name,Last name\naobi,Ada,Obi\nbcarter,Ben,Carter",
        'Student,First name,Last name\n"Obi, Ada",Ada,Obi\n"Carter, Benjamin",Ben,Carter',
        "NOM;Prénom 1;Prénom 2\nObi;Ada;Zoé\nCarter;Ben;",
        "First name,Last name,Status\nAda,Obi,Active\nCy,Dee,Withdrawn\nBen,Carter,",
    ],
)
def test_the_names_read_are_the_childrens(text):
    assert names(text) == ["Ada Obi", "Ben Carter"]


@pytest.mark.parametrize(
    ("heading", "read"), [("Arbor Student ID", "12"), ("LASID", "12"), ("Student Login ID", ""), ("Teacher ID", "")]
)
def test_an_id_may_have_its_systems_name_in_front(heading, read):
    assert reading.read_file(f"First name,Last name,{heading}\nAda,Obi,12".encode()).names[0].school_id == read


@pytest.mark.parametrize(
    ("headings", "one", "other", "told"),
    [
        ("Class,Section", "5,A", "5,B", "5A, 5B"),
        ("Curso,Letra Curso", "4° básico,A", "4° básico,B", "4° básico A, 4° básico B"),
        ("Homeroom Teacher", "Mrs Hale", "Mr Fox", "Mrs Hale, Mr Fox"),
        ("Room", "4", "5", "4, 5"),
    ],
)
def test_several_classes_are_never_taken_for_one(headings, one, other, told):
    with pytest.raises(SeveralClasses, match=told):
        names(f"Name,{headings}\nAda Obi,{one}\nBen Carter,{other}")


def test_a_name_that_each_year_uses_is_several_classes_unless_they_share_a_teacher():
    rows = ["Ada,4,1,a@x.org", "Ben,5,1,b@x.org", "Cy,4,Oak,c@x.org", "Di,5,Oak,c@x.org"]
    assert school("\n".join(["First name,Grade,Section,Teacher email", *rows]).encode())[0] == {
        "1 (4)": (["a@x.org"], ["Ada"]),
        "1 (5)": (["b@x.org"], ["Ben"]),
        "Oak": (["c@x.org"], ["Cy", "Di"]),
    }


def test_merged_cells_give_their_class_to_every_row():
    found, _roster = school(b"Class,Staff email,First name\n5A,a@x.org,Ada\n,,Cy\n5B,b@x.org,Ben\n,,Di")
    assert found == {"5A": (["a@x.org"], ["Ada", "Cy"]), "5B": (["b@x.org"], ["Ben", "Di"])}


@pytest.mark.parametrize(("second", "teachers"), [("hale@x.org", ["hale@x.org"]), ("ben@x.org", [])])
def test_an_address_beside_a_teacher_is_theirs_only_if_their_children_share_it(second, teachers):
    text = f"First name,Class,Teacher,Email\nAda,5A,Mrs Hale,hale@x.org\nBen,5A,Mrs Hale,{second}"
    assert school(text.encode())[0]["5A"][0] == teachers


def test_a_schools_workbook_is_read_from_every_sheet():
    oak = "First name,Teacher\nAda,Mrs Hale"
    data = sheets(Notes="Printed today", Oak=oak, Elm="First name\nBen", Staff="First name\nTom")
    found, roster = school(data)
    assert found == {"Oak": ([], ["Ada"]), "Elm": ([], ["Ben"])}
    assert [reason.split()[2] for _row, reason in roster.left_out] == ["“Notes”", "“Staff”"]
    assert len({place.row for place in roster.places}) == 2


def test_a_sheet_of_everyone_beside_a_classs_own_adds_nobody_twice():
    found, _roster = school(sheets(All="First name,Class\nAda,5A\nBen,5B", Own="First name,Class\nAda,5A"))
    assert found == {"5A": ([], ["Ada"]), "5B": ([], ["Ben"])}


def test_a_classs_import_names_the_sheets_that_it_did_not_read():
    roster = reading.read_file(sheets(Oak="First name\nAda", Elm="First name\nBen"))
    assert [name.given for name in roster.names] == ["Ada"]
    assert "the sheet “Elm” wasn't read" in roster.left_out[0][1]


def test_a_child_whose_role_has_ended_is_not_imported():
    files = {
        "users": "sourcedId,username,givenName,familyName\ns1,a,Ada,Obi\ns2,b,Ben,Carter",
        "roles": "userSourcedId,orgSourcedId,role,roleEndDate\ns1,o,student,\ns2,o,student,2021-01-01",
        "classes": "sourcedId,title\nc1,4A",
        "enrollments": "classSourcedId,userSourcedId,role\nc1,s1,student\nc1,s2,student",
    }
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(f"{name}.csv", text)
    assert school(data.getvalue())[0] == {"4A": ([], ["Ada"])}
