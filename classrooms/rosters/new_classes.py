"""The classes that a school's import makes, each with its teachers or their invitations."""

from collections.abc import Sequence

from classrooms import bulk, classes
from classrooms.models import Classroom, Invitation, Teacher
from classrooms.models.classroom import new_class_code
from classrooms.rosters.school_plan import ClassPlan


class NewClasses:
    """What `create_class` and then `sharing.offer` would do for each. Nothing is written until `write`."""

    def __init__(self, planned: Sequence[ClassPlan], by: Teacher, time_zone: str) -> None:
        addresses = {offer.email for each in planned for offer in each.offers}
        accounts = Teacher.objects.who_can_teach().filter(email__in=addresses)
        known = {each.email: each for each in accounts if each.address_proved_at or each == by}
        self._codes = set(Classroom.objects.values_list("code", flat=True))
        self.classes: list[Classroom] = []
        self.given: list[list[Teacher]] = []  # for each class
        self.invited: list[list[Invitation]] = []
        for each in planned:
            due = [offer for offer in each.offers if offer.is_due]
            owner = next((known[offer.email] for offer in due if offer.as_owner and offer.email in known), by)
            room = Classroom(owner=owner, code=self._free_code(), grade=each.listed.grade)
            classes.describe(room, name=each.listed.name, time_zone=time_zone)
            self.classes.append(room)
            self.given.append([known[offer.email] for offer in due if offer.email in known])
            self.invited.append(
                [
                    Invitation(invited_by=by, email=offer.email, classroom=room, makes_owner=offer.as_owner)
                    for offer in due
                    if offer.email not in known
                ]
            )
        sharing = Classroom.co_teachers.through
        self._insertions = [
            bulk.Insertion(self.classes),
            bulk.Insertion(each for some in self.invited for each in some),
            bulk.Insertion(
                sharing(classroom=room, teacher=teacher)
                for room, given in zip(self.classes, self.given, strict=True)
                for teacher in given
                if teacher != room.owner
            ),
        ]

    def _free_code(self) -> str:
        while (code := new_class_code()) in self._codes:
            pass
        self._codes.add(code)
        return code

    def write(self) -> None:
        for insertion in self._insertions:
            insertion.write()
