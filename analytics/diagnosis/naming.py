"""When a pattern is named: its hits are weighed against the chances that the child had to show it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from analytics.diagnosis.comparisons import CALL
from analytics.diagnosis.observation import Kind, Observation, Outcome
from analytics.diagnosis.patterns import PATTERNS
from games.rules.skills.demand import Bottoms

# How often a child who holds a faulty rule uses it, each with its share of such children.
USE_RATES = ((0.63, 0.75), (0.9, 0.25))
# How often a child errs for no reason, likewise: from careful, through careless, to guessing.
ERROR_RATES = ((0.05, 0.35), (0.15, 0.2), (0.3, 0.15), (0.5, 0.15), (0.9, 0.15))
# Picking at random is wrong half the time among two answers, and two times in three among three.
CHOOSING_RATES = ((0.05, 0.4), (0.15, 0.25), (0.3, 0.15), (0.5, 0.13), (0.67, 0.07))
CHOSEN = (Kind.CALL, Kind.COMPARISON)
# Where to colour and which fraction to take are habits, not rules: doing it half the time is the habit itself,
# unless the child plays at random. That shows in colourings that don't add up, whose rate is the third number.
LAPSE_RATES = ((0.05, 0.7, 0.08), (0.15, 0.25, 0.08), (0.6, 0.05, 0.5))
HABITS = (Kind.PLACEMENT, Kind.CHOICE)

ODDS = 30  # how much likelier than slips the pattern must make the answers
HITS = 3  # a helped one counts half
# Two hits will do only among enough answers and chances, with better odds, and while the error is fresh.
ODDS_OF_TWO_HITS = 60
ANSWERS_FOR_TWO_HITS, CHANCES_FOR_TWO_HITS, CHANCES_SINCE_TWO_HITS = 6, 4, 2
# "Looks like": two hits in two or three chances, unless the child errs that often anyway.
SUSPECT_HITS, SUSPECT_SHARE, SUSPECT_ODDS = 2, 2 / 3, 4.5
REMEMBERED = 16  # chances of each kind
CLEARING_RUN = 5  # chances in a row without the error, of the kinds on which it was made
CLEARING_HARDEST = 3  # of those, with the hardest denominators on which it was made
CLEARING_EACH_FORM = 2  # the same, for each form, if it was made in several
HELPED = 0.5
OTHER_KIND = 0.5  # an earlier chance of a kind on which the error wasn't made
OTHER_TOPIC = 0.7  # a question on another topic, as a sign of whether the child picks answers at random


class Mark(NamedTuple):
    """One chance, as it is remembered."""

    serial: int  # which of the child's answers it was
    luck: float  # 0 unless it was a hit
    is_right: bool
    weight: float
    is_call: bool = False  # on cards that the child had to add
    form: str = ""  # these two are its kind, as in `Chance`
    bottoms: int = 0


@dataclass(slots=True)
class Trail:
    """One child's recent record on one pattern."""

    marks: list[Mark] = field(default_factory=list)
    # Recent answers of the same kind that were no chance. They tell a guesser from a child with one faulty rule.
    others_right: float = 0.0
    others_wrong: float = 0.0
    was_cleared: bool = False  # it was once named, and then stopped

    @property
    def hardest_errors(self) -> dict[str, int]:
        return _hardest(_hits(self.marks))


@dataclass(frozen=True, slots=True)
class Finding:
    """A pattern, or several that the child's answers can't tell apart."""

    patterns: tuple[str, ...]
    hits: int
    chances: int
    last_hit: int  # a serial


class Verdict(NamedTuple):
    """Each list has the strongest first."""

    named: list[Finding]
    suspected: list[Finding]


