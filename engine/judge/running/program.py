"""A user's solution, built once in a temporary folder and then run as often as needed."""

import os
import shlex
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Event

from engine.base.errors import GridError, blaming
from engine.base.text import msg, quoted
from engine.judge.running import harness
from engine.judge.running.languages import BY_EXTENSION, BuildJob, CompileError, Language, language_of_command
from engine.judge.running.process import MARKER, Limits, Run, Verdict, end_strays, run
from engine.model.problem import Judge

_COMPILING = Limits(seconds=120, megabytes=4096)


@dataclass(frozen=True)
class Options:
    seed: int = 0
    seconds: float = 10
    """The budget for the search, which starts when the program is built."""
    time_limit: float | None = None
    """In place of the judge's limit and the language's allowance, as is `memory_limit`."""
    memory_limit: int | None = None
    input_txt: bool = False
    crlf: bool = False


@dataclass(frozen=True)
class Program:
    command: Sequence[str]
    folder: Path
    limits: Limits
    options: Options
    environment: dict[str, str]

    def run(
        self, text: str, stop: Event | None = None, output_bytes: int | None = None, files: Mapping[str, str] = {}
    ) -> Run:
        """Run on this standard input. `files` are written, and their names become the program's arguments."""
        data = (text.replace("\n", "\r\n") if self.options.crlf else text).encode()
        limits = replace(self.limits, output_bytes=output_bytes or self.limits.output_bytes)
        with blaming(self.command[0]), tempfile.TemporaryDirectory(dir=self.folder, ignore_cleanup_errors=True) as name:
            if self.options.input_txt:
                (Path(name) / "input.txt").write_bytes(data)
            for file_name, content in files.items():
                (Path(name) / file_name).write_bytes(content.encode())
            result = run([*self.command, *files], Path(name), data, limits, self.environment, stop)
        return replace(result, stdout=result.stdout.rpartition(harness.DIVIDER)[2].lstrip("\r\n"))

    def within(self, seconds: float) -> "Program":
        """Return the program with at most this time limit."""
        return replace(self, limits=replace(self.limits, seconds=min(self.limits.seconds, seconds)))


def _limits(judge: Judge, language: Language | None, options: Options) -> Limits:
    seconds, megabytes = judge.seconds, judge.megabytes
    if language:
        seconds, megabytes = seconds * language.time_factor + language.extra_seconds, megabytes * language.memory_factor
    return Limits(options.time_limit or seconds, options.memory_limit or megabytes)


def _command_line(solution: str) -> list[str]:
    """Split a command as a shell would, but run none. Paths are made absolute, as it runs in another folder."""
    try:
        words = [solution] if os.path.isfile(solution) else shlex.split(solution, posix=sys.platform != "win32")  # noqa: PTH113
    except ValueError as error:
        raise GridError(msg("the command {command} has an unclosed quote", command=quoted(solution))) from error
    words = [word.strip('"') for word in words] if sys.platform == "win32" else words
    program = words and (shutil.which(words[0]) or shutil.which(words[0], path=os.curdir))
    if not program:
        kinds = " ".join(BY_EXTENSION)
        reason = msg("this is neither an existing source file ({kinds}) nor a command that can be found", kinds=kinds)
        raise GridError(reason, source=solution)
    arguments = [str(Path(word).absolute()) if os.path.exists(word) else word for word in words[1:]]  # noqa: PTH110
    return [str(Path(program).absolute()), *arguments]


def source_language(solution: str) -> Language | None:
    """Return the language if the solution names a source file, and None if it is a command line."""
    # Unlike Path.is_file, os.path.isfile does not raise on a long command line.
    return BY_EXTENSION.get(Path(solution).suffix.lower()) if os.path.isfile(solution) else None  # noqa: PTH113


@contextmanager
def build_program(solution: str, judge: Judge, options: Options) -> Iterator[Program]:
    """Build a source file, or take a command line, and yield it ready to run. Raises CompileError.

    On leaving, its folder is deleted and nothing of it is left running.
    """
    token, since = os.urandom(8).hex(), time.time()
    environment = {**os.environ, MARKER: token, "PYTHONUTF8": "1", "PYTHONDONTWRITEBYTECODE": "1"}
    try:
        workplace = tempfile.TemporaryDirectory(prefix="gridwright-", ignore_cleanup_errors=True)
    except OSError as error:
        raise GridError(msg("no temporary folder can be made: set TMPDIR to a folder that you may write in")) from error
    with workplace as name:
        folder = Path(name)

        def tool(command: Sequence[str]) -> str:
            result = run(command, folder, b"", _COMPILING, environment)
            if result.fault:
                detail = "" if result.fault is Verdict.RE else f" ({result.fault})"
                raise CompileError((result.stderr or result.stdout).strip() + detail)
            return result.stdout

        try:
            if language := source_language(solution):
                limits = _limits(judge, language, options)
                with blaming(solution):
                    command = language.build(BuildJob(Path(solution), folder, judge.method, limits.megabytes, tool))
            else:
                command = _command_line(solution)
                limits = _limits(judge, language_of_command(command[0]), options)
            yield Program(command, folder, limits, options, environment)
        finally:
            end_strays(token, since)
