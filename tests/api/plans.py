"""For the operations on plans and groups, each of which needs a class at a certain point of its unit."""

from games import units
from games.units import tomorrow
from tests import cast
from tests.games.units.scenes import RIGHT, UNSURE, row, teach

PREFIXES = ("plans_", "plan_lessons_", "groups_")


def plan_request(name, path, like):
    """An address and a body, in a new class with the same teachers as `like`."""
    classroom = cast.make_class(like.owner)
    classroom.co_teachers.set(like.co_teachers.all())
    ada, ben = cast.make_students(classroom, 2)
    units.choose(classroom=classroom, unit="grade-4")
    lesson = row(classroom, "splitting")
    if name.startswith("groups_"):
        teach(classroom, "adding-like", {ada: RIGHT, ben: UNSURE})
    if name == "groups_move_up":
        tomorrow.start(classroom=classroom)
    if name == "plan_lessons_slide":
        units.go_to(lesson=lesson)
    bodies = {
        "plans_choose": {"unit": "grade-5"},
        "plans_days": {"weekdays": [1, 3]},
        "plans_copy": {"class_id": like.pk},
        "plan_lessons_partial_update": {"title": "Mine"},
        "plan_lessons_step": {"step": "opening"},
        "plan_lessons_slide": {"slide": 1},
        "groups_move": {"student_id": ben.pk, "group": "more"},
        "groups_move_up": {"student_id": ben.pk, "group": "more"},
        "groups_control": {"action": "pause"},
    }
    return path.replace("{id}", str((lesson if name.startswith("plan_lessons_") else classroom).pk)), bodies.get(name)
