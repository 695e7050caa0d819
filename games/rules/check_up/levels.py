"""Which questions a skill is still owed before it can have a level, and when to leave it alone."""

from collections import Counter
from collections.abc import Sequence

from games.rules.check_up.blueprint import Blueprint
from games.rules.check_up.pools import Pool
from games.rules.check_up.so_far import Marked, SoFar
from games.rules.questions import Question, QuestionKind
from games.rules.skills import ENOUGH, Skill, cases_of, demands, worth_of

TRIES_BEFORE_BACKING_OFF = 2
TRIES_AT_A_CASE = 2
MOST_TRIES = 6


def steps_left(so_far: SoFar, blueprint: Blueprint) -> list[Pool]:
    """In order. A question that followed up a pattern also does for a step from the same pool."""
    done = Counter(pool for pool in blueprint.pools for each in so_far.asked if each in pool.members)
    left: list[Pool] = []
    for pool in blueprint.steps:
        if done[pool]:
            done[pool] -= 1
        elif not _is_failing(so_far.of_skill[pool.skill]):
            left.append(pool)
    return [*_easier_steps(so_far, blueprint), *left]


def questions_of(so_far: SoFar, pool: Pool) -> Sequence[Question]:
    """Once a skill is under way, those of the pool that try a harder case which has hardly come up."""
    answers = so_far.of_skill[pool.skill]
    tried = Counter(case for each in answers for case in cases_of(each.question))
    wanted = {case.id for case in pool.skill.harder_cases if answers and tried[case.id] < TRIES_AT_A_CASE}
    harder = [each for each in pool.questions if wanted and not wanted.isdisjoint(cases_of(each))]
    return pool.questions if _is_failing(answers) or so_far.asked.issuperset(harder) else harder


def second_looks(so_far: SoFar, blueprint: Blueprint) -> list[Pool]:
    """For a main skill with both right and wrong answers: more of what was missed, since it may have been a slip."""
    looks = []
    for skill in sorted(blueprint.skills, key=lambda each: len(so_far.of_skill[each])):
        answers = so_far.of_skill[skill]
        missed = [each.question for each in answers if not each.is_right]
        if missed and 2 * len(missed) <= len(answers) < MOST_TRIES:
            looks += [pool for pool in blueprint.steps_of(skill) if missed[-1] in pool.members][:1]
    fresh = [pool for pool in blueprint.if_room if so_far.asked.isdisjoint(pool.members)]
    return [*(pool for pool in fresh if not _is_failing(so_far.of_skill[pool.skill])), *looks]


def in_the_way(so_far: SoFar, blueprint: Blueprint, skill: Skill) -> Skill | None:
    """The earlier skill that isn't there yet, if that is why this one was left after its first tries."""
    answers, earlier = so_far.of_skill[skill], blueprint.rests_on.get(skill)
    if earlier is None or not _is_failing(answers) or _has_enough(answers):
        return None
    below = so_far.of_skill[earlier]
    return earlier if _has_enough(below) and _is_weak(below) else in_the_way(so_far, blueprint, earlier)


def _easier_steps(so_far: SoFar, blueprint: Blueprint) -> list[Pool]:
    """A skill with nothing right gets only its easiest questions, and none if an earlier skill is in the way."""
    steps = []
    for skill in blueprint.skills:
        answers = so_far.of_skill[skill]
        if _is_failing(answers) and not _has_enough(answers) and not in_the_way(so_far, blueprint, skill):
            steps.append(blueprint.steps_of(_first_in_doubt(so_far, blueprint, skill))[0])
    return steps


def _first_in_doubt(so_far: SoFar, blueprint: Blueprint, skill: Skill) -> Skill:
    earlier = blueprint.rests_on.get(skill)
    if earlier and _is_weak(so_far.of_skill[earlier]) and not _has_enough(so_far.of_skill[earlier]):
        return _first_in_doubt(so_far, blueprint, earlier)
    return skill


def _is_failing(answers: list[Marked]) -> bool:
    # A board is new to many children, so missing those alone is no reason to back off.
    tries = sum(each.question.kind is not QuestionKind.COLOUR for each in answers)
    return tries >= TRIES_BEFORE_BACKING_OFF and not any(each.is_right for each in answers)


def _is_weak(answers: list[Marked]) -> bool:
    return 3 * sum(each.is_right for each in answers) <= len(answers)


def _has_enough(answers: list[Marked]) -> bool:
    return sum(worth_of(demands(each.question)[0].guess, each.is_right) for each in answers) >= ENOUGH
