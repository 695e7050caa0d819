"""Whoever uses children's data is entered in the log, by whatever page, endpoint or command."""

from datetime import timedelta

import pytest
import requests
import time_machine
from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from classrooms import privacy
from classrooms.models import LogEntry, Student
from classrooms.privacy import log
from classrooms.privacy.pending_views import PendingViews
from config import tasks
from tests import cast
from tests import test_outsiders as walk
from tests.api.callers import Caller, operations
from tests.api.scene import request_for, set_scene
from tests.classrooms.pages import scan, soup, url
from tests.serving import wait_until


def logged(*fields):
    return list(log.entries().reverse().values_list(*fields or ["action"], flat=len(fields) < 2))


def children():
    return list(Student.objects.order_by("pk").values()), list(Student.objects.values("enrolments__left_at", "notes"))


def fault_of(send, name):
    """Sends one request and undoes it. What it showed or changed says which entry there must be."""
    log.views = PendingViews()
    with transaction.atomic():
        before, response = children(), send()
        is_file = response.get("Content-Disposition", "").startswith("attachment")
        after, is_shown = children(), name in response.getvalue()
        if len(after[0]) < len(before[0]):
            # Merging leaves one record fewer, and erases nobody.
            wanted = {"changed"} if response.request["PATH_INFO"].endswith("/merge/") else {"erased"}
        elif after != before:
            wanted = {"changed"} if response.request["REQUEST_METHOD"] != "GET" else {"viewed"}
        else:
            wanted = {"exported"} if is_shown and is_file else {"viewed", "changed"} if is_shown else set()
        got = set(logged())
        transaction.set_rollback(True)
    return wanted, (wanted, got) if wanted and not wanted & got else None


@pytest.mark.slow
def test_every_page_that_shows_or_changes_a_child_is_logged(db):
    teacher, _child, ids = walk.school("Zebedee")
    client, results = cast.client_for(teacher), {}
    for route in walk.routes():
        if (
            not route.startswith("/play/")
            and not route.endswith("/try/")
            and set(walk.PART.findall(route)) <= {*ids, *walk.PUBLIC}
        ):
            path = walk.fill(route, walk.PUBLIC | ids)
            results["GET", path] = fault_of(lambda path=path: client.get(path), b"Zebedeea")
            results["POST", path] = fault_of(lambda path=path: client.post(path, walk.SENT), b"Zebedeea")
    assert {request: fault for request, (_wanted, fault) in results.items() if fault} == {}
    assert set().union(*(wanted for wanted, _fault in results.values())) == set(LogEntry.Action.values)


@pytest.mark.slow
def test_every_endpoint_that_shows_or_changes_a_child_is_logged(owner, teammate, outsider, classroom):
    scene, results = set_scene(owner, teammate, outsider, classroom), {}
    LogEntry.objects.all().delete()
    for name, (method, template, _operation) in operations().items():
        if not template.startswith("/me/"):
            sent = (method, *request_for(name, template, scene))
            results[name] = fault_of(lambda sent=sent: scene.callers["owner"].send(*sent), b"Ada")
    assert {name: fault for name, (_wanted, fault) in results.items() if fault} == {}
    assert sum(bool(wanted) for wanted, _fault in results.values()) > 20


def test_an_entry_says_who_did_what_to_whose_data(owner, classroom, students):
    ada, client = students[0], cast.client_for(owner)
    client.get(url("class", classroom))
    client.get(url("export-student", ada))
    Caller.of(owner).ok("patch", f"/students/{ada.pk}/", {"given": "Ida"})
    assert logged("action", "way", "class_number", "student_number") == [
        ("viewed", "page", classroom.pk, None),
        ("exported", "page", None, ada.pk),
        ("changed", "api", None, ada.pk),
    ]
    assert set(logged("who")) == {owner.email}
    assert [each["action"] for each in privacy.export(student=ada)["access_log"]] == ["exported", "changed"]


def test_children_refused_teachers_and_pages_without_children_leave_no_entry(owner, outsider, classroom, students):
    scan(students[0].card_key).get(reverse("games:play"))
    cast.client_for(outsider).get(url("student", students[0]))
    cast.client_for(owner).get(reverse("games:decks"))
    assert logged() == []


def test_a_page_that_polls_is_entered_once_in_ten_minutes(owner, classroom, students):
    client = cast.client_for(owner)
    for minutes in (0, 5, 11):
        with time_machine.travel(timezone.now() + timedelta(minutes=minutes)):
            client.get(url("waiting", classroom))
    assert logged() == ["viewed", "viewed"]


def test_the_log_outlasts_an_erased_child_without_their_name_or_card(owner, classroom, students):
    ada, client = students[0], cast.client_for(owner)
    number, head = ada.pk, cast.client_for(cast.make_teacher("Dr Head", "administrator"))

    def shown(**filters):
        rows = soup(head.get(reverse("privacy:log"), filters)).select("tbody tr")
        return [[cell.text.strip() for cell in row.select("td")[2:4]] for row in rows]

    client.get(url("class", classroom), {"search": "Ada"})
    client.get(url("student", ada))
    client.get(url("student", students[1]))
    assert shown(student_id=number) == [["Viewed", "Ada Okafor"], ["Viewed", "Year 5 Otters"]]
    scan(ada.card_key, client)
    client.post(url("erase-student", ada))
    assert shown(action="erased", class_id=classroom.pk) == [["Erased", f"Child no. {number}, no longer held"]]
    assert not any(text in repr(list(LogEntry.objects.values())) for text in ("Ada", ada.card_key))


def test_the_api_gives_the_log_and_old_entries_go(owner, students):
    privacy.erase(student=students[0])
    head = Caller.of(cast.make_teacher("Dr Head", "administrator"))
    assert [each["way"] for each in head.get("/school/access-log/?action=erased")["results"]] == ["automatic"]
    with time_machine.travel(timezone.now() + timedelta(days=731)):
        tasks.tidy_up()
    assert logged() == []


@pytest.mark.slow
def test_a_server_saves_views_by_itself(laptop):
    classroom = cast.make_class(cast.make_teacher())
    headers = Caller.of(classroom.owner).headers
    with laptop.serve() as server, requests.Session() as session:
        session.trust_env = False
        session.get(f"{server.url}/api/v1/students/?class_id={classroom.pk}", headers=dict(headers))
        wait_until(LogEntry.objects.filter(action="viewed", class_number=classroom.pk).exists, what="the entry")


@pytest.mark.slow
def test_commands_are_logged_without_their_arguments(laptop, tmp_path):
    classroom = cast.make_class(cast.make_teacher())
    (roster := tmp_path / "Zoe.txt").write_text("Zoe Tremblay")
    laptop.run("import_roster", str(roster), "--dry-run", "--json")
    laptop.run("import_roster", str(roster), "--class", classroom.code)
    laptop.run("backup")
    assert logged("way", "action", "what") == [
        ("command", "changed", "import_roster"),
        ("command", "exported", "backup"),
    ]
