"""The times that a class sat a whole check-up, on screen or on paper."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from django.db.models import Count, Max, Min

from analytics.aggregation import answers
from classrooms.models import Classroom
from games import catalogue
from games.models import Assignment
from games.rules.check_up.game import CHECK_UP

CATCHING_UP = timedelta(days=7)


@dataclass(slots=True)
class Sitting:
    """One session, with any later ones in which other children caught up."""

    grade: int
    began: datetime
    session_ids: list[int] = field(default_factory=list)
    # By student id: something that changes whenever their answers do.
    children: dict[int, object] = field(default_factory=dict)

    @property
    def id(self) -> int:
        return self.session_ids[0]


def sittings_of(classes: Collection[Classroom]) -> defaultdict[int, list[Sitting]]:
    """By class id, oldest first."""
    kit, whole = catalogue.kit(CHECK_UP.slug), {}
    sessions = Assignment.objects.filter(classroom__in=classes, game=CHECK_UP.slug, is_trial=False)
    for session_id, class_id, options in sessions.values_list("pk", "classroom", "options"):
        if not (options.get("skills") or options.get("pattern")):
            whole[session_id] = (class_id, kit.full_options(options)["grade"])

    rows = answers.counted().filter(assignment__in=whole).values_list("assignment", "student")
    began: dict[int, datetime] = {}
    children: dict[int, dict[int, object]] = defaultdict(dict)
    for session_id, student_id, first, *rest in rows.annotate(first=Min("at"), last=Max("pk"), count=Count("pk")):
        began[session_id] = min(first, began.get(session_id, first))
        children[session_id][student_id] = (first, *rest)

    found: defaultdict[int, list[Sitting]] = defaultdict(list)
    for session_id in sorted(began, key=lambda each: (began[each], each)):
        class_id, grade = whole[session_id]
        last = next((each for each in reversed(found[class_id]) if each.grade == grade), None)
        if not last or began[session_id] - last.began > CATCHING_UP or last.children.keys() & children[session_id]:
            found[class_id].append(last := Sitting(grade, began[session_id]))
        last.session_ids.append(session_id)
        last.children |= children[session_id]
    return found


def usual_pair(sittings: Sequence[Sitting]) -> tuple[Sitting, Sitting] | None:
    """The first and the latest of one grade. A false start or one child's resit is passed over."""
    most = max((len(each.children) for each in sittings), default=0)
    full = [each for each in sittings if 2 * len(each.children) >= most]
    for after in reversed(full):
        if (before := next(each for each in full if each.grade == after.grade)) is not after:
            return before, after
    return None
