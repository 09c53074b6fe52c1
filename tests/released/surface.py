"""Describe the public surface of whichever Gridwright is on the path. `python surface.py` prints it as JSON."""

import dataclasses
import enum
import inspect
import json
import re
import subprocess
import sys

import engine

COMMANDS = "problems", "solve", "convert", "check", "compare", "tests", "grade", "render"


def arguments(function):
    """Return each argument's name, with = after one that may be left out."""
    parameters = inspect.signature(function).parameters.values()
    stars = {
        inspect.Parameter.VAR_POSITIONAL: "*",
        inspect.Parameter.VAR_KEYWORD: "**",
        inspect.Parameter.KEYWORD_ONLY: ":",
    }
    return [stars.get(each.kind, "") + each.name + ("" if each.default is each.empty else "=") for each in parameters]


def names():
    """Return the arguments of each public callable and method, and None for any other attribute."""
    found = {}
    for name in engine.__all__:
        value = getattr(engine, name)
        found[name] = None if isinstance(value, enum.EnumMeta) else arguments(value)
        if inspect.isclass(value):
            fields = [each.name for each in dataclasses.fields(value)] if dataclasses.is_dataclass(value) else []
            for member in (each for each in [*fields, *vars(value)] if not each.startswith("_")):
                held = None if member in fields else getattr(value, member)
                found[f"{name}.{member}"] = arguments(held) if inspect.isroutine(held) and callable(held) else None
    return found


def flags(help_text):
    return sorted(set(re.findall(r"(?<![\w-])--[a-z][a-z-]*", help_text)))


if __name__ == "__main__":
    helps = {
        name: subprocess.check_output([sys.executable, "-m", "gui.main", name, "--help"], text=True)
        for name in COMMANDS
    }
    lines = [f" {json.dumps(key)}: {json.dumps(value)}" for key, value in names().items()]
    lines += [f' "gridwright {name}": {json.dumps(flags(text))}' for name, text in helps.items()]
    print("{", ",\n".join(lines), "}", sep="\n")
