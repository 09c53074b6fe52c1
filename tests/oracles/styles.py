"""Right programs in the styles that people write, and copies of them that print their tables.

A program follows a line `=== FILE PROBLEM`. Where it has a comment `show dist 1:n+1 1:m+1`, its copy prints that part
of that table. `show best=table` prints `table` under the name `best`. A file with `cp949` in its name is written so.
"""

import re
from pathlib import Path
from typing import NamedTuple

_SHOW = re.compile(r"(?:#|//) show (\S+) (.*)")
_C_PRINT = {
    ".c": 'fprintf(stderr, "%lld ", (long long){cell});',
    ".cpp": 'fprintf(stderr, "%lld ", (long long){cell});',
    ".java": 'System.err.print({cell} + " ");',
}


class Style(NamedTuple):
    file: str
    problem: str
    text: str

    def write(self, folder, text=None):
        folder.mkdir(exist_ok=True)
        (path := folder / self.file).write_bytes(
            (text or self.text).encode("cp949" if "cp949" in self.file else "utf-8")
        )
        return path

    @property
    def shown(self):
        return [found[1].split("=")[0] for found in _SHOW.finditer(self.text)]

    def _printing(self, found):
        name, spans, kind = (
            found[1].split("=")[-1],
            [each.split(":") for each in found[2].split()],
            Path(self.file).suffix,
        )
        cell = name + "".join(f"[at{axis}]" for axis in range(len(spans)))
        if kind == ".py":
            loops = " ".join(f"for at{axis} in range({low}, {high})" for axis, (low, high) in enumerate(spans))
            return f"print(*[{cell} {loops}], file=__import__('sys').stderr)"
        loops = "".join(f"for (int at{n} = {low}; at{n} < {high}; at{n}++) " for n, (low, high) in enumerate(spans))
        end = "System.err.println();" if kind == ".java" else 'fputs("\\n", stderr);'
        return f"{loops}{_C_PRINT[kind].format(cell=cell)} {end}"

    @property
    def printing_copy(self):
        """It prints each table on one line of its error output."""
        include = "#include <stdio.h>\n" if self.file.endswith((".c", ".cpp")) else ""
        return include + _SHOW.sub(self._printing, self.text)

    def as_printed(self, value):
        if self.file.endswith((".c", ".cpp")):
            return str(ord(value) if isinstance(value, str) else int(value))
        if self.file.endswith(".java") and (value is None or isinstance(value, bool)):
            return "null" if value is None else str(value).lower()
        return str(value)


STYLES = [
    Style(*head.split(), text)
    for path in sorted((Path(__file__).parents[1] / "solutions" / "styles").glob("*.txt"))
    for head, text in (part.split("\n", 1) for part in re.split(r"(?m)^=== ", path.read_text(encoding="utf-8"))[1:])
]
