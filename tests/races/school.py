"""A school in the middle of a morning, and everything that its people might press."""

import json
import threading
from datetime import timedelta
from functools import cache, partial

from django.test import Client
from django.utils import timezone

from analytics import aggregation
from analytics.papers import saving
from classrooms import invitations, shared_devices, student_session, students
from classrooms.models import Student
from classrooms.names import Name
from classrooms.rosters import importing, school_import, school_list
from games import lessons, path, play, signals, units
from games.lessons import papers
from games.live import presence
from tests import cast, playing
from tests.api.callers import ROOT, token_for

LIST = "Class,First name,Last name,Id\n"


def actions():
    """Sets the scene, and gives each action by name. An action gives its response, if it has one."""
    owner, teammate = cast.make_teacher(), cast.make_teacher("Mr Chen")
    head, deputy = (cast.make_teacher(name, "administrator") for name in ("Mrs Head", "Mr Deputy"))
    otters, owls = cast.make_class(owner, "Otters"), cast.make_class(owner, "Owls")
    otters.co_teachers.add(teammate)
    given = ["Ada", "Ben", "Cleo", "Dev", "Esme", "Finn", "Gita", "Hugo", "Ines"]
    ada, ben, cleo, dev, esme, finn, gita, hugo, ines = everyone = students.add_students(
        classroom=otters, names=[Name(each, "Okafor", each[0]) for each in given]
    )
    paper = papers.create_check_up(classroom=otters, grade=4)
    saving.save(paper=paper, answers={each: {1: "1/2"} for each in (ada, gita)})
    students.move_all(students=[gita, hugo, ines], to=owls)
    listed = "".join(f"{students.class_of(each).name},{each.given},Okafor,{each.school_id}\n" for each in everyone)
    school = school_list.for_a_school(school_list.everyone_in_file(f"{LIST}{listed}Wrens,Zoe,Li,Z".encode()), (), ())
    school_imported = school_import.carry_out(by=head, roster=school, is_new_year=False).plan.saved_as
    importing.import_roster(classroom=otters, names=[Name("Jonah", "Reyes")])
    imported, jonah = otters.imports.get(), Student.objects.get(given="Jonah")
    units.choose(classroom=otters, unit="grade-4")
    opening = otters.plan.lessons.earliest("position")

    cookies = {each: cast.student_cookie(each) for each in (*everyone, jonah)}
    path.play_stage(student=finn)
    practice = lessons.create(classroom=otters, game="war", kind="practice")
    lesson = _lesson(otters, {ada: 1, ben: 1, cleo: 2, dev: 2}, late=[esme])
    other_lesson = _lesson(owls, {gita: 1, hugo: 1}, late=[ines])
    planned = lessons.create(classroom=otters, game="war")
    trial_cookie = lessons.begin_trial(assignment=planned, teacher=owner)
    match, other_match = lesson.matches.get(table=1), other_lesson.matches.get()
    for each in (match, other_match):
        playing.play_on(each, until=lambda table: table.standing.round == 2 and 0 in table.waiting)
    Student.objects.filter(pk__in=[gita.pk, hugo.pk]).update(shared_device="tablet")
    table = play.load(match.pk)
    move = playing.move_json(table, 0, table.rules.moves(table.state, 0)[0])
    invitation = invitations.invite(by=owner, email="new@example.org", classroom=otters)

    api, as_head, as_deputy = _api(owner), _api(head), _api(deputy)
    page, teammates_page = _page(cast.client_for(owner).cookies), _page(cast.client_for(teammate).cookies)

    def child(student=None, **more):
        return _page({student_session.COOKIE: cookies.get(student, "")} | more)

    def pictures(student):
        return child()(f"/join/{otters.code}/pictures/", student=student.pk, pictures=student.pictures)

    here, session, report = f"/classes/{otters.pk}", f"/sessions/{lesson.pk}", f"/classes/{otters.pk}/report"
    new_year = LIST + "".join(f"Herons,{each.given},Okafor,{each.school_id}\n" for each in everyone)
    adas_answers = {"students": [{"student_id": ada.pk, "answers": ["1/3"]}]}
    password = dict.fromkeys(("password", "again"), cast.PASSWORD)
    return {
        "delete class": page(f"{here}/settings/delete/", name="Otters"),
        "delete class by API": api(f"{here}/", "delete"),
        "delete other class": api(f"/classes/{owls.pk}/", "delete"),
        "erase": page(f"/students/{ada.pk}/erase/"),
        "erase by API": api(f"/students/{ada.pk}/erase/"),
        "erase former student": api(f"/students/{gita.pk}/", "delete"),
        "erase path's player": page(f"/students/{finn.pk}/erase/"),
        "archive": page(f"{here}/settings/archive/"),
        "archive other class": api(f"/classes/{owls.pk}/archive/"),
        "reopen": page(f"{here}/settings/reopen/"),
        "move there": page(f"/students/{ada.pk}/move/", to=owls.pk),
        "move here": api(f"/students/{gita.pk}/move/", class_id=otters.pk),
        "move class on": page(f"{here}/students/move/", to=owls.pk, students=[ada.pk, finn.pk], archive="on"),
        "remove": page(f"/students/{ada.pk}/remove/"),
        "merge": page(f"/students/{ben.pk}/merge/", other=ada.pk),
        "merge across classes": api(f"/students/{ada.pk}/merge/", other_id=gita.pk),
        "import": api(f"{here}/roster/", text="Kemi Stone"),
        "undo import": api(f"{here}/undo-import/", import_id=imported.pk),
        "new year": as_head("/school/import/", text=new_year, new_year=True),
        "undo school's import": as_head("/school/undo-import/", import_id=school_imported.pk),
        "hand over": as_head(f"/school/teachers/{owner.pk}/hand-over/", email=teammate.email),
        "disable": as_head(f"/school/teachers/{owner.pk}/disable/"),
        "disable deputy": as_head(f"/school/teachers/{deputy.pk}/disable/"),
        "demote head": as_deputy(f"/school/teachers/{head.pk}/", "patch", role="teacher"),
        "give away": page(f"{here}/settings/give-away/", teacher=teammate.pk),
        "leave class": teammates_page(f"{here}/settings/co-teachers/remove/", teacher=teammate.pk),
        "share": page(f"{here}/settings/co-teachers/", email=head.email),
        "accept invitation": child()(invitations.path_of(invitation), name="Ms New", **password),
        "rename class": api(f"{here}/", "patch", name="Seals"),
        "new code": page(f"{here}/settings/code/"),
        "add": api("/students/", class_id=otters.pk, given="Ada", family="Other"),
        "rename": page(f"/students/{ada.pk}/", given="Hugo", family="Okafor"),
        "new card": page(f"/students/{ada.pk}/card/reissue/"),
        "supports": api(f"/students/{ada.pk}/supports/", "patch", has_bars=True),
        "note": page(f"{report}/students/{ada.pk}/notes/", text="Sits by Gita Okafor."),
        "set level": api(f"{here}/set-level/", student_id=ada.pk, standard="4.NF.A.1", level="secure", reason="Seen."),
        "leave out": page(f"{report}/students/{ada.pk}/leave-out/{lesson.pk}/"),
        "reteach": page(f"{report}/assign/", pattern="add-across", student=[ada.pk, finn.pk]),
        "paper answers": api(f"/papers/{paper.pk}/answers/", **adas_answers),
        "remove paper": page(f"{here}/papers/{paper.pk}/remove/"),
        "worksheet": api("/papers/worksheet/", class_id=otters.pk, text="Name,1/2+1/3\nAda Okafor,2/5"),
        "pause": page(f"{session}/pause/"),
        "pause other class": api(f"/sessions/{other_lesson.pk}/pause/"),
        "end": page(f"{session}/end/"),
        "finish": api(f"{session}/finish/"),
        "move seat": page(f"{session}/students/{ada.pk}/move/", table=3),
        "swap seats": page(f"{session}/students/{cleo.pk}/move/", swap_with=ada.pk),
        "next activity": api(f"{session}/next-activity/", game="war"),
        "start": page(f"/sessions/{planned.pk}/start/"),
        "new practice": api("/sessions/", class_id=otters.pk, game="war", kind="practice"),
        "try": page(f"/sessions/{planned.pk}/try/"),
        "end trial": _page({student_session.COOKIE: trial_cookie})("/play/end-trial/"),
        "choose unit": api(f"{here}/plan/choose/", unit="grade-5"),
        "copy plan": api(f"{here}/plan/copy/", class_id=owls.pk),
        "step": api(f"/lessons/{opening.pk}/step/", step="game"),
        "close path": api(f"{here}/path/close/"),
        "sign a child in": api(f"/students/{esme.pk}/sign-in/"),
        "child's move": partial(_send, "post", f"/play/{match.pk}/move/", json.dumps(move), {"student": cookies[ada]}),
        "card": child()(f"/card/{ada.card_key}/", "get"),
        "late card": child(ben)(f"/card/{esme.card_key}/", "get"),
        "pictures": pictures(ada),
        "sign out": child(ada)("/sign-out/"),
        "practise": child(finn)(f"/play/practice/{practice.pk}/"),
        "play path": child(jonah)("/play/path/play/"),
        "avatar": child(ada)("/play/avatar/", avatar="fox"),
        "take device": child(gita, **{shared_devices.COOKIE: "tablet"})("/play/device/take/", student=hugo.pk),
        "child's page": child(ada)("/play/", "get"),
        "board": page(f"{session}/board/", "get"),
        "child's report": page(f"{report}/students/{ada.pk}/", "get"),
        "class report": page(f"{report}/", "get"),
        "student's page": page(f"/students/{ada.pk}/", "get"),
        "export": page(f"/students/{ada.pk}/export/", "get"),
        "reports catch up": aggregation.bring_up_to_date,
        "tomorrow comes": _tomorrow_comes,
    }


