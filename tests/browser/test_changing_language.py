import pytest
from playwright.sync_api import expect

from classrooms import languages
from tests import playing
from tests.speaking import in_spanish


@pytest.mark.slow
def test_a_teachers_choice_reaches_a_child_in_the_middle_of_a_game(devices, owner, classroom, students):
    ada, ben, *_others = students
    languages.choose_for_child(student=ben, language="en-gb")
    playing.open_table("war", [ada, ben], patience=600)
    adas, bens = devices.of(ada), devices.of(ben)
    teacher = devices.of(owner, f"/classes/{classroom.pk}/settings/")
    teacher.get_by_label("The children's language").select_option(label="Español")
    teacher.get_by_role("button", name="Save").click()

    expect(adas.get_by_role("button", name=in_spanish("Sign out"))).to_be_visible()
    expect(adas.locator("html")).to_have_attribute("lang", "es")
    expect(bens.get_by_role("button", name="Sign out")).to_be_visible()
