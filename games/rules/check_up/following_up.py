"""Asking on about one pattern, until it is plain whether the child holds it."""

from collections.abc import Iterable

from games.rules.check_up.pools import Pool
from games.rules.check_up.so_far import SoFar
from games.rules.patterns import predicted
from games.rules.questions import Question, QuestionKind

# Beliefs that a child holds a pattern.
FAINT, POSSIBLE, LIKELY, PLAIN = 0.008, 0.025, 0.5, 0.99
HITS, HITS_AT_FEW_WAYS = 3, 5
MOST_CHANCES = 9
CLEARING_RUN = 5  # as many chances as a report needs before it drops a pattern
# Where one answer, given every time, would look like a pattern.
_FEW_WAYS = {QuestionKind.COMPARE, QuestionKind.ESTIMATE, QuestionKind.COLOUR}


def in_doubt(so_far: SoFar, least: float) -> list[str]:
    """Patterns that have shown, and are believed at `least` but not yet plain. The likeliest is first."""
    shown = [each for each in so_far.hits if so_far.belief[each] >= least and so_far.chances[each] < MOST_CHANCES]
    return sorted((each for each in shown if not is_plain(so_far, each)), key=lambda each: -so_far.belief[each])


def is_plain(so_far: SoFar, pattern: str) -> bool:
    needed = HITS_AT_FEW_WAYS if so_far.kinds_showing(pattern) <= _FEW_WAYS else HITS
    # Some patterns give the same answers to all of a grade's questions. After one more try, they are left as twins.
    needed += so_far.belief[pattern] < PLAIN
    is_likely = sum(so_far.belief[each] for each in so_far.twins(pattern)) >= PLAIN
    return is_likely and so_far.hits[pattern] >= needed and not _needs_foil(so_far, pattern)


def is_cleared(hits: int, chances: int) -> bool:
    """One hit may be a slip, if there is a whole run of chances besides."""
    return hits <= 1 and chances - hits >= CLEARING_RUN


def questions_for(so_far: SoFar, pattern: str, pools: Iterable[Pool]) -> list[Question]:
    """Of the kinds in which it has shown, since a child may use a rule in sums and not in differences."""
    kinds = so_far.kinds_showing(pattern)
    pools = [pool for pool in pools if not kinds or pool.questions[0].kind in kinds]
    if _needs_foil(so_far, pattern):
        given = {each.answer for each in so_far.answers if pattern in each.shows}
        foils = [each for pool in pools for each in pool.questions if pattern not in predicted(each)]
        foils = [each for each in foils if each not in so_far.asked]
        if foils:
            return [each for each in foils if each.right_answer not in given] or foils
    return [each for pool in pools for each in pool.showing(pattern) if each not in so_far.asked]


def _needs_foil(so_far: SoFar, pattern: str) -> bool:
    """A foil is a question that a holder gets right. It tells them from a child who taps blindly, or always alike."""
    kinds, needed = so_far.kinds_showing(pattern), min(2, so_far.hits[pattern] // 2)
    if not needed or not kinds <= _FEW_WAYS:
        return False
    foils = sum(pattern not in each.could_show for each in so_far.answers)
    return foils < needed or len({each.answer for each in so_far.answers if each.question.kind in kinds}) == 1
