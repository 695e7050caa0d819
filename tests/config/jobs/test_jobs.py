import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from bs4 import BeautifulSoup
from django.db import connection, connections
from django.urls import reverse
from django.utils import timezone

from analytics.aggregation import summaries
from analytics.models import Answer
from analytics.simulation import Child
from classrooms import classes, privacy
from classrooms.api.tokens import create_token
from classrooms.models import LogEntry
from config import built_in_worker
from config.jobs import handing_over, pages, shared
from games.decks.draft import Draft
from games.rules.decks.built_in import deck_for
from tests import cast
from tests.analytics.simulated import play_session
from tests.serving import wait_until

SCRIPT = {"Accept": "*/*"}
MINUTE = 60


@pytest.fixture
def report(site, classroom, students):
    play_session("frax", dict.fromkeys(students[:2], Child()), rounds=2)
    return f"/classes/{classroom.pk}/report/"


def in_the_background(ask):
    def run():
        try:
            return ask()
        finally:
            connections.close_all()

    return ThreadPoolExecutor(1).submit(run)


def an_easy_deck(**more):
    draft = Draft.of(deck_for("easy", 4))
    cards = {f"card:{card.face}:{card.representation}": count for card, count in draft.cards.items()}
    return {"players": 4, **cards, **{f"goal:{goal}": count for goal, count in draft.goals.items()}, **more}


def test_three_presses_are_one_job_whose_file_is_the_usual_one_and_is_logged_once(site, owner, report):
    asked = {site.start(owner, f"{report}answers.csv") for _press in range(3)}
    (page,) = asked
    assert not site.state(owner, page)["is_over"]
    file = site.ask(owner, site.finish(owner, page))
    assert site.begun == [f"{report}answers.csv"]
    assert list(LogEntry.objects.values_list("action", "who")) == [("exported", owner.email)]
    assert file.headers["Content-Disposition"].startswith("attachment")
    assert file.content == cast.client_for(owner).get(f"{report}answers.csv").content
    assert ("Writing each child's rows.", 3, 4) in site.progress


def test_small_work_is_answered_where_it_is(site, owner, report, monkeypatch):
    monkeypatch.setattr("analytics.reports.period.MOST_ANSWERS_IN_A_REQUEST", 1000)
    assert site.ask(owner, f"{report}parents/").status_code == 200
    assert site.begun == []


def test_a_script_gets_its_answer_and_holds_no_thread_meanwhile(site, owner, report):
    site.ask(owner, "/classes/")
    waiting = in_the_background(lambda: site.ask(owner, f"{report}report.xlsx", headers=SCRIPT))
    wait_until(lambda: site.begun)
    assert site.ask(owner, "/classes/").status_code == 200
    site.may_answer.set()
    assert waiting.result().content.startswith(b"PK")
    assert site.runner._runs == {}


def test_the_api_waits_for_a_long_period_and_is_told_of_a_crash(site, owner, classroom, report):
    secret = create_token(teacher=owner, name="Mine", can_write=False)
    path, headers = f"/api/v1/classes/{classroom.pk}/patterns/", {"Authorization": f"Bearer {secret}"}
    path += f"?session_id={classroom.assignments.get().pk}"
    waiting = in_the_background(lambda: site.ask(None, path, headers=headers))
    wait_until(lambda: site.processes)[0].kill()
    assert (waiting.result().status_code, waiting.result().json()["code"]) == (503, "failed")
    site.may_answer.set()
    assert site.ask(None, path, headers=headers).json()["results"] == []
    assert len(site.begun) == 2


def test_other_pages_tell_of_a_job_until_its_result_is_seen_and_a_reload_makes_it_afresh(site, owner, report):
    page = site.start(owner, f"{report}parents/")
    assert "Making the pages for parents" in site.ask(owner, "/classes/").text
    result = site.finish(owner, page)
    assert result in site.ask(owner, "/classes/").text
    assert "Ada" in site.ask(owner, result).text
    assert "Making the pages for parents" not in site.ask(owner, "/classes/").text
    assert site.ask(owner, result).headers["Location"] == f"{report}parents/"


