"""What a whole school's list would change: who is who, which classes go on, and whether a new year begins."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from django.db.models import Q
from django.utils.translation import gettext as _

from classrooms import jobs, students
from classrooms.models import Classroom, Enrolment, Import, Student
from classrooms.names import match_key
from classrooms.rosters import reconciling
from classrooms.rosters.reconciling import Answers, Change, Outcome
from classrooms.rosters.reshuffling import QUICK_CHILDREN
from classrooms.rosters.roster import Roster
from classrooms.rosters.school_list import ListedClass, classes_in
from classrooms.rosters.school_teachers import Offer, offers_for


@dataclass(frozen=True, slots=True)
class ClassPlan:
    listed: ListedClass
    classroom: Classroom | None  # None if it is to be made
    changes: list[Change]
    offers: list[Offer]


@dataclass(frozen=True, slots=True)
class SchoolPlan:
    classes: list[ClassPlan]
    is_new_year: bool
    archived: list[Classroom]
    unlisted: list[Student]  # in a class that goes on, but not in the list
    removed: list[Student]  # of those
    left_behind: list[Student]  # in a class that is archived
    giving_up_ids: list[Student]
    choices: list[Student]
    homes: Mapping[int, Classroom]  # where each child is now
    fingerprint: str
    saved_as: Import | None = None

    @property
    def changes(self) -> list[Change]:
        return [change for each in self.classes for change in each.changes]

    @property
    def changes_something(self) -> bool:
        return (
            bool(self.removed or self.archived or self.giving_up_ids)
            or any(offer.is_due for each in self.classes for offer in each.offers)
            or any(change.changes_something for change in self.changes)
        )


def plan(*, roster: Roster, answers: Answers | None = None, is_new_year: bool | None = None) -> SchoolPlan:
    """With `is_new_year` left out, the list itself decides."""
    answers, listed = replace(answers or Answers(), is_strict=True), classes_in(roster)
    if len(roster.names) > QUICK_CHILDREN or Enrolment.objects.all()[QUICK_CHILDREN:].exists():
        jobs.set_aside(_("Working through the list"))
    jobs.progress(_("Working out who is who."))
    rooms = Classroom.objects.filter(is_sample=False).in_bulk()
    latest = {each.student_id: each for each in Enrolment.objects.filter(classroom__in=rooms).latest_first().reverse()}
    homes = {pk: rooms[each.classroom_id] for pk, each in latest.items() if each.left_at is None}
    members: dict[Classroom, set[int]] = defaultdict(set)
    for pk, home in homes.items():
        if not home.archived_at:
            members[home].add(pk)
    children = Student.objects.filter(pk__in=Enrolment.objects.filter(classroom__in=rooms).values("student"))
    everyone = {each.pk: each for each in children.order_by("pk") if each.pk in latest}
    groups = {
        each: None if (room := rooms[latest[pk].classroom_id]).archived_at else match_key(room.name)
        for pk, each in sorted(everyone.items(), key=lambda item: item[0] not in homes)
    }
    found = reconciling.reconcile(roster.entries, reconciling.on_record(groups), everyone, answers)
    changes: dict[str, list[Change]] = defaultdict(list)
    for change, place in zip(found, roster.places, strict=True):
        changes[match_key(place.class_name)].append(change)
    going = {who: key for key, held in changes.items() for each in held if (who := each.likely_student)}

    imported = set(Classroom.objects.filter(archived_at=None, school_imports__isnull=False))
    namesakes = _namesakes(listed, going, members, imported)
    old = imported | set(namesakes.values()) | {room for room, held in members.items() if _most(held, going)}
    if is_new_year is None:
        is_new_year = _is_next_years(len(found), going, members, old, namesakes)
    if is_new_year:
        # A class with the very same children goes on, so that the same file twice starts one year.
        namesakes = {key: room for key, room in namesakes.items() if _is_unchanged(members[room], changes[key])}
    archived = sorted(old - set(namesakes.values()), key=lambda room: room.name) if is_new_year else []
    offers = offers_for([(listed[key].teachers, namesakes.get(key)) for key in listed])
    unlisted = [everyone[pk] for room in namesakes.values() for pk in sorted(members[room]) if pk not in going]
    remove = set(answers.remove)
    removed = [each for each in unlisted if answers.removes_all or each.pk in remove]
    return SchoolPlan(
        classes=[
            ClassPlan(each, namesakes.get(key), _placed(changes[key], namesakes.get(key), homes), offered)
            for (key, each), offered in zip(listed.items(), offers, strict=True)
        ],
        is_new_year=is_new_year,
        archived=archived,
        unlisted=unlisted,
        removed=removed,
        left_behind=[everyone[pk] for room in archived for pk in sorted(members[room]) if pk not in going],
        giving_up_ids=reconciling.giving_up_ids(set(unlisted) - set(removed), found),
        choices=list(everyone.values()),
        homes=homes,
        fingerprint=reconciling.fingerprint(
            (pk, students.name_of(each), pk in homes and homes[pk].pk) for pk, each in everyone.items()
        ),
    )


def _namesakes(
    listed: Mapping[str, ListedClass],
    going: Mapping[int, str],
    members: Mapping[Classroom, set[int]],
    imported: set[Classroom],
) -> dict[str, Classroom]:
    """The open class that each listed one is. A teacher's own class needs more in common with it than its name."""
    best: dict[str, tuple[int, Classroom]] = {}
    is_open = Q(archived_at=None, is_sample=False)
    for room in Classroom.objects.filter(is_open).select_related("owner").order_by("pk"):
        if (key := match_key(room.name)) in listed:
            shared = sum(going.get(pk) == key for pk in members[room])
            score = 2 * shared + (room in imported or room.owner.email in listed[key].teachers)
            if score > best.get(key, (0, None))[0]:
                best[key] = score, room
    return {key: room for key, (_score, room) in best.items()}


def _most(children: set[int], going: Mapping[int, str]) -> bool:
    return sum(pk in going for pk in children) * 2 > len(children)


def _is_next_years(
    size: int,
    going: Mapping[int, str],
    members: Mapping[Classroom, set[int]],
    old: set[Classroom],
    namesakes: Mapping[str, Classroom],
) -> bool:
    """It is about most of the school, and few of the children stay in a class of the same name."""
    named = set(namesakes.values())
    concerned = [room for room in old if members[room] and (room in named or _most(members[room], going))]
    stays = Counter(going[pk] == match_key(room.name) for room in old for pk in members[room] if pk in going)
    is_whole = size * 2 >= sum(len(members[room]) for room in old) and len(concerned) * 2 >= len(old)
    return bool(concerned) and is_whole and stays[True] <= stays[False]


def _is_unchanged(children: set[int], changes: Sequence[Change]) -> bool:
    return not children or children == {each.likely_student for each in changes if each.outcome != Outcome.SKIPPED}


def _placed(changes: Sequence[Change], classroom: Classroom | None, homes: Mapping[int, Classroom]) -> list[Change]:
    return [
        replace(each, outcome=Outcome.RETURNS)
        if each.student and (classroom is None or homes.get(each.student.pk) != classroom)
        else each
        for each in changes
    ]
