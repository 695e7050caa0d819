"""Mail and Redis over TLS, against real servers on the loopback address."""

import re
import runpy
import shutil
import socket
import ssl
from email import message_from_bytes, policy

import kombu
import pytest
import redis
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from django.test import Client

from classrooms import mail, sharing
from classrooms.models import Teacher
from config import environment
from tests import cast, serving
from tests.classrooms.pages import soup, url, words

CHOSEN = {"password": "five eighths of a cake", "again": "five eighths of a cake"}


@pytest.fixture(scope="module")
def authority():
    return trustme.CA()


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Mailbox:
    """Takes mail only after STARTTLS and the right password."""

    def __init__(self):
        self.links, self.refused, self.password = [], set(), b"secret"

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        if address in self.refused:
            return "550 No such mailbox"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        text = message_from_bytes(envelope.content, policy=policy.default).get_content()
        self.links.append((*envelope.rcpt_tos, re.search(r"http://maths.school.example(\S+)", text)[1]))
        return "250 OK"


@pytest.fixture
def mailbox(authority, settings, monkeypatch, tmp_path):
    def check(server, session, envelope, mechanism, given):
        return AuthResult(
            success=(given.login, given.password) == (b"maths@school.example", box.password), handled=False
        )

    context, box, port = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH), Mailbox(), free_port()
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    given = {"HOST": "127.0.0.1", "PORT": port, "SECURITY": "STARTTLS", "USER": "maths@school.example"}
    for name, value in (given | {"PASSWORD": "secret"}).items():
        monkeypatch.setenv(f"FRACTION_TABLE_MAIL_{name}", str(value))
    for name, value in runpy.run_path(str(serving.PROJECT / "config" / "settings.py")).items():
        if "EMAIL" in name:
            setattr(settings, name, value)
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.PUBLIC_URL = "http://maths.school.example"
    rules = {"tls_context": context, "require_starttls": True, "auth_required": True, "authenticator": check}
    server = Controller(box, hostname="127.0.0.1", port=port, **rules)
    server.start()
    yield box
    server.stop()


def test_an_invitation_and_a_reset_arrive_and_work(mailbox, owner, classroom):
    cast.client_for(owner).post(url("add-co-teacher", classroom), {"email": "zoe@school.example"})
    [(to, link)] = mailbox.links
    Client().post(link, {"name": "Zoë", "password": cast.PASSWORD, "again": cast.PASSWORD})
    assert (to, classroom.co_teachers.get()) == ("zoe@school.example", sharing.recipient(to))
    device = Client()
    assert "has been sent" in words(device.post(url("forgotten-password"), {"email": to}, follow=True))
    device.post(device.get(mailbox.links[1][1]).url, CHOSEN)
    assert Teacher.objects.get(email=to).check_password(CHOSEN["password"])


def test_one_refused_address_does_not_stop_the_rest(mailbox, owner, classroom):
    mailbox.refused = {"b@school.example"}
    rooms = [classroom, cast.make_class(owner)]
    offers = [sharing.offer(by=owner, email=f"{who}@school.example", classroom=each) for who in "abc" for each in rooms]
    assert mail.send_invitations(by=owner, invitations=offers) == {"a@school.example", "c@school.example"}
    assert [to for to, _link in mailbox.links] == ["a@school.example", "c@school.example"]
    assert len(soup(cast.client_for(owner).get(url("settings", classroom))).select(".invitation [readonly]")) == 1


@pytest.mark.parametrize("fault", ["address", "password", "certificate"])
def test_a_reset_that_the_server_refuses_says_so_and_can_be_asked_for_again(mailbox, owner, client, fault):
    with pytest.MonkeyPatch.context() as patch:
        if fault == "address":
            patch.setattr(mailbox, "refused", {owner.email})
        elif fault == "password":
            patch.setattr(mailbox, "password", b"changed")
        else:
            patch.delenv("SSL_CERT_FILE")
        for email in [owner.email] * 4 + ["nobody@school.example"] * (fault != "address"):
            assert "No link was sent" in words(client.post(url("forgotten-password"), {"email": email}, follow=True))
    client.post(url("forgotten-password"), {"email": owner.email})
    assert len(mailbox.links) == 1


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("redis-server"), reason="needs redis-server")
def test_rediss_checks_the_certificate_unasked(authority, tmp_path, monkeypatch):
    def works(address, connect):
        monkeypatch.setenv("REDIS_URL", address)
        try:
            return bool(connect(environment.redis_url()))
        except redis.ConnectionError:
            return False

    def as_celery(address):
        with kombu.Connection(address) as broker:
            return broker.channel().client.ping()

    def as_live_updates(address):
        return redis.Redis.from_url(address).ping()

    port, pem, trusted = free_port(), tmp_path / "redis.pem", tmp_path / "authority.pem"
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
    authority.cert_pem.write_to_path(trusted)
    options = f"--bind 127.0.0.1 --port 0 --tls-port {port} --tls-auth-clients no".split()
    with serving.process(
        ["redis-server", *options, "--tls-cert-file", pem, "--tls-key-file", pem], tmp_path, None
    ) as it:
        serving.wait_until(lambda: "Ready to accept" in it.output(), what="Redis")
        for connect in (as_celery, as_live_updates):
            assert works(f"rediss://127.0.0.1:{port}/0?ssl_ca_certs={trusted}", connect)
            assert not works(f"rediss://127.0.0.1:{port}/0", connect)
            assert not works(f"rediss://localhost:{port}/0?ssl_ca_certs={trusted}", connect)
            assert works(f"rediss://127.0.0.1:{port}/0?ssl_cert_reqs=none", connect)
