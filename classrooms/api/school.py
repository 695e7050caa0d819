"""The administrator's area."""

from typing import Any

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from rest_framework import serializers

from classrooms import invitations, mail, models
from classrooms.address import class_address
from classrooms.api.endpoints import TeacherEndpoints, operation, route
from classrooms.api.fields import Id, Input, Moment
from classrooms.api.listing import PageQuery
from classrooms.api.problems import Problem, blaming
from classrooms.models import Role
from classrooms.school import awaited, finding, staff


class Teacher(serializers.Serializer):
    id = serializers.IntegerField()
    name = serializers.CharField()
    email = serializers.CharField()
    role = serializers.ChoiceField(Role.choices)
    address_proved_at = Moment(allow_null=True, help_text="Until then, a class for this address waits for a link.")
    disabled_at = Moment(allow_null=True)
    last_signed_in_at = Moment(source="last_login", allow_null=True)


class RoleInput(Input):
    role = serializers.ChoiceField(Role.choices)


class InvitationInput(Input):
    email = serializers.EmailField(max_length=254)
    role = serializers.ChoiceField(Role.choices, default=Role.TEACHER.value)


class Invitation(serializers.Serializer):
    id = serializers.IntegerField()
    email = serializers.CharField()
    role = serializers.ChoiceField(Role.choices)
    class_id = serializers.IntegerField(source="classroom_id", allow_null=True)
    invited_by = serializers.IntegerField(source="invited_by_id")
    created_at = Moment(help_text="The link works for 14 days from then.")


class Delivery(serializers.Serializer):
    link = serializers.CharField(allow_null=True, help_text="To pass on. Null if it was mailed, or none is needed.")
    invitations = Invitation(many=True, help_text="What that one link brings.")


class HandOverInput(Input):
    email = serializers.EmailField(max_length=254, help_text="Of the teacher who takes over.")
    class_ids = serializers.ListField(child=Id(), required=False, min_length=1, help_text="Without it, all of them.")


class SchoolClass(serializers.Serializer):
    id = serializers.IntegerField()
    name = serializers.CharField()
    grade = serializers.IntegerField(allow_null=True)
    owner_id = serializers.IntegerField()
    co_teacher_ids = serializers.SerializerMethodField()
    archived_at = Moment(allow_null=True)

    def get_co_teacher_ids(self, classroom: models.Classroom) -> list[int]:
        return sorted(teacher.pk for teacher in classroom.co_teachers.all())


class FoundStudent(serializers.Serializer):
    id = serializers.IntegerField(source="student.pk")
    name = serializers.CharField(source="student.full_name")
    school_id = serializers.CharField(source="student.school_id")
    class_id = serializers.IntegerField(source="classroom_id", help_text="Their present class, or else their last.")
    left_at = Moment(allow_null=True)


class SearchQuery(PageQuery):
    search = serializers.CharField(max_length=finding.LONGEST_SEARCH, default="", help_text="Part of a name or an id.")


class Inviting(serializers.Serializer):
    teachers_may_invite = serializers.BooleanField()


class InvitingInput(Input):
    teachers_may_invite = serializers.BooleanField()


class AdministratorEndpoints(TeacherEndpoints):
    tag = "school"
    roles = [Role.ADMINISTRATOR]

    def deliver(self, offers: list[models.Invitation]) -> dict[str, Any]:
        if not offers or mail.send_invitations(by=self.teacher, invitations=offers):
            return {"link": None, "invitations": offers}
        return {"link": class_address(self.request) + awaited.path_for(offers[0], self.teacher), "invitations": offers}


