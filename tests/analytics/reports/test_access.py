import pytest
from django.test import Client
from django.urls import reverse

from analytics import judgement, reteaching, urls
from analytics.models import Dismissal, LeftOut, Note
from classrooms import classes, privacy
from classrooms import students as roster
from tests import cast
from tests.analytics.reports.answering import ACROSS, lesson

FORM = {"pattern": "add-across", "text": "Another note"}


@pytest.fixture
def addresses(owner, classroom, students):
    """Every address of a class's reports."""
    session = lesson({students[0]: ACROSS})
    note = judgement.add_note(classroom=classroom, student=students[0], author=owner, text="Keen.")
    ids = {"assignment_id": session.pk, "note_id": note.pk}
    of_class = {"classroom_id": classroom.pk}
    return [
        reverse(f"analytics:{each.name}", kwargs=above | {name: ids[name] for name in each.pattern.converters})
        for patterns, above in (
            (urls.class_patterns, of_class),
            (urls.student_patterns, of_class | {"student_id": students[0].pk}),
            (urls.session_patterns, {"assignment_id": session.pk}),
        )
        for each in patterns
        if hasattr(each, "name")
    ]


def statuses(client, address):
    return {client.get(address, FORM).status_code, client.post(address, FORM).status_code} - {405}


def test_nobody_but_the_class_s_teachers_reaches_a_report(addresses, outsider, students):
    for client, refusal in ((cast.client_for(outsider), 404), (cast.client_for(students[0]), 302), (Client(), 302)):
        for address in addresses:
            assert statuses(client, address) == {refusal}, address
    assert (Note.objects.get().text, Dismissal.objects.count(), LeftOut.objects.count()) == ("Keen.", 0, 0)


@pytest.mark.parametrize("address", ["/classes/{c}/report/students/{n}/", "/sessions/{n}/report/"])
def test_an_id_too_large_for_the_database_is_not_found(owner, classroom, address):
    assert cast.client_for(owner).get(address.format(c=classroom.pk, n="9" * 30)).status_code == 404


def test_a_second_teacher_reaches_them_all(addresses, teammate):
    client = cast.client_for(teammate)
    for address in addresses:
        assert statuses(client, address) <= {200, 302}, address
    assert (Note.objects.get().text, Dismissal.objects.count(), LeftOut.objects.count()) == ("Another note", 1, 1)


@pytest.mark.parametrize("fate", ["removed", "moved", "erased", "archived"])
def test_every_report_opens_after_a_child_has_gone(addresses, owner, outsider, classroom, students, fate):
    ada = students[0]
    reteaching.assign(classroom=classroom, pattern="add-across", students=students[:2], teacher=owner)
    {
        "removed": lambda: roster.remove(student=ada),
        "moved": lambda: roster.move(student=ada, to=cast.make_class(outsider)),
        "erased": lambda: privacy.erase(student=ada),
        "archived": lambda: classes.archive(classroom=classroom),
    }[fate]()
    client = cast.client_for(owner)
    for address in addresses:
        response = client.get(address, FORM, follow=True)
        is_gone = fate == "erased" and "/students/" in address
        assert response.status_code in (404 if is_gone else 200, 405), address
        assert fate != "erased" or b"Ada" not in response.content, address
