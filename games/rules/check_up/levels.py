"""Which questions a skill is still owed before it can have a level, and when to leave it alone."""

from collections.abc import Sequence

from games.rules.check_up.blueprint import Blueprint
from games.rules.check_up.pools import Pool
from games.rules.check_up.so_far import SoFar
from games.rules.questions import Question
from games.rules.skills import ENOUGH, Skill

TRIES_AT_A_CASE = 2
MOST_TRIES = 6


def steps_left(so_far: SoFar, blueprint: Blueprint) -> list[Pool]:
    """In order. A question that followed up a pattern also does for a step from the same pool."""
    done = {pool: len(so_far.asked & pool.members) for pool in set(blueprint.steps)}
    left: list[Pool] = []
    for pool in blueprint.steps:
        if done[pool]:
            done[pool] -= 1
        elif pool.skill not in so_far.failing:
            left.append(pool)
    return left


def owed(so_far: SoFar, blueprint: Blueprint, left: Sequence[Pool]) -> list[Pool]:
    """The fewest steps after which every main skill has a level, or a reason for having none."""
    evidence, tried, steps = dict(so_far.evidence), so_far.cases.copy(), []
    open_skills = [skill for skill in blueprint.skills if not in_the_way(so_far, blueprint, skill)]

    def take(pool: Pool) -> None:
        steps.append(pool)
        for case in pool.cases:
            tried[pool.skill, case] += 1
        for skill, worth in pool.evidence.items():
            evidence[skill] += worth

    def is_needed(pool: Pool) -> bool:
        for skill in pool.evidence:
            if evidence[skill] < ENOUGH and skill in open_skills:
                return True
        return pool.skill in open_skills and any(tried[pool.skill, each] < TRIES_AT_A_CASE for each in pool.cases)

    # Before a skill with nothing right is pressed, see whether the trouble lies in an earlier one.
    for skill in open_skills:
        if skill in so_far.failing and (earlier := _earlier_in_doubt(so_far, blueprint, skill)):
            take(blueprint.steps_of(earlier)[0])
    for pool in filter(is_needed, left):
        take(pool)
    for skill in open_skills:
        while evidence[skill] < ENOUGH:
            take(blueprint.steps_of(skill)[0])
    return steps


def questions_of(so_far: SoFar, pool: Pool) -> Sequence[Question]:
    """Once a skill is under way, those of the pool that try a harder case which has hardly come up."""
    answers = so_far.of_skill[pool.skill]
    wanted = {case for case in pool.cases if so_far.cases[pool.skill, case] < TRIES_AT_A_CASE}
    if not answers or not wanted or pool.skill in so_far.failing:
        return pool.questions
    harder = pool.trying(wanted)
    return pool.questions if so_far.asked.issuperset(harder) else harder


def second_looks(so_far: SoFar, blueprint: Blueprint) -> list[Pool]:
    """What would make the levels surer. A miss among right answers may have been a slip, so its like is asked again."""
    looks: list[Pool] = []
    for skill in sorted(blueprint.skills, key=lambda each: len(so_far.of_skill[each])):
        answers = so_far.of_skill[skill]
        missed = [each.question for each in answers if not each.is_right]
        if missed and 2 * len(missed) <= len(answers) < MOST_TRIES:
            looks += [pool for pool in blueprint.steps_of(skill) if missed[-1] in pool.members][:1]
    fresh = (pool for pool in blueprint.if_room if so_far.asked.isdisjoint(pool.members))
    return [*looks, *(pool for pool in fresh if pool.skill not in so_far.failing)]


def in_the_way(so_far: SoFar, blueprint: Blueprint, skill: Skill) -> Skill | None:
    """The earlier skill that isn't there yet, if that is why this one is left after its first tries."""
    earlier = blueprint.rests_on.get(skill)
    if earlier is None or skill not in so_far.failing or so_far.evidence[skill] >= ENOUGH:
        return None
    if so_far.evidence[earlier] >= ENOUGH and _is_weak(so_far, earlier):
        return earlier
    return in_the_way(so_far, blueprint, earlier)


def _earlier_in_doubt(so_far: SoFar, blueprint: Blueprint, skill: Skill) -> Skill | None:
    earlier = blueprint.rests_on.get(skill)
    if earlier is None or so_far.evidence[skill] >= ENOUGH or so_far.evidence[earlier] >= ENOUGH:
        return None
    return (_earlier_in_doubt(so_far, blueprint, earlier) or earlier) if _is_weak(so_far, earlier) else None


def _is_weak(so_far: SoFar, skill: Skill) -> bool:
    """Low enough that a report will say that the child needs help."""
    tries = [each.is_right for each in so_far.answers for tried, _ in each.evidence if tried is skill]
    return 4 * sum(tries) <= len(tries)
