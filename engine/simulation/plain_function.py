"""One function's source without its yields, its types and whatever only prepares a yield."""

import ast
import inspect
import re
import textwrap
from collections.abc import Callable, Container, Iterable, Iterator
from functools import lru_cache
from typing import Any

from engine.base.text import msg
from engine.model.marks import Sprite
from engine.simulation.state import Highlight, Stage

_BLOCKS = "body", "orelse", "finalbody"
_WAYS_OUT = ast.Return, ast.Continue, ast.Break


SourceLine = tuple[str, int]
"""A file, and a line of it."""


def _is_a_yield(statement: ast.stmt) -> bool:
    """Say whether a statement only yields states. To yield from a call is to run that call."""
    value = statement.value if isinstance(statement, ast.Expr) else None
    return isinstance(value, ast.Yield) or (isinstance(value, ast.YieldFrom) and not isinstance(value.value, ast.Call))


def _ends_a_phase(statement: ast.stmt) -> bool:
    """Say whether a statement may yield and then go on. A guard that yields and leaves does not."""
    is_a_guard = isinstance(statement, ast.If) and not statement.orelse and isinstance(statement.body[-1], _WAYS_OUT)
    return not is_a_guard and any(isinstance(node, ast.Yield | ast.YieldFrom) for node in ast.walk(statement))


def _is_for_show(statement: ast.stmt, known: dict[str, Any]) -> bool:
    """Say whether a statement is an assignment that names a highlight, a stage, a sprite or a sentence."""

    def value_of(node: ast.AST) -> object:
        if isinstance(node, ast.Attribute):
            return getattr(value_of(node.value), node.attr, None)
        return known.get(node.id) if isinstance(node, ast.Name) else None

    values = map(value_of, ast.walk(statement) if isinstance(statement, ast.Assign | ast.AnnAssign) else ())
    return any(isinstance(value, Highlight | Stage | Sprite) or value is msg for value in values)


def _names(node: ast.AST, skipped: Container[ast.AST] = ()) -> Iterator[str]:
    if isinstance(node, ast.Name):
        yield node.id
    for child in ast.iter_child_nodes(node):
        yield from () if child in skipped else _names(child, skipped)


def _assigned(statement: ast.stmt) -> set[str]:
    targets = [statement.target] if isinstance(statement, ast.AnnAssign) else getattr(statement, "targets", [])
    return {name for target in targets for name in _names(target)}


def _unwanted(tree: ast.AST, known: dict[str, Any]) -> set[ast.stmt]:
    """Return the statements to leave out: the yields, and the assignments that only prepare them."""
    statements = [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]
    unwanted = {each for each in statements if _is_a_yield(each) or _is_for_show(each, known)}
    while True:
        used = set(_names(tree, unwanted))
        needed = {each for each in unwanted if used & _assigned(each)}
        if not needed:
            return unwanted
        unwanted -= needed


def _span(first: ast.stmt, last: ast.stmt) -> range:
    """Return the lines of these statements, from 0."""
    return range(first.lineno - 1, last.end_lineno or last.lineno)


def _phase_of(owner: ast.stmt, block: list[ast.stmt], at: int, unwanted: set[ast.stmt]) -> range:
    """Return the lines that a yield reports on: those since the last phase, or its guard, or the next statement."""
    start = max((each + 1 for each in range(at) if _ends_a_phase(block[each])), default=0)
    before, after = ([each for each in part if each not in unwanted] for part in (block[start:at], block[at:]))
    if before:
        return _span(before[0], before[-1])
    if start and after:
        return _span(after[0], after[0])
    return _span(owner, after[0] if after and isinstance(after[0], _WAYS_OUT) else block[at])


