"""The next question, for a whole check-up, an exit ticket, or the short check of one pattern."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import filterfalse, islice
from random import Random

from games.rules.check_up import following_up, levels
from games.rules.check_up.blueprint import BLUEPRINTS, EVERY_POOL, Blueprint, steps_for
from games.rules.check_up.following_up import Kind
from games.rules.check_up.pools import Pool
from games.rules.check_up.so_far import SoFar
from games.rules.check_up.state import NotReached, Settings, State
from games.rules.patterns import PATTERNS, kind_of
from games.rules.questions import Question
from games.rules.skills import SKILLS

MOST_QUESTIONS = 30
SHORT = 5
# A pattern that shows in one tap of two or three takes more questions to tell from guessing, but they are quick.
MOST_FOR_A_PATTERN, MOST_IF_TAPPED = 8, 12
# The best of a few, not of all, so that neighbours who answer alike are still asked different things.
CONSIDERED = 10

# Sets of questions that would each do next, the most needed first.
Wanted = Iterator[Sequence[Question]]


def most_questions(settings: Settings) -> int:
    if settings.pattern:
        is_tapped = _pools_showing(settings.pattern)[0].kind in following_up.FEW_WAYS
        return MOST_IF_TAPPED if is_tapped else MOST_FOR_A_PATTERN
    return max(SHORT, len(settings.skills)) if settings.skills else MOST_QUESTIONS


def next_question(state: State, chance: Random) -> Question | None:
    """None when nothing more needs asking."""
    settings, so_far = state.settings, SoFar(state.replies)
    if len(state.replies) >= most_questions(settings):
        return None
    form = _pattern_check if settings.pattern else _exit_ticket if settings.skills else _whole
    for questions in form(state, so_far):
        drawn = chance.sample(questions, min(CONSIDERED + len(so_far.asked), len(questions)))
        if fresh := list(islice(filterfalse(so_far.asked.__contains__, drawn), CONSIDERED)):
            return max(fresh, key=so_far.worth)
    return None


def not_reached(state: State) -> tuple[NotReached, ...]:
    if state.settings.pattern or state.settings.skills:
        return ()
    so_far, blueprint = SoFar(state.replies), BLUEPRINTS[state.settings.grade]
    earlier = {skill: levels.in_the_way(so_far, blueprint, skill) for skill in blueprint.skills}
    return tuple(NotReached(skill.id, because.id) for skill, because in earlier.items() if because)


def _whole(state: State, so_far: SoFar) -> Wanted:
    """First the steps that every child takes. Then the room that is left goes to whatever is most in doubt."""
    blueprint, room = BLUEPRINTS[state.settings.grade], MOST_QUESTIONS - len(state.replies)
    left = levels.steps_left(so_far, blueprint)
    owed = levels.owed(so_far, blueprint, left)
    # Room is always kept for the levels. After two misses the child gets a change of subject, and the pattern waits.
    if len(owed) >= room or so_far.has_just_missed(2):
        yield from _of(so_far, owed)
    yield from _following_up(so_far, blueprint, following_up.in_doubt(so_far, following_up.LIKELY, room))
    if so_far.is_struggling:
        yield from _of(so_far, owed)
        return
    # A child who has outgrown a pattern must get the chance to lose its name, or before and after would be unfair.
    unshown = (each for each in state.to_look_at if so_far.hits[each] <= 1)
    to_clear = [(each, kind) for each in unshown for kind in following_up.left_to_clear(so_far, each, state.erred)]
    if len(owed) + len(to_clear) >= room:
        yield from _clearing(to_clear, blueprint)
    yield from _of(so_far, (*left, *owed))
    yield from _clearing(to_clear, blueprint)
    yield from _following_up(so_far, blueprint, following_up.in_doubt(so_far, following_up.POSSIBLE, room))
    yield from _of(so_far, levels.second_looks(so_far, blueprint))
    yield from _following_up(so_far, blueprint, following_up.in_doubt(so_far, following_up.FAINT, room))


def _following_up(so_far: SoFar, blueprint: Blueprint, patterns: Iterable[str]) -> Wanted:
    for pattern in patterns:
        if following_up.is_all_one_answer(so_far, pattern):
            yield following_up.foils_for(so_far, pattern, blueprint.pools)
        pools = blueprint.pools
        if not so_far.hits[pattern]:
            # Another look is like the first, unless the child is failing at those.
            kinds = so_far.kinds_trying(pattern)
            pools = tuple(each for each in pools if each.kind in kinds and each.skill not in so_far.failing)
        yield following_up.questions_for(so_far, pattern, pools)


def _clearing(wanted: Iterable[tuple[str, Kind | None]], blueprint: Blueprint) -> Wanted:
    for pattern, kind in dict.fromkeys(wanted):
        yield _showing(pattern, kind, blueprint.pools)


@cache
def _showing(pattern: str, kind: Kind | None, pools: tuple[Pool, ...]) -> list[Question]:
    return [each for pool in pools for each in pool.showing(pattern) if kind in (None, kind_of(each))]


def _exit_ticket(state: State, so_far: SoFar) -> Wanted:
    """The skills take turns. Each moves on to a harder question after a right answer."""
    skill = min((SKILLS[each] for each in state.settings.skills), key=lambda each: len(so_far.of_skill[each]))
    steps = steps_for(skill, state.settings.grade, state.settings.ceiling)
    right = sum(each.is_right for each in so_far.of_skill[skill])
    yield from _of(so_far, (steps[right % len(steps)], *steps))


def _pattern_check(state: State, so_far: SoFar) -> Wanted:
    pattern = PATTERNS[state.settings.pattern]
    # Only the kinds of question in which the record has seen it can clear it, so they take turns.
    asked = Counter(kind_of(each.question) for each in state.replies)
    kinds = sorted(((e.form, e.bottoms) for e in state.erred if e.pattern == pattern.id), key=asked.__getitem__)
    if not following_up.left_to_clear(so_far, pattern.id, state.erred):
        return
    is_unsure = 2 * sum(each.answer is None for each in state.replies) > len(state.replies)
    if len(state.replies) >= SHORT and (is_unsure or following_up.is_plain(so_far, pattern.id)):
        return
    yield following_up.foils_for(so_far, pattern.id, EVERY_POOL)
    for kind in kinds:
        yield [each for each in following_up.questions_for(so_far, pattern.id, EVERY_POOL) if kind_of(each) == kind]
    yield following_up.questions_for(so_far, pattern.id, _pools_showing(pattern.id))


@cache
def _pools_showing(pattern: str) -> list[Pool]:
    """Of the kinds that its practice problems have, and of its own skill if there are any."""
    kinds = {each.kind for each in PATTERNS[pattern].practice if isinstance(each, Question)}
    pools = [pool for pool in EVERY_POOL if pool.kind in kinds and pool.showing(pattern)]
    return [pool for pool in pools if pool.skill is PATTERNS[pattern].skill] or pools


def _of(so_far: SoFar, pools: Iterable[Pool]) -> Wanted:
    return (levels.questions_of(so_far, pool) for pool in pools)
