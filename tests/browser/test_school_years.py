"""A school's first file, a teacher who leaves, and next year's file. Then one class's untidy list."""

import pytest
from playwright.sync_api import expect

from analytics import aggregation
from analytics.models import Answer
from analytics.simulation import Child
from classrooms import students
from classrooms.models import Classroom, Student
from tests import cast
from tests.analytics.grades.sitting import ACROSS, RIGHT, sit
from tests.analytics.simulated import play_session
from tests.browser import access
from tests.classrooms.exports import spreadsheet
from tests.classrooms.test_importing import load, register

NAMES = [f"{grade}{letter}" for grade in (3, 4, 5, 6) for letter in "ABCDE"]
A_GRADE = 25


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).click()


def preview(page, classes):
    page.goto("/school/")
    page.get_by_role("link", name="Import the school").click()
    file = {"name": "school.csv", "mimeType": "text/csv", "buffer": spreadsheet(classes)}
    page.get_by_label("The school's list").set_input_files(file)
    press(page, "Preview")


@pytest.mark.slow
def test_twenty_classes_lose_a_teacher_and_roll_over_with_every_history(devices):
    teachers = [cast.make_teacher(f"Teacher of {name}") for name in NAMES]
    head = devices.of(cast.make_teacher("Dr Head", "administrator"))
    head.on("dialog", lambda question: question.accept())
    # Children are numbered from the oldest grade down.
    first = {3: 75, 4: 50, 5: 25, 6: 0}
    starts = [first[int(name[0])] for name in NAMES]
    preview(
        head,
        {
            (name, teachers[at].email): range(starts[at] + at % 5 * 5, starts[at] + at % 5 * 5 + 5)
            for at, name in enumerate(NAMES)
        },
    )
    press(head, "Confirm")
    expect(head.get_by_text("100 students are ready to sign in")).to_be_visible()
    assert [Classroom.objects.get(name=name).owner for name in NAMES] == teachers

    leaver, old_class = teachers[0], Classroom.objects.get(name="3A")
    players = students.register(old_class)[:2]
    play_session("frax", dict.fromkeys(players, Child("add-across")), rounds=2)
    aggregation.bring_up_to_date()
    history = set(Answer.objects.values_list("pk", "student__school_id"))
    cards = set(Student.objects.values_list("school_id", "card_key"))
    assert history

    head.get_by_role("link", name=leaver.name).click()
    press(head, "Disable this account")
    head.get_by_label("Email address").fill(teachers[1].email)
    press(head, "Hand over")

    # Of one class's five, three learn, one doesn't, and one misses the second check-up.
    five = students.register(Classroom.objects.get(name="5A"))
    sit(dict.fromkeys(five, ACROSS), 20)
    sit(dict(zip(five, (RIGHT, RIGHT, RIGHT, ACROSS), strict=False)), 2)
    for grade in first:
        Classroom.objects.filter(name__startswith=str(grade)).update(grade=grade)
    head.goto("/school/")
    head.get_by_role("link", name="Report", exact=True).click()
    third, fifth = head.locator("#grade-1"), head.locator("#grade-3")
    expect(third.locator(".totals").first).to_contain_text("2 of 25")
    expect(fifth.locator(".totals").first.locator("td")).to_have_text(["0 of 25", "0", "4", "3", "1", "0"])
    expect(fifth.locator("tbody").first.locator("th")).to_have_text(["All classes", "5A", "5B", "5C", "5D", "5E"])
    expect(head.locator("main")).not_to_contain_text("Teacher of")
    assert access.faults(head) == []
    head.get_by_text("Download").click()
    with head.expect_download() as download:
        head.get_by_role("link", name="Use and growth (CSV)").click()
    assert "Grade 5,5A,5,0,0,0,0,4,3,1,0" in download.value.path().read_text("utf-8-sig")
    history = set(Answer.objects.values_list("pk", "student__school_id"))

    # Each grade moves up and is dealt out afresh. The oldest leave, and 25 join. The file still names the leaver.
    starts = [start + A_GRADE for start in starts]
    preview(
        head,
        {
            (name, teachers[at].email): range(starts[at] + at % 5, starts[at] + A_GRADE, 5)
            for at, name in enumerate(NAMES)
        },
    )
    expect(head.get_by_text("This starts a new school year")).to_be_visible()
    expect(head.get_by_text(f"{leaver.email}: is disabled")).to_be_visible()
    expect(head.get_by_text("25 children aren't in the new list")).to_be_visible()
    assert access.faults(head) == []
    press(head, "Confirm")
    expect(head.get_by_text("20 classes were archived")).to_be_visible()

    assert (Student.objects.count(), Classroom.objects.filter(archived_at=None).count()) == (125, 20)
    assert set(Answer.objects.values_list("pk", "student__school_id")) == history
    assert cards <= set(Student.objects.values_list("school_id", "card_key"))
    new_classes = [students.class_of(each) for each in players]
    assert {room.name[0] for room in new_classes} == {"4"}
    assert new_classes[0] != new_classes[1]
    report = devices.of(new_classes[0].owner, f"/students/{players[0].pk}/")
    report.get_by_role("link", name="See their report").click()
    expect(report.get_by_role("heading", name=players[0].full_name)).to_be_visible()


@pytest.mark.slow
def test_a_teacher_answers_the_previews_questions_and_undoes_the_import(devices, owner, classroom):
    load(classroom, "Id,Name\n1,Ada Obi\n2,Ben Carter\n3,Cleo Park\n4,Dev Shah")
    before, page = register(classroom), devices.of(owner, f"/classes/{classroom.pk}/students/import/")
    page.on("dialog", lambda question: question.accept())
    text = "Id,Name\n1,Abe Zorn\n2,Ada Obi\n3,Ben Carter-Jones\n4,Zoë Roy\n,Total: 4"
    page.get_by_label("Or choose a file").set_input_files(
        {"name": "list.csv", "mimeType": "text/csv", "buffer": text.encode("cp1252")}
    )
    press(page, "Preview")
    assert access.faults(page) == []
    page.get_by_label("Zoë Roy").first.select_option(label="A new student")
    page.get_by_label("Remove Dev Shah").check()
    press(page, "Confirm")
    assert register(classroom) == [
        ("Ada", "Obi", "2"), ("Ben", "Carter-Jones", "3"), ("Cleo", "Park", ""),
        ("Abe", "Zorn", "1"), ("Zoë", "Roy", "4"),
    ]  # fmt: skip
    press(page, "Undo that import")
    assert register(classroom) == before
