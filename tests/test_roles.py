"""Every URL, asked by a coordinator, an administrator and a disabled teacher, none of whom teaches the class."""

import re

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from analytics import aggregation
from classrooms.school import staff
from tests import cast
from tests.test_outsiders import PART, PUBLIC, SENT, answers, fill, routes, school

pytestmark = pytest.mark.django_db

WRITE = re.compile(r'\s*(?:INSERT (?:OR \w+ )?INTO|UPDATE|DELETE FROM) "?(\w+)')
# What any visit may write.
BOOKKEEPING = {"django_session", "classrooms_logentry", "classrooms_tries"}
REPORT = re.compile(r"/report/|/discuss/|/replay/|/path/$")
MUST_BE_READABLE = [
    "/classes/<int:classroom_id>/report/",
    "/classes/<int:classroom_id>/report/report.xlsx",
    "/classes/<int:classroom_id>/report/students/<int:student_id>/",
    "/sessions/<int:assignment_id>/report/",
    "/tables/<int:match_id>/replay/",
    "/school/",
]


def walk(client, ids):
    """Each route's answer to GET and to POST, with the tables that it wrote to."""
    for route in routes():
        replies = answers(client, fill(route, PUBLIC | ids), SENT | {"role": "administrator", "email": "a@example.org"})
        for method in ("GET", "POST"):
            with CaptureQueriesContext(connection) as queries:
                reply = next(replies)
            written = {found[1] for each in queries if (found := WRITE.match(each["sql"]))} - BOOKKEEPING
            yield route, method, reply, written
        next(replies, None)


def is_private(route):
    return any(part not in PUBLIC for part in PART.findall(route))


def is_let_in(reply):
    ways_in = (reverse("classrooms:teacher-sign-in"), reverse("classrooms:join"))
    return reply.status_code < 400 and not reply.get("Location", "").startswith(ways_in)


def test_a_coordinator_reads_reports_sees_no_secret_and_changes_nothing():
    _owner, child, ids = school("Zebedee")
    secrets = [child.card_key.encode(), b"Zebedee note", b'class="password"']
    read, faults = set(), []
    for route, method, reply, written in walk(cast.client_for(cast.make_teacher(role="coordinator")), ids):
        if written and (route, written) != ("/account/", {"classrooms_teacher"}):
            faults.append((method, route, "wrote", written))
        if any(secret in reply.getvalue() for secret in secrets):
            faults.append((method, route, "showed a secret"))
        if is_private(route) and is_let_in(reply) and not (method == "GET" and REPORT.search(route)):
            faults.append((method, route, "let them in"))
        if method == "GET" and reply.status_code == 200:
            read.add(route)
    assert faults == []
    assert read >= set(MUST_BE_READABLE)
    assert read.isdisjoint({"/school/teachers/", "/school/students/"})


def test_an_administrator_reads_reports_and_manages_people_but_runs_nobodys_lessons():
    _owner, _child, ids = school("Zebedee")
    replies = list(walk(cast.client_for(cast.make_teacher(role="administrator")), ids))
    let_in = {(method, route) for route, method, reply, _written in replies if is_let_in(reply)}
    beyond = {
        (method, route)
        for method, route in let_in
        if is_private(route) and not route.startswith(("/school/", "/students/"))
        if not (method == "GET" and REPORT.search(route))
    }
    assert beyond == set()
    assert let_in >= {("GET", route) for route in (*MUST_BE_READABLE, "/students/<int:student_id>/export/")}
    assert ("POST", "/school/teachers/<int:teacher_id>/disable/") in let_in


@pytest.mark.parametrize("role", ["coordinator", "administrator"])
def test_no_link_leads_a_reader_to_a_refusal(role):
    _owner, _child, ids = school("Zebedee")
    aggregation.bring_up_to_date()
    client, refused = cast.client_for(cast.make_teacher(role=role)), []
    waiting, seen = [(fill(route, ids), "") for route in MUST_BE_READABLE], set()
    while waiting:
        address, source = waiting.pop()
        if (kind := re.sub(r"\d+", "", address)) not in seen and not address.startswith(
            ("/static/", "/learn/", "/api/")
        ):
            seen.add(kind)
            reply = client.get(address, follow=True)
            if reply.status_code >= 400:
                refused.append((address, source))
            waiting += [(link.decode(), address) for link in re.findall(rb'href="(/[^"?#]*)', reply.getvalue())]
    assert refused == []


def test_a_disabled_teacher_gets_what_nobody_gets():
    owner, _child, ids = school("Zebedee")
    cookie = cast.client_for(owner).cookies["sessionid"].value
    staff.disable(by=cast.make_teacher(role="administrator"), teacher=owner)
    leaver, faults = Client(), []
    leaver.cookies["sessionid"] = cookie
    for route, method, reply, written in walk(leaver, ids):
        leaver.cookies["sessionid"] = cookie
        if written or b"Zebedee" in reply.getvalue() or (is_private(route) and is_let_in(reply)):
            faults.append((method, route))
    assert faults == []
