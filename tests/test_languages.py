"""What is drawn for one reader while another asks, and what must be the same in every language."""

import gc
from functools import lru_cache
from io import BytesIO

import pytest
from bs4 import BeautifulSoup
from django.template import Context, Template
from django.urls import reverse
from django.utils import translation
from openpyxl import load_workbook

from analytics import reteaching, short_checks
from classrooms import languages, mail
from games import catalogue, lessons, play, screen, units
from games.lessons import papers
from games.models import Assignment
from games.rules.patterns import PATTERNS
from tests import cast, playing
from tests.speaking import in_spanish, language_of

DRAWING = ("games.templatetags", "games.kits", "games.questions", "games.decks", "games.learn")


def parts(client, path, selector):
    page = client.get(path)
    assert language_of(page) == "en-gb"
    return BeautifulSoup(page.text, "html.parser").select(selector)


def test_each_card_named_paper_and_familys_page_is_in_its_own_readers_language(owner, classroom, students):
    ada, ben, cleo, _dev = students
    languages.choose_for_class(classroom=classroom, language="en-us")
    languages.choose_for_child(student=ada, language="es")
    languages.choose_for_child(student=ben, family_language="es")
    languages.choose_for_child(student=cleo, language="es", family_language="en-gb")
    teacher, paper = cast.client_for(owner), papers.create_check_up(classroom=classroom, grade=3)
    named = reverse("analytics:print-paper", args=[classroom.pk, paper.pk]) + "?copies=named"
    childs, familys = ["es", "en-us", "es", "en-us"], ["es", "es", "en-gb", "en-us"]
    for path, selector, words, wanted in [
        (reverse("classrooms:cards", args=[classroom.pk]), ".sign-in-card", "Class code", childs),
        (named, ".paper-sheet", "Work by yourself. If you are not sure, write ? and go on.", childs),
        (reverse("analytics:parent-pages", args=[classroom.pk]), ".paper", "A game for home", familys),
    ]:
        found = parts(teacher, path, selector)
        assert [each["lang"] for each in found] == wanted
        assert [in_spanish(words) in each.text for each in found] == [each == "es" for each in wanted]


def test_a_sheet_with_no_name_follows_the_class_unless_another_language_is_picked(owner, classroom):
    languages.choose_for_class(classroom=classroom, language="es")
    lesson = units.choose(classroom=classroom, unit="grade-4").lessons.get(position=1)
    teacher, title = cast.client_for(owner), units.entry_of(lesson).title
    on_paper = reverse("games:lesson-on-paper", args=[lesson.pk])
    assert parts(teacher, on_paper, ".worksheet h1")[0].text == in_spanish(title)
    assert parts(teacher, on_paper, ".key h2")[0].text == title

    for path, usual in [
        (on_paper, "es"),
        (reverse("analytics:reteach", args=[classroom.pk]) + "?pattern=add-across", "es"),
        (reverse("games:capture-sheet") + "?board=short", "en-gb"),
        (reverse("games:frax-sheet"), "en-gb"),
    ]:
        assert {each["lang"] for each in parts(teacher, path, ".sheet[lang]")} == {usual}
        link = parts(teacher, path, "a[lang=en-us]")[0]["href"]
        assert {each["lang"] for each in parts(teacher, path.partition("?")[0] + link, ".sheet[lang]")} == {"en-us"}


def test_mail_is_in_its_recipients_language(owner, teammate, classroom, settings, mailoutbox):
    settings.EMAIL_HOST, settings.PUBLIC_URL = "mail.example", "https://fractions.example"
    languages.choose_for_teacher(teacher=teammate, language="es")
    mail.send_reset(email=teammate.email)
    mail.send_reset(email=owner.email)
    subject = "Reset your Fraction Table password"
    assert [each.subject for each in mailoutbox] == [in_spanish(subject), subject]

    mailoutbox.clear()
    unproved = cast.make_teacher(is_proved=False)
    languages.choose_for_teacher(teacher=unproved, language="es")
    for email in (unproved.email, "new@example.org"):
        cast.client_for(owner).post(reverse("classrooms:add-co-teacher", args=[classroom.pk]), {"email": email})
    subject = "An invitation to Fraction Table"
    assert [each.subject for each in mailoutbox] == [in_spanish(subject), subject]


def test_practice_set_in_spanish_is_stored_in_english_and_shown_in_each_readers_language(owner, classroom, students):
    pattern = next(each for each in PATTERNS.values() if each.rule and each.drill and "recipe" in each.drill.options)
    with translation.override("es"):
        for assign in (reteaching.assign, short_checks.assign):
            assign(classroom=classroom, pattern=pattern.id, students=students, teacher=owner)
    stored = Assignment.objects.order_by("pk")
    assert [each.title for each in stored] == [pattern.name] * 2
    assert stored[0].options["deck_name"] == pattern.drill.description
    lessons.create(classroom=classroom, game="war", title="Check-up")

    for language, name in [("es", in_spanish(pattern.name)), ("en-gb", pattern.name)]:
        page = cast.client_for(owner).get(
            reverse("games:sessions", args=[classroom.pk]), headers={"Accept-Language": language}
        )
        titles = [each.text.partition(": ")[2] for each in BeautifulSoup(page.text, "html.parser").select("h3 a")]
        assert sorted(titles) == sorted([name, name, "Check-up"])


def test_a_units_own_words_are_not_stored_when_they_come_back_in_another_language(classroom):
    lesson = units.choose(classroom=classroom, unit="grade-4").lessons.get(position=1)
    entry = units.entry_of(lesson)
    words = {"title": in_spanish(entry.title), "aim": in_spanish(entry.aim)}
    units.edit(lesson=lesson, discussion=[*map(in_spanish, entry.discussion)], **words)
    lesson.refresh_from_db()
    assert (lesson.title, lesson.aim, lesson.discussion) == ("", "", "")


@pytest.mark.parametrize("language", languages.CODES)
def test_a_number_in_a_template_is_written_as_svg_and_forms_need_it(language):
    with translation.override(language):
        written = Template("{{ n }} {{ n|floatformat:2 }} {{ id }}").render(Context({"n": 0.5, "id": 1234567}))
    assert written == "0.5 0.50 1234567"


def test_the_names_of_a_workbooks_sheets_suit_excel_in_spanish(classroom, students):
    head = cast.client_for(cast.make_teacher("Dr Head", "administrator"))
    for address in (reverse("analytics:gradebook-xlsx", args=[classroom.pk]), reverse("analytics:school-workbook")):
        english, spanish = (
            load_workbook(BytesIO(head.get(address, headers={"Accept-Language": each}).content)).sheetnames
            for each in ("en-GB", "es")
        )
        assert len(spanish) == len(english)
        assert spanish != english


def test_nothing_drawn_for_one_child_is_remembered_for_a_child_with_another_language(students):
    def drawn(tables, language):
        with translation.override(language):
            return [screen.update(each, 0)["html"] for each in tables]

    def forget():
        for each in caches:
            each.cache_clear()

    tables = []
    for game in catalogue.kits():
        match, played = playing.open_table(game, playing.two_at_most(game, students)), len(tables)
        playing.play_on(match, until=lambda table, played=played: tables.append(table) or len(tables) > played + 7)
        play.close(match_id=match.pk)
    english = drawn(tables, "en-gb")
    cache = type(lru_cache()(print))
    caches = [each for each in gc.get_objects() if type(each) is cache and each.__module__.startswith(DRAWING)]
    forget()
    spanish = drawn(tables, "es")
    assert drawn(tables, "en-gb") == english
    assert not set(spanish) & set(english)
