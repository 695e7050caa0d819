import io
import json

import pytest
from django.core.exceptions import PermissionDenied
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.urls import reverse

from classrooms import invitations, students
from classrooms.models import Classroom, Invitation, Student
from classrooms.names import Name
from classrooms.rosters import school_import, school_list, undoing
from classrooms.rosters.reading import read_file
from classrooms.rosters.reconciling import Answers, Unanswered
from classrooms.rosters.roster import SeveralClasses
from tests import cast
from tests.api.callers import Caller
from tests.classrooms.exports import child, enrolment, files_of, person, small_school, spreadsheet, zipped
from tests.classrooms.files import as_workbook
from tests.classrooms.pages import as_filled, words
from tests.classrooms.test_importing import everything
from tests.playing import open_table

ZOE, BEN, CLEO = (
    {"given": given, "family": family, "id": number}
    for given, family, number in [("Zoë", "Obi", "s1"), ("Ben", "Ito", "s2"), ("Cleo", "Park", "s3")]
)
SMALL = [
    {"name": "Otters", "teachers": ["g.hall@school.example"], "students": [ZOE, BEN]},
    {"name": "Herons", "teachers": ["ravi@school.example"], "students": [CLEO]},
]
A, B = "a@school.example", "b@school.example"
THIS_YEAR = {("4A", A): range(1, 5), ("5A", B): range(5, 9), ("6A", B): range(9, 13)}
NEXT_YEAR = {("4A", A): range(13, 17), ("5A", B): range(1, 5), ("6A", A): range(5, 9)}


@pytest.fixture
def head(db):
    return cast.make_teacher("Dr Head", "administrator")


@pytest.fixture
def run(tmp_path):
    def run(data, *options):
        (tmp_path / "export").write_bytes(data)
        out = io.StringIO()
        call_command("import_school", tmp_path / "export", *options, stdout=out, stderr=io.StringIO())
        return json.loads(out.getvalue()) if "--json" in options else out.getvalue()

    return run


def take_in(head, classes, **options):
    roster = school_list.for_a_school(school_list.everyone_in_file(spreadsheet(classes)))
    return school_import.carry_out(by=head, roster=roster, **options).plan


def open_classes():
    rooms = Classroom.objects.filter(archived_at=None)
    return sorted((room.name, sorted(int(s.school_id[1:]) for s in students.register(room))) for room in rooms)


def as_listed(classes):
    return sorted((name, list(numbers)) for (name, _teacher), numbers in classes.items())


@pytest.mark.parametrize("folder", ["", "Export 2026/"])
@pytest.mark.parametrize("version", ["1.1", "1.2", "sds"])
def test_each_kind_of_zip_prints_its_classes_without_a_database(run, version, folder):
    assert run(zipped(files_of(small_school(), version), folder), "--dry-run", "--json") == SMALL


@pytest.mark.parametrize(
    "rows",
    [
        [
            ["Pupil ID", "Forename", "Surname", "Reg Group", "Class Teacher", "Teacher's e-mail", "Parent email"],
            ["s1", "Zoë", "Obi", "Otters", "Ms Hall", "G.Hall@school.example", "pat@home.example"],
            ["s3", "Cleo", "Park", "Herons", "Mr Rao", "Ravi Rao <ravi@school.example>", ""],
            ["s2", "Ben", "Ito", "OTTERS", "", "", ""],
            ["s4", "Dev", "Shah", "", "", "", ""],
        ],
        [
            ["ID", "Name", "Role", "Class", "Email"],
            ["t1", "Gwen Hall", "Teacher", "Otters", "g.hall@school.example"],
            ["s1", "Zoë Obi", "Student", "Otters", "zoe@school.example"],
            ["s2", "Ben Ito", "Student", "Otters", ""],
            ["s3", "Cleo Park", "Student", "Herons", ""],
            ["t2", "Ravi Rao", "Teacher", "Herons", "ravi@school.example"],
        ],
    ],
)
def test_a_spreadsheet_prints_its_classes(run, rows):
    assert run(as_workbook(rows), "--dry-run", "--json") == SMALL


def test_what_a_zip_has_ended_or_deleted_is_passed_over(run):
    school = small_school()
    school["users"] += [person("s4", "student", "Dev Shah", status="tobedeleted"), person("a1", "aide", "Al Day")]
    school["classes"] += [{"sourcedId": "c3", "title": "Old", "status": "tobedeleted"}]
    school["enrollments"] += [
        enrolment("c1", "s4"),
        enrolment("c3", "s1"),
        enrolment("c1", "a1", "proctor"),
        enrolment("c2", "s1", endDate="2020-01-01"),
        enrolment("c2", "s2", status="tobedeleted"),
    ]
    assert run(zipped(files_of(school, "1.2")), "--dry-run", "--json") == SMALL


