"""When a pattern is named: its hits are weighed against the chances that the child had to show it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from analytics.diagnosis.observation import Kind, Observation, Outcome
from analytics.diagnosis.patterns import PATTERNS

# How often a child who holds a faulty rule uses it, each with its share of such children.
USE_RATES = ((0.63, 0.75), (0.9, 0.25))
# How often a child errs for no reason, likewise: from careful, through careless, to guessing.
ERROR_RATES = ((0.05, 0.35), (0.15, 0.2), (0.3, 0.15), (0.5, 0.15), (0.9, 0.15))
# Where to colour and which fraction to take are habits, not rules: doing it half the time is the habit itself,
# unless the child plays at random. That shows in colourings that don't add up, whose rate is the third number.
LAPSE_RATES = ((0.05, 0.7, 0.08), (0.15, 0.25, 0.08), (0.6, 0.05, 0.5))
HABITS = (Kind.PLACEMENT, Kind.CHOICE)

ODDS = 30  # how much likelier than slips the pattern must make the answers
HITS = 3  # a helped one counts half
# Two hits will do only among enough answers, and with better odds.
ODDS_OF_TWO_HITS = 60
ANSWERS_FOR_TWO_HITS = 6
REMEMBERED = 16  # chances
CLEARING_RUN = 5  # chances in a row without the error
HELPED = 0.5


class Mark(NamedTuple):
    """One chance, as it is remembered."""

    serial: int  # which of the child's answers it was
    luck: float  # 0 unless it was a hit
    is_right: bool
    weight: float
    is_call: bool = False


@dataclass(slots=True)
class Trail:
    """One child's recent record on one pattern."""

    marks: list[Mark] = field(default_factory=list)
    # Recent answers of the same kind that were no chance. They tell a guesser from a child with one faulty rule.
    others_right: float = 0.0
    others_wrong: float = 0.0
    was_cleared: bool = False  # it was once named, and then stopped


@dataclass(frozen=True, slots=True)
class Finding:
    """A named pattern, or several that the child's answers can't tell apart."""

    patterns: tuple[str, ...]
    hits: int
    chances: int
    last_hit: int  # a serial


def note(trails: dict[str, Trail], observation: Observation, serial: int, sameness: float = 0.0) -> None:
    """Adds one answer to the trail of every pattern that it bears on.

    `sameness` is how often the child has lately given this very answer, whatever was asked.
    """
    if observation.outcome is Outcome.UNSURE:
        return
    is_right = observation.outcome is Outcome.RIGHT
    scale = HELPED if observation.is_helped else 1.0
    counted = [chance for chance in observation.chances if chance.weight]
    for chance in counted:
        luck = max(chance.luck, sameness) if chance.is_hit else 0
        marks = trails.setdefault(chance.pattern, Trail()).marks
        marks.append(Mark(serial, luck, is_right, chance.weight * scale, observation.kind is Kind.CALL))
        del marks[:-REMEMBERED]
    _clear(trails, [chance.pattern for chance in counted])
    if not (is_right or observation.matches or observation.is_unexplained):
        return
    tested = {chance.pattern for chance in observation.chances}
    for pattern in _judged_beside(observation):
        if pattern not in tested:
            trail = trails.setdefault(pattern, Trail())
            trail.others_right = round(0.95 * trail.others_right + is_right, 3)
            trail.others_wrong = round(0.95 * trail.others_wrong + (not is_right), 3)


def findings(trails: Mapping[str, Trail], *, varies_calls: bool = True) -> list[Finding]:
    """The patterns to name, strongest first."""
    marks = {pattern: trails[pattern].marks for pattern in PATTERNS if pattern in trails}
    found = _findings(trails, marks)
    # Calls say nothing of comparing if they are always one word. Nor if the child misreads or misadds cards: a call
    # is made before the total is written, and may rest on another.
    if not varies_calls or any(PATTERNS[each.patterns[0]].kinds[0] in (Kind.SUM, Kind.PICTURE) for each in found):
        return _findings(
            trails, {pattern: [each for each in own if not each.is_call] for pattern, own in marks.items()}
        )
    return found


