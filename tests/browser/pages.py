"""Every page of the product. Each address is tried, so a new page is found unasked if a plain GET shows it."""

import re
from dataclasses import dataclass
from datetime import timedelta

from django.core.files.uploadedfile import SimpleUploadedFile
from django.template.loader import render_to_string
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse
from django.utils import timezone, translation

from analytics.papers import saving
from analytics.simulation import Child
from classrooms import invitations, mail
from classrooms.names import Name
from classrooms.students import add_students, class_of
from games import catalogue, lessons, units
from games.decks.saving import save_deck
from games.learn import topics
from games.lessons import papers
from games.rules.decks import recipes
from games.rules.decks.built_in import deck_for
from games.rules.decks.cards import Representation
from games.units import tomorrow
from tests import cast, playing
from tests.analytics.simulated import play_session
from tests.games.units.scenes import row, teach
from tests.serving import PROJECT

CHILDREN = [Child("add-across overfills", uses=1), Child("add-across", uses=1), Child(), Child(guesses=1)]
SHORT_GAMES = {"frax": {"deck": "hard", "totals": "one-go"}, "match": {"boards": 1}, "divide-the-dollar": {"rounds": 2}}
SUMS = b"student,problem,answer\n" + b"".join(
    b"Al,1/2+1/%d,2/%d\nBo,1/2+1/%d,9\n" % (n, n + 2, n) for n in range(3, 11)
)


@dataclass
class Page:
    client: Client
    path: str
    html: str | None = None  # of a page that going to `path` wouldn't show


def templates():
    """The templates that draw a whole page, and that no other builds on."""
    folder = PROJECT / "templates"
    texts = {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in folder.rglob("*.html")}
    parents = {name: found[1] for name, text in texts.items() if (found := re.search('{% extends "(.+?)"', text))}

    def is_whole(name):
        return is_whole(parents[name]) if name in parents else texts[name].lower().startswith("<!doctype")

    return set(filter(is_whole, texts)) - set(parents.values())


