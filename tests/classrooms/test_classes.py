from django.urls import reverse

from classrooms import students as roster
from classrooms.models import Classroom, Student
from games.models import Match
from tests import cast
from tests.classrooms.pages import scan, soup, url, who_is_on, words
from tests.playing import open_table


def test_a_class_is_made_once_however_often_the_button_is_pressed(teacher):
    pages = {teacher.post(url("classes"), {"name": "5B", "time_zone": "Asia/Calcutta"}).url for _press in range(2)}
    classroom = Classroom.objects.get()
    assert (pages, classroom.time_zone) == ({url("class", classroom)}, "Asia/Calcutta")


def test_a_class_is_renamed_and_given_another_zone_but_only_a_real_one(teacher, classroom):
    teacher.post(url("settings", classroom), {"name": "Owls", "time_zone": "Europe/Oslo"})
    assert "valid choice" in words(teacher.post(url("settings", classroom), {"name": "X", "time_zone": "../etc"}))
    assert Classroom.objects.values_list("name", "time_zone").get() == ("Owls", "Europe/Oslo")


def test_the_class_page_leads_on_to_a_session(teacher, classroom, students):
    link = soup(teacher.get(url("class", classroom))).find("a", string="Start a session")
    assert link["href"] == reverse("games:new-session", args=[classroom.pk])


def test_a_changed_code_shuts_out_the_old_one_but_not_the_cards(teacher, client, classroom, ada):
    teacher.post(url("change-code", classroom))
    assert client.get(url("names", classroom.code)).status_code == 404
    assert who_is_on(scan(ada.card_key)) == ada


def test_a_co_teacher_does_all_but_delete_or_give_away(owner, teammate, outsider, classroom, ada):
    colleague = cast.client_for(teammate)
    for page in ("class", "cards", "projector", "settings", "import", "move-on"):
        assert colleague.get(url(page, classroom)).status_code == 200
    colleague.post(url("add-co-teacher", classroom), {"email": outsider.email.upper()})
    colleague.post(url("erase-student", ada))
    colleague.post(url("archive", classroom))
    assert colleague.post(url("delete-class", classroom), {"name": classroom.name}).status_code == 403
    assert colleague.post(url("give-away", classroom), {"teacher": teammate.pk}).status_code == 403
    assert colleague.post(url("remove-co-teacher", classroom), {"teacher": owner.pk}).status_code == 404
    classroom.refresh_from_db()
    assert (classroom.owner, set(classroom.co_teachers.all())) == (owner, {teammate, outsider})
    assert (bool(classroom.archived_at), Student.objects.count()) == (True, 3)


def test_a_class_given_away_keeps_its_old_owner_as_co_teacher(teacher, owner, teammate, classroom):
    teacher.post(url("give-away", classroom), {"teacher": teammate.pk})
    classroom.refresh_from_db()
    assert (classroom.owner, list(classroom.co_teachers.all())) == (teammate, [owner])


def test_a_removed_co_teacher_has_no_way_back(teacher, teammate, classroom):
    colleague = cast.client_for(teammate)
    page = colleague.post(url("add-co-teacher", classroom), {"email": "me.again@school.example"}, follow=True)
    link = soup(page).select_one(".invitation input[readonly]")["value"]
    teacher.post(url("remove-co-teacher", classroom), {"teacher": teammate.pk})
    assert colleague.get(url("class", classroom)).status_code == colleague.get(link).status_code == 404


def test_nobody_signs_in_to_an_archived_class_until_it_is_reopened(teacher, client, classroom, ada):
    device = scan(ada.card_key)
    teacher.post(url("archive", classroom))
    assert not who_is_on(device)
    assert not who_is_on(scan(ada.card_key))
    assert client.get(url("names", classroom.code)).status_code == 404
    assert "Archived classes (1)" in words(teacher.get(url("classes")))
    teacher.post(url("reopen", classroom))
    assert who_is_on(scan(ada.card_key)) == ada


def test_at_the_years_end_students_move_on_with_their_history_and_cards(teacher, classroom, students, ada):
    match = open_table("frax", students)
    fields = {"students": [each.pk for each in students[:3]], "name": "Year 6", "archive": "on"}
    for _press in range(2):
        teacher.post(url("move-on", classroom), fields)
    assert roster.register(Classroom.objects.get(name="Year 6")) == students[:3]
    assert roster.register(Classroom.objects.exclude(archived_at=None).get()) == students[3:]
    assert who_is_on(scan(ada.card_key)) == ada
    assert match.occupancies.filter(student=ada).exists()


def test_a_move_that_fails_changes_nothing(teacher, owner, classroom, ada):
    other = cast.make_class(owner, "Year 6")
    cast.make_students(other, 1)
    Student.objects.filter(given="Ada").update(school_id="7")
    page = teacher.post(url("move-on", classroom), {"students": [ada.pk], "to": other.pk, "archive": "on"})
    assert "has the id 7" in words(page)
    assert roster.class_of(ada) == Classroom.objects.get(pk=classroom.pk, archived_at=None)


def test_deleting_a_class_takes_its_games_and_the_children_who_were_only_there(
    teacher, owner, classroom, students, ada
):
    open_table("frax", students)
    roster.move(student=ada, to=cast.make_class(owner, "Year 6"))
    assert "Nothing was deleted" in words(teacher.post(url("delete-class", classroom), {"name": "no"}, follow=True))
    teacher.post(url("delete-class", classroom), {"name": classroom.name.lower()}, follow=True)
    assert (Classroom.objects.get().name, Student.objects.get(), Match.objects.count()) == ("Year 6", ada, 0)
