"""Answers on paper, in children's records."""

from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from analytics import aggregation
from analytics.aggregation.summaries import record_of
from analytics.diagnosis.rating import Level
from analytics.models import Answer, Summary
from analytics.papers import cells, saving, worksheets
from analytics.paperwork.reading import read_paper
from analytics.reports.check_up import check_up_results
from classrooms import classes, privacy
from classrooms.names import Name
from classrooms.students import add_students, rename
from games.lessons import papers
from games.models import Assignment, Event, Paper
from games.rules.capture.board import Square
from games.rules.questions import Question, QuestionKind
from games.rules.refusal import Refusal
from games.rules.written import Written
from tests import cast
from tests.api.callers import Caller
from tests.classrooms.pages import hidden_fields, soup, words
from tests.classrooms.test_privacy import pages_of_class

SUMS = ("1/2+1/3", "2/3+3/5", "3/4+1/5", "1/3+2/7")
ACROSS, RIGHT = ("2/5", "5/8", "4/9", "3/10"), ("5/6", "19/15", "19/20", "13/21")
SHEET = f"Name,{','.join(SUMS)}\nada okafor,{','.join(ACROSS)}\nBen,{','.join(RIGHT)}\nZed,1,2,3,4\n"

PLACE = Question(QuestionKind.PLACE, ("3/4",), parts=4, wholes=2)
COMPARE = Question(QuestionKind.COMPARE, ("2/3", "3/5"))
ESTIMATE = Question(QuestionKind.ESTIMATE, ("3/4", "2/3"), goal=Written.whole_number(1))
COLOUR = Question(QuestionKind.COLOUR, ("1/2",), squares=(Square.parse("...."), Square.parse("...")))
RENAME = Question(QuestionKind.RENAME, ("3/4",), bottom=12)
DIFFERENCE = Question(QuestionKind.DIFFERENCE, ("3/5", "1/5"))


@pytest.fixture
def teacher(owner):
    return cast.client_for(owner)


@pytest.fixture
def sums(classroom):
    return papers.create(classroom=classroom, questions=[Question(QuestionKind.SUM, tuple(x.split("+"))) for x in SUMS])


def at(name, paper, *more):
    return reverse(f"analytics:{name}", args=[paper.classroom_id, paper.pk, *more])


def type_row(teacher, paper, student, typed):
    return teacher.post(at("save-paper-row", paper, student.pk), {"answer": list(typed)})


def named(student):
    stored = Summary.objects.filter(pk=student.pk).values_list("record", flat=True).first()
    return [pattern for each in record_of(stored).findings for pattern in each.patterns]


@pytest.mark.parametrize(
    ("question", "typed", "answer"),
    [
        (PLACE, "d", "3"),
        (PLACE, "A", "0"),
        (COMPARE, ">", "first"),
        (COMPARE, ",", "second"),
        (COMPARE, "?", "?"),
        (ESTIMATE, "p", "fail"),
        (ESTIMATE, "-", ""),
        (COLOUR, "2  0", "2 0"),
        (COLOUR, "x", "cant-move"),
        (RENAME, " 9 / 12", "9/12"),
        (DIFFERENCE, "2/0", "2/0"),
        (DIFFERENCE, "Ada wrote = 0.4", "2/5"),
        (DIFFERENCE, "3/5 − 1/5", "3/5 - 1/5"),
    ],
)
def test_what_is_typed_into_a_cell(question, typed, answer):
    assert cells.read_cell(question, typed) == answer
    assert cells.read_cell(question, cells.as_typed(question, answer)) == answer


@pytest.mark.parametrize(
    ("question", "typed"), [(PLACE, "3"), (PLACE, "J"), (COMPARE, "2/3"), (RENAME, "0.75"), (DIFFERENCE, "Ada")]
)
def test_a_cell_that_answers_nothing_says_what_to_type(question, typed):
    with pytest.raises(Refusal, match=r"Type|isn't a number"):
        cells.read_cell(question, typed)