def test_a_result_is_for_its_asker_alone_and_only_while_they_teach_the_class(site, owner, teammate, classroom, report):
    page = site.start(teammate, f"{report}answers.csv")
    result = site.finish(teammate, page)
    assert "Ada" in site.ask(teammate, result).text
    assert "Ada" not in site.ask(owner, result).text + site.ask(None, result).text
    assert "no longer here" in site.state(owner, page)["words"]
    classes.remove_co_teacher(classroom=classroom, teacher=teammate)
    assert "Ada" not in site.ask(teammate, result).text
    assert site.state(teammate, page)["has_failed"]


def test_an_erasure_withdraws_results_even_one_that_was_being_made(site, owner, students, report):
    page = site.start(owner, f"{report}answers.csv")
    result = site.finish(owner, page)
    privacy.erase(student=students[0])
    assert "Ada" not in site.ask(owner, result).text
    site.runner.tidy(time.monotonic())
    assert site.runner.find(page.split("/")[2]).content == b""
    page = site.start(owner, f"{report}answers.csv")
    privacy.erase(student=students[3])
    assert site.finish(owner, page) == ""
    assert "a child was erased" in site.state(owner, page)["words"]


def test_a_job_is_stopped_at_its_limit_and_the_next_begins(site, owner, report):
    first, second = site.start(owner, f"{report}answers.csv"), site.start(owner, f"{report}parents/")
    wait_until(lambda: site.processes)
    began = site.runner.find(first.split("/")[2]).since
    site.runner.tidy(began + 5 * MINUTE - 1)
    assert site.state(owner, second)["words"] == "Waiting for other work to finish."
    site.runner.find(second.split("/")[2]).since += MINUTE
    site.runner.tidy(began + 5 * MINUTE + 1)
    assert "took too long" in site.state(owner, first)["words"]
    assert site.processes[0].is_killed
    assert site.finish(owner, second)


def test_results_expire(site, owner, report):
    result = site.finish(owner, site.start(owner, f"{report}answers.csv"))
    site.runner.tidy(time.monotonic() + 14 * MINUTE)
    assert site.ask(owner, result).status_code == 200
    site.runner.tidy(time.monotonic() + 16 * MINUTE)
    assert site.runner._runs == {}


def test_a_restart_is_told_once_on_the_next_page(site, owner, report, monkeypatch, settings):
    settings.REDIS_URL = ""
    site.start(owner, f"{report}answers.csv")
    monkeypatch.setattr(pages, "runner", site.new_runner())
    assert ["no longer here" in site.ask(owner, "/classes/").text for _visit in range(2)] == [True, False]


def test_one_teacher_has_a_limit_and_never_keeps_another_waiting(site, owner, teammate, report):
    replies = [site.ask(owner, f"{report}answers.csv?n={n}") for n in range(9)]
    assert [each.status_code for each in replies] == [303] * 8 + [429]
    assert "a lot of long work waiting" in replies[-1].text
    site.start(teammate, f"{report}parents/")
    assert sorted(wait_until(lambda: site.begun[1:] and site.begun)) == [f"{report}answers.csv", f"{report}parents/"]


def test_balancing_is_a_job_and_accepting_its_proposal_is_not_another(site, owner):
    sent = an_easy_deck(name="Mine", level="medium")
    page = site.start(owner, "/decks/new/", sent | {"action": "balance"})
    assert site.ask(owner, page, headers={"HX-Request": "true"}).headers["Job"]
    shown = BeautifulSoup(site.ask(owner, site.finish(owner, page) + "&action=balance").text, "html.parser")
    accepted = {"action": "save:medium", "balanced": shown.select_one("[name=balanced]")["value"]}
    assert site.ask(owner, "/decks/new/", sent | accepted).headers["Location"] == "/decks/"
    # The proposal is no use for a deck that has changed since.
    assert site.ask(owner, "/decks/new/", sent | accepted | {"goal:1": 1}).headers["Location"].startswith("/jobs/")


def test_another_web_process_sees_a_job_only_through_redis(site, owner, report, monkeypatch, settings):
    page = site.start(owner, f"{report}answers.csv")
    for module in (handing_over, pages):
        monkeypatch.setattr(module, "runner", site.new_runner())
    if not settings.REDIS_URL:
        assert site.state(owner, page)["has_failed"]
        return
    site.runner.tidy(time.monotonic())
    assert site.start(owner, f"{report}answers.csv") == page
    assert "Ada" in site.ask(owner, site.finish(owner, page)).text
    shared.drop_content(page.split("/")[2])
    assert site.state(owner, page)["has_failed"]