class SchoolTeachers(AdministratorEndpoints):
    @operation(query=PageQuery, gives=Teacher(many=True))
    def list(self, asked: dict[str, Any]) -> Any:
        """List every account."""
        return self.page_of(models.Teacher.objects.real().order_by("pk"))

    @operation(gives=Teacher)
    def retrieve(self, id: int) -> models.Teacher:
        """Read an account."""
        return self._teacher(id)

    @operation(takes=RoleInput, gives=Teacher)
    def partial_update(self, id: int, sent: dict[str, Any]) -> models.Teacher:
        """Change an account's role.

        Not your own. A coordinator has no classes, and only a teacher may have an address that isn't proved.
        """
        teacher = self._teacher(id)
        staff.change_role(by=self.teacher, teacher=teacher, role=sent.get("role", teacher.role))
        return teacher

    @route("post")
    @operation(gives=Teacher)
    def disable(self, id: int) -> models.Teacher:
        """Disable an account.

        Its sign-ins, tokens and invitations end at once. Its classes are kept.
        """
        staff.disable(by=self.teacher, teacher=(teacher := self._teacher(id)))
        return teacher

    @route("post")
    @operation(gives=Teacher)
    def enable(self, id: int) -> models.Teacher:
        """Enable a disabled account."""
        staff.enable(teacher=(teacher := self._teacher(id)))
        return teacher

    @route("post")
    @operation(gives=Teacher)
    def confirm_address(self, id: int) -> models.Teacher:
        """Vouch that an account belongs to the owner of its address.

        Classes that wait for the address go to it.
        """
        invitations.prove_address(teacher=(teacher := self._teacher(id)))
        return teacher

    @route("post")
    @operation(gives=Teacher)
    def unlink(self, id: int) -> models.Teacher:
        """Unlink an account from the school's OpenID Connect provider.

        The next school account to sign in with its address is then linked.
        """
        (teacher := self._teacher(id)).school_accounts.all().delete()
        return teacher

    @route("post")
    @operation(takes=HandOverInput, gives=Delivery)
    def hand_over(self, id: int, sent: dict[str, Any]) -> Any:
        """Hand a teacher's classes to another.

        It happens at once if the address is proved, and otherwise when its invitation is accepted.
        """
        teacher = self._teacher(id)
        theirs = {classroom.pk: classroom for classroom in staff.classes_of(teacher)}
        wanted = sorted(set(sent.get("class_ids", theirs)))
        if not theirs.keys() >= set(wanted):
            raise Problem("no-such-class", _("They teach no class with that id."), field="class_ids")
        chosen = [theirs[each] for each in wanted]
        with blaming("email"):
            waiting = staff.hand_over(by=self.teacher, teacher=teacher, classrooms=chosen, email=sent["email"])
        return self.deliver(waiting)

    def _teacher(self, id: int) -> models.Teacher:
        return get_object_or_404(models.Teacher.objects.real(), pk=id)


class SchoolInvitations(AdministratorEndpoints):
    @operation(query=PageQuery, gives=Invitation(many=True))
    def list(self, asked: dict[str, Any]) -> Any:
        """List the invitations that haven't been accepted."""
        return self.page_of(awaited.sent().order_by("pk"))

    @operation(takes=InvitationInput, gives=Delivery, status=201)
    def create(self, sent: dict[str, Any]) -> Any:
        """Invite someone.

        Inviting the same address again ends the earlier link.
        """
        with blaming("email"):
            invitation = invitations.invite(by=self.teacher, **sent)
        return self.deliver([invitation])

    @operation(gives=None)
    def destroy(self, id: int) -> None:
        """Withdraw an invitation."""
        get_object_or_404(awaited.sent(), pk=id).delete()


class SchoolClasses(AdministratorEndpoints):
    roles = [Role.ADMINISTRATOR, Role.COORDINATOR]

    @operation(query=PageQuery, gives=SchoolClass(many=True))
    def list(self, asked: dict[str, Any]) -> Any:
        """List every class in the school.

        A coordinator may too. Either can read these classes' reports.
        """
        found: QuerySet[models.Classroom] = models.Classroom.objects.readable_by(self.teacher).filter(is_sample=False)
        return self.page_of(found.prefetch_related("co_teachers").order_by("pk"))


class SchoolStudents(AdministratorEndpoints):
    @operation(query=SearchQuery, gives=FoundStudent(many=True))
    def list(self, asked: dict[str, Any]) -> Any:
        """Find any child.

        An administrator can then use their id under `/students/`.
        """
        return finding.last_enrolments(self.page_of(finding.find_students(by=self.teacher, text=asked["search"])))


class SchoolInviting(AdministratorEndpoints):
    @route("get", "inviting", detail=False)
    @operation(gives=Inviting)
    def read(self) -> models.School:
        """Read who may invite."""
        return models.School.current()

    @read.mapping.put  # type: ignore[attr-defined]
    @operation(takes=InvitingInput, gives=Inviting)
    def change(self, sent: dict[str, Any]) -> models.School:
        """Decide who may invite."""
        models.School.change(**sent)
        return models.School.current()