def test_a_child_in_two_classes_is_in_their_homeroom_or_is_asked_about(run):
    school = small_school()
    school["classes"] += [{"sourcedId": "c3", "title": "Maths", "classType": "scheduled"}]
    school["enrollments"] += [enrolment("c3", "s1")]
    with pytest.raises(CommandError, match=r"Zoë Obi is in both Otters and Maths.*--from-class"):
        run(zipped(files_of(school, "1.1")), "--dry-run", "--json")
    school["classes"][0]["classType"] = "homeroom"
    data = zipped(files_of(school, "1.1"))
    assert run(data, "--dry-run", "--json") == SMALL
    assert run(data, "--dry-run", "--json", "--from-class=Maths") == [
        {"name": "Maths", "teachers": [], "students": [ZOE]}
    ]


def test_classes_with_one_title_stay_apart(run):
    school = small_school()
    for room, code in zip(school["classes"], ["4A", "4B"], strict=True):
        room |= {"title": "Maths", "classCode": code}
    listed = run(zipped(files_of(school, "1.2")), "--dry-run", "--json")
    assert [each["name"] for each in listed] == ["Maths (4A)", "Maths (4B)"]


def test_a_teacher_takes_one_class_from_a_zip():
    files = files_of(small_school(), "sds")
    with pytest.raises(SeveralClasses):
        read_file(zipped(files))
    del files["classes.csv"], files["enrollments.csv"]
    assert [name.given for name in read_file(zipped(files)).names] == ["Zoë", "Ben", "Cleo"]


def without(name):
    return lambda files: {each: text for each, text in files.items() if each != name}


