import json
from dataclasses import replace
from datetime import UTC, datetime

from django.core.serializers.json import DjangoJSONEncoder
from django.urls import reverse

from analytics import judgement
from analytics.diagnosis.patterns import PATTERNS
from analytics.diagnosis.skills import SKILLS
from analytics.models import Answer, Dismissal, LeftOut, Note, Summary
from analytics.reports.family import outlook, own_outlook
from analytics.simulation import Child
from analytics.views.child import TOPICS
from classrooms import privacy
from games import hooks
from tests import cast
from tests.analytics.reports.answering import ACROSS, RIGHT, UNSURE, WILD, get, lesson, text, total
from tests.analytics.simulated import play_session

ALIKE = [total("1/5+2/5", "3/5"), total("1/4+2/4", "3/4")] * 8


def test_a_parent_gets_a_strength_dated_examples_a_next_step_and_a_game(owner, classroom, students):
    ada, ben, cleo, _dev = students
    lesson({ada: [*ALIKE, *ACROSS], ben: RIGHT * 3}, at=datetime(2025, 3, 4, 10, tzinfo=UTC))
    page = get(owner, "parent-pages", classroom)
    assert page.count('<section class="sheet') == 4
    said = text(page, f"student-{ada.pk}")
    assert "Going well: Adding pieces of the same size" in said
    assert "[1/4] + [2/4] Answered 3/4 4 Mar 2025" in said
    assert "Next step: Adding pieces of different sizes" in said
    assert "[5/6] + [2/5] Answered 7/11 The answer is 37/30 4 Mar 2025" in said
    assert "A game for home Trade first." in said
    assert not any(other.given in said for other in students[1:])
    assert "Ben is secure in everything that the games have tested" in text(page, f"student-{ben.pk}")
    assert "no answers from Cleo to report yet" in text(page, f"student-{cleo.pk}")
    assert get(owner, "parent-page", classroom, ada).count('<section class="sheet') == 1


def test_a_parent_is_not_told_that_all_is_secure_when_levels_leave_something_out(owner, classroom, students):
    ada, ben, cleo, dev = students
    lesson({ada: [*ALIKE, *UNSURE], ben: [*ALIKE, *WILD[:2]], cleo: ALIKE, dev: ALIKE})
    lesson({cleo: WILD}, seconds=0.5)
    page = get(owner, "parent-pages", classroom)
    said = [text(page, f"student-{each.pk}") for each in students]
    assert ["secure in everything" in each for each in said] == [False, False, False, True]
    assert "Ada is finding some of this hard" in said[0]
    assert "reliably" not in said[0]
    assert "Keep playing" in said[1]


def test_a_skill_with_any_named_pattern_is_never_the_strength(students):
    lesson({students[0]: [*ALIKE, *ACROSS]})
    said = own_outlook(students[0]).profile
    assert outlook(said).strength.skill is PATTERNS["numerators-only"].skill
    second = replace(said.findings[0], patterns=(PATTERNS["numerators-only"],))
    assert outlook(replace(said, findings=(*said.findings, second))).strength is None


def test_a_parent_s_page_has_room_for_one_board_a_heading(owner, classroom, students):
    play_session("capture", dict.fromkeys(students[:2], Child("overfills", uses=1)), board="standard")
    page = get(owner, "parent-page", classroom, students[0])
    assert page.count("board-grid") == 2
    assert "More than half of a square wins it" in page


def test_a_child_sees_their_own_progress_in_kind_words(students):
    ada, ben, cleo, _dev = students
    lesson({ada: ACROSS, ben: RIGHT * 3})
    said = text(get(ada, "my-progress", student=ben.pk))
    assert "Try this next Make the pieces the same size" in said
    assert "You've made a start." in said
    assert not any(words in said for words in ("Ben", "Needs help", "Adds the tops", "0 answers"))
    assert "Adding pieces of different sizes You've got this!" in text(get(ben, "my-progress"))
    assert "Play a few games" in get(cleo, "my-progress")
    assert reverse("games:learn-called") in get(cleo, "my-progress")


def test_every_skill_leads_to_a_page_that_teaches_it(students):
    client = cast.client_for(students[0])
    for skill in SKILLS.values():
        assert client.get(reverse("games:learn-topic", args=[TOPICS[skill]])).status_code == 200


def test_a_child_s_export_holds_all_that_reports_know_and_erasure_leaves_none_of_it(owner, classroom, students):
    ada, ben = students[:2]
    lesson({ada: ACROSS, ben: RIGHT})
    helped = lesson({ada: RIGHT})
    judgement.leave_out(student=ada, assignment=helped)
    judgement.dismiss(student=ada, patterns=["multiply"])
    judgement.add_note(classroom=classroom, student=ada, author=owner, text="Keen.")

    held = json.loads(json.dumps(privacy.export(student=ada), cls=DjangoJSONEncoder))["reports"]
    assert (held["patterns"], held["dismissed_patterns"]) == ([["add-across"]], ["multiply"])
    assert (held["sessions_left_out"], held["teachers_notes"][0]["text"]) == ([helped.pk], "Keen.")
    assert held["levels"]["add-unlike"] == "needs-help"
    assert (len(held["answers"]), held["answers"][0]["answer"]) == (16, "2/5")

    privacy.erase(student=ada)
    for model in (Answer, Dismissal, LeftOut, Note, Summary):
        assert not model.objects.exclude(student=ben).exists()
    assert Answer.objects.count() == 8


def test_seating_is_told_who_is_stronger_and_nothing_of_the_unknown(students):
    ada, ben, *_ = students
    lesson({ada: ACROSS, ben: RIGHT})
    rated = hooks.mastery([each.pk for each in students], "frax")
    assert sorted(rated, key=rated.get) == [ada.pk, ben.pk]