def _findings(trails: Mapping[str, Trail], left: dict[str, list[Mark]]) -> list[Finding]:
    """An answer that one finding explains is no evidence for the next."""
    found: list[Finding] = []
    while named := [pattern for pattern, marks in left.items() if _is_named(pattern, trails[pattern], marks)]:
        hits = {pattern: {mark.serial for mark in left[pattern] if mark.luck} for pattern in named}
        best = max(named, key=lambda each: (len(hits[each]), odds(each, trails[each], left[each])))
        alike = tuple(pattern for pattern in named if hits[pattern] >= hits[best])
        marks = trails[best].marks
        found.append(Finding(alike, sum(bool(mark.luck) for mark in marks), len(marks), max(hits[best])))
        left = {
            pattern: [mark for mark in marks if not (mark.serial in hits[best] and _is_rival(pattern, best, mark))]
            for pattern, marks in left.items()
            if pattern not in alike
        }
    return found


def odds(pattern: str, trail: Trail, marks: Sequence[Mark]) -> float:
    """How many times likelier the answers are from a child who holds the pattern than from one who doesn't."""
    holding = not_holding = 0.0
    rates = LAPSE_RATES if pattern in _HABITUAL else [(error, share, error) for error, share in ERROR_RATES]
    for error, share, elsewhere in rates:
        prior = share * (1 - elsewhere) ** trail.others_right * elsewhere**trail.others_wrong
        not_holding += prior * _likelihood(marks, 0.0, error)
        holding += prior * sum(part * _likelihood(marks, use, error) for use, part in USE_RATES)
    return holding / not_holding


def _likelihood(marks: Sequence[Mark], use: float, error: float) -> float:
    likelihood = 1.0
    for mark in marks:
        if mark.luck:
            chance = use + (1 - use) * error * mark.luck
        else:
            chance = (1 - use) * (1 - error if mark.is_right else error)
        likelihood *= chance**mark.weight
    return likelihood


def _is_named(pattern: str, trail: Trail, marks: Sequence[Mark]) -> bool:
    hits = sum(mark.weight for mark in marks if mark.luck)
    if hits >= HITS:
        return odds(pattern, trail, marks) >= ODDS
    answers = len(trail.marks) + (0 if pattern in _HABITUAL else trail.others_right + trail.others_wrong)
    return hits >= 2 and answers >= ANSWERS_FOR_TWO_HITS and odds(pattern, trail, marks) >= ODDS_OF_TWO_HITS


def _is_rival(pattern: str, best: str, mark: Mark) -> bool:
    """Habits don't compete: one move can both overfill a square and colour a decided one."""
    return not (mark.luck and pattern in _HABITUAL and best in _HABITUAL)


def _clear(trails: Mapping[str, Trail], patterns: Sequence[str]) -> None:
    """A long enough run without the error wipes out what came before it. The run itself is kept."""
    starts = {pattern: start for pattern in patterns if (start := _start_of_clean_run(trails[pattern].marks))}
    for pattern, start in starts.items():
        trail = trails[pattern]
        if sum(bool(mark.luck) for mark in trail.marks) >= 2:
            began = trail.marks[start].serial
            before = {
                name: replace(each, marks=[mark for mark in each.marks if mark.serial < began])
                for name, each in trails.items()
            }
            trail.was_cleared |= any(pattern in each.patterns for each in findings(before))
    for pattern, start in starts.items():
        del trails[pattern].marks[:start]


def _start_of_clean_run(marks: Sequence[Mark]) -> int | None:
    run = 0.0
    for start in reversed(range(len(marks))):
        if marks[start].luck:
            break
        run += marks[start].weight
        if run >= CLEARING_RUN:
            return start
    return None


def _judged_beside(observation: Observation) -> list[str]:
    """The patterns for which this answer shows how often the child errs anyway."""
    if observation.kind in HABITS:
        return []
    if observation.kind not in (Kind.COLOURING, Kind.STUCK):
        return _PATTERNS_OF[observation.kind]
    is_second_try = any(not chance.weight for chance in observation.chances)
    if is_second_try or observation.matches:
        return []
    return [*_PATTERNS_OF[Kind.COLOURING], *_PATTERNS_OF[Kind.STUCK], *_HABITUAL]


_PATTERNS_OF = {kind: [each.id for each in PATTERNS.values() if kind in each.kinds] for kind in Kind}
_HABITUAL = [pattern for kind in HABITS for pattern in _PATTERNS_OF[kind]]
