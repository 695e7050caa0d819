from playwright.sync_api import expect

from games import catalogue
from games.rules.game import Strength
from tests import playing

# As sent, with an allowance for each reply's headers. A file from the cache counts nothing.
SIZES = """() => performance.getEntries().filter((each) => each.transferSize)
    .map((each) => [each.name, each.transferSize])"""


def weigh(page):
    expect(page.locator("[data-prompt]").first).to_be_visible()
    page.evaluate("document.fonts.ready")
    return dict(page.evaluate(SIZES))


def test_a_childs_first_load_is_under_150_kb_and_the_next_fetches_no_file(devices, students):
    for slug, kit in catalogue.kits().items():
        playing.open_table(slug, [students[0], *[Strength.GENTLE] * (kit.table_size - 1)])
        page = devices.of(students[0])
        first = weigh(page)
        assert any("/static/" in name for name in first)
        assert sum(first.values()) < 150_000, first
        page.goto("/play/")
        assert [name for name in weigh(page) if name.endswith((".css", ".js", ".woff2"))] == []
        page.close()
