"""The check-up on paper. It can't follow up an answer, so it asks each sort of question more often."""

from random import Random

from games.rules.check_up import pools
from games.rules.questions import Question

_EARLIER = ((pools.MANY_PARTS, 2), (pools.LONG_LINE, 2))
# Pools, each with how many of its questions are asked.
_FORMS = {
    3: (
        *((pools.FEW_PARTS, 2), (pools.MANY_PARTS, 2)),
        *((pools.LINE_TO_ONE, 1), (pools.LONG_LINE, 3), (pools.LINE_PAST_ONE, 2)),
        *((pools.SIMPLE_FINER, 3), (pools.SIMPLE_COARSER, 2)),
        *((pools.SAME_BOTTOMS, 1), (pools.SAME_TOPS, 3), (pools.EQUAL_PAIRS, 3), (pools.SIMPLE_APART, 3)),
    ),
    4: (
        *_EARLIER,
        *((pools.FINER, 3), (pools.COARSER, 1)),
        *((pools.SAME_TOPS, 2), (pools.EQUAL_PAIRS, 2), (pools.APART, 4)),
        *((pools.TO_MIXED, 1), (pools.TO_SEVERAL_WHOLES, 1), (pools.TO_IMPROPER, 2)),
        *((pools.LIKE_SUMS, 2), (pools.LIKE_SUMS_PAST_ONE, 2), (pools.LIKE_MIXED_SUMS, 1)),
        *((pools.LIKE_DIFFERENCES, 3), (pools.BREAKING_A_WHOLE, 2)),
    ),
    5: (
        *_EARLIER,
        *((pools.FINER, 3), (pools.COARSER, 1)),
        *((pools.EQUAL_PAIRS, 2), (pools.APART, 2)),
        *((pools.LIKE_SUMS, 1), (pools.RELATED_SUMS, 2), (pools.UNRELATED_SUMS, 3)),
        *((pools.BREAKING_A_WHOLE, 1), (pools.RELATED_DIFFERENCES, 2), (pools.UNRELATED_DIFFERENCES, 3)),
        *((pools.WELL_PAST, 1), (pools.JUST_WITHIN, 2), (pools.JUST_PAST, 2), (pools.WELL_WITHIN, 1)),
    ),
}


def printed_form(grade: int, seed: int = 0) -> tuple[Question, ...]:
    """The same for the same grade and seed. Another seed gives other numbers, as hard as these."""
    chance = Random(f"{grade} {seed}")
    form: list[Question] = []
    for pool, count in _FORMS[grade]:
        form += chance.sample([each for each in pool.questions if each not in form], count)
    return tuple(form)
