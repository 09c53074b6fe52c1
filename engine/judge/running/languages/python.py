"""Build a Python source: find an interpreter, check the syntax, and write the script that starts it."""

import builtins
import shutil
import sys
from collections.abc import Collection
from importlib import import_module
from pathlib import Path

from engine.judge.running.building import DRIVERS, BuildJob, Built, CompileError, source_text
from engine.judge.running.process import INHERITS_STACK, stack_bytes
from engine.judge.running.sources import python
from engine.judge.running.sources.outline import Outline

BUNDLED_PYTHON = "gridwright-python"
"""The name of a bundle's own interpreter, which stands beside its other programs."""
_COPY = "solution.py"
_SITE_MODULES = [
    "string",
    "re",
    "datetime",
    "collections",
    "heapq",
    "bisect",
    "copy",
    "math",
    "random",
    "statistics",
    "itertools",
    "functools",
    "operator",
    "io",
    "sys",
    "json",
]
"""LeetCode imports these, and all that is in them. Where two have a name, the later wins."""
_PROBE = f"""import sys; sys.tracebacklimit = 0; sys.stdout.buffer.write(sys.executable.encode()); sys.stdout.flush()
compile(open({_COPY!r}, 'rb').read(), {_COPY!r}, 'exec')"""
_LEETCODE_DEPTH = 550_000


def _site_imports(names: Collection[str]) -> list[str]:
    """Return a statement for each of these names that LeetCode would have imported. The rest would only cost time."""
    statements = {name: f"from sortedcontainers import {name}" for name in ("SortedList", "SortedDict", "SortedSet")}
    for name in (*_SITE_MODULES, "typing"):
        module = import_module(name)
        public = getattr(module, "__all__", [each for each in dir(module) if not each.startswith("_")])
        statements |= {each: f"from {name} import {each}" for each in public if not hasattr(builtins, each)}
    statements |= {name: f"import {name}" for name in (*_SITE_MODULES, "typing")}
    return [statements[name] for name in sorted(names) if name in statements]


def _interpreter(job: BuildJob) -> str:
    """Check the syntax, and return the real interpreter, which spares every run a launcher or a shim.

    What has Python's name need not be Python: Windows has a `python` that only offers to install it.
    """
    if getattr(sys, "frozen", False):
        return job.tool([str(Path(sys.executable).with_stem(BUNDLED_PYTHON)), "-c", _PROBE]).strip()
    names = ("py", "python") if sys.platform == "win32" else ("python3", "python")
    for launcher in filter(None, map(shutil.which, names)):
        try:
            return job.tool([launcher, "-c", _PROBE]).strip()
        except CompileError as error:
            if _COPY in str(error) or "source code" in str(error):
                raise
    return job.tool([sys.executable, "-c", _PROBE]).strip()


def build(job: BuildJob) -> Built:
    text, copy = job.text, job.folder / _COPY
    declared = python.DECLARED_ENCODING.match(text)
    if job.rewrite or not declared:
        job.write_source(_COPY)
    elif job.edited is None:
        shutil.copyfile(job.path, copy)
    else:
        job.write(_COPY, f"{text[: declared.start(1)]}utf-8{text[declared.end(1) :]}")
    try:
        interpreter = _interpreter(job)
    except CompileError as error:
        raise CompileError(str(error).replace(_COPY, job.path.name)) from None
    tree = python.tree_of(text)  # None if the user's Python is newer than ours, and the source needs that.
    imports = python.imports_in(tree) if tree else set()
    own = {name for name in imports - sys.stdlib_module_names if (job.home / f"{name}.py").is_file()}
    beside = filter(None, (python.tree_of(source_text(job.home / f"{name}.py")) for name in own))
    outline = python.outline(tree, *beside) if tree else Outline()
    call = job.call_in(outline)
    settings: dict[str, object] = {"source": str(copy), "home": str(job.home)}
    if not INHERITS_STACK:
        settings["stack_bytes"] = stack_bytes(job.megabytes)
    if call and tree:
        function = call.function
        settings["call"] = function.name, function.in_class, call.in_place, call.grid_at
        settings["imports"] = _site_imports(python.names_in(tree))
        settings["depth"] = _LEETCODE_DEPTH if function.in_class else 0
    for path in (DRIVERS / "python").glob("*.py"):
        job.copy_driver(f"python/{path.name}", f"gridwright_driver/{path.name}")

    def script(name: str, action: str, *more: object) -> list[str]:
        lines = (
            f"from gridwright_driver.{action} import Script, {action}",
            f"{action}(Script(**{settings!a}), *{more!a})",
        )
        return [interpreter, str(job.folder / job.write(name, "\n".join(lines)))]

    plain = tree is not None and python.leaves_no_trace(tree)
    libraries = sorted(imports & {*sys.stdlib_module_names, "numpy"})
    warm = script("gridwright_serve.py", "serve", not plain, libraries) if plain or INHERITS_STACK else []
    return Built(
        script("gridwright_launch.py", "launch"),
        call,
        outline.strings,
        warm,
        lambda message: message.replace(str(copy), job.path.name),
    )
