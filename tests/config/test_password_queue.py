import asyncio
from io import BytesIO

import pytest
from django.contrib.auth.hashers import MD5PasswordHasher
from django.db import connection
from django.http import HttpResponse

from classrooms import invitations, known_devices, mail
from config import asgi
from config.web.password_queue import PasswordQueue
from tests import cast


def order_served(senders):
    """All arrive while the first is being checked. A sender is an address, or an address and cookies."""
    served, refused = [], []

    async def lane(scope, _body, _send):
        await asyncio.sleep(0)
        served.append(scope["number"])

    async def when_full(scope, _body, _send):
        refused.append(scope["number"])

    async def arrive():
        queue = PasswordQueue(lane, when_full=when_full)
        scopes = [
            {"number": number, "client": (address, 1), "headers": [(b"cookie", each) for each in cookies]}
            for number, (address, *cookies) in enumerate(senders)
        ]
        await asyncio.gather(*(queue(each, BytesIO(), None) for each in scopes))

    asyncio.run(arrive())
    return served, refused


def test_a_teacher_on_another_address_waits_for_two_of_a_flood():
    served, _refused = order_served([("flood",)] * 30 + [("teacher",)])
    assert served[:4] == [0, 1, 30, 2]


def test_a_teachers_own_browser_goes_first_even_when_the_queue_is_full(owner):
    known_devices.remember(response := HttpResponse(), owner)
    own = f"signed-in-before={response.cookies['signed-in-before'].value}".encode()
    served, refused = order_served([("school",)] * 33 + [("school", b"signed-in-before=1"), ("school", own)])
    assert (served[:2], refused) == ([0, 34], [31, 32, 33])


def test_at_most_a_hundred_strangers_wait():
    served, refused = order_served([(f"address {number}",) for number in range(110)])
    assert (len(served), len(refused)) == (101, 9)


def test_a_full_queue_says_so_without_the_database():
    sent = []

    async def send(message):
        sent.append(message)

    scope = {"type": "http", "method": "POST", "http_version": "1.1", "path": "/teacher/sign-in/", "query_string": b""}
    asyncio.run(asgi._passwords.when_full(scope | {"headers": [(b"host", b"localhost")]}, BytesIO(), send))
    assert (sent[0]["status"], b"Too many passwords" in sent[1]["body"]) == (429, True)


def lane_of(path, method="POST"):
    return asgi._lane_for({"path": path, "method": method, "query_string": b""})


def test_every_hash_is_in_the_queue_and_outside_any_transaction(transactional_db, client, monkeypatch):
    teacher, hashes, encode = cast.make_teacher(), [], MD5PasswordHasher.encode
    monkeypatch.setattr(
        MD5PasswordHasher, "encode", lambda *given: hashes.append(connection.in_atomic_block) or encode(*given)
    )
    new = dict.fromkeys(("password", "again"), cast.PASSWORD)

    def hashes_of(path, **form):
        hashes.clear()
        client.post(path, form)
        assert lane_of(path) is asgi._passwords
        return list(hashes)

    # As many for an address that has no account.
    assert hashes_of("/teacher/sign-in/", username="nobody@example.org", password="wrong") == [False]
    assert hashes_of("/teacher/sign-in/", username=teacher.email, password=cast.PASSWORD) == [False]
    assert hashes_of("/account/password/", current=cast.PASSWORD, **new) == [False, False]
    teacher.refresh_from_db()
    assert hashes_of(client.get(mail.reset_path(teacher)).url, **new) == [False]
    link = invitations.path_of(invitations.invite(by=teacher, email="new@example.org"))
    assert hashes_of(link, name="Ms New", **new) == [False]


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("POST", "/sessions/1/pause/"),
        ("POST", "/api/v1/sessions/1/pause/"),
        ("POST", "/classes/1/groups/"),
        ("GET", "/card/abc/"),
        ("POST", "/join/BCDFGH/pictures/"),
        ("GET", "/school/sign-in/student/"),
        ("GET", "/play/"),
    ],
)
def test_pause_and_a_childs_sign_in_share_no_thread_with_pages_or_passwords(method, path):
    assert lane_of(path, method) not in (lane_of("/classes/1/report/", "GET"), lane_of("/teacher/sign-in/"))