def test_typed_answers_name_a_pattern_survive_a_rebuild_and_can_be_corrected(teacher, sums, students):
    ada = students[0]
    assert type_row(teacher, sums, ada, ACROSS).json()["score"] == "0 of 4"
    type_row(teacher, sums, ada, ACROSS)
    assert (named(ada), ada.answers.count()) == (["add-across"], 4)
    aggregation.rebuild()
    assert (named(ada), ada.answers.count()) == (["add-across"], 4)
    assert [each["value"] for each in soup(teacher.get(at("paper", sums))).select("tbody input")[:4]] == list(ACROSS)
    assert type_row(teacher, sums, ada, RIGHT).json()["score"] == "4 of 4"
    assert (named(ada), ada.answers.count()) == ([], 4)


def test_answers_on_paper_are_never_taken_for_rushing(teacher, sums, students):
    type_row(teacher, sums, students[0], ["9/2", "7/3", "8/3", "11/2"])
    for _time in range(2):
        record = record_of(Summary.objects.get(pk=students[0].pk).record)
        assert (record.answers, record.is_rushing) == (4, False)
        aggregation.rebuild()


def test_a_bad_cell_is_reported_and_costs_no_other_answer(teacher, sums, students):
    type_row(teacher, sums, students[0], ACROSS)
    reply = type_row(teacher, sums, students[0], ["5/6", "oops", "", "?"]).json()
    assert list(reply["faults"]) == ["1"]
    assert papers.answers_to(sums) == {students[0].pk: {1: "5/6", 2: "5/8", 4: "?"}}


def test_a_paper_is_a_session_only_while_it_has_answers(teacher, sums, students):
    assert not Assignment.objects.exists()
    type_row(teacher, sums, students[0], ACROSS)
    assert teacher.get(reverse("games:lesson", args=[Assignment.objects.get().pk])).url == at("paper", sums)
    type_row(teacher, sums, students[0], [""] * 4)
    assert (Assignment.objects.count(), named(students[0]), Paper.objects.count()) == (0, [], 1)


def test_removing_a_paper_takes_it_out_of_every_record(teacher, sums, students):
    type_row(teacher, sums, students[0], ACROSS)
    teacher.post(at("remove-paper", sums))
    assert (named(students[0]), Answer.objects.count(), Event.objects.count(), Paper.objects.count()) == ([], 0, 0, 0)


def test_answers_are_exported_and_erased_with_the_child_alone(teacher, sums, students):
    type_row(teacher, sums, students[0], ACROSS)
    type_row(teacher, sums, students[1], RIGHT)
    [exported] = privacy.export(student=students[0])["papers"]
    assert [each["answer"] for each in exported["answers"]] == list(ACROSS)
    privacy.erase(student=students[0])
    assert sorted(each["answer"] for each in Event.objects.values_list("data", flat=True)) == sorted(RIGHT)


def test_the_day_can_be_changed_but_not_to_the_future(teacher, sums, students):
    type_row(teacher, sums, students[0], ACROSS)
    monday = timezone.localdate() - timedelta(days=9)
    teacher.post(at("paper", sums), {"done_on": monday})
    refused = teacher.post(at("paper", sums), {"done_on": monday + timedelta(days=30)})
    assert "Choose today" in words(refused)
    assert [each.at.date() for each in students[0].answers.all()] == [monday] * 4


def test_a_worksheet_is_played_through_before_the_lock_is_taken(classroom, students, monkeypatch):
    depths, play = [], papers.play_paper

    def noted(**given):
        depths.append(len(connection.atomic_blocks))
        return play(**given)

    monkeypatch.setattr(papers, "play_paper", noted)
    sheet = read_paper(SHEET.encode())
    for day in (None, timezone.localdate() - timedelta(days=3)):
        matches = dict(zip(sheet.names, students[:2], strict=False))
        paper = worksheets.save(sheet=sheet, classroom=classroom, matches=matches, done_on=day)
    assert depths == [len(connection.atomic_blocks)] * 4
    assert tuple(papers.answers_to(paper)[students[0].pk].values()) == ACROSS