def everyone_is_in():
    presence.heard_of(Student.objects.values_list("pk", flat=True))


def _lesson(classroom, tables, late):
    lesson = lessons.create(
        classroom=classroom, game="war", table_size=2, students=[*tables, *late], shares_devices=True
    )
    lessons.arrange(assignment=lesson, tables={each.pk: number for each, number in tables.items()})
    lessons.start(assignment=lesson, present=tables)
    return lesson


def _tomorrow_comes():
    now = timezone.now() + timedelta(days=1)
    play.advance(now=now)
    signals.ticked.send(None, now=now)


def _api(teacher):
    headers = {"Authorization": f"Bearer {token_for(teacher)}"}
    return lambda url, method="post", **body: partial(_send, method, ROOT + url, json.dumps(body), {}, headers)


def _page(cookies):
    return lambda url, method="post", **fields: partial(_send, method, url, fields, cookies)


def _send(method, url, data, cookies, headers=None):
    client = _client(threading.current_thread().name)
    client.cookies.clear()
    client.cookies.load({name: getattr(value, "value", value) for name, value in cookies.items()})
    kind = {"content_type": "application/json"} if isinstance(data, str) else {}
    reply = getattr(client, method)(url, data, headers=headers, **kind)
    return client.get(reply.url) if reply.get("Location", "").startswith("/classes/deleted/") else reply


@cache
def _client(_thread):
    """Kept, since each new one scans the static files."""
    return Client(raise_request_exception=False)
