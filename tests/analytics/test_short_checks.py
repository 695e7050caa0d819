"""The short check settles what a child's record names or suspects, in whichever kind of question it showed."""

import pytest

from analytics.readiness import from_record
from analytics.simulation import Child
from tests.analytics.diagnosis.answers import call, replies, rightly
from tests.analytics.diagnosis.unsaved import named_in, record_of
from tests.analytics.sittings import sit

ERRORS = [
    ("add-across", replies("2/3+3/5: 5/8", "3/4+1/3: 4/7", "2/5+1/4: 3/9")),
    ("add-across", replies("1/5+2/5: 3/10", "3/4+3/4: 6/8", "1/6+4/6: 5/12")),
    ("subtract-across", replies("3/5-1/5: 2/0", "4/5-1/5: 3/0", "5/6-1/6: 4/0")),
    ("keep-larger-denominator", replies("3/5-1/4: 2/5", "5/6-1/4: 4/6", "7/8-1/3: 6/8")),
    ("renames-by-adding", replies("2/3+3/5: 7/5", "3/4+1/3: 5/4", "2/5+1/3: 5/5")),
    ("numerators-not-converted", replies("2/3=?/12: 2/12", "3/4=?/8: 3/8", "2/5=?/10: 2/10")),
    ("equal-fails", [*rightly("3/4 within 1"), *[call("3/4+1/4", "1", "fail", "4/4")] * 3]),
    ("misses-equivalents", replies("1/2 in ....: cant-move", "1/3 in ......: cant-move", "2/3 in ......: cant-move")),
]


@pytest.mark.parametrize(("pattern", "errors"), ERRORS, ids=[pattern for pattern, _ in ERRORS])
def test_it_confirms_a_holder_and_clears_anyone_else(pattern, errors):
    assert pattern in from_record(record_of(errors[:-1])).suspected
    for before in (errors[:-1], errors):
        readiness = from_record(record_of(before))
        holder = sit(Child(pattern, uses=1, slips=0), readiness=readiness, pattern=pattern)
        assert pattern in named_in(before + holder.seen)
        mended = sit(Child(slips=0), readiness=readiness, pattern=pattern)
        assert record_of(before + mended.seen).verdict() == ([], [])


def test_it_clears_a_rule_that_was_used_in_sums_differences_and_renaming():
    errors = replies(
        "2/3+3/5: 5/15", "3/5-1/4: 2/20", "3/4=?/12: 3/12", "3/4+1/3: 4/12", "5/6-1/5: 4/30", "2/3=?/9: 2/9"
    )
    pattern = "numerators-not-converted"
    assert named_in(errors + rightly("2/3+3/5", "3/5-1/4") * 2 + rightly("3/4=?/12")) == {pattern}
    mended = sit(Child(slips=0), readiness=from_record(record_of(errors)), pattern=pattern)
    assert record_of(errors + mended.seen).verdict() == ([], [])
