"""Asking on about one pattern, until it is plain whether the child holds it."""

from collections.abc import Iterable

from games.rules.check_up.pools import Pool
from games.rules.check_up.so_far import SoFar
from games.rules.patterns import predicted
from games.rules.questions import Question, QuestionKind

# Beliefs that a child holds a pattern.
FAINT, POSSIBLE, LIKELY, PLAIN = 0.008, 0.025, 0.5, 0.99
HITS = 3
MOST_FOILS = 4
MOST_CHANCES = 9
CLEARING_RUN = 5  # as many chances as a report needs before it drops a pattern
# Where one answer, given every time, would look like a pattern.
FEW_WAYS = {QuestionKind.COMPARE, QuestionKind.ESTIMATE, QuestionKind.COLOUR}


def in_doubt(so_far: SoFar, least: float) -> list[str]:
    """Patterns that have shown, and are believed at `least` but not yet plain. The likeliest is first."""
    shown = [each for each in so_far.hits if so_far.belief[each] >= least and so_far.chances[each] < MOST_CHANCES]
    return sorted((each for each in shown if not is_plain(so_far, each)), key=lambda each: -so_far.belief[each])


def is_plain(so_far: SoFar, pattern: str) -> bool:
    needed = HITS
    if so_far.kinds_showing(pattern) <= FEW_WAYS:
        needed += max(1, so_far.chances[pattern] - so_far.hits[pattern])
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
    return [each for pool in pools if not kinds or pool.kind in kinds for each in pool.showing(pattern)]


def foils_for(so_far: SoFar, pattern: str, pools: Iterable[Pool]) -> list[Question]:
    """Easy questions that a holder gets right. They tell them from a child who taps blindly, or always alike."""
    if not _needs_foil(so_far, pattern):
        return []
    kinds = so_far.kinds_showing(pattern)
    foils = [each for pool in pools if pool.kind in kinds for each in pool.questions if pattern not in predicted(each)]
    foils = [each for each in foils if len(each.given) == 1 or each.kind is not QuestionKind.ESTIMATE]
    given = {each.answer for each in so_far.answers if each.question.kind in kinds}
    return [each for each in foils if each.right_answer not in given] or foils


def _needs_foil(so_far: SoFar, pattern: str) -> bool:
    kinds, needed = so_far.kinds_showing(pattern), min(MOST_FOILS, so_far.hits[pattern])
    if needed < 2 or not kinds <= FEW_WAYS:
        return False
    foils = sum(1 if each.is_right else -1 for each in so_far.answers if pattern not in each.could_show)
    return foils < needed or len({each.answer for each in so_far.answers if each.question.kind in kinds}) == 1
