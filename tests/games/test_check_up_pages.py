"""The check-up as a session: setting it, sitting it, and reading its results."""

import pytest
from bs4 import BeautifulSoup
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from analytics.models import LeftOut
from analytics.reports.check_up import check_up_results
from analytics.reports.classroom import class_report
from analytics.simulation import Child
from classrooms import supports
from games import lessons, play, screen
from games.lessons.summary import summaries
from games.models import Assignment
from games.rules.questions import Answer, NotSure
from games.rules.refusal import Refusal
from tests import cast, playing
from tests.analytics.simulated import play_session
from tests.api.callers import Caller
from tests.games.lessons.scenes import started, table_of

CHILDREN = [Child(slips=0), Child("add-across", uses=1, slips=0), Child(unsure=1), Child(guesses=1, is_rushing=True)]


def page(person, name, *arguments, **query):
    response = cast.client_for(person).get(reverse(name, args=arguments), query)
    assert response.status_code == 200
    return BeautifulSoup(response.text, "html.parser")


def words(node):
    return " ".join(node.text.split())


def rows(owner, session):
    report = page(owner, "analytics:session-report", session.pk)
    return [[words(cell) for cell in row.select("th, td")] for row in report.select("#check-up tr")]


def rightly(table, _seat, _chance):
    return Answer(table.state.question.right_answer)


def test_the_session_report_shows_where_each_child_is_as_the_class_report_does(owner, classroom, students):
    session = play_session("check-up", dict(zip(students, CHILDREN, strict=True)), grade=5)
    head, ada, ben, cleo, dev, foot = rows(owner, session)
    assert head == ["Student", "Equivalents", "Add unlike", "Subtract", "Estimate", "Patterns"]
    assert [cell.split()[0] for cell in ada[1:5]] == ["Secure"] * 4
    assert (ben[2][:15], ben[5]) == ("Needs help 0 of", "Adds the tops and adds the bottoms")
    assert cleo[1].startswith("Needs help")
    assert cleo[2:5] == ["Not reached because “Equivalents” isn't there yet"] * 3
    assert dev[0] == "Dev Okafor Rushed"
    assert foot[:3] == ["Secure", "2 of 3", "1 of 3"]

    results = check_up_results(assignment=session)
    for child, row in zip(results.children, class_report(classroom=classroom).rows, strict=True):
        assert {each.mastery for each in child.skills} <= set(row.profile.mastery)
        assert child.profile.findings == row.profile.findings


def test_the_api_gives_the_same_results(owner, classroom, students):
    session = play_session("check-up", dict(zip(students[1:3], CHILDREN[1:3], strict=True)), grade=5)
    play_session("war", dict.fromkeys(students[:2], Child()), battles=1)
    [found] = Caller.of(owner).get(f"/classes/{classroom.pk}/check-ups/")["results"]
    ben, cleo = found["students"]
    assert (found["session_id"], found["grade"], ben["patterns"]) == (session.pk, 5, ["add-across"])
    assert [each["not_reached_because"] for each in cleo["skills"]] == [None, *["equivalents"] * 3]


def test_a_second_sitting_is_judged_on_its_own_answers(students):
    ada = students[0]
    before = play_session("check-up", {ada: CHILDREN[1]}, grade=5, days_ago=30)
    after = play_session("check-up", {ada: CHILDREN[0]}, grade=5, seed=2)
    results = [check_up_results(assignment=each).children[0] for each in (before, after)]
    assert [(each.skills[1].level, each.named) for each in results] == [("needs-help", ["add-across"]), ("secure", [])]


def test_answers_that_were_left_out_give_no_reason_for_anything(owner, students):
    session = play_session("check-up", {students[0]: CHILDREN[2]}, grade=4)
    LeftOut.objects.create(student=students[0], assignment=session)
    assert rows(owner, session)[1] == ["Ada Okafor", "Left out"]
    assert {each.not_reached_because for each in check_up_results(assignment=session).children[0].skills} == {None}


