"""Every page and every game, in a made-up language. Any word left in English is one that no translator can reach."""

import re

import pytest
from django.utils.translation import gettext

from games.screen import Screen
from tests import cast, playing
from tests.browser import pages
from tests.browser.test_every_phase import TABLES, erratically
from tests.wording.pseudo import pseudo_language, texts_in

PRODUCT = "Fraction Table SQLite PostgreSQL Dot Pip Bolt Gizmo Zip Nova Cog Echo Mia Leo Sam UTC English Español"
# What the tour itself types.
TYPED = """
    Ada Ben Cleo Dev Esme Finn Gita Hugo Okafor Maximiliana Josephine Featherstonehaugh Smythe Ms Rivera Dr Head
    Zoë Tremblay King Al Bo Cy Di Ed Flo Otters Herons Mine
"""
NAMES = {*PRODUCT.split(), *TYPED.split()}
# The tour's classes, file, headings and refusal; and addresses, class codes and standards.
NOT_WORDS = re.compile(
    r"Year \d (Otters|Herons)|Class 5B|sums\.csv|\S+@\S+|\S*testserver\S*|\b[A-Z\d]{6}\b|\d\.NF\S*|\((US|UK)\)"
    r"|Too large|Try less|“(student|problem|answer)”"
)


def english_in(html):
    html = re.sub(r'<select name="time_zone".*?</select>', "", html, flags=re.S)
    words = re.findall(r"[A-Za-zë-ñ]{2,}", NOT_WORDS.sub("", " ".join(texts_in(html))))
    return set(words) - NAMES


def test_text_is_caught_unless_it_is_both_marked_and_translated():
    with pseudo_language():
        marked, unmarked = gettext("Play again"), "Zebras"
        html = f'<p title="Hidden">{marked} {gettext(unmarked)} Ada <code>serve</code> Bare</p>'
    assert english_in(html) == {"Hidden", "Zebras", "Bare"}


@pytest.mark.slow
def test_every_page_can_be_translated_whole(owner, classroom):
    with pseudo_language():
        found = {
            page.path: english_in(page.html or page.client.get(page.path, follow=True).text)
            for page in pages.every_page(owner, classroom)
        }
    assert len(found) > 100
    assert {path: words for path, words in found.items() if words} == {}


@pytest.mark.slow
@pytest.mark.parametrize("game", TABLES)
def test_every_screen_of_a_game_can_be_translated_whole(classroom, game):
    children, screens = cast.make_students(classroom, 8), []

    def look(table):
        screens.append(Screen.of(table, 0).render())

    with pseudo_language():
        for size, options in TABLES[game]:
            match = playing.open_table(game, children[:size], patience=600, **options)
            look(playing.play_on(match, choose=erratically, until=look))
    assert len(screens) > 1
    assert set().union(*map(english_in, set(screens))) == set()
