import re

import pytest

from tests.conftest import ROOT
from tests.manual import RELEASED, Examples

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
ALREADY_RUN = [Examples.on(page, RELEASED) for page in RELEASED.glob("*.md")]
"""The last release's examples have a test of their own, so a page that still shows just those need not run again."""
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@every_page
def test_the_commands_and_code_of_a_page_work(page, tmp_path, qapp):
    if (examples := Examples.on(page, ROOT)) not in ALREADY_RUN:
        examples.run(tmp_path)


@every_page
def test_the_links_of_a_page_are_true(page):
    text = page.read_text(encoding="utf-8")
    for target in re.findall(r"\]\(([^)#]+)", text):
        assert (page.parent / target).exists(), target
    for target, anchor in re.findall(r"\]\(([^)#]*)#([^)]+)\)", text):
        headings = re.findall(r"^#+ (.+)", (page.parent / (target or page.name)).read_text("utf-8"), re.MULTILINE)
        assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings], (target, anchor)
