import re
import shlex
import shutil
import subprocess
import sys

import pytest

from tests.conftest import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_commands_code_and_links_of_a_page_work(page, tmp_path):
    text = page.read_text(encoding="utf-8")
    for folder in ("docs/examples", "resources/examples", "tests/solutions"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for line in re.findall(r"^(?:gridwright|python run\.py(?= check)) (.+)", text, re.MULTILINE):
        command = [sys.executable, "-m", "gui.main", *shlex.split(line)]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, timeout=200)
        fails = "one_corner" in line or line.startswith("grade")
        assert (done.returncode, b"WA" in done.stdout) == (int(fails), fails), (line, done.stderr)
    for code in re.findall(r"```python\n(.*?)```", text, re.DOTALL):
        exec(code, {})
    for target in re.findall(r"\]\(([^)#]+)", text):
        assert (page.parent / target).exists(), target
