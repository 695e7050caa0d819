import csv
import io
import json

import pytest
from django.core.serializers.json import DjangoJSONEncoder
from openpyxl import load_workbook

from analytics import aggregation, hand_set_levels
from analytics.diagnosis.rating import Level
from analytics.models import HandSetLevel
from analytics.reports.grades.levels import level_in
from classrooms import hooks, merging
from classrooms.privacy import erasing
from games.rules.standards import STANDARDS
from tests import cast
from tests.analytics.grades.sitting import ACROSS, ONE_ANSWER, RIGHT, sit
from tests.analytics.reports.answering import get, text, url
from tests.api.callers import Caller

CODE = "5.NF.A.1"
BY_CODE = {each.code: each for each in STANDARDS["common-core"]}


@pytest.fixture
def sat(students):
    ada, ben, cleo, _absent = students
    sit({ada: RIGHT, ben: ACROSS, cleo: ONE_ANSWER}, 3)


def set_level(student, classroom, level="secure", reason="Explained it to me.", code=CODE):
    hand_set_levels.set_level(
        classroom=classroom, student=student, author=classroom.owner, code=code, level=level, reason=reason
    )


def levels(teacher, classroom):
    book = Caller.of(teacher).get(f"/classes/{classroom.pk}/gradebook/")
    return [row["levels"][0] for row in book["students"]], book["totals"][0]


@pytest.mark.parametrize(
    ("code", "skills", "level"),
    [
        (CODE, {"add-unlike": "secure", "subtract": "secure"}, "secure"),
        (CODE, {"add-unlike": "secure", "subtract": "getting-there"}, "getting-there"),
        (CODE, {"add-unlike": "needs-help"}, "needs-help"),
        (CODE, {"subtract": "secure"}, "not-enough-evidence"),
        ("4.NF.A.2", {"compare": "secure"}, "secure"),
        ("4.NF.A.2", {"half": "secure"}, "not-enough-evidence"),
        ("4.NF.C.7", {"compare": "secure"}, "not-enough-evidence"),
    ],
)
def test_a_standard_has_its_weakest_skills_level_and_secure_needs_its_main_skills(code, skills, level):
    assert level_in(BY_CODE[code], {skill: Level(each) for skill, each in skills.items()}) == level


def test_the_gradebook_counts_only_children_with_a_level(sat, owner, classroom, students):
    page = get(owner, "gradebook", classroom)
    assert "1 of 2 Secure: 1. Getting there: 0. Needs help: 1." in text(page, "totals")
    assert text(page, f"student-{students[1].pk}").startswith(f"{students[1].full_name} Needs help")
    assert levels(owner, classroom)[1]["levels"] == {
        "secure": 1, "getting_there": 0, "needs_help": 1, "not_enough_evidence": 2,
    }  # fmt: skip


def test_the_standards_follow_the_curriculum_and_the_grade_or_else_the_check_up(sat, owner, classroom):
    assert "3.NF.A.1" in get(owner, "gradebook", classroom, grade=3)
    assert cast.client_for(owner).get(url("gradebook", classroom, grade=9)).status_code == 404
    classroom.grade, classroom.curriculum = None, "england"
    classroom.save()
    assert "Y6.3" in get(owner, "gradebook", classroom)


def test_a_level_set_by_hand_is_marked_counted_kept_by_a_rebuild_and_cleared(sat, owner, classroom, students):
    client, ben = cast.client_for(owner), students[1]
    address = url("set-level", classroom, ben, standard=CODE)
    for _twice in range(2):
        page = client.post(address, {"level": "secure", "reason": "<b>Showed</b> me."}, follow=True).text
    assert "Secure TSet by the teacher" in text(page, f"student-{ben.pk}")
    assert "2 of 2" in text(page, "totals")
    assert "&lt;b&gt;Showed" in client.get(address).text

    aggregation.rebuild()
    own = levels(owner, classroom)[0][1]
    assert (own["level"], own["from_answers"], own["by_hand"]["teacher"]) == ("secure", "needs-help", owner.name)
    assert "1 of 2" in text(client.post(address, {"clear": ""}, follow=True).text, "totals")


