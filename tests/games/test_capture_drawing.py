"""A remembered board is never shown for another board, player or language."""

from django.utils import translation

from games.kits.capture import drawing
from games.rules.capture.board import read_board

BOARD = read_board("AA B..")


def drawn(sections=(), *, has_buttons=True, language="en-gb"):
    with translation.override(language):
        return drawing.in_play(BOARD, sections, 0, has_buttons, language)


def test_a_sections_button_says_who_holds_it():
    assert (
        '<button id="section-1-0" class="board-section is-held ink-1" aria-label="Section 1 of 3, Blue" '
        'aria-disabled="true" tabindex="-1"></button>'
        '<button id="section-1-1" class="board-section" aria-label="Section 2 of 3" '
        'aria-pressed="false" tabindex="-1"></button>'
    ) in drawn()


def test_each_reader_gets_their_own_language():
    assert ["Blue" in drawn(language=each) for each in ("en-gb", "es", "en-gb")] == [True, False, True]


def test_an_onlooker_gets_no_buttons():
    assert ["<button" in drawn(has_buttons=each) for each in (True, False)] == [True, False]


def test_only_the_last_moves_sections_are_pinned():
    assert [drawn(each).count("is-fresh") for each in ((), ((0, 1),), ((0, 0), (0, 1)))] == [0, 1, 2]
