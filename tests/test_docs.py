import re
import shlex
import shutil

import pytest

from tests.conftest import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_commands_code_and_links_of_a_page_work(page, tmp_path, monkeypatch, gridwright):
    monkeypatch.chdir(tmp_path)
    text = page.read_text(encoding="utf-8")
    for folder in ("docs/examples", "resources/examples", "tests/solutions"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for line in re.findall(r"^(?:gridwright|python run\.py(?= check)) (.+)", text, re.MULTILINE):
        status, out, errors = gridwright(*shlex.split(line))
        fails = "one_corner" in line or line.startswith("grade") or "tomato.txt --problem" in line
        assert (status, "WA" in out or "Wrong answer" in out) == (int(fails), fails), (line, errors)
    for code in re.findall(r"```python\n(.*?)```", text, re.DOTALL):
        exec(code, {})
    for target in re.findall(r"\]\(([^)#]+)", text):
        assert (page.parent / target).exists(), target
    for target, anchor in re.findall(r"\]\(([^)#]*)#([^)]+)\)", text):
        headings = re.findall(r"^#+ (.+)", (page.parent / (target or page.name)).read_text("utf-8"), re.MULTILINE)
        assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings], (target, anchor)
    for listing in re.findall(r"```py\n(.*?)```", text, re.DOTALL):
        assert listing == (ROOT / "docs" / "examples" / "maze_mistake.py").read_text()
