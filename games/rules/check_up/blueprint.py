"""What each grade's check-up covers. Every child meets the same pools, which is what makes two sittings comparable."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from games.rules import skills
from games.rules.check_up import pools
from games.rules.check_up.pools import Pool
from games.rules.patterns import PATTERNS
from games.rules.skills import SKILLS, Skill


@dataclass(frozen=True)
class Blueprint:
    # The grade's main skills, each with the earlier one that it rests on.
    rests_on: Mapping[Skill, Skill | None]
    # A question from each, in this order. A skill's first is its easiest. The others are a first look for patterns.
    steps: tuple[Pool, ...]
    spares: tuple[Pool, ...]  # for further looks, and for following up a pattern
    if_room: tuple[Pool, ...] = ()  # to make the levels surer

    @cached_property
    def skills(self) -> tuple[Skill, ...]:
        return tuple(self.rests_on)

    @cached_property
    def pools(self) -> tuple[Pool, ...]:
        return tuple(dict.fromkeys((*self.steps, *self.spares, *self.if_room)))

    def steps_of(self, skill: Skill) -> tuple[Pool, ...]:
        return tuple(pool for pool in (*self.steps, *self.if_room) if pool.skill is skill)


BLUEPRINTS = {
    3: Blueprint(
        {
            skills.PICTURES: None,
            skills.NUMBER_LINE: skills.PICTURES,
            skills.EQUIVALENTS: skills.PICTURES,
            skills.COMPARING: skills.PICTURES,
        },
        (
            *(pools.FEW_PARTS, pools.SAME_BOTTOMS, pools.LINE_TO_ONE, pools.SIMPLE_FINER),
            *(pools.MANY_PARTS, pools.EQUAL_PAIRS, pools.LONG_LINE, pools.BOARD_TO_RENAME),
            *(pools.SAME_TOPS, pools.LONG_LINE, pools.BOARD_TO_RENAME, pools.EQUAL_PAIRS),
            *(pools.FEW_PARTS, pools.SIMPLE_FINER, pools.SIMPLE_APART, pools.LINE_PAST_ONE),
            *(pools.MANY_PARTS, pools.SIMPLE_COARSER, pools.SIMPLE_APART),
        ),
        (pools.PLAIN_BOARD,),
    ),
    4: Blueprint(
        {
            skills.EQUIVALENTS: skills.PICTURES,
            skills.COMPARING: skills.EQUIVALENTS,
            skills.IMPROPER: skills.PICTURES,
            skills.ADD_LIKE: skills.PICTURES,
            skills.SUBTRACTING: skills.ADD_LIKE,
        },
        (
            *(pools.FEW_PARTS, pools.LIKE_SUMS, pools.APART, pools.FINER, pools.MIXED_AND_ITS_EQUAL, pools.TO_MIXED),
            *(pools.BOARD_TO_RENAME, pools.EQUAL_PAIRS, pools.MIXED_AND_MORE, pools.LONG_LINE),
            *(pools.BOARD_TO_RENAME, pools.EQUAL_PAIRS, pools.LIKE_DIFFERENCES),
            *(pools.LIKE_SUMS_PAST_ONE, pools.TO_IMPROPER, pools.LIKE_DIFFERENCES, pools.LIKE_SUMS),
            *(pools.BREAKING_A_WHOLE, pools.TO_SEVERAL_WHOLES, pools.LIKE_MIXED_SUMS, pools.BREAKING_A_WHOLE),
        ),
        (pools.MANY_PARTS, pools.PLAIN_BOARD),
        if_room=(pools.APART, pools.COARSER, pools.SAME_TOPS),
    ),
    5: Blueprint(
        {
            skills.EQUIVALENTS: skills.PICTURES,
            skills.ADD_UNLIKE: skills.EQUIVALENTS,
            skills.SUBTRACTING: skills.ADD_UNLIKE,
            skills.ESTIMATING: skills.EQUIVALENTS,
        },
        (
            *(pools.FEW_PARTS, pools.LONG_LINE, pools.EQUAL_PAIRS, pools.RELATED_SUMS, pools.WHOLE_TOTAL_ON_THE_GOAL),
            *(pools.BOARD_TO_RENAME, pools.FINER, pools.WELL_PAST, pools.RELATED_DIFFERENCES),
            *(pools.MIXED_AND_ITS_EQUAL, pools.UNRELATED_SUMS, pools.JUST_WITHIN, pools.BOARD_TO_RENAME),
            *(pools.UNRELATED_DIFFERENCES, pools.WHOLE_TOTAL_ON_THE_GOAL, pools.EQUAL_PAIRS, pools.WELL_WITHIN),
            *(pools.UNRELATED_SUMS, pools.JUST_PAST, pools.UNRELATED_DIFFERENCES, pools.UNRELATED_SUMS),
            *(pools.SUM_ON_THE_GOAL, pools.UNRELATED_DIFFERENCES),
        ),
        (
            *(pools.MANY_PARTS, pools.PLAIN_BOARD, pools.SAME_TOPS, pools.APART, pools.MIXED_AND_MORE),
            *(pools.TOTAL_PAST_THE_GOAL, pools.TOTAL_WITHIN_THE_GOAL, pools.MIXED_TOTAL_PAST_THE_GOAL),
            pools.TOTAL_ON_THE_GOAL,
        ),
        if_room=(pools.COARSER,),
    ),
}

EVERY_POOL = tuple(dict.fromkeys(pool for each in BLUEPRINTS.values() for pool in each.pools))
# The ids of the skills that an exit ticket can be on, and of the patterns that have a short check.
TICKET_SKILLS = tuple(
    name for name, skill in SKILLS.items() if any(skill in each.skills for each in BLUEPRINTS.values())
)
CHECKABLE = tuple(each.id for each in PATTERNS.values() if each.rule)


# A lesson on the skill need not have used Capture's boards, mixed numbers, or FRAX's rule for landing on the goal.
_NOT_IN_A_TICKET = (pools.BOARD_TO_RENAME, pools.MIXED_AND_ITS_EQUAL, pools.MIXED_AND_MORE, pools.SUM_ON_THE_GOAL)


def steps_for(skill: Skill, grade: int, ceiling: int = 0) -> tuple[Pool, ...]:
    """From the nearest grade of which it is a main skill. A `ceiling` keeps to that many of its first pools."""
    grades = [each for each, blueprint in BLUEPRINTS.items() if skill in blueprint.skills]
    steps = BLUEPRINTS[min(grades, key=lambda each: abs(each - grade))].steps_of(skill)
    steps = tuple(pool for pool in steps if pool not in _NOT_IN_A_TICKET)
    return tuple(dict.fromkeys(steps))[:ceiling] if ceiling else steps
