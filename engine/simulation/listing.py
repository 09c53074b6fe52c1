"""A run's source as the plain program that a student would have written: without its yields and its annotations."""

import ast
import inspect
import pprint
import re
import textwrap
from collections.abc import Callable, Iterator, Sequence
from types import FrameType, FunctionType, ModuleType
from typing import Any

from engine.base.text import msg
from engine.model.marks import Sprite
from engine.simulation.state import Highlight, Stage

_WIDTH = 54
_BLOCKS = "body", "orelse", "finalbody"


def _is_a_yield(statement: ast.AST) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Yield)


def _yields_within(statement: ast.AST) -> bool:
    return any(isinstance(node, ast.Yield | ast.YieldFrom) for node in ast.walk(statement))


def _is_for_show(statement: ast.stmt, known: dict[str, Any]) -> bool:
    """Say whether a statement only prepares a yield, as one does that names a highlight, a sprite or a sentence."""

    def value_of(node: ast.AST) -> object:
        if isinstance(node, ast.Attribute):
            return getattr(value_of(node.value), node.attr, None)
        return known.get(node.id) if isinstance(node, ast.Name) else None

    values = map(value_of, ast.walk(statement) if isinstance(statement, ast.Assign | ast.AnnAssign) else ())
    return any(isinstance(value, Highlight | Stage | Sprite) or value is msg for value in values)


def _span(first: ast.stmt, last: ast.stmt) -> range:
    """Return the lines of these statements, from 0."""
    return range(first.lineno - 1, last.end_lineno or last.lineno)


def _blocks(tree: ast.AST) -> Iterator[tuple[ast.stmt, list[ast.stmt]]]:
    for owner in (node for node in ast.walk(tree) if isinstance(node, ast.stmt)):
        yield from ((owner, block) for name in _BLOCKS if (block := getattr(owner, name, None)))


def _phase_before(owner: ast.stmt, block: list[ast.stmt], at: int) -> range:
    """Return the lines that a yield reports on: those since the last one in its block, or else the block's heading."""
    start = max((each + 1 for each in range(at) if _yields_within(block[each])), default=0)
    return _span(block[start], block[at - 1]) if start < at else range(owner.lineno - 1, block[at].lineno - 1)


def _narrowed(line: str) -> str:
    """Return a line with half its indentation, and without what only a linter asks for, to fit the panel."""
    code = line.lstrip(" ")
    return " " * ((len(line) - len(code)) // 2) + re.sub(r", strict=\w+", "", code)


class PlainFunction:
    def __init__(self, function: Callable[..., Any]) -> None:
        source, self._first = inspect.getsourcelines(function)
        self._file, text = function.__code__.co_filename, textwrap.dedent("".join(source))
        self._kept = dict(enumerate(text.splitlines()))
        self._phases: dict[int, range] = {}
        tree = ast.parse(text)
        for owner, block in _blocks(tree):
            self._drop_yields(owner, block)
            for statement in (each for each in block if _is_for_show(each, function.__globals__)):
                self._drop(_span(statement, statement))
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef):
                self._drop_heading(node)
            elif isinstance(node, ast.AnnAssign) and node.lineno - 1 in self._kept:
                self._edit(node, f": {ast.get_source_segment(text, node.annotation)}")
            elif isinstance(node, ast.YieldFrom):
                self._edit(node, "yield from ")
        self._kept = {at: _narrowed(line) for at, line in self._kept.items() if line}
        self.lines = [*self._kept.values()]

    def _edit(self, node: ast.stmt | ast.expr, unwanted: str) -> None:
        self._kept[node.lineno - 1] = self._kept[node.lineno - 1].replace(unwanted, "", 1)

    def _drop(self, lines: range) -> None:
        for line in lines:
            self._kept.pop(line, None)

    def _drop_yields(self, owner: ast.stmt, block: list[ast.stmt]) -> None:
        for at, statement in enumerate(block):
            if _is_a_yield(statement):
                lines = _span(statement, statement)
                self._phases |= dict.fromkeys(lines, _phase_before(owner, block, at))
                if at == 0 and all(map(_is_a_yield, block)):
                    self._kept[lines[0]], lines = " " * statement.col_offset + "pass", lines[1:]
                self._drop(lines)

    def _drop_heading(self, function: ast.FunctionDef) -> None:
        """Write a function's first line again without its types, and leave out its docstring."""
        first = function.body[0]
        if first.lineno == function.lineno:
            return
        for argument in (node for node in ast.walk(function.args) if isinstance(node, ast.arg)):
            argument.annotation = None
        self._drop(
            range(function.lineno, _span(first, first).stop if ast.get_docstring(function) else first.lineno - 1)
        )
        self._kept[function.lineno - 1] = (
            f"{' ' * function.col_offset}def {function.name}({ast.unparse(function.args)}):"
        )

    def lines_at(self, frame: FrameType) -> list[int]:
        """Return which of its lines the yield at which this frame stands reports on: none, if it is not its own."""
        phase = self._phases.get(frame.f_lineno - self._first, ()) if frame.f_code.co_filename == self._file else ()
        return [at for at, line in enumerate(self._kept) if line in phase]


def _definition(name: str, value: object) -> str:
    """Return the line that gives a global its value, for anything but a function that is listed."""
    if isinstance(value, ModuleType):
        return f"import {value.__name__}" + ("" if name == value.__name__ else f" as {name}")
    if callable(value):
        return f"from {getattr(value, '__module__', '').lstrip('_')} import {name}"
    text = pprint.pformat(value, width=_WIDTH - len(name), compact=True, sort_dicts=False)
    return f"{name} = " + text.replace("\n", "\n" + " " * (len(name) + 3))


class PlainProgram:
    """A function with all that it needs, in an order in which it runs: imports, constants, helpers, and itself."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._name, self._modules = function.__name__, (function.__module__, "engine.")
        self._functions: dict[str, PlainFunction] = {}
        self._definitions: dict[str, str] = {}
        self._seen = {self._name}
        self._add(function)
        preamble = sorted(self._definitions.values(), key=lambda text: not text.startswith(("import ", "from ")))
        self.lines = [line for text in preamble for line in text.splitlines()]
        self._starts: dict[PlainFunction, int] = {}
        for plain in self._functions.values():
            self._starts[plain] = len(self.lines)
            self.lines += plain.lines
        self.heading = len(self.lines) - len(plain.lines)
        """The first line of the function itself."""

    def _add(self, function: Callable[..., Any]) -> None:
        plain, known = PlainFunction(function), function.__globals__
        own = function.__code__.co_varnames + function.__code__.co_cellvars
        names = (node.id for node in ast.walk(ast.parse("\n".join(plain.lines))) if isinstance(node, ast.Name))
        for name in names:
            if name in known and name not in self._seen and name not in own:
                self._seen.add(name)
                if isinstance(value := known[name], FunctionType) and value.__module__.startswith(self._modules):
                    self._add(value)
                else:
                    self._definitions[name] = _definition(name, value)
        self._functions[function.__name__] = plain

    def lines_at(self, frame: FrameType) -> Sequence[int]:
        """Return the lines of the phase that a paused generator has just finished."""
        return [start + at for plain, start in self._starts.items() for at in plain.lines_at(frame)]

    def variant(self, old: str = "", new: str = "") -> Callable[..., Any]:
        """Return the plain function, with one piece of its text replaced."""
        text, names = "\n".join(self.lines), dict[str, Any]()
        if old not in text:
            raise ValueError(f"{self._name} has no {old!r}")
        exec(text.replace(old, new), names)
        function: Callable[..., Any] = names[self._name]
        return function