def edited(name, old, new):
    return lambda files: files | {name: files[name].replace(old, new)}


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (without("roles.csv"), "no roles.csv"),
        (without("classes.csv"), "no classes.csv"),
        (lambda files: {"Student.csv": "SIS ID"}, "no users.csv"),
        (edited("manifest.csv", "users,bulk", "users,delta"), "only changes"),
        (edited("manifest.csv", "1.2", "1.0"), "OneRoster 1.0"),
        (edited("users.csv", "givenName", "first"), "users.csv: .* no column headed givenName"),
        (edited("users.csv", "s2,", "s1,"), "users.csv, row 6: Row 4 has the same sourcedId"),
        (edited("enrollments.csv", ",s3,", ",s9,"), "enrollments.csv, row 6: .*“s9”, isn't in users.csv"),
        (lambda files: files | {"old/users.csv": files["users.csv"]}, "more than one users.csv"),
        (lambda files: files | {"users.csv": " " * 21 * 2**20}, "users.csv: .*larger than 20 MB"),
        (lambda files: files | {"users.csv": ""}, "users.csv: This file is empty"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_faulty_zip_is_refused_with_the_file_and_row(run, change, reason):
    with pytest.raises(CommandError, match=reason):
        run(zipped(change(files_of(small_school(), "1.2"))), "--dry-run", "--json")


def test_a_list_without_classes_is_refused(run):
    with pytest.raises(CommandError, match="who is in which class"):
        run(b"First name,Last name\nAda,Obi", "--dry-run", "--json")


def test_only_a_proved_address_gets_its_class_at_once(head):
    proved, unproved, coordinator = (
        cast.make_teacher(),
        cast.make_teacher(is_proved=False),
        cast.make_teacher(role="coordinator"),
    )
    addresses = [proved.email, unproved.email, A, coordinator.email]
    listed = {(f"Class {at}", address): [at] for at, address in enumerate(addresses)}
    take_in(head, listed)
    assert [each.owner for each in Classroom.objects.order_by("name")] == [proved, head, head, head]
    assert not Classroom.objects.taught_by(unproved).exists()
    assert sorted(Invitation.objects.values_list("email", "makes_owner")) == sorted([(A, True), (unproved.email, True)])
    assert take_in(head, listed).saved_as is None
    link = Invitation.objects.get(email=A)
    newcomer = invitations.accept(invitation=link, name="Ms New", email=A, password=cast.PASSWORD)
    assert Classroom.objects.get(name="Class 2").owner == newcomer
    with pytest.raises(PermissionDenied):
        take_in(proved, listed)


def test_a_zip_gives_classes_their_grade(run, head):
    run(zipped(files_of(small_school(), "sds")), "--time-zone=Europe/Paris")
    assert set(Classroom.objects.values_list("name", "grade", "time_zone")) == {
        ("Otters", 4, "Europe/Paris"), ("Herons", None, "Europe/Paris"),
    }  # fmt: skip


def test_next_years_file_is_the_rollover_and_can_be_undone(head):
    club = cast.make_class(cast.make_teacher(), "Chess club")
    take_in(head, THIS_YEAR)
    cards = dict(Student.objects.values_list("school_id", "card_key"))
    match = open_table("frax", list(Student.objects.filter(school_id__in=["S0001", "S0002"])))
    before = everything()
    assert take_in(head, NEXT_YEAR).is_new_year
    assert open_classes() == [*as_listed(NEXT_YEAR), (club.name, [])]
    assert cards.items() <= dict(Student.objects.values_list("school_id", "card_key")).items()
    assert Classroom.objects.exclude(archived_at=None).count() == 3
    assert students.class_of(Student.objects.get(school_id="S0009")).archived_at
    assert match.occupancies.filter(student__school_id="S0001").exists()
    for year in (None, True):
        assert take_in(head, NEXT_YEAR, is_new_year=year).saved_as is None
    undoing.undo(classroom=None, import_id=undoing.latest(None).pk)
    assert (everything(), open_classes()) == (before, [*as_listed(THIS_YEAR), (club.name, [])])
    assert Classroom.objects.count() == 4


@pytest.mark.parametrize(
    ("listed", "afterwards"),
    [
        ({("5A", B): [1]}, [[2, 3, 4], [1, 5, 6, 7, 8], [9, 10, 11, 12]]),
        (
            THIS_YEAR | {("4A", A): [1, 2, 5, 20], ("5A", B): [6, 7, 8]},
            [[1, 2, 3, 4, 5, 20], [6, 7, 8], [9, 10, 11, 12]],
        ),
        ({("7A", A): range(20, 32)}, [[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], list(range(20, 32))]),
    ],
    ids=["one child moves", "a mid-year list", "another grade's list"],
)
def test_a_list_within_the_year_archives_nothing(head, listed, afterwards):
    take_in(head, THIS_YEAR)
    assert not take_in(head, listed).is_new_year
    assert [numbers for _name, numbers in open_classes()] == afterwards


def test_a_pilot_class_without_ids_is_taken_up_but_not_a_namesake_class(head):
    pilot, other = cast.make_class(cast.make_teacher(), "4A"), cast.make_class(cast.make_teacher(), "5A")
    first, _second = students.add_students(classroom=pilot, names=[Name(*child(n)[:2]) for n in (1, 2)])
    take_in(head, THIS_YEAR)
    assert (Student.objects.get(school_id="S0001"), len(students.register(pilot))) == (first, 4)
    assert students.register(other) == []


def test_a_schools_ids_are_never_taken_on_trust(head):
    [hand_numbered] = students.add_students(classroom=cast.make_class(head), names=[Name("Tom", "Day", "S0001")])
    with pytest.raises(Unanswered, match=r"Row 2, .*belonged to Tom Day"):
        take_in(head, THIS_YEAR)
    take_in(head, THIS_YEAR, answers=Answers({2: "new"}))
    hand_numbered.refresh_from_db()
    assert (hand_numbered.given, Student.objects.count()) == ("Tom", 13)


def test_the_pages_preview_a_new_year_and_take_no_for_an_answer(head):
    take_in(head, THIS_YEAR)
    client, again = cast.client_for(head), reverse("school:import")
    preview = client.post(again, {"file": SimpleUploadedFile("next.csv", spreadsheet(NEXT_YEAR))})
    assert "their reports stay: 4A, 5A, 6A 4 children aren't in the new list" in words(preview)
    preview = client.post(again, as_filled(preview) | {"year": "same"})
    leaver = Student.objects.get(school_id="S0009")
    sent = as_filled(preview) | {"remove": [leaver.pk]}
    assert "1 student was removed" in words(client.post(reverse("school:confirm-import"), sent, follow=True))
    assert "nothing to change" in words(client.post(reverse("school:confirm-import"), sent, follow=True))
    assert open_classes()[2] == ("6A", [5, 6, 7, 8, 10, 11, 12])
    client.post(reverse("school:undo-import"), as_filled(client.get(again), "form[action$='undo/']"))
    assert open_classes() == as_listed(THIS_YEAR)


def test_the_api_previews_imports_and_undoes(head):
    api, text = Caller.of(head), spreadsheet(THIS_YEAR).decode()
    assert [each["class_id"] for each in api.post("/school/import/", text=text, dry_run=True)["classes"]] == [None] * 3
    assert open_classes() == []
    done = api.post("/school/import/", text=text)
    assert (open_classes(), done["unmailed"]) == (as_listed(THIS_YEAR), [A, B])
    assert {each["student_id"] for room in done["classes"] for each in room["students"]} == {
        each.pk for each in Student.objects.all()
    }
    api.post("/school/undo-import/", import_id=done["import_id"])
    assert [model.objects.count() for model in (Classroom, Student, Invitation)] == [0, 0, 0]
