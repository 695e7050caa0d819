"""People who have been invited and haven't come yet. One link brings all that one sender has offered an address."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from django.db.models import QuerySet
from django.utils import timezone

from classrooms import invitations
from classrooms.models import Classroom, Invitation, Role, Teacher
from classrooms.models.invitation import new_invitation_key


@dataclass(frozen=True, slots=True)
class Awaited:
    offers: list[Invitation]  # the latest first

    @property
    def latest(self) -> Invitation:
        return self.offers[0]

    @property
    def role(self) -> Role:
        return Role(next((each.role for each in self.offers if each.role != Role.TEACHER), Role.TEACHER))

    @property
    def classrooms(self) -> list[Classroom]:
        return sorted((each.classroom for each in self.offers if each.classroom), key=lambda each: each.name)

    @property
    def has_ended(self) -> bool:
        return self.offers[-1].created_at <= timezone.now() - invitations.LASTS


def sent() -> QuerySet[Invitation]:
    return Invitation.objects.exclude(invited_by=None).select_related("invited_by", "classroom")


def by_person(offers: QuerySet[Invitation]) -> list[Awaited]:
    in_order = offers.order_by("email", "invited_by", "-created_at", "-pk")
    return [Awaited(list(same)) for _who, same in groupby(in_order, lambda each: (each.email, each.invited_by_id))]


def with_the_same_link(invitation: Invitation) -> QuerySet[Invitation]:
    return sent().filter(invited_by=invitation.invited_by, email=invitation.email)


def renew(*, offers: Iterable[Invitation]) -> list[Invitation]:
    """Gives each a new link to pass on, good for another two weeks. The old ones end."""
    renewed = list(offers)
    for offer in renewed:
        offer.key, offer.delivery, offer.created_at = new_invitation_key(), Invitation.Delivery.BY_HAND, timezone.now()
    Invitation.objects.bulk_update(renewed, ["key", "delivery", "created_at"])
    return renewed


def path_for(invitation: Invitation, viewer: Teacher) -> str:
    """Only its sender sees a link, and never one that was mailed."""
    is_theirs = invitation.invited_by_id == viewer.pk and invitation.delivery != Invitation.Delivery.MAILED
    return invitations.path_of(invitation) if is_theirs else ""
