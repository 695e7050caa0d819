from pathlib import Path
from urllib.parse import urljoin, urlsplit

import pytest
from django.db import connection
from django.test import Client
from django.urls import reverse

from analytics import aggregation
from analytics.models import Note
from classrooms import classes, hooks, privacy, urls
from classrooms import students as roster
from classrooms.models import Student
from classrooms.names import Name
from games.models import SavedDeck
from tests import cast
from tests.classrooms.pages import scan, soup, url
from tests.playing import open_table, play_on

RARE = Name("Xanthippe", "Quillfeather", "ZX-90417")
PARTS = [RARE.given, RARE.family, RARE.school_id]


@pytest.fixture
def child(classroom):
    return roster.add_students(classroom=classroom, names=[RARE])[0]


@pytest.fixture
def finished(child, students):
    """A game that the child has finished and been reported on. They are in the middle of another."""
    match = open_table("frax", [child, *students[:2]], rounds=3)
    match.assignment.title = f"Catch-up for {RARE.given}"
    match.assignment.save()
    play_on(match)
    open_table("capture", [child, students[3]])
    scan(child.card_key)
    aggregation.bring_up_to_date()
    return match


def pages_of_class(teacher, classroom, match):
    """Opens whatever links lead to from the class and from an old game, and gives each page's text by path."""
    waiting, texts = [url("class", classroom), reverse("games:replay", args=[match.pk])], {}
    while waiting:
        path = waiting.pop()
        if path not in texts:
            page = teacher.get(path, follow=True)
            assert page.status_code == 200, path
            texts[path] = page.getvalue().decode(errors="replace")
            if page["Content-Type"].startswith("text/html"):
                links = (urlsplit(urljoin(path, link["href"])).path for link in soup(page).select("main a[href]"))
                waiting += [link for link in links if any(part.isdigit() for part in link.split("/"))]
    return texts


def everything_stored():
    with connection.cursor() as cursor:
        rows = []
        for table in connection.introspection.table_names():
            cursor.execute(f"SELECT * FROM {connection.ops.quote_name(table)}")
            rows += cursor.fetchall()
    return repr(rows)


def test_every_page_and_old_game_opens_after_a_removal(teacher, classroom, child, finished):
    teacher.post(url("remove-student", child))
    pages = pages_of_class(teacher, classroom, finished)
    assert reverse("analytics:student-report", args=[classroom.pk, child.pk]) in pages
    assert RARE.given in pages[reverse("games:replay", args=[finished.pk])]


def test_an_archived_class_still_opens_after_its_students_move_on(teacher, owner, classroom, child, finished):
    classes.archive(classroom=classroom)
    roster.move_all(students=roster.register(classroom), to=cast.make_class(owner, "Year 6"))
    pages = pages_of_class(teacher, classroom, finished)
    assert RARE.given in pages[reverse("analytics:class-report", args=[classroom.pk])]


def test_erasure_leaves_no_name_in_any_table_or_page_and_the_game_still_replays(
    teacher, classroom, child, finished, students
):
    note = Note.objects.create(student=students[0], classroom=classroom, text=f"Works well with {RARE.given}.")
    deck = SavedDeck.objects.create(owner=classroom.owner, name=f"{RARE.family}'s halves", recipe={})
    finished.assignment.options["deck_name"] = deck.name
    finished.assignment.table_options = {"1": {"deck_name": deck.name}}
    finished.assignment.save()
    assert all(part in everything_stored() for part in PARTS)
    events = list(finished.events.values())
    asked = soup(teacher.get(url("erase-student", child)))
    keys = [box["value"] for box in asked.select("[name=blot]")]
    teacher.post(url("erase-student", child), {"seen": " ".join(keys), "blot": keys})
    aggregation.bring_up_to_date()
    pages = pages_of_class(teacher, classroom, finished)
    left = everything_stored() + "".join(pages.values())
    assert [part for part in PARTS if part in left] == []
    assert list(finished.events.values()) == events
    assert Note.objects.get(pk=note.pk).text == "Works well with …."
    assert "Ada" in pages[reverse("games:replay", args=[finished.pk])]


def test_erasure_leaves_no_name_in_the_database_files(transactional_db, child):
    def stored():
        if connection.vendor != "sqlite":
            return everything_stored().encode()
        database = Path(connection.settings_dict["NAME"])
        return b"".join(
            path.read_bytes() for path in database.parent.glob(f"{database.name}*") if "shm" not in path.name
        )

    scan(child.card_key)
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:  # an old copy of the row, as a page that has split can keep
            cursor.executescript(
                "PRAGMA secure_delete=OFF; CREATE TABLE old AS SELECT * FROM classrooms_student;"
                "DROP TABLE old; PRAGMA secure_delete=ON"
            )
    assert RARE.family.encode() in stored()
    privacy.erase(student=child)
    assert RARE.family.encode() not in stored()


def test_the_export_has_the_childs_moves_and_reports_but_no_classmate_or_secret(teacher, classroom, child, finished):
    download = teacher.get(url("export-student", child))
    data = download.json()
    assert download["Content-Disposition"] == 'attachment; filename="xanthippe-quillfeather.json"'
    assert data["student"] == {"given": RARE.given, "family": RARE.family, "school_id": RARE.school_id}
    assert data["classes"][0]["name"] == classroom.name
    assert data["sessions"][0]["games"][0]["moves"]
    assert data["reports"]
    child.refresh_from_db()
    assert not any(
        text in download.text for text in ("Okafor", "Ada", child.card_key, child.pictures, child.sign_in_key)
    )


def test_an_erasure_that_fails_part_way_changes_nothing(classroom, child, monkeypatch):
    def fail(student):
        raise OSError

    monkeypatch.setitem(hooks.student_data, "failing", hooks.StudentData(export=str, erase=fail))
    with pytest.raises(OSError):  # noqa: PT011
        privacy.erase(student=child)
    assert Student.objects.in_class(classroom).get() == child


def test_no_page_of_a_class_or_a_child_answers_another_teacher_a_child_or_a_stranger(classroom, child, outsider):
    paths = [url(pattern.name, classroom) for pattern in urls.class_patterns]
    paths += [url(pattern.name, child) for pattern in urls.student_patterns]
    another_teacher, others = cast.client_for(outsider), [cast.client_for(child), Client()]
    for path in paths:
        assert {another_teacher.get(path).status_code, another_teacher.post(path).status_code} - {405} == {404}, path
        for device in others:
            answers = [answer for answer in (device.get(path), device.post(path)) if answer.status_code != 405]
            assert {urlsplit(answer.url).path for answer in answers} == {url("teacher-sign-in")}, path


def test_a_child_is_shown_no_family_name_or_id(classroom, child, finished, students):
    device = cast.client_for(students[3])
    pages = [device.get(path).text for path in (url("names", classroom.code), reverse("games:play"))]
    assert all(RARE.given in page and RARE.family not in page and RARE.school_id not in page for page in pages)
