from typing import Any

from django.db.models import OuterRef, QuerySet, Subquery
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.translation import gettext as _
from rest_framework import serializers

from classrooms import jobs, languages, models, moving, privacy, signing_in, students, supports
from classrooms.address import class_address
from classrooms.api.endpoints import TeacherEndpoints, operation, route
from classrooms.api.fields import Id, Input, Language
from classrooms.api.listing import PageQuery, matching
from classrooms.api.problems import blaming
from classrooms.api.signing_in import SignIn, sign_in
from classrooms.avatars import Avatar
from classrooms.models.student import HIGHEST_RUNGS
from classrooms.names import Name


class Supports(Input):
    has_bars = serializers.BooleanField(help_text="Bars are always on.")
    reads_aloud = serializers.BooleanField(help_text="Pages speak each step.")
    has_more_time = serializers.BooleanField(help_text="The table waits twice as long for them.")
    highest_rung = serializers.IntegerField(
        min_value=min(HIGHEST_RUNGS), max_value=max(HIGHEST_RUNGS), allow_null=True, help_text="Null for no limit."
    )


class Languages(Input):
    language = Language(help_text="Of the child's pages and card. Empty for the class's.")
    family_language = Language(help_text="Of the page for their family. Empty for the child's.")


class Student(serializers.Serializer):
    id = serializers.IntegerField()
    class_id = serializers.IntegerField(allow_null=True, help_text="Null once removed from their class.")
    given = serializers.CharField()
    family = serializers.CharField()
    school_id = serializers.CharField(help_text="The school's own id for the child, or empty.")
    display_name = serializers.CharField(help_text="What classmates see.")
    is_signed_in = serializers.BooleanField()
    avatar = serializers.ChoiceField(Avatar.values, allow_blank=True, help_text="Empty until the child picks one.")
    supports = Supports(source="*")
    languages = Languages(source="*")


class StudentName(serializers.Serializer):
    id = serializers.IntegerField()
    name = serializers.CharField(source="full_name")
    school_id = serializers.CharField()


class NameInput(Input):
    given = serializers.CharField(max_length=students.LONGEST_NAME)
    family = serializers.CharField(max_length=students.LONGEST_NAME, allow_blank=True, default="")
    school_id = serializers.CharField(max_length=students.LONGEST_ID, allow_blank=True, default="")


class ClassChoice(Input):
    class_id = Id()


class StudentInput(ClassChoice, NameInput):
    pass


class StudentQuery(PageQuery):
    class_id = Id(required=False, help_text="Those who are in this class now.")
    school_id = serializers.CharField(required=False)


class Card(serializers.Serializer):
    url = serializers.CharField(help_text="What the card's QR code holds. Opening it signs the child in.")
    pictures = serializers.ListField(child=serializers.CharField(), help_text="The picture password, in order.")


class Students(TeacherEndpoints):
    tag = "students"

    @operation(query=StudentQuery, gives=Student(many=True))
    def list(self, asked: dict[str, Any]) -> Any:
        """List students."""
        return self.page_of(self._everyone().filter(matching(asked, class_id="class_id", school_id="school_id")))

    @operation(takes=StudentInput, gives=Student, status=201)
    def create(self, sent: dict[str, Any]) -> models.Student:
        """Add a student.

        This always makes a new child. A roster import recognises those who are there already.
        """
        classroom, name = self.classroom_named(sent["class_id"]), name_in(sent)
        students.refuse_if_closed(classroom)
        with blaming("school_id"):
            [added] = students.add_students(classroom=classroom, names=[name])
        return self._student(added.pk)

    @operation(gives=Student)
    def retrieve(self, id: int) -> models.Student:
        """Read a student."""
        return self._student(id)

    @operation(takes=NameInput, gives=Student)
    def partial_update(self, id: int, sent: dict[str, Any]) -> models.Student:
        """Correct a student's name or id."""
        student = self._student(id)
        name = name_in(vars(student) | sent)
        with blaming("school_id"):
            students.rename(student=student, name=name)
        return student

    @route("patch")
    @operation(takes=Supports, gives=Student)
    def supports(self, id: int, sent: dict[str, Any]) -> models.Student:
        """Change a student's supports.

        They hold on every device and in every session, from the child's next game.
        """
        supports.save(student=(student := self._student(id)), **sent)
        return student

    @route("patch")
    @operation(takes=Languages, gives=Student)
    def languages(self, id: int, sent: dict[str, Any]) -> models.Student:
        """Change a student's language, or their family's.

        A page that the child has open changes at once.
        """
        languages.choose_for_child(student=(student := self._student(id)), **sent)
        return student

    @operation(gives=None)
    def destroy(self, id: int) -> None:
        """Erase a student.

        Their name and answers are gone for good. To keep their history, remove them from the class instead.
        """
        student = self._student(id)
        jobs.set_aside(_("Erasing the student"), names_children=False)
        privacy.erase(student=student)

    @route("post")
    @operation(takes=ClassChoice, gives=Student)
    def move(self, id: int, sent: dict[str, Any]) -> models.Student:
        """Move a student to a class, with their history.

        A co-teacher can move them only among the classes of the same owner.
        """
        student, wanted = self._student(id), sent["class_id"]
        to = models.Classroom.objects.managed_by(self.teacher).filter(pk=wanted).first() or self.classroom_named(wanted)
        moving.move(by=self.teacher, student=student, to=to)
        return self._student(id)

    @route("post")
    @operation(gives=Student)
    def remove(self, id: int) -> models.Student:
        """Take a student off the roster.

        Their history stays, and moving them to a class brings them back.
        """
        students.remove(student=self._student(id))
        return self._student(id)

    @route("get", gives_secrets=True)
    @operation(gives=Card)
    def card(self, id: int) -> Any:
        """Read a student's sign-in card.

        This needs a read-write token, because whoever has the card can play as the child.
        """
        return self._card(self._student(id))

    @route("post")
    @operation(gives=Card)
    def reissue_card(self, id: int) -> Any:
        """Give a student a new card.

        The old card and pictures stop working, and the child is signed out.
        """
        signing_in.reissue_card(student=(student := self._student(id)))
        return self._card(student)

    @route("post")
    @operation(gives=SignIn)
    def sign_in(self, id: int) -> Any:
        """Sign a student in.

        Gives the token for `/me/`. A child is on one device at a time, so their last sign-in ends. This one
        ends if you stop teaching them.
        """
        return sign_in(self._student(id), by=self.teacher)

    def _everyone(self) -> QuerySet[models.Student]:
        return with_class_id(models.Student.objects.in_care_of(self.teacher))

    def _student(self, id: int) -> models.Student:
        return get_object_or_404(with_class_id(models.Student.objects.managed_by(self.teacher)), pk=id)

    def _card(self, student: models.Student) -> dict[str, Any]:
        url = class_address(self.request) + reverse("classrooms:card", args=[student.card_key])
        return {"url": url, "pictures": student.pictures.split()}


def with_class_id(everyone: QuerySet[models.Student]) -> QuerySet[models.Student]:
    present = models.Enrolment.objects.filter(student=OuterRef("pk"), left_at=None).values("classroom")
    return everyone.annotate(class_id=Subquery(present)).order_by("pk")


def name_in(sent: dict[str, Any], prefix: str = "") -> Name:
    with blaming(f"{prefix}given"):
        return students.checked(Name(sent["given"], sent["family"], sent["school_id"]))