def note(trails: dict[str, Trail], observation: Observation, serial: int, sameness: float = 0.0) -> None:
    """Adds one answer to the trail of every pattern that it bears on.

    `sameness` is how often the child has lately given this very answer, whatever was asked.
    """
    if observation.outcome is Outcome.UNSURE:
        return
    is_right = observation.outcome is Outcome.RIGHT
    scale = HELPED if observation.is_helped else 1.0
    counted = [chance for chance in observation.chances if chance.weight]
    is_call = observation.kind is Kind.CALL and len(observation.cards) > 1
    for chance in counted:
        luck = max(chance.luck, sameness) if chance.is_hit else 0
        mark = Mark(serial, luck, is_right, chance.weight * scale, is_call, chance.form, chance.bottoms)
        trails.setdefault(chance.pattern, Trail()).marks.append(mark)
    _forget(trails, [chance.pattern for chance in counted])
    if not (is_right or observation.matches or observation.is_unexplained):
        return
    # A careless child's slips often fit some pattern, so a hit is a slip until there are enough of them for a name.
    is_by_rule = any(len(_hits(trails[each].marks)) >= HITS for each in observation.matches if each in trails)
    weights = dict.fromkeys(_PICKED if observation.question and not is_by_rule else (), OTHER_TOPIC)
    weights |= dict.fromkeys(_judged_beside(observation), 1.0)
    tested = {chance.pattern for chance in observation.chances}
    for pattern, weight in weights.items():
        if pattern not in tested:
            trail = trails.get(pattern) or trails.setdefault(pattern, Trail())
            trail.others_right = round(0.95 * trail.others_right + weight * is_right, 3)
            trail.others_wrong = round(0.95 * trail.others_wrong + weight * (not is_right), 3)


def findings(trails: Mapping[str, Trail], *, varies_calls: bool = True) -> list[Finding]:
    """The patterns to name, strongest first."""
    return weigh(trails, varies_calls=varies_calls).named


def weigh(trails: Mapping[str, Trail], *, varies_calls: bool = True, dismissed: Collection[str] = ()) -> Verdict:
    """An answer that fits a dismissed pattern is no evidence for another."""
    set_aside = {mark.serial for pattern in dismissed if pattern in trails for mark in _hits(trails[pattern].marks)}
    marks = {
        pattern: [mark for mark in trails[pattern].marks if not _is_set_aside(pattern, mark, set_aside, varies_calls)]
        for pattern in PATTERNS
        if pattern in trails and pattern not in dismissed and _hits(trails[pattern].marks)
    }
    if any(_may_mislead_calls(pattern, own) for pattern, own in marks.items()):
        marks = {pattern: [mark for mark in own if not mark.is_call] for pattern, own in marks.items()}
    named, left = _found(trails, marks, _is_named)
    return Verdict(named, _found(trails, left, _is_suspected)[0])


def glimpses(trails: Mapping[str, Trail], found: Collection[str], within: int) -> list[str]:
    """Patterns of totals and calls with a hit in their last few chances, which none of `found` explains."""
    explained = {mark.serial for pattern in found if pattern in trails for mark in _hits(trails[pattern].marks)}
    return [
        pattern
        for pattern in (*_OF_TOTALS, *_PATTERNS_OF[Kind.CALL])
        if pattern in trails and any(mark.serial not in explained for mark in _hits(trails[pattern].marks[-within:]))
    ]


def bearing(marks: Sequence[Mark], errors: Sequence[Mark] | None = None) -> list[Mark]:
    """The chances of the kinds on which the error was made. Being right in other kinds says nothing against it."""
    kinds = {(mark.form, mark.bottoms) for mark in (_hits(marks) if errors is None else errors)}
    # Whoever can rename both fractions can rename one.
    kinds |= {(form, Bottoms.UNRELATED) for form, bottoms in kinds if bottoms == Bottoms.RELATED}
    return [mark for mark in marks if (mark.form, mark.bottoms) in kinds]


def _may_mislead_calls(pattern: str, marks: Sequence[Mark]) -> bool:
    """A call comes before the total is written, so from a child who misreads or misadds cards it may rest on another.

    That explains the calls well before there is enough to name the pattern.
    """
    return pattern in _OF_TOTALS and len(_hits(marks)) >= SUSPECT_HITS