def test_a_short_check_gives_each_child_a_verdict(owner, students):
    session = play_session("check-up", dict(zip(students[:3], CHILDREN[:3], strict=True)), pattern="add-across")
    verdicts = [row[1] for row in rows(owner, session)[1:]]
    assert verdicts[:2] == [
        "Cleared Showed on 0 of 5 answers that could show it",
        "Confirmed Showed on 5 of 5 answers that could show it",
    ]
    assert verdicts[2].startswith("Still unclear")


def test_an_exit_ticket_counts_right_answers_where_they_are_too_few_for_a_level(owner, students):
    session = play_session("check-up", {students[0]: CHILDREN[0]}, skills=["number-line", "add-like"])
    assert rows(owner, session)[1] == ["Ada Okafor", "3 of 3 right", "2 of 2 right", ""]
    assert summaries([session])[0].options == ["Exit ticket: Number line, Add like"]


def test_the_results_cost_as_many_queries_for_six_children_as_for_two(owner):
    def queries(children):
        students = cast.make_students(cast.make_class(owner), children)
        session = play_session("check-up", dict.fromkeys(students, Child()), skills=["compare"])
        with CaptureQueriesContext(connection) as made:
            assert len(check_up_results(assignment=session).children) == children
        return len(made)

    assert queries(6) == queries(2)


def test_the_api_lists_many_check_ups_in_as_many_queries_as_a_few_and_judges_each_as_of_its_day(
    owner, classroom, students
):
    def listed():
        caller = Caller.of(owner)
        with CaptureQueriesContext(connection) as made:
            found = caller.get(f"/classes/{classroom.pk}/check-ups/")["results"]
        return len(made), [[(child["answers"], child["verdict"]) for child in each["students"]] for each in found]

    ada, ben = students[:2]
    play_session("check-up", {ada: CHILDREN[0]}, pattern="add-across", days_ago=9)
    play_session("check-up", {ada: CHILDREN[1]}, skills=["add-like"], days_ago=7)
    few, _ = listed()
    play_session("check-up", {ada: CHILDREN[1], ben: CHILDREN[0]}, pattern="add-across", days_ago=5)
    play_session("check-up", {ben: CHILDREN[1]}, skills=["add-unlike"], days_ago=3)
    # Each child's record names the pattern now, and didn't on the day that cleared them.
    assert listed() == (few, [[(5, None)], [(5, "confirmed"), (5, "cleared")], [(5, None)], [(5, "cleared")]])


def test_a_child_is_told_nothing_of_how_an_answer_went(students):
    match = playing.open_table("check-up", students[:1], skills=["add-like"])
    playing.play_on(match, choose=rightly)
    other = playing.open_table("check-up", students[1:2], skills=["add-like"])
    playing.play_on(other, choose=lambda *_: Answer("2/0"))
    right, wrong = (play.load(each.pk) for each in (match, other))
    assert right.rules.view(right.state, 0) == wrong.rules.view(wrong.state, 0)
    assert right.standing == wrong.standing
    assert "All done. Thank you!" in screen.update(wrong, 0)["html"]


def test_an_answer_that_answers_nothing_is_refused_and_the_question_stays(students):
    match = playing.open_table("check-up", students[:1], skills=["number-line"])
    asked = play.load(match.pk).state.question
    assert [playing.send(match, 0, Answer(each)).refusal.code for each in ("", "99", "1/2")] == ["no-such-choice"] * 3
    assert play.load(match.pk).state.question == asked


def test_in_a_lesson_each_child_sits_it_once_and_the_board_counts_questions(owner, students):
    lesson = started(students, "check-up", options={"grade": 3})
    ada, ben = students[:2]
    playing.send(table_of(ben).match, 0, NotSure())
    match = playing.play_on(table_of(ada).match, choose=rightly).match
    assert words(page(ada, "games:play").select_one("#after-game")) == "Wait quietly for your teacher."
    with pytest.raises(Refusal, match="finished this one"):
        lessons.play_again(assignment=lesson, student=ada)
    lessons.go_home(student=ada)
    assert lessons.arrive(student=ada)
    assert (table_of(ada).match, lesson.matches.count()) == (match, 4)
    assert "Question 2" in words(page(owner, "games:board", lesson.pk))


