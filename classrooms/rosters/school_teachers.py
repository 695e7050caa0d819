"""What becomes of each teacher's address in a school's list."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db import models
from django.utils.translation import gettext_lazy as _

from classrooms import invitations
from classrooms.models import Classroom, Teacher


class Standing(models.TextChoices):
    TEACHES = "teaches", _("teaches it already")
    GIVEN = "given", _("gets it at once")
    INVITED = "invited", _("will be invited")
    AWAITED = "awaited", _("has been invited")
    REFUSED = "refused", _("is disabled or a coordinator, and won't get it")


@dataclass(frozen=True, slots=True)
class Offer:
    email: str
    standing: Standing
    as_owner: bool = False

    @property
    def is_due(self) -> bool:
        return self.standing in (Standing.GIVEN, Standing.INVITED)


def offers_for(classes: Sequence[tuple[Sequence[str], Classroom | None]]) -> list[list[Offer]]:
    """For each class's addresses. The first who can teach owns a new class; a class that exists keeps its owner."""
    accounts = {each.email: each for each in Teacher.objects.real()}
    rooms = [room for _addresses, room in classes if room]
    found = Classroom.objects.filter(pk__in=[room.pk for room in rooms])
    teaching = {*found.values_list("pk", "owner__email"), *found.values_list("pk", "co_teachers__email")}
    awaited = set(invitations.still_open().filter(classroom__in=rooms).values_list("classroom", "email"))
    owners_to_be = set(found.filter(invitations__makes_owner=True).values_list("pk", "invitations__email"))

    def standing(email: str, room: Classroom | None) -> Standing:
        account = accounts.get(email)
        if account and not account.can_teach:
            return Standing.REFUSED
        if room and (room.pk, email) in teaching:
            return Standing.TEACHES
        if account and account.address_proved_at:
            return Standing.GIVEN
        return Standing.AWAITED if room and (room.pk, email) in awaited else Standing.INVITED

    offers = []
    for addresses, room in classes:
        standings = {email: standing(email, room) for email in addresses}
        first = next((email for email in addresses if standings[email] != Standing.REFUSED), None)
        offers.append(
            [
                Offer(email, each, as_owner=(room.pk, email) in owners_to_be if room else email == first)
                for email, each in standings.items()
            ]
        )
    return offers