def test_a_result_that_is_asked_for_too_soon_is_waited_for_and_not_made_again(site, owner, report):
    page = site.start(owner, f"{report}answers.csv")
    assert site.ask(owner, f"{report}answers.csv?job={page.split('/')[2]}").headers["Location"] == page


def test_a_class_set_of_papers_is_a_job_that_folds_nobody_under_the_lock(site, owner, classroom, students, monkeypatch):
    under_the_lock, refold = [], summaries.refold
    monkeypatch.setattr(summaries, "refold", lambda pk: under_the_lock.append(connection.in_atomic_block) or refold(pk))
    monkeypatch.setattr("analytics.papers.saving.QUICK_NEW_ANSWERS", 1)
    file = {"file": ("sums.csv", "student,problem,answer\nAda,1/2+1/3,2/5\nBen,1/2+1/3,5/6")}
    sent = {
        "classroom": classroom.pk,
        "done_on": str(timezone.localdate()),
        "child-0": students[0].pk,
        "child-1": students[1].pk,
    }
    saved = site.ask(owner, site.finish(owner, site.start(owner, "/paper-work/save/", sent, files=file)))
    assert "/papers/" in saved.headers["Location"]
    assert "messages" in saved.cookies
    assert under_the_lock == [False, False]
    assert sorted(Answer.objects.values_list("outcome", flat=True)) == ["right", "wrong"]


def test_a_large_class_is_set_aside_wherever_it_is_worked_through(site):
    head = cast.make_teacher(role="administrator")
    cast.make_students(room := cast.make_class(head), 101)
    asked = [
        site.ask(head, reverse("classrooms:cards", args=[room.pk])),
        site.ask(head, "/school/report/"),
        site.ask(head, f"/classes/{room.pk}/students/import/", {"pasted": "Zoë Tremblay"}),
        site.ask(head, "/school/import/", {"time_zone": "UTC"}, files={"file": ("a.csv", "Name,Class\nAl Bo,5A")}),
        site.ask(head, "/paper-work/", files={"file": ("a.csv", "Al,1/2+1/3,2/5\n" * 2100)}),
    ]
    assert [each.headers.get("Location", "")[:6] for each in asked] == ["/jobs/"] * 5


def test_the_page_of_a_class_of_hundreds_is_a_job(site, owner, classroom, students, monkeypatch):
    path = reverse("classrooms:class", args=[classroom.pk])
    assert site.ask(owner, path).status_code == 200
    monkeypatch.setattr("classrooms.views.classes.QUICK_ROLL", len(students) - 1)
    assert "Ada" in site.ask(owner, site.finish(owner, site.start(owner, path))).text


def test_a_reply_is_not_withdrawn_from_a_sender_who_is_waiting_for_it(site, owner, students, report, monkeypatch):
    end = site.runner._end

    def tidied_at_once(run, state):
        """Before the sender hears that it is over."""
        run.job.state = state
        site.runner._withdraw_after_erasure([run])
        run.job.state, state = "running", run.job.state
        end(run, state)

    monkeypatch.setattr(site.runner, "_end", tidied_at_once)
    waiting = in_the_background(lambda: site.ask(owner, f"{report}answers.csv", headers=SCRIPT))
    wait_until(lambda: site.begun)
    privacy.erase(student=students[0])
    site.may_answer.set()
    assert (waiting.result().status_code, site.runner._runs) == (200, {})


def test_a_laptops_sweep_waits_for_the_job_whose_work_it_would_repeat(site, owner, report, monkeypatch):
    page, begun, was_over = site.start(owner, f"{report}answers.csv"), threading.Event(), []
    run = site.runner.find(page.split("/")[2])

    def send_task(*_task, **_options):
        was_over.append(run.over.done())
        begun.set()
        raise StopIteration

    monkeypatch.setattr(built_in_worker, "runner", site.runner)
    monkeypatch.setattr(built_in_worker.app, "send_task", send_task)
    beat = in_the_background(lambda: built_in_worker._repeat("analytics.tasks.sweep", 15))
    begun.wait(0.2)
    site.finish(owner, page)
    beat.exception(60)
    assert was_over == [True]
