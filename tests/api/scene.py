"""A school in which every operation can succeed, and the request with which it does."""

from types import SimpleNamespace

from django.utils import timezone

from classrooms import invitations
from classrooms.models import Import, Teacher
from games import lessons
from games.decks.saving import save_deck
from games.lessons import papers
from tests import cast
from tests.api import bot, plans
from tests.api.callers import Caller

# Nearly every sum has unlike bottoms.
RECIPE = {
    "players": 2,
    "cards": [{"face": face, "representation": "numeral", "count": 6} for face in ("1/3", "3/4", "2/5", "3/7", "1/8")],
    "goals": [{"value": "1", "count": 4}, {"value": "1 1/2", "count": 2}],
}


def set_scene(owner, teammate, outsider, classroom):
    """A lesson at two tables with a fifth child waiting for a device, a lesson to come, and a finished match."""
    ada, ben, cleo, dev, _waiting = cast.make_students(classroom, 5)
    (stranger,) = cast.make_students(cast.make_class(outsider), 1)
    callers = {"owner": owner, "co-teacher": teammate, "outsider": outsider, "student": ada, "stranger": stranger}
    callers = {name: Caller.of(person) for name, person in callers.items()}
    callers |= {"read-only": Caller.of(owner, can_write=False), "nobody": Caller()}
    callers |= {role: Caller.of(cast.make_teacher(role=role)) for role in ("administrator", "coordinator")}
    # Still named on the class, and with a token that has somehow outlived the disabling.
    classroom.co_teachers.add(leaver := cast.make_teacher("Mr Gone"))
    callers["disabled"] = Caller.of(leaver)
    Teacher.objects.filter(pk=leaver.pk).update(disabled_at=timezone.now())
    playing = [ada, ben, cleo, dev]
    earlier = lessons.create(classroom=classroom, game="war")
    lessons.start(assignment=earlier, present=playing)
    lessons.end(assignment=earlier)
    lesson = lessons.create(classroom=classroom, game="frax", table_size=2, students=playing, takes_turns=True)
    lessons.arrange(assignment=lesson, tables={ada.pk: 1, ben.pk: 1, cleo.pk: 2, dev.pk: 2})
    lessons.start(assignment=lesson, present=playing)
    return SimpleNamespace(
        callers=callers,
        classroom=classroom,
        colleague=outsider,
        invitation=invitations.invite(by=owner, email="invited@example.org"),
        imported=Import.objects.create(classroom=classroom),
        school_imported=Import.objects.create(),
        ada=ada,
        cleo=cleo,
        lesson=lesson,
        planned=lessons.create(classroom=classroom, game="war"),
        match=lesson.matches.get(table=1),
        finished=earlier.matches.first(),
        paper=papers.create_check_up(classroom=classroom, grade=4),
        deck=save_deck(owner=owner, name="Mine", recipe=RECIPE),
    )


def request_for(name, path, scene):
    """An address and a body with which the rightful caller succeeds."""
    if name.startswith(plans.PREFIXES):
        return plans.plan_request(name, path, scene.classroom)
    in_class, child = {"class_id": scene.classroom.pk}, {"student_id": scene.ada.pk}
    bodies = {
        "classes_create": {"name": "Owls"},
        "classes_partial_update": {"name": "Owls"},
        "classes_roster": {"text": "Zoë Tremblay"},
        "students_create": in_class | {"given": "Zoë"},
        "students_partial_update": {"given": "Zoë"},
        "account_change_language": {"language": "en-us"},
        "students_languages": {"family_language": "es"},
        "students_supports": {"has_bars": True},
        "students_move": in_class,
        "merging_merge": {"other_id": scene.cleo.pk},
        "classes_undo_import": {"import_id": scene.imported.pk},
        "school_imports_import_school": {"text": "Class,First name\nOwls,Zoë"},
        "school_imports_undo_import": {"import_id": scene.school_imported.pk},
        "grades_set_level": child | {"standard": "4.NF.A.1", "level": "secure", "reason": "Showed me."},
        "grades_clear_level": child | {"standard": "4.NF.A.1"},
        "decks_create": {"name": "Another", "recipe": RECIPE},
        "decks_update": {"name": "Another", "recipe": RECIPE},
        "decks_forecast_recipe": {"recipe": RECIPE},
        "papers_create": in_class | {"grade": 4},
        "papers_answers": {"students": [child | {"answers": ["1/2"]}]},
        "papers_worksheet": in_class | {"text": "Name,1/2+1/3\nAda Okafor,2/5"},
        "sessions_create": in_class | {"game": "war"},
        "sessions_partial_update": {"title": "Comparing"},
        "sessions_next_activity": {"game": "war"},
        "seating_arrange": {"students": [child | {"table": 3}]},
        "seating_table_options": {"table": 1, "options": {"deck": "starter"}},
        "seating_move_student": child | {"table": 3},
        "seating_swap_seats": child | {"other_id": scene.cleo.pk},
        "seating_stand_in": child,
        "seating_give_seat_back": child,
        "matches_moves": {"id": "1", "move": {"kind": "show-bars", "seat": 0, "on": True}},
        "school_teachers_partial_update": {"role": "administrator"},
        "school_teachers_hand_over": {"email": "new@example.org"},
        "school_invitations_create": {"email": "new@example.org"},
        "school_inviting_change": {"teachers_may_invite": True},
        "my_path_avatar": {"avatar": "fox"},
        "signing_in_sign_in": {"card": scene.ada.card_key},
    }
    if name == "my_matches_moves":
        bodies[name] = bot.move_for(scene.callers["student"].get(f"/me/matches/{scene.match.pk}/"))
    by_name = dict.fromkeys(("sessions_partial_update", "sessions_cancel", "seating_arrange"), scene.planned.pk)
    by_name |= {"matches_events": scene.finished.pk, "built_in_decks_forecast": "easy-2"}
    things = {"classes": scene.classroom, "students": scene.ada, "decks": scene.deck, "sessions": scene.lesson}
    things |= {"papers": scene.paper, "teachers": scene.colleague, "invitations": scene.invitation}
    thing = things.get(path.removeprefix("/me").removeprefix("/school").split("/")[1], scene.match)
    return path.replace("{id}", str(by_name.get(name, thing.pk))), bodies.get(name)