def test_told_to_finish_it_ends_after_the_question_in_hand(owner, students):
    lesson = started(students[:1], "check-up")
    match = table_of(students[0]).match
    play.finish_soon(match_id=match.pk)
    state = playing.play_on(match, choose=rightly).state
    assert (len(state.replies), state.is_over, state.is_complete) == (1, True, False)
    assert not check_up_results(assignment=lesson).children[0].is_complete


def test_as_practice_it_waits_where_it_was_left_and_is_not_offered_twice(classroom, students):
    ada, practice = students[0], lessons.create(classroom=classroom, game="check-up", kind="practice")
    match = play.load(lessons.practise(assignment=practice, student=ada)).match
    asked = playing.send(match, 0).table.state.question
    lessons.go_home(student=ada)
    assert play.load(lessons.practise(assignment=practice, student=ada)).state.question == asked
    playing.play_on(match)
    lessons.go_home(student=ada)
    assert "Play again" not in words(page(ada, "games:play").main)
    with pytest.raises(Refusal, match="finished this one"):
        lessons.practise(assignment=practice, student=ada)


def test_the_form_opens_on_the_classs_own_grade_and_on_a_links_skills(owner, classroom):
    classroom.grade = 6
    classroom.save()
    form = page(owner, "games:new-session", classroom.pk, game="check-up", skills="compare,subtract")
    assert form.select_one("[name=option-grade] [selected]")["value"] == "5"
    assert [each["value"] for each in form.select("[name=option-skills][checked]")] == ["compare", "subtract"]


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"grade": 6}, "options.grade"),
        ({"grade": "4"}, "options.grade"),
        ({"skills": "compare"}, "options.skills"),
        ({"skills": [["compare"]]}, "options.skills.0"),
        ({"skills": ["split"]}, "options.skills"),
        ({"pattern": "overfills"}, "options.pattern"),
        ({"skills": ["compare"], "pattern": "add-across"}, "options.pattern"),
    ],
)
def test_options_that_make_no_check_up_are_refused_by_name(owner, classroom, options, field):
    sent = {"class_id": classroom.pk, "game": "check-up", "options": options}
    refusal = Caller.of(owner).refusal("post", "/sessions/", sent)
    assert (refusal[0], refusal[2], Assignment.objects.count()) == (400, field, 0)


def test_it_is_set_and_sat_through_the_api(owner, classroom, students):
    options = {"skills": ["subtract", "subtract"]}
    session = Caller.of(owner).post(
        "/sessions/", class_id=classroom.pk, game="check-up", kind="practice", options=options
    )
    assert session["options"] == {"grade": 4, "skills": ["subtract"], "pattern": "", "ceiling": 0}
    ada = Caller.of(students[0])
    ada.post(f"/me/sessions/{session['id']}/play/")
    seen, kinds = ada.get(f"/me/matches/{table_of(students[0]).match.pk}/"), []
    while seen["next_moves"]:
        kinds.append(seen["view"]["own"]["question"]["kind"])
        move = {"kind": "answer", "answer": "2/0"} if len(kinds) % 2 else {"kind": "not-sure"}
        seen = ada.post(f"/me/matches/{seen['match_id']}/moves/", id=f"m{len(kinds)}", phase=seen["phase"], move=move)
    assert (kinds, seen["is_over"]) == (["difference"] * 5, True)


def test_bars_that_are_always_on_are_drawn_and_the_report_says_so(owner, students):
    supports.save(student=students[0], has_bars=True)
    lesson = started(students[:2], "check-up", options={"skills": ["add-unlike"]})
    screens = [cast.client_for(each).get("/play/", follow=True).text for each in students[:2]]
    assert ["has-bar" in each for each in screens] == [True, False]
    assert ["With bars" in row[0] for row in rows(owner, lesson)[1:3]] == [True, False]


@pytest.mark.parametrize(("game", "is_hidden"), [("check-up", True), ("frax", False)])
def test_the_form_asks_about_tables_and_robots_only_where_there_are_some(owner, classroom, game, is_hidden):
    form = page(owner, "games:new-session", classroom.pk, game=game)
    for name in ("seating", "computer_strength", "patience"):
        assert bool(form.find(attrs={"name": name}).find_parent(hidden=True)) == is_hidden