def _narrowed(line: str) -> str:
    """Return a line with half its indentation, and without what only a linter asks for, to fit the panel."""
    code = line.lstrip(" ")
    return " " * ((len(line) - len(code)) // 2) + re.sub(r", strict=\w+", "", code)


def _returns_a_value(node: ast.AST) -> bool:
    """Say whether there is a `return` with a value in this node, outside the functions that it defines."""
    if isinstance(node, ast.Return):
        return node.value is not None
    return any(_returns_a_value(each) for each in ast.iter_child_nodes(node) if not isinstance(each, ast.FunctionDef))


@lru_cache(maxsize=8)  # Every stroke on a board that has no answer asks.
def lacks_a_return(function: Callable[..., Any]) -> bool:
    """Say whether a function has no `return` with a value. Without its source, assume that it has one."""
    try:
        tree = ast.parse(textwrap.dedent(inspect.getsource(function)))
    except (OSError, TypeError, SyntaxError):
        return False
    return not _returns_a_value(tree.body[0])


class PlainFunction:
    def __init__(self, function: Callable[..., Any]) -> None:
        source, self._first = inspect.getsourcelines(function)
        self._file, text = function.__code__.co_filename, textwrap.dedent("".join(source))
        self._kept = dict(enumerate(text.splitlines()))
        self._phases: dict[int, range] = {}
        tree = ast.parse(text)
        unwanted = _unwanted(tree, function.__globals__)
        for node in ast.walk(tree):
            if isinstance(node, ast.stmt):
                for block in (block for name in _BLOCKS if (block := getattr(node, name, None))):
                    self._leave_out(node, block, unwanted)
            if isinstance(node, ast.FunctionDef):
                self._drop_heading(node)
            elif isinstance(node, ast.AnnAssign):
                self._edit(node, f": {ast.get_source_segment(text, node.annotation)}" if node.value else "")
            elif isinstance(node, ast.YieldFrom):
                self._edit(node, "yield from ")
        self._kept = {at: _narrowed(line) for at, line in self._kept.items() if line}
        self.lines = [*self._kept.values()]

    def _edit(self, node: ast.stmt | ast.expr, unwanted: str) -> None:
        if (at := node.lineno - 1) in self._kept:
            self._kept[at] = self._kept[at].replace(unwanted, "", 1)

    def _drop(self, lines: Iterable[int]) -> None:
        for line in lines:
            self._kept.pop(line, None)

    def _leave_out(self, owner: ast.stmt, block: list[ast.stmt], unwanted: set[ast.stmt]) -> None:
        """Drop a block's unwanted statements. One that shares its line, or leaves its block empty, becomes `pass`."""
        for at, statement in ((at, each) for at, each in enumerate(block) if each in unwanted):
            lines = _span(statement, statement)
            self._phases |= dict.fromkeys(lines, _phase_of(owner, block, at, unwanted))
            start = self._kept.get(lines[0], "").encode()[: statement.col_offset].decode()
            if start.strip() or (at == 0 and unwanted.issuperset(block)):
                self._kept[lines[0]], lines = start + "pass", lines[1:]
            self._drop(lines)

    def _drop_heading(self, function: ast.FunctionDef) -> None:
        """Write a function's first line again without its types, and leave out its docstring."""
        first = function.body[0]
        if first.lineno == function.lineno:
            return
        for argument in (node for node in ast.walk(function.args) if isinstance(node, ast.arg)):
            argument.annotation = None
        has_a_docstring = ast.get_docstring(function) and len(function.body) > 1
        heading = range(function.lineno, _span(first, first).stop if has_a_docstring else first.lineno - 1)
        self._drop(line for line in heading if not self._kept.get(line, "").lstrip().startswith("#"))
        indent = " " * function.col_offset
        self._kept[function.lineno - 1] = f"{indent}def {function.name}({ast.unparse(function.args)}):"

    def lines_at(self, place: SourceLine) -> list[int]:
        """Return the listed lines that stand for the yield or return at this place, or none if it is elsewhere."""
        line = place[1] - self._first
        phase = self._phases.get(line, [line]) if place[0] == self._file else ()
        return [at for at, each in enumerate(self._kept) if each in phase]
