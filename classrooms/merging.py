"""Two records of one child become one, with both histories."""

from collections.abc import Callable, Iterator
from itertools import product
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.dispatch import Signal
from django.utils.translation import gettext as _

from classrooms import locks, moving, signing_in, students
from classrooms.models import Classroom, Enrolment, Expiry, Import, Student, Teacher
from classrooms.names import Name
from classrooms.privacy import log

Rule = Callable[[Any, Any], object]

rules: dict[type[models.Model], Rule] = {}
# Sent in the merge's transaction, while `keep` and `other` still hold their own histories.
students_merging = Signal()
# Sent in the merge's transaction, once `student` holds both histories.
students_merged = Signal()
# The kept record's own. Any other field of Student that is still at its default takes the other record's value.
NEVER_TAKEN = {
    "id", "given", "family", "school_id", "display_name", "namesake", "pictures", "card_key", "sign_in_key",
    "signed_in_until", "signed_in_by", "shared_device",
}  # fmt: skip


def register_rule(model: type[models.Model], rule: Rule) -> None:
    """For a model that allows a child only one row of some kind. Rows of any other simply change hands.

    `rule(kept, other)` gets two rows that clash, and deletes or changes `other` so that they no longer do.
    """
    rules[model] = rule


def keep_one(_kept: models.Model, other: models.Model) -> None:
    other.delete()


# `merge` has settled both before it hands rows over.
rules.update({Enrolment: keep_one, Expiry: keep_one})


def links() -> list[models.ForeignKey]:
    """Every column in any app that points at a student."""
    found: Any = Student._meta.get_fields(include_hidden=True)
    return [each.field for each in found if each.auto_created and (each.one_to_many or each.one_to_one)]


def limits(link: models.ForeignKey) -> Iterator[tuple[list[str], models.Q]]:
    """Each way in which two children's rows could clash: the other fields that agree, and among which rows."""
    meta = link.model._meta
    unique = [(each.fields, each.condition) for each in meta.constraints if isinstance(each, models.UniqueConstraint)]
    unique += [(tuple(fields), None) for fields in meta.unique_together]
    unique += [((link.name,), None)] if link.unique else []
    for fields, condition in unique:
        if link.name in fields:
            yield [name for name in fields if name != link.name], condition or models.Q()


@transaction.atomic
def merge(*, keep: Student, other: Student, by: Teacher | None = None) -> None:
    """`keep` keeps their name, card and class. `other` is deleted, and their card stops working."""
    if keep.pk == other.pk:
        raise ValidationError(_("Choose two different students."))
    both = [keep.pk, other.pk]
    if Enrolment.objects.filter(student__in=both, classroom__is_sample=True).exists():
        raise ValidationError(_("The sample class's children are simulated, so they can't be merged."))
    try:
        locks.children([keep, other])
    except Student.DoesNotExist:
        raise ValidationError(_("One of these records has already been merged or erased.")) from None
    locks.for_deleting(Student.objects.filter(pk__in=both))
    classes = [each for each in (students.class_of(keep), students.class_of(other)) if each]
    keep.refresh_from_db()
    other.refresh_from_db()
    # An open class comes before an archived one, whichever record is in it.
    home = min(classes, key=lambda each: each.archived_at is not None, default=None)
    if by:
        _refuse_if_taken_from_owner(by, [keep, other], home)
    students.remove_all(students=[other] if students.class_of(keep) == home else [other, keep])
    signing_in.unlock(student=other)
    Import.objects.filter(students__student__in=both).update(can_be_undone=False)

    # The retention period is worked out again for the one record.
    Expiry.objects.filter(student__in=both).delete()
    students_merging.send(Student, keep=keep, other=other)
    log.merge(keep=keep, other=other)
    _one_enrolment_a_class(keep, other)
    for link in links():
        _hand_over(link, keep, other)
    _fill_gaps(keep, other)
    other.delete()
    if home:
        keep.enrolments.filter(classroom=home).update(left_at=None)
        students.tell_apart(home)
    students_merged.send(Student, student=keep)
    keep.refresh_from_db()


def _refuse_if_taken_from_owner(by: Teacher, both: list[Student], home: Classroom | None) -> None:
    """A merge is no way round the rule on moving."""
    last = [students.last_class_of(each) for each in both]
    for source, to in product(last, [home] if home else last):
        if not moving.may_move(by=by, source=source, to=to):
            why = _("Only %(name)s, who owns %(class)s, can merge its students with another teacher's.")
            raise ValidationError(why % {"name": source.owner.name, "class": source.name})


def _one_enrolment_a_class(keep: Student, other: Student) -> None:
    kept = {each.classroom_id: each for each in keep.enrolments.all()}
    for second in other.enrolments.filter(classroom__in=kept):
        first = kept[second.classroom_id]
        first.joined_at = min(first.joined_at, second.joined_at)
        if first.left_at and second.left_at:
            first.left_at = max(first.left_at, second.left_at)
        first.save()
        second.delete()


def _hand_over(link: models.ForeignKey, keep: Student, other: Student) -> None:
    rows = link.model._base_manager
    for fields, among in limits(link):
        for second in rows.filter(among, **{link.name: other}):
            same = {name: second.serializable_value(name) for name in fields}
            if None not in same.values() and (first := rows.filter(among, **same, **{link.name: keep}).first()):
                rules.get(link.model, keep_one)(first, second)
    rows.filter(**{link.name: other}).update(**{link.name: keep})


def _fill_gaps(keep: Student, other: Student) -> None:
    taken = [each for each in Student._meta.concrete_fields if each.name not in NEVER_TAKEN]
    gaps = {each.attname: getattr(other, each.attname) for each in taken if _is_default(keep, each)}
    Student.objects.filter(pk=keep.pk).update(**gaps)
    if other.school_id and not keep.school_id:
        students.set_names([(keep, Name(keep.given, keep.family, other.school_id))])
    if students.name_of(other) != students.name_of(keep):
        students.keep_earlier([(keep, students.name_of(other))])


def _is_default(student: Student, field: models.Field) -> bool:
    return bool(getattr(student, field.attname) == field.get_default())