def _is_set_aside(pattern: str, mark: Mark, dismissed: Collection[int], varies_calls: bool) -> bool:
    """Calls say nothing of comparing if they are always one word."""
    if not varies_calls and (mark.is_call or mark.form == CALL):
        return True
    return bool(mark.luck) and mark.serial in dismissed and pattern not in _HABITUAL


def _found(
    trails: Mapping[str, Trail], left: dict[str, list[Mark]], is_shown: Callable[[str, Trail, Sequence[Mark]], bool]
) -> tuple[list[Finding], dict[str, list[Mark]]]:
    """With the chances that are left over: an answer that one finding explains is no evidence for the next."""
    found: list[Finding] = []
    while shown := [pattern for pattern, marks in left.items() if is_shown(pattern, trails[pattern], marks)]:
        hits = {pattern: {mark.serial for mark in _hits(left[pattern])} for pattern in shown}
        best = max(shown, key=lambda each: (len(hits[each]), odds(each, trails[each], bearing(left[each]))))
        alike = tuple(pattern for pattern in shown if hits[pattern] >= hits[best])
        marks = bearing(trails[best].marks)
        found.append(Finding(alike, len(_hits(marks)), len(marks), max(hits[best])))
        left = {
            pattern: [mark for mark in marks if not (mark.serial in hits[best] and _is_rival(pattern, best, mark))]
            for pattern, marks in left.items()
            if pattern not in alike
        }
    return found, left


def odds(pattern: str, trail: Trail, marks: Sequence[Mark]) -> float:
    """How many times likelier the answers are from a child who holds the pattern than from one who doesn't."""
    holding = not_holding = 0.0
    errors = CHOOSING_RATES if PATTERNS[pattern].kinds[0] in CHOSEN else ERROR_RATES
    rates = LAPSE_RATES if pattern in _HABITUAL else [(error, share, error) for error, share in errors]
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
    if _weight(_hits(marks)) >= HITS:
        needed, scopes = ODDS, [some for some in _scopes(marks) if _weight(_hits(some)) >= HITS]
    else:
        needed, scopes = ODDS_OF_TWO_HITS, [bearing(marks)] if _two_hits_will_do(pattern, trail, marks) else []
    return any(odds(pattern, trail, [*some, *_earlier(marks, some)]) >= needed for some in scopes)


def _two_hits_will_do(pattern: str, trail: Trail, marks: Sequence[Mark]) -> bool:
    hits, chances = _hits(marks), bearing(marks)
    answers = len(trail.marks) + (0 if pattern in _HABITUAL else trail.others_right + trail.others_wrong)
    # Being stuck for want of an equivalent comes up too seldom to wait for more chances.
    has_chances = len(chances) >= CHANCES_FOR_TWO_HITS or pattern in _PATTERNS_OF[Kind.STUCK]
    if _weight(hits) < 2 or answers < ANSWERS_FOR_TWO_HITS or not has_chances:
        return False
    return sum(mark.serial > hits[-1].serial for mark in chances) <= CHANCES_SINCE_TWO_HITS


def _earlier(marks: Sequence[Mark], scope: Sequence[Mark]) -> list[Mark]:
    """Chances of other kinds before the last hit. They can keep a name from being given, but never take it away."""
    last = _hits(scope)[-1].serial
    others = (mark for mark in marks if mark.serial < last and mark not in scope)
    return [mark._replace(weight=mark.weight * OTHER_KIND) for mark in others]


def _is_suspected(pattern: str, trail: Trail, marks: Sequence[Mark]) -> bool:
    return any(
        len(_hits(some)) >= max(SUSPECT_HITS, SUSPECT_SHARE * len(some)) and odds(pattern, trail, some) >= SUSPECT_ODDS
        for some in _scopes(marks)
    )


def _scopes(marks: Sequence[Mark]) -> list[list[Mark]]:
    """All the kinds on which the error was made, then each alone: it can be mended in one and live on in another."""
    errors = {(mark.form, mark.bottoms): mark for mark in _hits(marks)}
    return [bearing(marks), *(bearing(marks, [each]) for each in errors.values() if len(errors) > 1)]


