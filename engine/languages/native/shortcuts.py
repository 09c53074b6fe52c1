"""Build with the cache's parts where they are ready, so that an edit compiles little more than the user's own lines."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from engine.languages.building import BuildJob, CompileError
from engine.languages.native.cache import Part

_HERE = Path(__file__).parent
_PRELUDE = "gridwright_prelude.h"
_C_HEADERS = "assert|ctype|float|limits|math|memory|stdbool|stdint|stdio|stdlib|string|time"
_OPENING = re.compile(
    rf"#[ \t]*include[ \t]*<([a-z_]+|bits/stdc\+\+\.h|(?:{_C_HEADERS})\.h)>"
    r"|\s+|//[^\n\\]*\n|/\*.*?\*/|#[ \t]*define[ \t]+_CRT_\w+_NO_\w+[ \t\r]*\n|#[ \t]*pragma[ \t]+warning[^\n\\/]*\n",
    re.DOTALL,
)
"""A standard header, or something before one that cannot change it: a comment, or a line for Visual Studio."""
_FAULT_IN_THE_SOURCE = re.compile(r"\bsolution\.c(?:pp)?:\d+:\d+: +(?:error|note|required from)")


def opening_headers(text: str) -> list[str]:
    """Return the standard headers that a source includes before all else. Compiling those first changes nothing."""
    headers, at = set(), 0
    while found := _OPENING.match(text, at):
        headers.add(found[1])
        at = found.end()
    return sorted(filter(None, headers))


@cache
def _own_files() -> dict[str, str]:
    """Return what a build may need of ours, by its name there. Clang's library has no bits/stdc++.h."""
    files = {path.name: path for path in sorted(_HERE.glob("runtime/gridwright_*"))}
    files |= {"gridwright_serve.c": _HERE / "driver/serve.c", "bits/stdc++.h": _HERE / "driver/stdc++.h"}
    return {name: path.read_text(encoding="utf-8") for name, path in files.items()}


def write_own_files(job: BuildJob) -> None:
    for name, text in _own_files().items():
        job.write(name, text)


def _header_for(compiler: Sequence[str], prelude: str) -> Part:
    """Return the prelude, precompiled. Told to include a header, GCC and clang both take a .gch that lies beside it."""
    return Part(f"{_PRELUDE}.gch", [*compiler, "-c", "-x", "c++-header", _PRELUDE], {**_own_files(), _PRELUDE: prelude})


def build(
    job: BuildJob, compiler: Sequence[str], arguments: Sequence[str], prelude: str, beside: Sequence[str], is_cpp: bool
) -> None:
    """Run a compiler, as quickly as the cache allows. Raises CompileError.

    `compiler` has the flags that headers depend on. `prelude` is compiled before the source, and the files of ours in
    `beside` are linked after it. A failure that is not plainly the source's is tried again without the cache.
    """
    objects = {name: Part(f"{name}.o", [compiler[0], "-w", "-O2", "-c", name], _own_files()) for name in beside}
    opening = prelude + "".join(f"#include <{name}>\n" for name in opening_headers(job.text))
    header = _header_for(compiler, opening) if is_cpp and opening else None
    parts = [*objects.values(), *filter(None, [header])]

    def compile_with(taken: Sequence[Part]) -> None:
        first = (
            str(header.path.with_suffix("")) if header and header in taken else prelude and job.write(_PRELUDE, prelude)
        )
        linked = (str(part.path) if part in taken else name for name, part in objects.items())
        job.tool([*compiler, *["-include", first] * bool(first), *arguments, *linked])

    ready = [part for part in parts if part.take()]
    try:
        compile_with(ready)
    except CompileError as error:
        if not ready or _FAULT_IN_THE_SOURCE.search(str(error)):
            raise
        compile_with([])
        for part in ready:
            part.discard()
    finally:
        for part in parts:
            part.order()
