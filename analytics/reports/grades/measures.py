"""What one stretch of a child's answers shows, with nothing carried over from any other."""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from django.core.cache import cache

from analytics.aggregation import answers
from analytics.diagnosis.observation import Outcome
from analytics.diagnosis.record import Entry, Record, with_junk_marked
from analytics.reports.grades.levels import SkillLevels, skill_levels
from analytics.reports.grades.sittings import Sitting
from analytics.reports.profile import dismissals

LATEST_CHANCES, RIGHT_TO_BE_GONE = 4, 2
KEPT_SECONDS = 24 * 60 * 60
HIT, RIGHT, OTHER = "h", "r", "x"


@dataclass(frozen=True, slots=True)
class Measure:
    skills: SkillLevels
    named: tuple[tuple[str, ...], ...]  # each finding's pattern ids
    seen: frozenset[str]  # named, or looks like it
    # By pattern and kind of question: a letter for each chance to show it.
    chances: Mapping[tuple[str, str], str]

    def is_rid_of(self, pattern: str, earlier: "Measure") -> bool:
        """The kinds of question that showed it were asked again, and are now answered rightly."""
        kinds = [kind for kind, letters in earlier.chances.items() if kind[0] == pattern and HIT in letters]
        latest = "".join(self.chances.get(kind, "")[-LATEST_CHANCES:] for kind in kinds)
        return HIT not in latest and latest.count(RIGHT) >= max(RIGHT_TO_BE_GONE, latest.count(OTHER) + 1)


def measure(entries: Sequence[Entry], dismissed: Collection[str] = ()) -> Measure:
    record = Record.of(entries)
    named, suspected = record.verdict(dismissed)
    chances: dict[tuple[str, str], str] = defaultdict(str)
    for seen in (entry.observation for entry, is_junk in with_junk_marked(entries) if not is_junk):
        for chance in (each for each in seen.chances if each.weight):
            is_right = seen.outcome is Outcome.RIGHT
            chances[chance.pattern, chance.form] += HIT if chance.is_hit else RIGHT if is_right else OTHER
    return Measure(
        skills=skill_levels(record),
        named=tuple(tuple(each.patterns) for each in named),
        seen=frozenset(pattern for each in (*named, *suspected) for pattern in each.patterns),
        chances=dict(chances),
    )


def measures_at(sittings: Sequence[Sitting]) -> dict[int, dict[int, Measure]]:
    """By sitting id, then student id. A school's are many and seldom change, so they are remembered."""
    dismissed = dismissals({child for each in sittings for child in each.children})
    keys = {each.id: _key(each, dismissed) for each in sittings}
    kept = cache.get_many(keys.values())
    missing = [each for each in sittings if keys[each.id] not in kept]
    sitting_of = {session: each.id for each in missing for session in each.session_ids}
    entries: dict[int, dict[int, list[Entry]]] = {each.id: defaultdict(list) for each in missing}
    for child, entry in answers.entries(answers.counted().filter(assignment__in=sitting_of)):
        entries[sitting_of[entry.place.session]][child].append(entry)
    fresh = {
        keys[sitting]: {child: measure(own, dismissed[child]) for child, own in children.items()}
        for sitting, children in entries.items()
    }
    cache.set_many(fresh, KEPT_SECONDS)
    kept |= fresh
    return {sitting: kept[key] for sitting, key in keys.items()}


def _key(sitting: Sitting, dismissed: Mapping[int, Collection[str]]) -> str:
    inputs = [(child, sitting.children[child], sorted(dismissed[child])) for child in sorted(sitting.children)]
    return f"measures-{hashlib.sha256(repr((sitting.session_ids, inputs)).encode()).hexdigest()}"
