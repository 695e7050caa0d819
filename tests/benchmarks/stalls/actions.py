"""Each heavy action, as a person does it in a browser. They run in this order, and each checks that it was done."""

import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import date, timedelta

from tests.benchmarks.stalls.browser import Browser, field

ACTIONS = {}
LONGEST_LIST, SIGN_INS, IMPORTED_CLASS, WORKSHEET_ROWS = 2000, 30, 25, 5000


@dataclass
class Action:
    run: Callable
    prepare: Callable = lambda: None  # not measured


def action(make):
    ACTIONS[make.__name__.replace("_", "-")] = make
    return make


def at_once(times, do):
    with ThreadPoolExecutor(times) as people:
        return list(people.map(do, range(times)))


def expect(words, reply):
    assert words.encode() in reply.content, f"{reply.url}: {re.findall(r'notice[^>]*>([^<]+)', reply.text)}"
    return reply


@action
def balance(school):
    """Three presses, on the largest deck there can be, with the bottoms that make most totals."""
    faces = [f"{top}/{bottom}" for bottom in range(7, 13) for top in range(1, bottom)]
    cards = {f"card:{face}:numeral": len(range(at, 400, len(faces))) for at, face in enumerate(faces)}
    sent = {"players": 8, "goal:1": 99, "goal:7": 99, "action": "balance", "level": "hard"} | cards
    teacher = school.teachers_browser
    return Action(lambda: at_once(3, lambda _press: expect("Deck builder", teacher.ask("/decks/new/", data=sent))))


def _report(school, ending, words):
    path, teacher = f"/classes/{school.old_class.pk}/report/{ending}", school.teachers_browser
    return Action(lambda: expect(words, teacher.ask(path)))


@action
def workbook(school):
    return _report(school, "report.xlsx", "sheet2.xml")


@action
def answers_csv(school):
    return _report(school, "answers.csv", "Child29")


@action
def parents(school):
    return _report(school, "parents/", "Child29")


@action
def dates(school):
    """All of the year but its first lesson."""
    first = date.today() - timedelta(weeks=school.options.weeks, days=-2)  # noqa: DTZ011
    return _report(school, f"?first_day={first}", "Child29")


def _worksheet():
    """The longest that a page reads."""
    rows = [f"Child{at % 30} Okafor,1/2+1/{3 + at // 30 % 10},2/{5 + at % 7}" for at in range(WORKSHEET_ROWS - 1)]
    return {"file": ("sums.csv", "\n".join(["student,problem,answer", *rows]))}


@action
def worksheet(school):
    return Action(lambda: expect("Child29", school.teachers_browser.ask("/paper-work/", files=_worksheet())))


@action
def worksheet_save(school):
    children = school.old_class.enrolments.values_list("student", flat=True)
    sent = {"classroom": school.old_class.pk, "done_on": str(date.today())}  # noqa: DTZ011
    sent |= {f"child-{at}": pk for at, pk in enumerate(children)}
    teacher = school.teachers_browser
    return Action(lambda: expect("Saved to 30", teacher.ask("/paper-work/save/", files=_worksheet(), data=sent)))


def _import(browser, path, file, **sent):
    preview = browser.ask(path, files={"file": ("list.csv", file)}, data=sent)
    answers = dict(re.findall(r'name="(who-\d+)" value="(\w+)"[^>]* checked', preview.text))
    return expect("ready to sign in", browser.ask(f"{path}confirm/", data={"draft": field(preview, "draft")} | answers))


def _undo(browser, path, classroom):
    from classrooms.rosters import undoing

    expect("import is undone", browser.ask(f"{path}undo/", data={"import": undoing.latest(classroom).pk}))


def _import_a_class(school):
    names = "\n".join(["Given name,Family name", *(f"Student,{number}" for number in range(LONGEST_LIST))])
    _import(school.teachers_browser, f"/classes/{school.empty_class.pk}/students/import/", names)


@action
def class_import(school):
    return Action(lambda: _import_a_class(school))


@action
def class_undo(school):
    room = school.empty_class
    return Action(
        lambda: _undo(school.teachers_browser, f"/classes/{room.pk}/students/import/", room),
        lambda: room.enrolments.exists() or _import_a_class(school),
    )


def _import_the_school(school, *, is_next_year=False):
    from tests.classrooms.exports import spreadsheet

    size = school.options.school
    count = size // IMPORTED_CLASS
    rooms = [
        range(at, size, count) if is_next_year else range(size)[at * IMPORTED_CLASS :][:IMPORTED_CLASS]
        for at in range(count)
    ]
    file = spreadsheet({(f"Class {at}", f"class{at}@example.org"): numbers for at, numbers in enumerate(rooms)})
    _import(school.heads_browser, "/school/import/", file, time_zone="UTC")


def _once_imported(school):
    from classrooms.rosters import undoing

    return lambda: undoing.latest(None) or _import_the_school(school)


@action
def school_import(school):
    return Action(lambda: _import_the_school(school))


@action
def school_report(school):
    def run():
        expect("sheet3.xml", school.heads_browser.ask("/school/report/report.xlsx"))

    return Action(run, _once_imported(school))


@action
def new_year(school):
    """Every child changes class."""
    return Action(lambda: _import_the_school(school, is_next_year=True), _once_imported(school))


@action
def school_undo(school):
    return Action(lambda: _undo(school.heads_browser, "/school/import/", None), _once_imported(school))


@action
def sign_ins(school):
    """With made-up addresses."""

    def sign_in(number):
        sent = {"username": f"nobody{number}@example.org", "password": "not anybody's password"}
        assert strangers[number].send("/teacher/sign-in/", data=sent).status_code in (200, 429, 503)

    strangers = [Browser(school.urls) for _number in range(SIGN_INS)]
    return Action(lambda: at_once(SIGN_INS, sign_in))


@action
def erase(school):
    path = f"/students/{school.old_class.enrolments.earliest('pk').student_id}/erase/"
    return Action(lambda: expect("is erased", school.teachers_browser.ask(path, data={})))


@action
def delete_class(school):
    room = school.old_class
    path = f"/classes/{room.pk}/settings/delete/"
    return Action(lambda: expect("is deleted", school.teachers_browser.ask(path, data={"name": room.name})))
