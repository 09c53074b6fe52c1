"""An exercise's set-up, and `exercise.toml`, which holds it. People and other running copies edit that file too."""

import os
import re
import shlex
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from engine.base.atomic import save_text
from engine.base.decoding import decode
from engine.base.errors import GridError, blaming
from engine.base.text import Text, msg, quoted

SETUP_FILE, VERSION = "exercise.toml", 1
PROGRAMS = "solution", "command", "reference", "validator", "checker", "generator"
"""The keys that name something to run."""
_MOST_BYTES = 1 << 20
_GREATEST = 10**6
_WORD = re.compile(r""""[^"]*"|'[^']*'|\S+""")
_KINDS = {
    str: msg("text in quotes"),
    bool: msg("true or false"),
    int: msg("a whole number from 0 to a million"),
    float: msg("a number from 0 to a million"),
    dict: msg("a table of texts"),
}


@dataclass(frozen=True)
class Setup:
    title: str = ""
    problem: str = ""
    """The id of the built-in problem, if it is one."""
    solution: str = ""
    command: str = ""
    """A command line that is run in place of the solution, for a language that is not built here."""
    against: str = ""
    """`problem` or `reference`, once the user has chosen."""
    reference: str = ""
    validator: str = ""
    checker: str = ""
    generator: str = ""
    form: str = ""
    rules: Mapping[str, str] = field(default_factory=dict)
    """What the user has said of rules for inputs: `kept` or `lifted`, by each rule's clauses."""
    sides: str = ""
    """The range of the inputs' sides, such as `3..20`, where it is not the samples'."""
    time_limit: float = 0.0
    memory_limit: int = 0
    """For both limits, 0 stands for the usual one."""
    input_txt: bool = False
    crlf: bool = False
    tolerance: float = 0.0
    ignore_case: bool = False
    result: str = ""
    """The verdict of the last run of the tests, or of the last search."""
    marks: Mapping[str, str] = field(default_factory=dict)
    """Each test's last verdict, by its name."""


_USUAL = {each.name: getattr(Setup(), each.name) for each in fields(Setup)}


def _is_of_kind(value: object, kind: type) -> bool:
    if kind in (int, float):
        return type(value) in (int, kind) and isinstance(value, int | float) and 0 <= value <= _GREATEST
    if isinstance(value, str) and "\0" in value:
        return False
    return isinstance(value, kind) and not (isinstance(value, dict) and set(map(type, value.values())) - {str})


def _text_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
    except FileNotFoundError:
        return ""
    if len(data) > _MOST_BYTES:
        raise GridError(msg("this file may have at most {n} MiB", n=_MOST_BYTES >> 20))
    text = decode(data)[0]
    if "\ufffd" in text:  # Writing it back would spoil what could not be read.
        raise GridError(msg("this is not UTF-8: save it as that"), text.count("\n", 0, text.index("\ufffd")) + 1)
    return text


def _parsed(text: str) -> tuple[Setup, list[Text]]:
    import tomllib  # The window's start need not wait for it.

    try:
        stored: dict[str, Any] = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        detail, *place = re.split(r" \(at line ([0-9]+), column ([0-9]+)\)", str(error))
        hint = msg("this is not TOML ({detail})", detail=detail)
        if "\\" in detail or "hex" in detail:
            hint = msg("a path with backslashes needs single quotes, as in 'C:\\code\\a.py'")
        raise GridError(hint, *map(int, place[:2])) from None  # type: ignore[arg-type]
    if stored.pop("version", VERSION) != VERSION:
        raise GridError(msg("this Gridwright reads only version {n} of this file", n=VERSION))
    notes = [msg("{key} is no setting, and has no effect.", key=quoted(key)) for key in stored if key not in _USUAL]
    known = {key: value for key, value in stored.items() if key in _USUAL}
    for key, value in known.items():
        if not _is_of_kind(value, kind := type(_USUAL[key])):
            lines = (number for number, line in enumerate(text.split("\n"), 1) if line.strip(" \t[").startswith(key))
            raise GridError(msg("{key} must be {kind}", key=key, kind=_KINDS[kind]), next(lines, None))
    return Setup(**known), notes


def folder_named(path: Path) -> Path | None:
    """Return the folder of tests that a path stands for, if it does: an exercise's own file stands for it too."""
    return path.parent if path.name == SETUP_FILE and path.is_file() else path if path.is_dir() else None


def read_setup(folder: Path) -> tuple[Setup, list[Text]]:
    """Return a folder's set-up, with notes on what in it has no effect. A folder without the file has the usual one."""
    with blaming(path := folder / SETUP_FILE):
        return _parsed(_text_of(path))


def change_setup(folder: Path, changes: Mapping[str, Any]) -> None:
    """Write these keys into the file as it is now, so that its comments and other people's changes stay.

    A file that cannot be read is left alone, and raises.
    """
    import tomlkit  # It is slow to import, and only writing needs it.

    with blaming(path := folder / SETUP_FILE):
        _parsed(text := _text_of(path))
    document = tomlkit.parse(text)
    for key, value in {"version": VERSION, **changes}.items():
        if value == _USUAL.get(key):
            document.pop(key, None)
        elif isinstance(value, Mapping):  # On one line, so that a key which is added below it is no part of it.
            document.pop(key, None)
            document[key] = table = tomlkit.inline_table()
            table.update(value)
        else:
            document[key] = value
    save_text(path, tomlkit.dumps(document))


def words_of(command: str) -> list[str]:
    """Return what in a command may name a file: all of it, and each of its words."""
    return [*dict.fromkeys([command, *(word.strip("'\"") for word in _WORD.findall(command))])] if command else []


def located(folder: Path | None, program: str) -> str:
    """Return a program that an exercise names, with the files in it that lie in its folder as absolute paths."""

    def full(name: str) -> str | None:
        # Unlike Path.is_file, os.path.isfile does not raise on a long command line.
        is_inside = folder and not Path(name).is_absolute() and os.path.isfile(folder / name)  # noqa: PTH113
        return str(folder / name) if folder and is_inside else None

    def word(found: re.Match[str]) -> str:
        path = full(found[0].strip("'\""))
        return found[0] if not path else f'"{path}"' if sys.platform == "win32" else shlex.quote(path)

    return full(program) or _WORD.sub(word, program)


def as_named_in(folder: Path | None, path: Path) -> str:
    """Return how a set-up names a file. One within the folder is named from there, so that the folder can move."""
    return path.relative_to(folder).as_posix() if folder and path.is_relative_to(folder) else str(path)
