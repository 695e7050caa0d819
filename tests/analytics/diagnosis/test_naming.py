"""When a pattern is named, merged and dropped, and who is lost or rushing."""

import json
from random import Random

import pytest

from analytics.diagnosis.naming import CLEARING_RUN, REMEMBERED
from analytics.diagnosis.record import Entry, Place, Record
from tests.analytics.diagnosis.answers import (
    ADDED_ACROSS,
    ADDED_RIGHTLY,
    UNEXPLAINED,
    call,
    comparison,
    reading,
    total,
    totals,
)
from tests.analytics.diagnosis.unsaved import named_in, record_of

ACROSS, RIGHT, STRAY = totals(ADDED_ACROSS), totals(ADDED_RIGHTLY), totals(UNEXPLAINED)
ON_THE_GOAL = call("3/4+1/4", "1", "fail", "4/4")
RIGHT_SCORE, RIGHT_FAIL = call("1/4+1/4", "1", "score", "2/4"), call("3/4+3/4", "1", "fail", "1 1/2")


def findings(observations):
    return [finding.patterns for finding in record_of(observations).findings]


@pytest.mark.parametrize(("hits", "named"), [(1, set()), (2, set()), (3, {"add-across"})])
def test_one_or_two_answers_prove_nothing(hits, named):
    assert named_in(ACROSS[:hits]) == named


def test_an_inconsistent_child_is_named_with_their_hits_and_chances():
    (finding,) = record_of([ACROSS[0], RIGHT[0], ACROSS[1], STRAY[0], ACROSS[2], ACROSS[3], RIGHT[1]]).findings
    assert (finding.patterns, finding.hits, finding.chances, finding.last_hit) == (("add-across",), 4, 7, 6)


def test_hits_are_weighed_against_chances():
    assert named_in([each for hit in ACROSS[:3] for each in (hit, *STRAY[:4])]) == set()


def test_patterns_that_the_answers_cannot_tell_apart_are_one_finding():
    alike = totals(["1/2+1/4=2/4", "1/3+5/6=6/6", "3/4+1/8=4/8", "1/2+1/6=2/6"])
    assert findings(alike) == [("numerators-not-converted", "keep-larger-denominator")]
    assert findings([*alike, total("3/5+1/2=4/5")]) == [("keep-larger-denominator",)]


def test_two_patterns_with_evidence_of_their_own_are_two_findings():
    misread = [reading("3/5:dots", "3/2"), reading("1/4:dots", "1/3"), reading("5/6:dots", "5/1")]
    assert findings(ACROSS + misread) == [("add-across",), ("part-to-part",)]


def test_a_label_fades_with_answers_that_contradict_it_however_old_it_is():
    assert named_in(ACROSS * 10 + RIGHT[: CLEARING_RUN - 1]) == {"add-across"}
    record = record_of(ACROSS * 10 + RIGHT[:CLEARING_RUN])
    assert (record.findings, record.trails["add-across"].was_cleared) == ([], True)


def test_answers_that_were_no_chance_do_not_fade_a_label():
    kept = totals(["3/5+1/2=4/5", "1/3+1/4=2/4", "1/2+1/3=2/3", "1/6+1/4=2/6"])
    assert named_in(kept + totals(["1/5+2/5=3/5", "1/4+1/4=2/4", "1/3+1/3=2/3"]) * 10) == {"keep-larger-denominator"}
    assert named_in(ACROSS + [total("1/2+1/3=?")] * 10) == {"add-across"}


def test_one_relapse_does_not_bring_a_label_back_but_a_return_to_the_rule_does():
    assert named_in(ACROSS + RIGHT + ACROSS[:1]) == set()
    assert named_in(ACROSS + RIGHT + ACROSS) == {"add-across"}


def test_only_what_was_named_is_outgrown():
    like = totals(["1/5+2/5=3/10", "1/4+1/4=2/8", "1/6+4/6=5/12", "3/8+2/8=5/16"])
    record = record_of(ACROSS[:2] + like + RIGHT)
    assert [pattern for pattern, trail in record.trails.items() if trail.was_cleared] == ["add-across"]
    assert not record_of(ACROSS[:1] + RIGHT).trails["add-across"].was_cleared


def test_answers_given_with_help_count_for_less():
    helped = totals(ADDED_RIGHTLY, is_helped=True)
    assert named_in(ACROSS * 2 + helped) == {"add-across"}
    assert named_in([RIGHT[0], RIGHT[1], *ACROSS[:3]]) == {"add-across"}
    assert named_in([RIGHT[0], RIGHT[1], *totals(ADDED_ACROSS[:3], is_helped=True)]) == set()


def test_the_same_answer_to_everything_is_no_rule():
    # Each of these is what adding across gives, in value.
    record = record_of(totals(["1/2+1/2=1/2", "2/4+1/2=1/2", "2/4+2/4=1/2", "1/4+3/4=1/2"]) * 3)
    assert (record.findings, record.is_lost) == ([], True)


