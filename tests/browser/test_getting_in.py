"""From an empty server to children signed in, on a device that they share."""

from axe_playwright_python.sync_playwright import Axe
from django.db.models import F
from playwright.sync_api import expect

from classrooms import invitations
from classrooms.models import Classroom, Student, Tries
from classrooms.pictures import PICTURES
from tests import cast
from tests.browser.devices import TABLET
from tests.classrooms.files import SAMPLES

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

    tablet.locator("form[action='/sign-out/'] button").click()
    expect(tablet.get_by_role("heading")).to_have_text("Tap your name")
    assert_back_never_shows(tablet, "Zoë")

    # Mateo scans his card and walks off; Priya scans hers.
    for name in ("Mateo", "Priya"):
        tablet.goto(f"/card/{Student.objects.get(given=name).card_key}/")
        expect(tablet.locator("body")).to_contain_text(name)
    assert_back_never_shows(tablet, "Mateo")
    assert [student.given for student in Student.objects.all() if student.is_signed_in] == ["Priya"]


def assert_back_never_shows(page, name):
    """Except among the names that the whole class chooses from."""
    for _press in range(page.evaluate("history.length")):
        page.go_back()
        if page.url == "about:blank":
            return
        assert "/card/" not in page.url
        expect(page.locator("main")).to_be_visible()
        if not page.locator(".names").count():
            expect(page.locator("body")).not_to_contain_text(name)
