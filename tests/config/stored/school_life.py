"""Everything that a school stores besides its games' moves, so that a stored database has rows in every table."""

from datetime import timedelta

from django.test import Client
from django.urls import reverse
from django.utils import timezone

from analytics import hand_set_levels, judgement, reteaching
from analytics.papers import saving
from classrooms import invitations, languages, privacy, retention, students, supports
from classrooms.models import Classroom, School, SchoolAccount
from classrooms.names import Name
from classrooms.rosters import school_import, school_list
from games import lessons, units
from games.decks.saving import save_deck
from games.lessons import papers
from games.models import Introduction
from games.rules.decks import recipes
from games.rules.decks.built_in import deck_for
from games.rules.decks.cards import Representation
from games.units import tomorrow
from tests import cast
from tests.api.callers import Caller
from tests.classrooms.exports import spreadsheet
from tests.games.path import walking
from tests.games.units import scenes


def live_through_a_term():
    teacher = cast.make_teacher("Señora Ruiz")
    classroom = cast.make_class(teacher, "Herons")
    classroom.co_teachers.add(cast.make_teacher("Mr Chen"))
    children = cast.make_students(classroom, 4)
    _teach(teacher, classroom, children)
    _look_after(teacher, classroom, children)
    _run_the_school(teacher)


def _teach(teacher, classroom, children):
    ada, ben, cleo, _dev = children
    walking.play(ada)
    Introduction.objects.create(student=ben, game="frax")
    units.choose(classroom=classroom, unit="grade-4")
    scenes.teach(classroom, "adding-like", {ada: scenes.RIGHT, ben: scenes.ADDS_ACROSS, cleo: scenes.UNSURE})
    tomorrow.move(classroom=classroom, groups={cleo.pk: "practice"})
    saving.save(paper=papers.create_check_up(classroom=classroom, grade=5), answers={ada: {1: "1/2", 2: "?"}})
    practice = reteaching.assign(classroom=classroom, pattern="add-across", students=[ben], teacher=teacher)
    lessons.create(classroom=classroom, game="frax", shares_devices=True)
    save_deck(owner=teacher, name="Mine", recipe=recipes.write(deck_for("easy", 2, Representation.DOTS)))
    judgement.leave_out(student=ben, assignment=practice)
    judgement.dismiss(student=cleo, patterns=["add-across"])
    judgement.add_note(classroom=classroom, student=ben, author=teacher, text="Uses strips well.")
    hand_set_levels.set_level(
        classroom=classroom, student=ada, author=teacher, code="4.NF.B.3d", level="secure", reason="Word problems"
    )


def _look_after(teacher, classroom, children):
    ada, ben, cleo, dev = children
    languages.choose_for_teacher(teacher=teacher, language="es")
    languages.choose_for_class(classroom=classroom, language="en-us")
    languages.choose_for_child(student=ben, language="es", family_language="es")
    supports.save(student=cleo, has_bars=True, reads_aloud=True, has_more_time=True)
    students.rename(student=ada, name=Name("Adaeze", "Okafor"))
    SchoolAccount.objects.create(issuer="https://id.school.example", subject="0" * 64, student=ada)
    Caller.of(teacher).ok("patch", f"/students/{ben.pk}/", {"given": "Benito"})
    tablet = Client()
    tablet.post(reverse("classrooms:names", args=[classroom.code]), {"student": cleo.pk})
    tablet.post(reverse("classrooms:pictures", args=[classroom.code]), {"pictures": cleo.pictures.split()[::-1]})
    Client().post(reverse("classrooms:teacher-sign-in"), {"username": teacher.email, "password": "a wrong guess"})
    privacy.erase(student=dev, by=teacher)


def _run_the_school(teacher):
    head = cast.make_teacher("Dr Head", "administrator")
    invitations.invite(by=head, email="new@school.example", role="coordinator")
    file = spreadsheet({("4A", teacher.email): range(1, 3)})
    school_import.carry_out(by=head, roster=school_list.for_a_school(school_list.everyone_in_file(file)))
    School.change(name="Riverside Primary", retention_months=12)
    old = cast.make_class(teacher, "Kingfishers")
    Classroom.objects.filter(pk=old.pk).update(archived_at=timezone.now() - timedelta(days=350))
    retention.look_ahead()