def test_everyones_summary_is_marked_at_once_and_a_papers_time_is_written_out_once(sums, students, monkeypatch):
    times, adapt = [], connection.ops.adapt_datetimefield_value
    monkeypatch.setattr(connection.ops, "adapt_datetimefield_value", lambda at: times.append(at) or adapt(at))

    def save(answers):
        times.clear()
        with CaptureQueriesContext(connection) as queries:
            saving.record(paper=sums, answers={x: dict(enumerate(answers, 1)) for x in students}, done_on=None)
        return sum("analytics_summary" in each["sql"] for each in queries), len(times)

    save(RIGHT)
    assert save(ACROSS[:1]) == save(ACROSS[:3]) == (3, len(times))


def test_what_changes_after_a_rehearsal_is_played_again(sums, students):
    (ada, ben), day = students[:2], timezone.localdate() - timedelta(days=3)
    papers.record(paper=sums, answers={ada: {1: "2/5"}})
    redating, adding = (papers.rehearse(paper=sums, answers={ben: {1: "1/6"}}, done_on=each) for each in (day, None))
    papers.record(paper=sums, answers={ada: {1: "5/6"}})
    papers.record(paper=sums, answers={}, done_on=day, rehearsal=redating)
    papers.record(paper=sums, answers={ben: {1: "1/6"}}, rehearsal=adding)
    assert papers.answers_to(sums) == {ada.pk: {1: "5/6"}, ben.pk: {1: "1/6"}}
    assert {each.at.date() for each in Event.objects.all()} == {day}


def test_an_archived_class_takes_no_more_answers(teacher, classroom, sums, students):
    classes.archive(classroom=classroom)
    assert "archived" in type_row(teacher, sums, students[0], ACROSS).json()["detail"]


@pytest.mark.parametrize("grade", [3, 4, 5])
def test_a_printed_check_up_is_reported_as_a_check_up(teacher, classroom, students, grade):
    for _tap in range(2):
        teacher.post(reverse("analytics:papers", args=[classroom.pk]), {"grade": grade, "key": "once"})
    paper = Paper.objects.get()
    key = [each["data-key"] for each in soup(teacher.get(at("paper", paper))).select("[data-key]")]
    type_row(teacher, paper, students[0], key)
    type_row(teacher, paper, students[1], ["?"] * len(key))
    ada, ben, cleo, _dev = check_up_results(assignment=Assignment.objects.get()).children
    assert ({each.level for each in ada.skills}, ada.is_complete) == ({Level.SECURE}, True)
    assert {each.level for each in ben.skills} == {Level.NEEDS_HELP}
    assert cleo.progress.status == "absent"
    assert papers.create_check_up(classroom=classroom, grade=grade).questions != paper.questions


def test_every_page_opens_with_odd_answers_to_every_kind_of_question(teacher, classroom, students):
    questions = [PLACE, COMPARE, ESTIMATE, COLOUR, RENAME, *[DIFFERENCE] * 4]
    paper = papers.create(classroom=classroom, questions=questions, title="<b>Ticket</b>")
    row = type_row(teacher, paper, students[0], ["c", "<", "f", "x", "9/0", "-1/-2", "3/5-1/5", "-", "?"])
    assert row.json()["faults"] == {}
    match = Assignment.objects.get().matches.get()
    pages = pages_of_class(teacher, classroom, match)
    assert at("print-paper", paper) in pages
    assert not any("<b>Ticket" in text for path, text in pages.items() if path.endswith("/"))
    for number in range(1, 10):
        assert teacher.get(reverse("games:replay", args=[match.pk]), {"event": number}).status_code == 200
    api = Caller.of(classroom.owner)
    for path in ("/sessions/", "/matches/", f"/matches/{match.pk}/events/", f"/matches/{match.pk}/watch/"):
        assert api.get(path)


def test_the_form_has_no_answers_on_it_and_the_key_has(teacher, sums, students):
    def printed(copies):
        return soup(teacher.get(at("print-paper", sums), {"copies": copies}))

    assert [each.text.split()[-2] for each in printed("named").select(".paper-name")] == ["Ada", "Ben", "Cleo", "Dev"]
    assert printed("").select(".question-written") == []
    assert ["".join(each.text.split()) for each in printed("key").select(".question-written")] == list(RIGHT)


