import httpx

from classrooms import student_session
from games.models import Match
from tests import playing
from tests.config import lesson

PUBLIC = "https://fractions.example.org"
FROM_THE_PROXY = {"Host": "fractions.example.org", "X-Forwarded-Proto": "https"}


def test_the_deployment_check_is_clean(install):
    checked = install("sqlite", is_new=True).run("check", "--deploy", FRACTION_TABLE_URL=PUBLIC)
    assert (checked.stdout + checked.stderr).strip() == "System check identified no issues (0 silenced)."


def test_behind_a_proxy_everything_is_https_but_a_monitors_questions(laptop):
    students = lesson.new_class(4)
    match = playing.open_table("frax", students)
    with laptop.serve(FRACTION_TABLE_URL=PUBLIC) as server, httpx.Client(base_url=server.url, trust_env=False) as plain:
        assert plain.get("/join/", timeout=60).headers["Location"] == f"{PUBLIC}/join/"
        assert plain.get("/join/", headers=FROM_THE_PROXY | {"Host": "elsewhere.example.org"}).status_code == 400
        for path in ("/healthz", "/readyz"):
            assert plain.get(path, headers={"Host": "10.0.0.7:8000"}).status_code == 200

        signed_in = plain.get(f"/card/{students[1].card_key}/", headers=FROM_THE_PROXY)
        cookies = signed_in.headers.get_list("Set-Cookie")
        assert any(each.startswith(f"{student_session.COOKIE}=") and "Secure" in each for each in cookies)
        assert "max-age=31536000" in signed_in.headers["Strict-Transport-Security"]

        page = lesson.Page(students[0], server.url)
        page.http.headers.update(FROM_THE_PROXY | {"Origin": PUBLIC})
        assert page.send(match, page.next_move(match)).json()["refused"] is None
        assert Match.objects.get().last_event > match.last_event


def test_plain_http_on_any_address_works_by_default(client, students):
    reply = client.get(f"/card/{students[0].card_key}/", headers={"Host": "192.168.1.20:8000"})
    assert reply.url == "/play/"
    assert not reply.cookies[student_session.COOKIE]["secure"]
    assert "Strict-Transport-Security" not in reply
