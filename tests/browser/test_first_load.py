import pytest
from playwright.sync_api import expect

from games import catalogue
from games.rules.game import Strength
from tests import playing

# As sent, with an allowance for each reply's headers. A file from the cache counts nothing.
SIZES = """() => performance.getEntries().filter((each) => each.transferSize)
    .map((each) => [each.name, each.transferSize])"""
# The cards with the most to draw.
HEAVIEST = {
    "frax": {"deck": "hard", "rules": "classroom"},
    "capture": {"board": "standard"},
    "match": {"pairs": 8, "level": "hard"},
}


def weigh(page):
    expect(page.locator("h1")).to_be_attached()
    page.evaluate("document.fonts.ready")
    return dict(page.evaluate(SIZES))


@pytest.mark.slow
def test_a_childs_first_load_is_under_150_kb_and_the_next_fetches_no_file(devices, classroom, students):
    def check(name, path):
        page = devices.of(students[0], path)
        first = weigh(page)
        print(f"{name}: {sum(first.values()) / 1000:.0f} KB")
        assert any(name.endswith(".woff2") for name in first)
        assert sum(first.values()) < 150_000, first
        page.goto(path)
        assert [name for name in weigh(page) if name.endswith((".css", ".js", ".woff2"))] == []
        page.context.close()

    for name, path in [("signing in", f"/join/{classroom.code}/"), ("home", "/play/"), ("rules", "/learn/frax/")]:
        check(name, path)
    for slug, kit in catalogue.kits().items():
        robots = [Strength.GENTLE] * (kit.rules.sizes[-1] - 1)
        playing.open_table(slug, [students[0], *robots], **HEAVIEST.get(slug, {}))
        check(slug, "/play/")