def test_an_upload_is_matched_with_a_preview_and_saved_once(teacher, classroom, students):
    shown = teacher.post(reverse("analytics:diagnose"), {"file": SimpleUploadedFile("Quiz 3.csv", SHEET.encode())})
    form = soup(shown).select_one(".paper-save")
    sent = {each["name"]: each["value"] for each in form.select("[type=hidden]")} | {"classroom": classroom.pk}
    preview = teacher.post(form["action"], sent)
    rows = soup(preview).select("tbody tr")
    assert [(row.select_one("[selected]").text, [each.text for each in row.select(".badge")]) for row in rows] == [
        ("Ada Okafor", []),
        ("Ben Okafor", ["Likely"]),
        ("Nobody: don't save", ["Choose"]),
    ]
    assert not Paper.objects.exists()
    sent = hidden_fields(preview) | {"title": "Quiz 3", "done_on": timezone.localdate(), "child-0": students[0].pk}
    assert "chosen for two names" in words(teacher.post(form["action"], sent | {"child-1": students[0].pk}))
    for other in (students[1], students[2]):
        teacher.post(form["action"], sent | {"child-1": other.pk})
    assert [each.answers.count() for each in students] == [4, 0, 4, 0]
    assert (named(students[0]), Assignment.objects.get().title) == (["add-across"], "Quiz 3")


def test_names_are_matched_only_where_they_can_be_one_child(classroom):
    names = [Name("Sam", "Pellow", "5101"), Name("Sam", "Ruiz", "2"), Name("Chloé", "Martin"), Name("Ben", "Carter")]
    *_others, ben = add_students(classroom=classroom, names=names)
    rename(student=ben, name=Name("Benedict", "Jones"))
    rows = ["Sam,", "Sam P,", '"Martin, Chloe",', "Ben Carter,", "Tom Smith,2", "Sam,5101"]
    sheet = read_paper("\n".join(["Name,Pupil number,1/2+1/3", *(f"{each},2/5" for each in rows[1:])]).encode())
    found = {
        each.name: (each.student and each.student.full_name, each.is_sure)
        for each in worksheets.propose(sheet=sheet, classroom=classroom)
    }
    assert found == {
        "Sam P": (None, False),  # the row with his id has him
        "Martin, Chloe": ("Chloé Martin", False),
        "Ben Carter": ("Benedict Jones", True),
        "Tom Smith": (None, False),
        "Sam": ("Sam Pellow", True),
    }
    [alone] = worksheets.propose(sheet=read_paper(b"Name,1/2+1/3\nSam,2/5"), classroom=classroom)
    assert alone.student is None


def test_the_api_makes_fills_and_removes_a_paper(owner, classroom, students):
    api = Caller.of(owner)
    paper = api.ok("post", "/papers/", {"class_id": classroom.pk, "grade": 5})
    path, row = f"/papers/{paper['id']}/", {"student_id": students[0].pk, "answers": [*paper["key"][:-2], "?", None]}
    saved = api.ok("post", f"{path}answers/", {"students": [row]})
    assert (saved["students"], api.get(f"/sessions/{saved['session_id']}/")["game"]) == ([row], "check-up")
    refused = api.send("post", f"{path}answers/", {"students": [row | {"answers": ["lots"]}]})
    assert (refused.status_code, refused.json()["field"]) == (400, "students.0.answers.0")
    api.ok("delete", path)
    assert not students[0].answers.exists()


def test_the_api_saves_only_sure_matches_unless_told(owner, classroom, students):
    api, sent = Caller.of(owner), {"class_id": classroom.pk, "text": SHEET}
    tried = api.ok("post", "/papers/worksheet/", sent | {"dry_run": True})
    assert [(each["student_id"], each["is_saved"]) for each in tried["names"]] == [
        (students[0].pk, True),
        (students[1].pk, False),
        (None, False),
    ]
    assert not Paper.objects.exists()
    api.ok("post", "/papers/worksheet/", sent | {"matches": [{"name": "Zed", "student_id": students[3].pk}]})
    assert [each.answers.count() for each in students] == [4, 0, 0, 4]


def test_another_class_cannot_be_written_to(sums, outsider):
    [stranger] = cast.make_students(cast.make_class(outsider), 1)
    with pytest.raises(Refusal, match="isn't in this class"):
        saving.save(paper=sums, answers={stranger: {1: "2/5"}})
