import re

import pytest

from tests.serving import PROJECT

README = (PROJECT / "README.md").read_text(encoding="utf-8")
PAGES = sorted((PROJECT / "docs").glob("*.md"))


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", each.lower()).replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", [PROJECT / "README.md", *PAGES], ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_a_teachers_page_names_no_test_benchmark_or_module():
    teachers = re.findall(r"\((docs/[\w-]+\.md)\)", README.partition("| for teachers |")[2].partition("\n\n")[0])
    assert "docs/teaching.md" in teachers
    for page in teachers:
        assert re.findall(r"\btests[./]\w+|\w+\.py\b|benchmark", (PROJECT / page).read_text(encoding="utf-8")) == []
