"""Asking on about one pattern, until it is plain whether the child holds it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain, takewhile

from games.rules.check_up.pools import Pool
from games.rules.check_up.so_far import HITS, SoFar
from games.rules.patterns import kind_of, predicted
from games.rules.questions import Question, QuestionKind
from games.rules.readiness import Erred

# Degrees of doubt. Roughly, a pattern is POSSIBLE until the child has passed two chances to show it, and then FAINT.
FAINT, POSSIBLE, LIKELY = 0.002, 0.008, 0.5
PLAIN = 0.99  # a belief
LOOKS = 3  # for a pattern that hasn't shown
MOST_FOILS = 4
MOST_CHANCES = 10
CLEARING_RUN = 5  # as many chances as a report needs before it drops a pattern
OF_EACH_KIND = 2  # of those, if it was made in several kinds of question
# Where one answer, given every time, would look like a pattern.
FEW_WAYS = {QuestionKind.COMPARE, QuestionKind.ESTIMATE, QuestionKind.COLOUR}

Kind = tuple[str, int]  # as `kind_of` gives it


def in_doubt(so_far: SoFar, least: float, room: int) -> list[str]:
    """The patterns that are at least that much in doubt, the most first, if `room` questions could still tell."""
    doubted = [each for each in so_far.chances if so_far.doubts[each] >= least and so_far.hits[each] + room >= HITS]
    return sorted([each for each in doubted if not _is_done(so_far, each)], key=so_far.doubts.__getitem__, reverse=True)


def _is_done(so_far: SoFar, pattern: str) -> bool:
    most = MOST_CHANCES if so_far.hits[pattern] else LOOKS
    return so_far.chances[pattern] >= most or is_plain(so_far, pattern)


def is_plain(so_far: SoFar, pattern: str) -> bool:
    return _has_shown_enough(so_far, pattern) and not _needs_foil(so_far, pattern)


def _has_shown_enough(so_far: SoFar, pattern: str) -> bool:
    needed = HITS
    if so_far.hits[pattern] < needed:
        return False
    if so_far.kinds_showing(pattern) <= FEW_WAYS:
        needed += max(1, so_far.chances[pattern] - so_far.hits[pattern])
    # Some patterns give the same answers to all of a grade's questions. After one more try, they are left as twins.
    needed += so_far.belief[pattern] < PLAIN
    return so_far.hits[pattern] >= needed and sum(so_far.belief[each] for each in so_far.twins(pattern)) >= PLAIN


def is_cleared(hits: Sequence[bool]) -> bool:
    """Takes whether it showed at each chance. Hits were slips if they are few, or a whole run follows them."""
    if len(hits) - sum(hits) < CLEARING_RUN:
        return False
    return 4 * sum(hits) <= len(hits) or not any(hits[-CLEARING_RUN:])


def left_to_clear(so_far: SoFar, pattern: str, erred: Iterable[Erred]) -> list[Kind | None]:
    """The questions still needed before a report would drop a pattern from the child's record. None is any kind."""
    since = takewhile(lambda each: pattern not in each.shows, reversed(so_far.answers))
    run = Counter(kind_of(e.question) for e in since if e.answer is not None and pattern in predicted(e.question))
    kinds = [(each.form, each.bottoms) for each in erred if each.pattern == pattern]
    if not kinds:
        return [None] * (CLEARING_RUN - run.total())
    left: list[Kind | None] = []
    while sum(run[each] for each in kinds) < CLEARING_RUN or min(run[each] for each in kinds) < OF_EACH_KIND:
        kind = min(kinds, key=run.__getitem__)
        left.append(kind)
        run[kind] += 1
    return left


def questions_for(so_far: SoFar, pattern: str, pools: Iterable[Pool]) -> list[Question]:
    """Of the kinds in which it has shown, since a child may use a rule in sums and not in differences."""
    kinds = so_far.kinds_showing(pattern)
    return list(chain.from_iterable([pool.showing(pattern) for pool in pools if not kinds or pool.kind in kinds]))


def foils_for(so_far: SoFar, pattern: str, pools: Iterable[Pool]) -> list[Question]:
    """Easy questions that a holder gets right. They tell them from a child who taps blindly, or always alike."""
    if not _needs_foil(so_far, pattern):
        return []
    kinds = so_far.kinds_showing(pattern)
    foils = [each for pool in pools if pool.kind in kinds for each in pool.foils(pattern)]
    foils = [each for each in foils if len(each.given) == 1 or each.kind is not QuestionKind.ESTIMATE]
    given = {each.answer for each in so_far.answers if each.question.kind in kinds}
    return [each for each in foils if _right_answer(each) not in given] or foils


def _needs_foil(so_far: SoFar, pattern: str) -> bool:
    kinds, needed = so_far.kinds_showing(pattern), min(MOST_FOILS, so_far.hits[pattern])
    if needed < 2 or 2 * so_far.hits[pattern] <= so_far.chances[pattern] or not kinds <= FEW_WAYS:
        return False
    foils = sum(1 if each.is_right else -1 for each in so_far.answers if pattern not in each.could_show)
    return foils < needed or is_all_one_answer(so_far, pattern)


def is_all_one_answer(so_far: SoFar, pattern: str) -> bool:
    kinds = so_far.kinds_showing(pattern)
    return kinds <= FEW_WAYS and len({each.answer for each in so_far.answers if each.question.kind in kinds}) == 1


@cache
def _right_answer(question: Question) -> str:
    return question.right_answer
