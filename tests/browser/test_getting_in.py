"""From an empty server to children signed in, on a device that they share."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.db.models import F
from playwright.sync_api import expect

from classrooms import invitations
from classrooms.models import Classroom, Student, Tries
from classrooms.pictures import PICTURES
from tests import cast
from tests.browser.devices import TABLET
from tests.classrooms.files import SAMPLES
from tests.playing import open_table

WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], "resultTypes": ["violations"]}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def tap(page, pictures):
    page.wait_for_load_state()
    with page.expect_navigation():
        for picture in pictures:
            press(page, picture)


def check_access(page):
    found = Axe().run(page, options=WCAG)
    assert found.violations_count == 0, found.generate_report()


def test_a_first_teacher_gets_a_class_signed_in_on_a_shared_tablet(devices):
    teacher = devices.new(timezone_id="Pacific/Auckland")
    teacher.goto(invitations.first_teacher_path())
    for field, text in [
        ("name", "Ms Ito"),
        ("email", "ito@school.example"),
        ("password", cast.PASSWORD),
        ("again", cast.PASSWORD),
    ]:
        teacher.fill(f"[name={field}]", text)
    press(teacher, "Make my account")
    expect(teacher.get_by_label("Time zone")).to_have_value("Pacific/Auckland")
    teacher.get_by_label("Class name").fill("Otters")
    press(teacher, "Create class")
    teacher.get_by_label("Or choose a file").set_input_files(SAMPLES / "canvas.csv")
    press(teacher, "Preview")
    press(teacher, "Confirm")
    expect(teacher.get_by_role("row", name="Zoë").get_by_role("listitem")).to_have_count(3)
    code = teacher.locator("#class-code").inner_text()
    pictures = teacher.get_by_role("row", name="Zoë").get_by_role("listitem").all_inner_texts()
    assert Classroom.objects.get().time_zone == "Pacific/Auckland"
    check_access(teacher)

    tablet = devices.new(TABLET, has_touch=True)
    tablet.goto("/")
    tablet.get_by_label("Type your class code").fill(code.lower())
    press(tablet, "Go")
    press(tablet, "Zoë")
    wrong = [picture for picture in PICTURES if picture not in pictures][:3]
    tap(tablet, wrong)
    expect(tablet.get_by_role("alert")).to_contain_text("Not quite")
    assert tablet.evaluate("document.documentElement.scrollHeight <= innerHeight")
    check_access(tablet)
    for _try in range(3):
        tap(tablet, wrong)
    expect(tablet.get_by_role("heading")).to_have_text("Let's wait a little")
    Tries.objects.update(wait_until=F("forget_at"))  # so that only the teacher can end the wait
    teacher.reload()
    press(teacher, "Unlock")
    expect(tablet.get_by_role("heading")).to_have_text("Tap your 3 pictures in order")

    # A slip is undone, and a double tap counts once.
    tap(tablet, [wrong[0], "Undo", pictures[0], *pictures])
    expect(tablet).to_have_url(f"{devices.url}/play/")
    expect(tablet.locator("body")).to_contain_text("Zoë")


@pytest.mark.slow
def test_back_on_a_shared_device_shows_nothing_of_the_last_child(devices, classroom, students):
    ada, ben, cleo, dev = students
    open_table("frax", [ada, dev])
    tablet = devices.new(TABLET, has_touch=True)
    tablet.goto(f"/join/{classroom.code}/")
    press(tablet, "Ada")
    tap(tablet, ada.pictures.split())
    expect(tablet.locator("#table")).to_contain_text("Dev")
    tablet.goto("/play/progress/")
    tablet.goto("/play/")

    tablet.locator("form[action='/sign-out/'] button").click()
    expect(tablet.get_by_role("heading")).to_have_text("Tap your name")
    assert_back_never_shows(tablet, "Ada", "Dev")

    # Ben scans his card and walks off. Cleo's camera opens hers in a new tab.
    tablet.goto(f"/card/{ben.card_key}/")
    expect(tablet.locator("body")).to_contain_text("Ben")
    new_tab = tablet.context.new_page()
    new_tab.goto(f"/card/{cleo.card_key}/")
    expect(new_tab.locator("body")).to_contain_text("Cleo")
    assert_back_never_shows(new_tab, "Ben")
    expect(tablet.locator(".who", has_text="Ben")).to_have_count(0)
    assert [student for student in Student.objects.all() if student.is_signed_in] == [cleo]


@pytest.mark.slow
def test_a_page_that_is_out_of_date_in_several_ways_is_fetched_again_once(devices, students):
    page = devices.of(students[0])
    reloads = page.evaluate("""async () => {
        const main = document.querySelector("script[src$='/table/main.js']");
        const { apply } = await import(new URL("screen.js", main.src));
        let reloads = 0;
        navigation.addEventListener("navigate", (event) => { reloads++; event.preventDefault(); });
        localStorage.setItem("student", "another");
        dispatchEvent(new Event("storage"));
        apply({ isGone: true });
        apply({ place: "elsewhere" });
        return reloads;
    }""")
    assert reloads == 1


@pytest.mark.slow
def test_news_of_a_sign_out_does_not_call_off_the_page_that_it_leads_to(devices, students):
    page = devices.of(students[0])
    began = page.evaluate("""async () => {
        const main = document.querySelector("script[src$='/table/main.js']");
        const { apply } = await import(new URL("screen.js", main.src));
        const began = [];
        navigation.addEventListener("navigate", (event) => {
            began.push(event.navigationType);
            event.preventDefault();
        });
        document.querySelector("form[action='/sign-out/'] button").click();
        apply({ isGone: true });
        return began;
    }""")
    assert "reload" not in began


@pytest.mark.slow
def test_a_page_that_the_browser_keeps_in_memory_is_blank_until_it_is_fetched_again(devices, students):
    """Some browsers keep a page for Back despite no-store. Chromium under test does not, so the events are played."""
    page = devices.of(students[0])
    page.evaluate("dispatchEvent(new PageTransitionEvent('pagehide', {persisted: true}))")
    expect(page.locator("body")).to_be_hidden()
    page.context.clear_cookies()
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    expect(page.get_by_role("heading")).to_have_text("Type your class code")


def assert_back_never_shows(page, *names):
    """Except among the names that the whole class chooses from."""
    page.go_back()
    while page.url != "about:blank":
        assert "/card/" not in page.url
        expect(page.locator("main")).to_be_visible()
        if not page.locator(".names").count():
            assert [name for name in names if name in page.locator("body").inner_text()] == []
        page.go_back()
