"""Run the examples on a page of the manual: today's, or the last release's."""

import re
import shlex
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.in_process import gridwright

RELEASED = Path(__file__).parent / "released" / "7761c45" / "manual"
_FOLDERS = "docs/examples", "resources/examples", "tests/solutions"
_LEAST_BUDGET = "--seconds 0.01"


class Examples(NamedTuple):
    commands: list[str]
    code: list[str]
    files: dict[str, bytes]
    """The contents of the files that the commands name, by their paths in the project."""

    @classmethod
    def on(cls, page, root):
        text = page.read_text(encoding="utf-8")
        commands = re.findall(r"^(?:gridwright|python run\.py(?= check)) (.+)", text, re.MULTILINE)
        named = [root / name for name in re.findall(rf"(?:{'|'.join(_FOLDERS)})/[\w/.-]+", " ".join(commands))]
        paths = [path for each in named for path in (each, *each.rglob("*.*")) if path.is_file()]
        files = {path.relative_to(root).as_posix(): path.read_bytes() for path in paths if path.suffix != ".pyc"}
        return cls(commands, re.findall(r"```python\n(.*?)```", text, re.DOTALL), files)

    def run(self, folder):
        """Run them all in this process and in this folder. Each must end as the manual says that it does."""
        for name, contents in self.files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(contents)
        with pytest.MonkeyPatch.context() as patch:
            patch.chdir(folder)
            for line in self.commands:
                status, out, errors = gridwright(*shlex.split(re.sub(r"--seconds 1\b", _LEAST_BUDGET, line)))
                fails = bool(re.search("one_corner|^grade|tomato.txt --problem|thaw.py", line))
                assert (status, "WA" in out or "Wrong answer" in out) == (int(fails), fails), (line, errors)
            for code in self.code:
                exec(code, {})
