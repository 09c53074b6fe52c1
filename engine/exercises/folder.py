"""Change an exercise's folder. A test that is deleted, and code that is pasted over, go to its `trash`."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from engine.base.atomic import write_atomically
from engine.base.errors import GridError, blaming
from engine.base.text import msg, quoted
from engine.exercises.pairs import Pair, files_in, files_of, pairs_among, read_pairs, tests_folder
from engine.exercises.text_test import TextTest

TRASH = "trash"
_LONGEST_NAME = 60
_DEVICES = re.compile(r"(?i:con|prn|aux|nul|com[0-9]|lpt[0-9])(?=\.|$)")


def file_name(title: str) -> str:
    """Return a name for a file or a folder that all three desktops take. It may be empty."""
    kept = "".join(each if each.isprintable() and each not in '<>:"/\\|?*' else " " for each in title)
    name = " ".join(kept.split())[:_LONGEST_NAME].strip(". ")
    return f"_{name}" if _DEVICES.match(name) else name


def _numbered(path: Path) -> Iterator[Path]:
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in count(2))


def make_folder(parent: Path, title: str) -> Path:
    """Make a new folder that is named after this title. Another running copy never gets the same one."""
    name = file_name(title) or "exercise"
    with blaming(parent):
        parent.mkdir(parents=True, exist_ok=True)
        for number in count(1):
            with suppress(FileExistsError):
                (folder := parent / (name if number == 1 else f"{name} ({number})")).mkdir()
                break
    return folder


def _create(path: Path, data: bytes) -> bool:
    """Write a new file, and say whether its name was free. A write that fails leaves nothing.

    It is not renamed into place, which Windows refuses while another running copy looks at the name.
    """
    with blaming(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            file = path.open("xb")
        except FileExistsError:
            return False
        try:
            with file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        except OSError:
            path.unlink()
            raise
    return True


def _discard(folder: Path, path: Path) -> None:
    with blaming(path):
        (folder / TRASH).mkdir(exist_ok=True)
        path.rename(next(each for each in _numbered(folder / TRASH / path.name) if not each.exists()))


def keep_source(folder: Path, name: str, data: bytes, replacing: Path | None = None) -> Path:
    """Write pasted source under this name or, if that is taken, one like it. `replacing` is the paste before it."""
    path = next(each for each in _numbered(folder / name) if _create(each, data))
    if replacing and replacing != path and replacing.is_file():
        _discard(folder, replacing)
    with suppress(OSError):
        path = path if (folder / name).exists() else path.rename(folder / name)
    return path


def pairs_in(folder: Path) -> tuple[list[Pair], list[Path]]:
    """Return the files of an exercise's tests, and the outputs that have no input."""
    inner = tests_folder(folder)
    pairs, strays = pairs_among(files_in(inner)) if inner.is_dir() else ([], [])
    if any(pair.given.suffix != ".txt" for pair in pairs):  # Beside those, a lone input.txt is someone's scratch file.
        pairs = [pair for pair in pairs if pair.answer or pair.given.suffix != ".txt"]
        strays = [path for path in strays if path.suffix != ".txt"]
    return pairs, strays


def _names_in(folder: Path) -> set[str]:
    pairs, strays = pairs_in(folder)
    return {path.stem.casefold() for path in (*files_of(pairs), *strays)}


def add_tests(folder: Path, tests: Sequence[TextTest]) -> list[TextTest]:
    """Write new tests, and return each with its name: its own if that is free, or else with the next free number."""
    inner, taken, added = tests_folder(folder), _names_in(folder), []
    for test in tests:
        stem = re.sub(r"-[0-9]+$", "", test.name)
        names = (f"{stem}-{number}" if number else test.name for number in count())
        name = next(each for each in names if each.casefold() not in taken and _create(inner / f"{each}.in", test.data))
        taken.add(name.casefold())
        try:
            if test.expected is not None:
                _create(inner / f"{name}.out", test.expected.encode(errors="replace"))
        except GridError:
            (inner / f"{name}.in").unlink()
            raise
        added.append(replace(test, name=name))
    return added


def add_test(folder: Path, test: TextTest) -> TextTest:
    return add_tests(folder, [test])[0]


def _pair_of(folder: Path, name: str) -> Pair | None:
    return next((pair for pair in pairs_in(folder)[0] if pair.name == name), None)


def remove_test(folder: Path, test: TextTest) -> None:
    if pair := _pair_of(folder, test.name):
        for path in files_of([pair]):
            _discard(folder, path)


def change_test(folder: Path, old: TextTest, new: TextTest) -> TextTest:
    """Put one test in another's place, and return it. If the old one has changed on disk meanwhile, both are kept."""
    pair = _pair_of(folder, old.name)
    if not pair or read_pairs([pair]) != [old]:
        return add_test(folder, new)
    if new.name.casefold() in _names_in(folder) - {old.name.casefold()}:
        raise GridError(msg("another test is called {name}", name=quoted(new.title)))
    if pair.given.suffix != ".in":  # Its files are named as SWEA's, and are paired by a word in those names.
        added = add_test(folder, new)
        remove_test(folder, old)
        return change_test(folder, added, new)
    answer = pair.answer or pair.given.with_suffix(".out")
    if new.expected is None and pair.answer:
        _discard(folder, answer)
    with blaming(pair.given):
        if new.data != old.data:
            write_atomically(pair.given, [new.data])
        if new.expected not in (None, old.expected):
            write_atomically(answer, [str(new.expected).encode(errors="replace")])
        for path in files_of([pair._replace(answer=None if new.expected is None else answer)]):
            path.rename(path.with_stem(new.name))
    return new
