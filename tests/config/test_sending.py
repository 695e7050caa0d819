"""What is sent is small, and static files are kept for good yet never stale."""

import asyncio
import gzip
import zlib

import pytest
from django.templatetags.static import static
from django.test import Client

from config.web import compression, static_version
from tests import cast, playing, serving

GZIP = {"Accept-Encoding": "gzip, deflate"}


def test_static_files_are_compressed_and_kept_for_good(client):
    source = (serving.PROJECT / "config/static/css/base.css").read_bytes()
    reply = client.get(static("css/base.css"), headers=GZIP)
    assert gzip.decompress(reply.content) == source
    assert (reply["Cache-Control"], reply["Vary"]) == ("public, max-age=31536000, immutable", "Accept-Encoding")
    for refusal in ("identity", "gzip;q=0"):
        assert client.get(static("css/base.css"), headers={"Accept-Encoding": refusal}).getvalue() == source
    assert client.get("/static/css/base.css", headers=GZIP)["Cache-Control"] == "no-cache"


@pytest.mark.django_db
def test_changing_one_module_gives_every_module_a_new_address(settings, tmp_path, request):
    def restart():
        static_version.current.cache_clear()
        return Client()

    request.addfinalizer(restart)
    settings.STATICFILES_DIRS = [tmp_path]
    (tmp_path / "imported.js").write_text("one")
    restart()
    old = static("js/page.js")
    (tmp_path / "imported.js").write_text("two")
    client = restart()
    assert static("js/page.js") != old
    assert client.get(static("js/page.js").replace("js/page.js", "imported.js")).getvalue() == b"two"
    gone = client.get(old)
    assert (gone.status_code, gone["Cache-Control"]) == (404, "no-store")
    assert f"/{client.get('/join/')['Static-Version']}/" in static("js/page.js")


@pytest.mark.parametrize("path", ["/play/", "/play/latest/"])
def test_a_table_is_sent_compressed(students, path):
    playing.open_table("frax", students)
    reply = cast.client_for(students[0]).get(path, headers=GZIP)
    assert len(reply.content) < len(gzip.decompress(reply.content)) / 2


def test_each_message_of_a_compressed_stream_can_be_read_as_it_arrives():
    sent, messages = [], [b"event: beat\ndata:\n\n", b"data: " + b"<b>1/2</b>" * 300 + b"\n\n"]

    async def record(message):
        sent.append(message)

    async def stream():
        send = compression.for_stream({"headers": [(b"accept-encoding", b"gzip")]}, record)
        await send({"type": "http.response.start", "status": 200, "headers": []})
        for message in messages:
            await send({"type": "http.response.body", "body": message, "more_body": True})
        await send({"type": "http.response.body"})

    asyncio.run(stream())
    start, *bodies = sent
    reader = zlib.decompressobj(wbits=31)
    assert start["headers"] == [(b"content-encoding", b"gzip")]
    assert [reader.decompress(each["body"]) for each in bodies] == [*messages, b""]
    assert reader.eof
    assert len(bodies[1]["body"]) < 100


@pytest.mark.django_db
def test_healthz_asks_the_database_nothing(client, django_assert_num_queries):
    with django_assert_num_queries(0):
        assert client.get("/healthz").text == "ok\n"