def every_page(owner, classroom, language=None):
    """Fills the class with something for each page to show, and gives each page while it stands.

    `language` is for the few that are drawn with no request.
    """
    long_name = Name("Maximiliana-Josephine", "Featherstonehaugh-Smythe", "")
    students = [*cast.make_students(classroom, 3), *add_students(classroom=classroom, names=[long_name])]
    children = dict(zip(students, CHILDREN, strict=True))
    ended = {game: play_session(game, children, size=2, **SHORT_GAMES.get(game, {})) for game in catalogue.kits()}
    practice = lessons.create(classroom=classroom, game="frax", kind="practice", due_at=timezone.now() + timedelta(7))
    lesson = lessons.create(classroom=classroom, game="frax")
    deck = save_deck(owner=owner, name="Mine", recipe=recipes.write(deck_for("easy", 2, Representation.DOTS)))
    paper = papers.create_check_up(classroom=classroom, grade=5)
    saving.save(paper=paper, answers={students[0]: {1: "1/2", 2: "?"}})
    stranger, teacher, child = Client(), cast.client_for(owner), cast.client_for(students[0])
    values = {
        "classroom_id": classroom.pk,
        "student_id": students[0].pk,
        "assignment_id": lesson.pk,
        ("analytics", "assignment_id"): ended["frax"].pk,
        "match_id": ended["frax"].matches.first().pk,
        "deck_id": deck.pk,
        "paper_id": paper.pk,
        "code": classroom.code,
        "key": invitations.invite(by=owner, email="new@example.org").key,
        "topic": "frax",
    }
    administrator = cast.client_for(cast.make_teacher("Dr Head", "administrator"))
    values["teacher_id"] = owner.pk
    values["lesson_id"] = units.choose(classroom=classroom, unit="grade-4").lessons.get(position=1).pk
    yield from _found_by_address([stranger, teacher, child, administrator], values)

    for slug in sorted(topics.topics().keys() - {"frax"}):
        yield _got(stranger, reverse("games:learn-topic", args=[slug]))
    stranger.post(reverse("classrooms:names", args=[classroom.code]), {"student": students[-1].pk})
    yield _got(stranger, reverse("classrooms:pictures", args=[classroom.code]))
    yield _posted(stranger, reverse("classrooms:teacher-sign-in"), username="nobody@example.org")
    yield _got(stranger, reverse("classrooms:welcome", args=["used"]))
    yield _got(stranger, mail.reset_path(owner))
    asking = {"student": students[-1], "email": "maximiliana-josephine.featherstonehaugh@pupils.school.example"}
    yield Page(stranger, "school account", _drawn("classrooms/join/school_account.html", asking, language))
    for name in ("400", "403", "403_csrf", "404", "500", "config/refusal"):
        yield Page(stranger, name, _drawn(f"{name}.html", {"title": "Too large", "detail": "Try less."}, language))

    importing = reverse("classrooms:import", args=[classroom.pk])
    yield _posted(teacher, importing, pasted="Zoë Tremblay\nAda Okafor")
    yield _posted(teacher, importing, file=SimpleUploadedFile("list.csv", b"a,b,c\nAl,Bo,Cy\nDi,Ed,Flo"))
    yield _posted(teacher, importing, pasted="Class 5B\nAda Okafor-King\nBen")
    yield _posted(teacher, importing, pasted="Name,Class\nAl Bo,5A\nCy Di,5B")
    yield _posted(teacher, importing, pasted="sourcedId,username,givenName,familyName\n1,al,Al,Bo")
    yield _got(teacher, reverse("classrooms:merge-student", args=[students[0].pk]) + f"?other={students[1].pk}")
    for rows in (b"1,Al Bo,5A\n2,Ada Okafor,5B", b"1,Al Bo,5A\n1,Al Bo,5B"):
        file = SimpleUploadedFile("school.csv", b"Id,Name,Class\n" + rows)
        yield _posted(administrator, reverse("school:import"), file=file)
    yield _posted(teacher, reverse("analytics:diagnose"), file=SimpleUploadedFile("sums.csv", SUMS))
    file = SimpleUploadedFile("sums.csv", SUMS)
    yield _posted(teacher, reverse("analytics:save-worksheet"), file=file, classroom=classroom.pk)
    yield _got(teacher, reverse("games:replay", args=[paper.assignment.matches.get().pk]))
    yield _got(teacher, reverse("analytics:reteach", args=[classroom.pk]) + "?pattern=add-across&pattern=overfills")
    for session in (practice, ended["frax"]):
        yield _got(teacher, reverse("games:lesson", args=[session.pk]))
    for session in ended.values():
        match = session.matches.first()
        yield _got(teacher, reverse("games:replay", args=[match.pk]) + f"?event={match.last_event // 2}")
    others = cast.make_students(herons := cast.make_class(owner, "Year 4 Herons"), 2)
    units.choose(classroom=herons, unit="grade-4")
    teach(herons, "adding-like", dict(zip(others, CHILDREN[1:], strict=False)))
    yield _got(teacher, reverse("games:today", args=[herons.pk]))
    tomorrow.start(classroom=herons)
    yield _got(teacher, reverse("games:groups", args=[herons.pk]))
    opening = units.go_to(lesson=row(herons, "splitting")).row
    yield _got(teacher, reverse("games:projector", args=[opening.pk]))
    yield _got(cast.client_for(others[0]), reverse("games:play"))
    for game in sorted(ended.keys() - {"frax"}):
        seated = others[: catalogue.kit(game).rules.sizes[-1]]
        yield _got(teacher, reverse("games:watch", args=[playing.open_table(game, seated).pk]))
    lessons.start(assignment=lesson, present=students)
    yield _got(teacher, reverse("games:watch", args=[lesson.matches.first().pk]))
    yield _got(teacher, reverse("games:lesson", args=[lesson.pk]))
    lessons.start(assignment=lessons.create(classroom=class_of(others[0]), game="war", shares_devices=True), present=[])
    tablet = cast.client_for(others[0])
    tablet.get(reverse("games:add-classmate"))
    tablet.get(reverse("classrooms:card", args=[others[1].card_key]))
    yield _got(tablet, reverse("games:play"))


def _addresses(patterns, app="", outer=()):
    """Each URL's app and name, with the names of its arguments."""
    for each in patterns:
        arguments = (*outer, *each.pattern.regex.groupindex)
        if isinstance(each, URLResolver):
            yield from _addresses(each.url_patterns, each.namespace or app, arguments)
        elif each.name:
            yield app, each.name, arguments


def _found_by_address(clients, values):
    """Asks for every address as each client in turn, until one is let in."""
    for app, name, arguments in _addresses(get_resolver().url_patterns):
        given = {each: values.get((app, each)) or values.get(each, 1) for each in arguments}
        path = reverse(f"{app}:{name}" if app else name, kwargs=given)
        for client in clients:
            if (response := client.get(path)).status_code == 200:
                if _is_page(response):
                    yield Page(client, path)
                break


def _is_page(response):
    if not response.get("Content-Type", "").startswith("text/html") or "<html" not in response.text[:300]:
        return False
    assert "'self'" in response["Content-Security-Policy"]
    assert "unsafe" not in response["Content-Security-Policy"]
    return True


def _drawn(template, context, language):
    with translation.override(language or translation.get_language()):
        return render_to_string(template, context)


def _got(client, path):
    assert _is_page(client.get(path, follow=True)), path
    return Page(client, path)


def _posted(client, path, **fields):
    response = client.post(path, fields)
    assert _is_page(response), path
    return Page(client, f"POST {path}", response.text)
