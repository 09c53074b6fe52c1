"""Read tests from files, each input with the output that is named like it."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from engine.base.errors import GridError, blaming
from engine.base.text import msg
from engine.exercises.text_test import TextTest, plain_text

MOST_TESTS, MOST_BYTES = 2000, 256 << 20
"""The limits of one folder or one command."""
TEST_FOLDER = "test"
NO_INPUT = msg("this output has no input file that is named like it")
_TOO_LARGE = msg("tests may have at most {n} MiB in all", n=MOST_BYTES >> 20)
_ROLE_IN_A_NAME = re.compile(r"(?<![a-z])(?:(in)|out)(?:put)?(?![a-z])|(in)put|output")
_COPY_NUMBER = re.compile(r" ?\([0-9]+\)$")


class Pair(NamedTuple):
    name: str
    given: Path
    answer: Path | None


def _role(path: Path) -> tuple[str, bool] | None:
    """Return what a test's file shares with its twin, and whether it is the input. Other files give None."""
    stem, suffix = path.stem.lower(), path.suffix.lower()
    if suffix in (".in", ".out", ".ans"):
        return f"{path.stem}.", suffix == ".in"
    if suffix == ".txt" and (word := _ROLE_IN_A_NAME.search(stem)):
        return f"{stem[: word.start()]}*{stem[word.end() :]}", word[0].startswith("in")
    return None


def is_an_output(path: Path) -> bool:
    return (role := _role(path)) is not None and not role[1]


def _by_number(path: Path) -> list[str]:
    """Return a key that sorts 2 before 10. It puts `.out` after `.ans`, so `.out` wins if a test has both."""
    parts = re.split(r"([0-9]+)", path.stem.casefold())
    return [*(each.zfill(12) if each.isdecimal() else each for each in parts), "", path.suffix.lower()]


def pairs_among(paths: Iterable[Path]) -> tuple[list[Pair], list[Path]]:
    """Return the inputs with their outputs, and the outputs that have no input.

    They are named as `1.in` and `1.out` or `1.ans`, or as SWEA's `sample_input.txt` and `sample_output.txt`.
    """
    roles = {path: role for path in sorted(paths, key=_by_number) if (role := _role(path))}
    answers = {(path.parent, key): path for path, (key, is_input) in roles.items() if not is_input}
    pairs = [
        Pair(path.stem, path, answers.get((path.parent, key))) for path, (key, is_input) in roles.items() if is_input
    ]
    taken = {(pair.given.parent, roles[pair.given][0]) for pair in pairs}
    strays = [path for key, path in answers.items() if key not in taken]
    if len(pairs) == len(strays) == 1 and not pairs[0].answer:
        # A browser numbers each download by itself, as in "input (3).txt" and "output (2).txt".
        one, other = (_COPY_NUMBER.sub("", roles[each][0]) for each in (pairs[0].given, strays[0]))
        return ([pairs[0]._replace(answer=strays[0])], []) if one == other else (pairs, strays)
    return pairs, strays


def files_in(folder: Path) -> list[Path]:
    with blaming(folder):
        return [path for path in folder.iterdir() if not path.name.startswith(".") and path.is_file()]


def tests_folder(folder: Path) -> Path:
    """Return where a folder's tests are, or are to go: in its `test` or `tests`, unless they lie in it directly."""
    inner = [each for each in (folder / TEST_FOLDER, folder / "tests") if each.is_dir()]
    holding = (each for each in (*inner, folder) if each.is_dir() and pairs_among(files_in(each))[0])
    return next(holding, inner[0] if inner else folder / TEST_FOLDER)


def files_of(pairs: Iterable[Pair]) -> list[Path]:
    return [path for pair in pairs for path in (pair.given, pair.answer) if path]


def read_text_file(path: Path) -> bytes:
    with blaming(path):
        if path.stat().st_size > MOST_BYTES:
            raise GridError(_TOO_LARGE)
        data = path.read_bytes()
        if "\0" in plain_text(data[:4096]):
            raise GridError(msg("a test is text, and this file is not"))
    return data


def read_pairs(pairs: Sequence[Pair]) -> list[TextTest]:
    if len(pairs) > MOST_TESTS:
        raise GridError(msg("there may be at most {n} tests", n=MOST_TESTS), source=str(pairs[0].given.parent))
    with blaming(pairs[0].given.parent if pairs else ""):
        if sum(path.stat().st_size for path in files_of(pairs)) > MOST_BYTES:
            raise GridError(_TOO_LARGE)
    return [
        TextTest(name, read_text_file(given), plain_text(read_text_file(answer)) if answer else None)
        for name, given, answer in pairs
    ]