def test_calls_are_evidence_only_from_a_child_who_uses_both_words():
    assert named_in([RIGHT_SCORE, RIGHT_FAIL] * 3 + [ON_THE_GOAL] * 4) == {"equal-fails"}
    assert named_in([RIGHT_FAIL] * 6 + [ON_THE_GOAL] * 4) == set()


def test_comparisons_still_count_for_a_child_who_always_calls_one_word():
    compared = [comparison(each) for each in ("1/5 > 1/3", "3/5 > 1/5", "1/6 > 1/2", "3/4 > 1/4", "2/6 > 2/3") * 2]
    assert named_in([RIGHT_FAIL] * 6 + compared) == {"bigger-numbers-win"}


def test_wrong_calls_are_put_down_to_a_named_way_of_adding():
    too_high = call("3/4+3/4", "1", "score", "6/4")
    calls = [RIGHT_SCORE, RIGHT_FAIL] * 3 + [too_high] * 4
    assert named_in(calls) == {"improper-is-small"}
    assert named_in(calls + ACROSS) == {"add-across"}


@pytest.mark.parametrize(
    ("sums", "named"),
    [
        (ACROSS[:1], {"improper-is-small"}),
        ([ACROSS[0], *RIGHT[:3], ACROSS[1]], set()),  # too few to be suspected
        ([*ACROSS, *RIGHT * 2], set()),  # named, and then cleared
    ],
)
def test_calls_that_a_way_of_adding_explains_are_not_named_as_something_else(sums, named):
    calls = [RIGHT_SCORE, RIGHT_FAIL] * 3 + [call("3/4+3/4", "1", "score", "6/4")] * 4
    assert named_in(calls + sums) == named


def test_a_child_who_calls_at_random_is_not_named_for_a_few_calls_on_the_goal():
    wrong_fail = call("1/4+1/4", "1", "fail", "2/4")
    assert named_in([RIGHT_SCORE, wrong_fail] * 6 + [ON_THE_GOAL] * 3) == set()


@pytest.mark.parametrize(
    ("answers", "is_lost"),
    [
        (STRAY[:4], True),
        (RIGHT + [total("1/2+1/3=?")] * 3, True),
        (ACROSS * 3, False),
        (RIGHT * 2 + STRAY[:4], False),
        (STRAY + RIGHT * 4, False),
    ],
)
def test_a_child_who_is_often_unsure_or_unexplained_lately_is_lost(answers, is_lost):
    assert record_of(answers).is_lost is is_lost


@pytest.mark.parametrize(
    "run", [STRAY + ACROSS[:3], totals(["1/2+1/2=1/2", "2/4+1/2=1/2", "2/4+2/4=1/2", "1/4+3/4=1/2"])]
)
def test_a_run_of_instant_junk_is_flagged_and_not_diagnosed(run):
    record = record_of(run, seconds=0.6)
    assert (record.is_rushing, record.is_lost, record.tally["junk"]) == (True, False, len(run))
    assert (record.trails, record.rating.skills) == ({}, {})


def test_quick_answers_are_not_junk_when_they_are_right_or_follow_a_rule():
    assert record_of(RIGHT, seconds=0.6).tally["sum right"] == len(RIGHT)
    record = record_of(ACROSS, seconds=0.6)
    assert (record.is_rushing, len(record.findings)) == (False, 1)
    assert not record_of(STRAY[:2], seconds=0.6).is_rushing


def test_junk_does_not_wipe_a_label():
    slow, quick = [Entry(Place(), each, 9) for each in ACROSS], [Entry(Place(), each, 0.5) for each in STRAY * 2]
    assert Record.of(slow + quick).findings == Record.of(slow).findings != []


def test_every_wrong_call_is_counted_under_one_basis():
    tally = record_of([call("3/4+3/4", "1", "score", each) for each in ("6/4", "6/8", "6/8", None)]).tally
    assert [tally[each] for each in ("right-total", "wrong-total", "no-total", "call wrong")] == [1, 2, 1, 4]


def test_a_record_stored_after_every_answer_is_the_same_and_stays_small():
    chance, pool = Random(1), [*ACROSS * 2, *RIGHT, *STRAY, ON_THE_GOAL, RIGHT_SCORE, reading("3/5:dots", "3/2")]
    entries = [Entry(Place(event=n), chance.choice(pool), chance.choice((0.5, 0.5, 9))) for n in range(300)]
    record = Record()
    for entry in entries:
        record.add(entry)
        record = Record.from_json(json.loads(json.dumps(record.to_json())))
    record.settle()
    assert record == Record.of(entries)
    assert max(len(trail.marks) for trail in record.trails.values()) <= REMEMBERED
