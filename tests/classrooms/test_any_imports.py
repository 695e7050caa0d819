"""A class goes through any series of imports, and no history changes hands without the teacher's word.

Each simulated child has a number that no file shows. Their record's card stands for their history.
"""

from dataclasses import dataclass, replace
from itertools import count

import pytest
from django.db import transaction
from hypothesis import HealthCheck, Phase, example, given, settings
from hypothesis import strategies as st

from classrooms.models import Student
from classrooms.names import Name
from classrooms.rosters import importing, undoing
from classrooms.rosters.reconciling import NEW, Answers, Outcome, Unanswered
from classrooms.rosters.roster import Roster

# Few, so that children often share a given or a family name.
GIVEN, FAMILY = ["Ada", "Ben", "Chloe", "Sam", "Ivy"], ["Obi", "Lee", "OBrien", "Roy", "Day"]
RESPELT = {"Chloe": "Chloé", "OBrien": "O'Brien"}


@dataclass(frozen=True)
class Child:
    number: int
    given: str
    family: str


places = st.integers(0, 20)
events = st.one_of(
    st.tuples(st.just("joins"), places, st.sampled_from(GIVEN), st.sampled_from(FAMILY)),
    st.tuples(st.just("joins"), places, st.sampled_from(GIVEN), st.sampled_from(FAMILY)),
    st.tuples(st.sampled_from(["leaves", "respelt", "double-barrelled", "first"]), places),
    st.tuples(st.just("renamed"), places, st.sampled_from([None, *GIVEN]), st.sampled_from([None, *FAMILY])),
)
numberings = st.sampled_from(["by row", "by row", "the school's", "without zeros", "another kind", "none"])
terms = st.lists(st.tuples(st.lists(events, max_size=5), numberings, st.booleans()), min_size=2, max_size=5)


def after(children, event, numbers):
    kind, place, *names = event
    children, at = list(children), place % max(len(children), 1)
    if kind == "joins":
        children.insert(at, Child(next(numbers), *names))
    elif children:
        child = children.pop(at)
        changed = {
            "leaves": list,
            "first": lambda: [child],
            "respelt": lambda: [
                Child(child.number, *(RESPELT.get(part, part) for part in (child.given, child.family)))
            ],
            "double-barrelled": lambda: [replace(child, family=f"{child.family[:20]}-King")],
            "renamed": lambda: [Child(child.number, names[0] or child.given, names[1] or child.family)],
        }[kind]()
        at = 0 if kind == "first" else at
        children[at:at] = changed
    return children


def listed(children, numbering):
    ids = {
        "by row": lambda row, child: str(row),
        "the school's": lambda row, child: f"00{child.number}",
        "without zeros": lambda row, child: str(child.number),
        "another kind": lambda row, child: f"U{child.number}",
        "none": lambda row, child: "",
    }[numbering]
    return Roster([Name(child.given, child.family, ids(row, child)) for row, child in enumerate(children, 1)])


def is_beyond_telling(name, record, roster, records):
    """The two cases in which no file shows that it is another child, as docs/rosters.md states them."""
    whole, held = name.whole, f"{record.given} {record.family}"
    if whole == held:
        return True
    pairs = [(name.given, record.given), (name.family, record.family)]
    same = [RESPELT.get(one, one) == RESPELT.get(other, other) for one, other in pairs]
    is_longer = same[0] and name.family.split("-")[0].replace("'", "") == record.family.split("-")[0].replace("'", "")
    return (
        name.school_id.lstrip("0") == record.school_id.lstrip("0") != ""
        and any(same)
        and not any(f"{each.given} {each.family}" == whole for each in records)
        and (all(same) or is_longer or not any(each.whole == held and each.school_id == "" for each in roster.names))
    )


def state():
    return set(Student.objects.values_list("card_key", "given", "family", "school_id", "enrolments__left_at"))


def joiners(*names):
    return [("joins", 0, *name.split()) for name in names]


@pytest.mark.slow
@pytest.mark.django_db
@settings(
    max_examples=40,
    phases=[Phase.explicit, Phase.generate],
    suppress_health_check=[HealthCheck.function_scoped_fixture],
    deadline=None,
)
@given(terms=terms)
@example(terms=[(joiners("Ada Obi", "Ben Lee", "Sam Roy"), "by row", False), (joiners("Ivy Day"), "by row", False)])
@example(terms=[(joiners("Ada Obi", "Ben Obi"), "by row", False), (joiners("Ivy Obi"), "by row", True)])
def test_no_history_changes_hands_without_the_teachers_word(classroom, terms):
    with transaction.atomic():
        children, numbers, records = [], count(101), {}
        for happenings, numbering, is_undone in terms:
            for event in happenings:
                children = after(children, event, numbers)
            records = import_once(classroom, children, listed(children, numbering), records, is_undone)
        transaction.set_rollback(True)


def import_once(classroom, children, roster, records, is_undone):
    """`records` is from each child's number to their record's id. Gives it as it is afterwards."""
    before, stored = state(), Student.objects.in_bulk()
    preview = importing.plan(classroom=classroom, roster=roster)
    unasked = preview.changes
    for child, name, change in zip(children, roster.names, unasked, strict=True):
        if change.student and change.student.pk != records.get(child.number):
            assert is_beyond_telling(name, stored[change.student.pk], roster, stored.values())
    if any(change.outcome == Outcome.UNCLEAR for change in unasked):
        with pytest.raises(Unanswered):
            importing.carry_out(classroom=classroom, roster=roster)
        assert state() == before

    # The teacher answers truly, and puts right whatever the preview has wrong.
    truth = {row: records.get(child.number, NEW) for row, child in enumerate(children, 1)}
    said = {c.row: truth[c.row] for c in unasked if c.question or (c.student.pk if c.student else NEW) != truth[c.row]}
    done = importing.carry_out(
        classroom=classroom, roster=roster, answers=Answers(said, removes_all=True, previewed=preview.fingerprint)
    )
    now = {child.number: change.student.pk for child, change in zip(children, done.changes, strict=True)}
    assert all(records.get(number, pk) == pk for number, pk in now.items())
    assert not {pk for number, pk in now.items() if number not in records} & set(stored)
    in_class = Student.objects.in_class(classroom)
    assert {each.pk: (each.given, each.family) for each in in_class} == {
        now[child.number]: (child.given, child.family) for child in children
    }
    ids = [each.school_id for each in in_class if each.school_id]
    assert len(ids) == len(set(ids))
    if is_undone and done.saved_as:
        undoing.undo(classroom=classroom, import_id=done.saved_as.pk)
        assert state() == before
        return records
    return records | now
