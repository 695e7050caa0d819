import asyncio

from django.db import connections
from django.templatetags.static import static

from config import asgi
from games import right_of_way


async def status_of(path, query=b""):
    sent = []

    async def send(message):
        sent.append(message)

    scope = {"type": "http", "method": "GET", "http_version": "1.1", "path": path, "query_string": query}
    await asgi.application(scope | {"headers": [(b"host", b"localhost")]}, None, send)
    return sent[0]["status"]


def test_signing_in_stands_aside_for_a_move_while_files_and_the_health_check_do_not(transactional_db, monkeypatch):
    patient = asgi.Lane("pages", asgi._coming_in.django, 1, give_way_seconds=300 * asgi._coming_in.give_way_seconds)
    monkeypatch.setattr(asgi, "_coming_in", patient)

    async def morning():
        await status_of("/join/", b"code=NONE")
        with right_of_way.taken():
            signing_in = asyncio.create_task(status_of("/join/", b"code=NONE"))
            assert [await status_of(static("css/table.css")), await status_of("/healthz")] == [200, 200]
            assert not (await asyncio.wait([signing_in], timeout=0.3))[0]
        assert await signing_in == 404

    try:
        asyncio.run(morning())
    finally:
        patient.threads.submit(connections.close_all).result()