@pytest.mark.parametrize(
    ("sent", "why"),
    [
        ({"level": "secure", "reason": " \n"}, "Say why"),
        ({"level": "A+", "reason": "Kept for me"}, "Choose a level"),
        ({"level": "secure", "reason": "x" * 301}, "up to 300 characters"),
    ],
)
def test_a_level_needs_a_reason_and_what_was_typed_is_kept(owner, classroom, students, sent, why):
    page = cast.client_for(owner).post(url("set-level", classroom, students[0], standard=CODE), sent).text
    assert why in page
    assert sent["reason"] in page
    assert not HandSetLevel.objects.exists()


def test_the_api_sets_and_clears_a_level_for_the_classs_own_children_only(owner, outsider, classroom, students):
    api, (stranger,) = Caller.of(owner), cast.make_students(cast.make_class(outsider), 1)
    which, said = {"student_id": students[0].pk, "standard": CODE}, {"level": "needs-help", "reason": "Had help."}
    for wrong in ({"student_id": stranger.pk}, {"standard": "Y6.3"}):
        refused = api.send("post", f"/classes/{classroom.pk}/set-level/", which | said | wrong)
        assert (refused.status_code, [refused.json()["field"]]) == (400, list(wrong))
    api.send("post", f"/classes/{classroom.pk}/set-level/", which | said)
    assert levels(owner, classroom)[0][0]["by_hand"]["reason"] == "Had help."
    api.send("post", f"/classes/{classroom.pk}/clear-level/", which)
    assert levels(owner, classroom)[0][0]["by_hand"] is None


def test_downloads_have_the_codes_and_only_the_classs_teachers_get_reasons(sat, owner, classroom, students):
    set_level(students[3], classroom, "getting-there", "=1+1 in her book", "5.NF.B.3")
    client, coordinator = cast.client_for(owner), cast.make_teacher(role="coordinator")
    rows = list(csv.DictReader(io.StringIO(client.get(url("gradebook-csv", classroom)).content.decode("utf-8-sig"))))
    assert [row[CODE] for row in rows] == ["Secure", "Needs help", "", ""]
    assert (rows[3]["5.NF.B.3"], rows[3]["Set by the teacher"]) == ("Getting there", "5.NF.B.3")

    own, visitors = (
        load_workbook(io.BytesIO(cast.client_for(each).get(url("gradebook-xlsx", classroom)).content))
        for each in (owner, coordinator)
    )
    assert list(own["Class totals"].values)[1][2:] == (1, 0, 1, 2, 0)
    assert list(own["Set by the teacher"].values)[1][-1] == "=1+1 in her book"
    assert visitors.sheetnames == ["Gradebook", "Class totals"]
    assert "her book" not in json.dumps(Caller.of(coordinator).get(f"/classes/{classroom.pk}/gradebook/"))
    assert "/level/" not in get(coordinator, "gradebook", classroom)


def test_a_level_is_in_the_childs_export_and_goes_with_their_erasure(classroom, students):
    ada, ben = students[:2]
    set_level(ada, classroom)
    set_level(ben, classroom, reason=f"Taught it to {ada.full_name}.")
    exported = json.dumps([each.export(ada) for each in hooks.student_data.values()], cls=DjangoJSONEncoder)
    assert "Explained it to me." in exported
    erasing.erase(student=ada)
    assert list(HandSetLevel.objects.values_list("student", "reason")) == [(ben.pk, "Taught it to ….")]


@pytest.mark.parametrize("kept", [0, 1])
def test_merging_keeps_the_later_of_two_levels(classroom, students, kept):
    set_level(students[0], classroom, "needs-help")
    set_level(students[1], classroom, "secure")
    merging.merge(keep=students[kept], other=students[1 - kept])
    assert list(HandSetLevel.objects.values_list("student", "level")) == [(students[kept].pk, "secure")]
