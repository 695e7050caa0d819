import pytest
from django.test import Client

from classrooms.templatetags.sign_in import qr_code
from tests import cast
from tests.classrooms.pages import soup, tap_pictures, url, who_is_on, words

LAN = "http://192.168.1.20:8000"


def image_of(link):
    return qr_code(link, "").split('"')[3].replace("&#x27;", "'")


def test_a_card_has_the_childs_link_and_all_that_is_needed_by_hand(teacher, classroom, ada, settings):
    settings.LAN_URL = LAN
    card = soup(teacher.get(url("student-card", ada), headers={"Host": "localhost"})).select_one(".sign-in-card")
    assert card.select_one(".qr")["src"] == image_of(LAN + url("card", ada.card_key))
    assert (card.h2.text, card.select_one(".class-code").text) == ("Ada", classroom.code)
    at_a_new_address = Client(headers={"Host": "10.0.0.7:8000"})
    pictures = " ".join(picture.text for picture in card.select(".password li"))
    assert who_is_on(tap_pictures(ada, pictures, at_a_new_address)) == ada


def test_cards_come_eight_to_a_sheet(teacher, classroom):
    cast.make_students(classroom, 9)
    sheets = soup(teacher.get(url("cards", classroom))).select(".sheet")
    assert [len(sheet.select(".sign-in-card")) for sheet in sheets] == [8, 1]


@pytest.mark.parametrize("page", ["cards", "projector"])
@pytest.mark.parametrize(
    ("host", "lan", "public", "shown", "warns"),
    [
        ("127.0.0.1:8000", "", "", "127.0.0.1:8000", True),
        ("localhost", "", "", "localhost", True),
        ("[::1]:8000", "", "", "[::1]:8000", True),
        ("localhost", LAN, "", "192.168.1.20:8000", False),
        ("192.168.1.31:8000", LAN, "", "192.168.1.31:8000", False),
        ("localhost", LAN, "https://maths.school.example", "maths.school.example", False),
    ],
)
def test_the_address_is_one_that_children_can_reach_or_there_is_a_warning(
    teacher, classroom, ada, settings, page, host, lan, public, shown, warns
):
    settings.LAN_URL, settings.PUBLIC_URL = lan, public
    text = words(teacher.get(url(page, classroom), headers={"Host": host}))
    assert f"o to {shown}" in text
    assert ("Other devices can't reach" in text) == warns


def test_the_projector_shows_the_way_in_and_help_but_no_child(teacher, classroom, ada):
    tap_pictures(ada)
    page = teacher.get(url("projector", classroom))
    assert soup(page).select_one(".qr")["src"] == image_of("http://testserver" + url("names", classroom.code))
    assert all(text in words(page) for text in (classroom.code, "1 of 4 signed in", "What to try", "What to ask IT"))
    assert "Ada" not in words(page)
    assert words(teacher.get(url("projector", classroom), headers={"HX-Request": "true"})) == "1 of 4 signed in"
