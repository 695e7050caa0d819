import json
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import CommandError

from classrooms.management.importing import ImportCommand, read_bytes, refusing
from classrooms.models import Role, Teacher
from classrooms.rosters import school_import, school_list, school_plan
from classrooms.rosters.roster import Roster


class Command(ImportCommand):
    help = "Imports a whole school's classes, teachers and students from a spreadsheet, or a OneRoster or SDS zip."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        add, year = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
        add("--by", default="", metavar="EMAIL", help="the administrator who invites; needed if there are several")
        add("--time-zone", default="", help="of new classes; by default, the one that most classes have")
        year("--new-year", action="store_const", const=True, dest="is_new_year", help="archive the old classes")
        year("--same-year", action="store_const", const=False, dest="is_new_year", help="update the open classes")

    def handle(self, *args: Any, **options: Any) -> None:
        with refusing():
            path = options["file"]
            everyone = school_list.everyone_in_file(read_bytes(path), path.name, encoding=options["encoding"])
            roster = school_list.for_a_school(everyone, options["from_class"], options["keep_row"])
            listed = school_list.classes_in(roster).values()
            self.note_reading(roster)
            if not (options["dry_run"] and options["json"]):
                self.import_school(roster, options)
        if options["json"]:
            self.stdout.write(json.dumps([_as_json(each) for each in listed], indent=1))

    def import_school(self, roster: Roster, options: dict[str, Any]) -> None:
        asked = {"roster": roster, "answers": self.answers(options), "is_new_year": options["is_new_year"]}
        if options["dry_run"]:
            plan, told = school_plan.plan(**asked), "Nothing was changed."
        else:
            done = school_import.carry_out(by=_administrator(options["by"]), time_zone=options["time_zone"], **asked)
            advice = " Their links are under School, Teachers, to be passed on." if done.unmailed else ""
            plan, told = done.plan, done.summary + advice
        self.note_plan(plan.changes, plan.unlisted, plan.removed)
        for each in plan.classes:
            for offer in each.offers:
                self.note(f"{each.listed.name}, {offer.email}: {offer.standing.label}")
            for change in () if options["json"] else each.changes:
                self.say(
                    each.listed.name, change.name.given, change.name.family, change.name.school_id, change.outcome.label
                )
        if plan.archived:
            self.note(f"A new year, which archives: {', '.join(each.name for each in plan.archived)}")
        self.note(told)


def _as_json(listed: school_list.ListedClass) -> dict[str, object]:
    students = [{"given": name.given, "family": name.family, "id": name.school_id} for name, _place in listed.entries]
    return {"name": listed.name, "teachers": listed.teachers, "students": students}


def _administrator(email: str) -> Teacher:
    everyone = list(Teacher.objects.active().filter(role=Role.ADMINISTRATOR).order_by("email"))
    if not everyone:
        raise CommandError("There is no administrator yet. Make the first account, or use make_administrator.")
    found = [each for each in everyone if email.strip().lower() in ("", each.email)]
    if len(found) != 1:
        raise CommandError(f"Name an administrator with --by: {', '.join(each.email for each in everyone)}.")
    return found[0]
