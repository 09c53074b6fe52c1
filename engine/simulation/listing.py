"""A run's source as the plain program that a student would have written: without its yields and its annotations."""

import ast
import inspect
import pprint
from collections.abc import Callable, Sequence
from types import FunctionType, ModuleType
from typing import Any

from engine.base.errors import GridError
from engine.base.text import msg, quoted
from engine.model.marks import Sprite
from engine.simulation.plain_function import PlainFunction, SourceLine
from engine.simulation.state import Highlight, Stage

_WIDTH = 54


def _definition(name: str, value: object) -> str:
    """Return the line that gives a global its value, for anything but a function that is listed."""
    if isinstance(value, Highlight | Stage | Sprite):
        return f"{name} = ..."
    if own := getattr(value, "__name__", ""):
        source = "" if isinstance(value, ModuleType) else f"from {value.__module__.lstrip('_')} "
        return f"{source}import {own}" + ("" if name == own else f" as {name}")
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
                value = inspect.unwrap(known[name]) if callable(known[name]) else known[name]
                is_ours = isinstance(value, FunctionType) and value.__module__.startswith(self._modules)
                if is_ours and value.__name__ == name:
                    self._add(value)
                else:
                    self._definitions[name] = _definition(name, value)
        self._functions[function.__name__] = plain

    def lines_at(self, place: SourceLine) -> Sequence[int]:
        """Return the lines of the phase that a yield reports on, or of a return."""
        return [start + at for plain, start in self._starts.items() for at in plain.lines_at(place)]

    def variant(self, old: str, new: str) -> Callable[..., Any]:
        """Return the plain function, with one piece of its text replaced."""
        text, names = "\n".join(self.lines), dict[str, Any]()
        if old not in text:
            raise GridError(msg("the listing of {name} has no {text} to replace", name=self._name, text=quoted(old)))
        exec(text.replace(old, new), names)
        function: Callable[..., Any] = names[self._name]
        return function