def _hits(marks: Sequence[Mark]) -> list[Mark]:
    return [mark for mark in marks if mark.luck]


def _weight(marks: Sequence[Mark]) -> float:
    return sum(mark.weight for mark in marks)


def _is_rival(pattern: str, best: str, mark: Mark) -> bool:
    """Habits don't compete: one move can both overfill a square and colour a decided one."""
    return not (mark.luck and pattern in _HABITUAL and best in _HABITUAL)


def _forget(trails: Mapping[str, Trail], patterns: Sequence[str]) -> None:
    """A long enough run without the error wipes out what came before it in its forms. The run itself is kept."""
    runs = {}
    for pattern in patterns:
        marks = trails[pattern].marks
        if not _hits(marks):
            del marks[:-CLEARING_RUN]
            continue
        latest = marks[-1]
        of_its_form = [each for each in marks if each.form == latest.form]
        of_its_kind = [each for each in of_its_form if each.bottoms == latest.bottoms]
        if len(of_its_kind) > REMEMBERED:
            marks.remove(of_its_kind[0])
        if run := _clean_run(of_its_form) or _clean_run(marks):
            runs[pattern] = run
    named = [pattern for pattern, run in runs.items() if _was_named(pattern, trails, run[0].serial)]
    for pattern, run in runs.items():
        trail = trails[pattern]
        forms = {mark.form for mark in run}
        wiped = [mark for mark in trail.marks if mark.form in forms and mark.serial < run[0].serial]
        trail.marks = [mark for mark in trail.marks if mark not in wiped]
        if _may_mislead_calls(pattern, wiped):
            # The calls that were set aside on its account must not count again now.
            for other in trails.values():
                other.marks = [mark for mark in other.marks if not mark.is_call]
        if pattern in named:
            # A child who has swapped the error for another has outgrown nothing.
            trail.was_cleared |= 2 * sum(mark.is_right for mark in run) > len(run)
            # The answers that it explained must not come back under another name.
            explained = {mark.serial for mark in _hits(wiped)}
            for name, other in trails.items():
                other.marks = [m for m in other.marks if not (m.serial in explained and _is_rival(name, pattern, m))]


def _was_named(pattern: str, trails: Mapping[str, Trail], serial: int) -> bool:
    if len(_hits(trails[pattern].marks)) < 2:
        return False
    before = {name: replace(each, marks=[m for m in each.marks if m.serial < serial]) for name, each in trails.items()}
    return any(pattern in each.patterns for each in findings(before))


def _clean_run(marks: Sequence[Mark]) -> list[Mark]:
    """The chances since the last hit, if they are enough to clear it."""
    if not (hits := _hits(marks)):
        return []
    run = [mark for mark in bearing(marks) if mark.serial > hits[-1].serial]
    hardest = _hardest(hits)
    needed = CLEARING_HARDEST if len(hardest) == 1 else CLEARING_EACH_FORM
    is_tested = all(
        _weight([mark for mark in run if mark.form == form and mark.bottoms >= bottoms]) >= needed
        for form, bottoms in hardest.items()
    )
    return run if is_tested and _weight(run) >= CLEARING_RUN else []


def _hardest(hits: Sequence[Mark]) -> dict[str, int]:
    """For each form in which the error was made, the hardest denominators on which it was."""
    return {str(mark.form): int(mark.bottoms) for mark in sorted(hits, key=lambda mark: mark.bottoms)}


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
# Those that show in picking one of a few answers.
_PICKED = [
    *(each.id for each in PATTERNS.values() if each.kinds[0] in CHOSEN),
    *_PATTERNS_OF[Kind.NUMBER_LINE],
    *_PATTERNS_OF[Kind.STUCK],
]
_OF_TOTALS = [each.id for each in PATTERNS.values() if each.kinds[0] in (Kind.SUM, Kind.PICTURE)]
_HABITUAL = [pattern for kind in HABITS for pattern in _PATTERNS_OF[kind]]
