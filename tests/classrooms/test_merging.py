import pytest
from django.core.exceptions import ValidationError
from django.core.management import call_command

from analytics import aggregation
from analytics.aggregation.summaries import record_of
from analytics.models import Answer, Dismissal, Note, Summary
from analytics.simulation import Child
from classrooms import classes, merging
from classrooms import students as roster
from classrooms.models import Student
from classrooms.names import Name
from classrooms.privacy import log
from classrooms.rosters import undoing
from games import play
from tests import cast
from tests.analytics.simulated import play_session
from tests.api.callers import Caller
from tests.classrooms.pages import as_filled, scan, url, who_is_on, words
from tests.classrooms.test_importing import load
from tests.playing import open_table


@pytest.fixture
def bens(classroom):
    return roster.add_students(classroom=classroom, names=[Name("Ben", "Carter"), Name("Ben", "Carter-Jones", "7")])


def test_every_relation_that_can_clash_has_a_rule():
    """Give a new one its rule with `merging.register_rule`. `keep_one` will do if either row is as good."""
    can_clash = {link.model for link in merging.links() if list(merging.limits(link))}
    assert {Summary, Dismissal} <= can_clash
    assert can_clash - merging.rules.keys() == set()


def test_every_field_of_a_student_is_known_to_merge_well():
    """These take the other record's value where the kept one has none. Add a new one here, or to NEVER_TAKEN."""
    taken = {field.name for field in Student._meta.concrete_fields} - merging.NEVER_TAKEN
    assert taken == {
        "avatar",
        "has_bars",
        "reads_aloud",
        "has_more_time",
        "highest_rung",
        "language",
        "family_language",
    }


def test_the_kept_record_gains_supports_an_avatar_and_the_others_entries_in_the_log(teacher, bens):
    keep, other = bens
    Student.objects.filter(pk=other.pk).update(avatar="fox", has_bars=True, highest_rung=2)
    teacher.get(f"/students/{other.pk}/export/")
    merging.merge(keep=keep, other=other)
    assert (keep.avatar, keep.has_bars, keep.highest_rung) == ("fox", True, 2)
    assert [entry["action"] for entry in log.export(keep)] == ["exported"]


def test_both_histories_go_into_one_report(teacher, owner, classroom, bens, django_capture_on_commit_callbacks):
    keep, other = bens
    play_session("frax", dict.fromkeys(bens, Child("add-across")), rounds=2)
    aggregation.bring_up_to_date()
    live = open_table("frax", [other, *cast.make_students(classroom, 1)])
    for each in bens:
        Note.objects.create(student=each, classroom=classroom, text="A note")
        Dismissal.objects.create(student=each, pattern="add-across")
    Student.objects.filter(pk=other.pk).update(reads_aloud=True)
    rated = sum(record_of(each.record).rating.answers for each in Summary.objects.filter(student__in=bens))
    theirs = set(Answer.objects.filter(student__in=bens).values_list("pk", flat=True))
    seats, device = keep.occupancies.count() + other.occupancies.count(), scan(other.card_key)

    asked = teacher.get(url("merge-student", keep), {"other": other.pk})
    with django_capture_on_commit_callbacks(execute=True):
        assert "Merged" in words(teacher.post(url("merge-student", keep), as_filled(asked), follow=True))
    assert "already been merged" in words(teacher.post(url("merge-student", keep), as_filled(asked), follow=True))

    keep.refresh_from_db()
    assert (keep.full_name, keep.display_name, keep.school_id, keep.reads_aloud) == ("Ben Carter", "Ben", "7", True)
    assert theirs <= set(keep.answers.values_list("pk", flat=True))
    assert record_of(keep.summary.record).rating.answers == rated > 2
    assert (keep.notes.count(), keep.dismissals.count(), keep.occupancies.count()) == (2, 1, seats)
    assert [each.family for each in keep.earlier_names.all()] == ["Carter-Jones"]
    assert keep.enrolments.get().left_at is None
    assert (who_is_on(device), who_is_on(scan(other.card_key)), who_is_on(scan(keep.card_key))) == (None, None, keep)
    assert play.load(live.pk).is_open


def test_last_years_record_moves_into_the_open_class(owner, classroom):
    [old] = cast.make_students(last_year := cast.make_class(owner, "Year 4"), 1)
    classes.archive(classroom=last_year)
    load(classroom, "Ada O")
    new = roster.register(classroom)[0]
    Caller.of(owner).post(f"/students/{old.pk}/merge/", other_id=new.pk)
    assert roster.register(classroom) == [old]
    assert old.enrolments.count() == 2
    assert undoing.latest(classroom) is None


def test_a_merge_reaches_no_other_teachers_child(owner, teammate, outsider, classroom, bens):
    [stranger] = cast.make_students(cast.make_class(outsider), 1)
    refusal = Caller.of(owner).refusal("post", f"/students/{bens[0].pk}/merge/", {"other_id": stranger.pk})
    assert refusal == (400, "no-such-student", "other_id")
    classroom.co_teachers.add(teammate)
    [own] = cast.make_students(cast.make_class(teammate), 1)
    with pytest.raises(ValidationError, match="who owns"):
        merging.merge(keep=own, other=bens[0], by=teammate)
    with pytest.raises(ValidationError, match="two different"):
        merging.merge(keep=own, other=own)


def test_the_command_merges(classroom, bens):
    call_command("merge_students", bens[1].pk, bens[0].pk)
    assert [each.full_name for each in Student.objects.all()] == ["Ben Carter-Jones"]
