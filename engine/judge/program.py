"""A user's solution, built once in a temporary folder and then run as often as needed."""

import os
import shutil
import tempfile
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from threading import Event, Lock
from typing import Any, NamedTuple

from engine.base.errors import CancelledError, blaming
from engine.base.progress import holding, reporting
from engine.grid.board import Board
from engine.judge.crashes import Crash, crash_of, is_out_of_memory, is_stopped_by_a_check
from engine.judge.input_files import NamedFiles, write_files, written_output
from engine.judge.outputs import Leniency
from engine.judge.process import Limits, ProgramRun, Verdict, as_text, run
from engine.judge.solutions import SourceFile, command_line, source_file
from engine.judge.warm import WarmPool
from engine.judge.workplace import MARKER, workplace
from engine.languages.building import BuildJob, Built, CompileError, Rewrite
from engine.languages.language import Allowance
from engine.languages.registry import allowance_of_command
from engine.languages.results import CallResult, as_literal, call_results_in, taken_results
from engine.model.problem import Judge

_UNLIKE_A_JUDGE = ("PYTHONUNBUFFERED", "PYTHONOPTIMIZE", "PYTHONINSPECT", "PYTHONIOENCODING", "FORCE_COLOR")
_LIKE_A_JUDGE = {"PYTHONUTF8": "1", "PYTHONDONTWRITEBYTECODE": "1", "NO_COLOR": "1"}
_LIKE_A_JUDGE["ASAN_OPTIONS"] = (
    "detect_leaks=0:handle_abort=1:handle_sigill=1:allocator_may_return_null=1:quarantine_size_mb=16"
)
_COMPILING = Limits(seconds=120, megabytes=4096)


@dataclass(frozen=True)
class Options:
    seed: int = 0
    seconds: float = 10
    """The budget for the search, which starts when the program is built."""
    time_limit: float | None = None
    """A limit that replaces the judge's and the language's allowance. So does `memory_limit`."""
    memory_limit: int | None = None
    input_txt: bool = False
    crlf: bool = False
    tolerance: float = 0
    ignore_case: bool = False

    @property
    def leniency(self) -> Leniency:
        return Leniency(self.tolerance, self.ignore_case)


class Input(NamedTuple):
    text: str
    cases: Sequence[Board] = ()
    """The same, for a function's arguments."""
    arguments: Sequence[Any] = ()
    """The values that the text spells out, call after call. A function gets these in place of the cases."""
    data: bytes | None = None
    """The bytes of its file, where those are not just the text in UTF-8. A program gets these in its place."""


@dataclass(frozen=True)
class Program:
    built: Built
    source_name: str
    """Empty for a command."""
    folder: Path
    limits: Limits
    options: Options
    environment: Mapping[str, str]
    warm: WarmPool
    named_files: NamedFiles
    input_files: Sequence[str]
    """The files in which it is given its input too."""
    _spare_folders: deque[Path] = field(default_factory=deque)
    _building: Lock = field(default_factory=Lock)

    @contextmanager
    def _empty_folder(self) -> Iterator[Path]:
        """Lend a run its folder. Making one takes as long as a small C program does, so an empty one is kept."""
        try:
            folder = self._spare_folders.pop()
        except IndexError:
            folder = Path(tempfile.mkdtemp(dir=self.folder))
        try:
            yield folder
        finally:
            if folder.is_dir() and not any(folder.iterdir()):
                self._spare_folders.append(folder)
            else:
                shutil.rmtree(folder, ignore_errors=True)

    def calls_on(self, given: Input) -> list[Sequence[Any]]:
        """Return the arguments of each call of a function."""
        return self.built.call.calls(given.cases, given.arguments) if self.built.call else []

    def fed(self, given: Input) -> tuple[bytes, dict[str, bytes]]:
        """Return its standard input, and the files that hold the same."""
        if self.built.call:
            return "".join(as_literal(each) + "\n" for each in self.calls_on(given)).encode(), {}
        data = given.text.replace("\n", "\r\n").encode() if self.options.crlf else given.data or given.text.encode()
        return data, dict.fromkeys(self.input_files, data)

    def _with_results(self, run: ProgramRun, results: str, given: Input) -> ProgramRun:
        """Return a function's run with its results as its output. What it printed is kept, and not judged."""
        if not self.built.call:
            return run
        outcomes = call_results_in(results)
        if self.built.call.function.returns_value and not self.built.call.in_place:
            outcomes = [each if each.returned else CallResult(None, returned=True) for each in outcomes]
        calls = len(given.arguments) // self.built.call.count or len(given.cases)
        fault = run.fault or (Verdict.RE if len(outcomes) < calls else None)
        literals = "".join(as_literal(each.value) + "\n" for each in outcomes)
        return replace(run, fault=fault, stdout=literals, outcomes=outcomes, prints=run.stdout)

    def run(
        self,
        given: Input,
        stop: Event | None = None,
        output_bytes: int | None = None,
        files: Mapping[str, str] = {},
        arguments: Sequence[str] = (),
    ) -> ProgramRun:
        """Run in a fresh process. `files` are written, and their names are the program's first arguments."""
        data, inputs = self.fed(given)
        limits = (
            replace(self.limits, output_bytes=output_bytes) if output_bytes and not self.built.call else self.limits
        )
        command = self.built.command
        with blaming(command[0]), self._empty_folder() as folder:
            write_files(folder, inputs | {file: content.encode() for file, content in files.items()})
            result = run([*command, *files, *arguments], folder, data, limits, self.environment, stop)
            results = taken_results(folder) if self.built.call else ""
            if self.input_files and (path := written_output(folder, self.input_files, bool(result.stdout.strip()))):
                flooded = path.stat().st_size > limits.output_bytes
                result = (
                    replace(result, fault=Verdict.OLE)
                    if flooded
                    else replace(result, stdout=as_text(path.read_bytes()))
                )
        if result.fault is Verdict.RE and is_out_of_memory(result.stderr, self.source_name):
            result = replace(result, fault=Verdict.MLE)
        return self._with_results(replace(result, stderr=self.built.readable(result.stderr)), results, given)

    def run_warm(self, batch: Sequence[Input], stop: Event | None = None) -> Sequence[ProgramRun | None]:
        """Run on each input in a server that is already up. The runs only propose; None stands for one that cannot."""
        if not (self.warm.usable and batch):
            return [None] * len(batch)
        if self.input_files and len(batch) > 1:  # The file holds one input at a time.
            return [run for given in batch for run in self.run_warm([given], stop)]
        fed = [*map(self.fed, batch)]
        if not (replies := self.warm.run([data for data, _ in fed], fed[0][1], stop)):
            return [None] * len(batch)
        return [self._with_results(*reply, given) for reply, given in zip(replies, batch, strict=True)]

    def gave_nothing(self, run: ProgramRun, given: Input) -> bool:
        """Say whether a program printed nothing, or a function neither returned anything nor changed its grid."""
        if not (call := self.built.call):
            return not run.stdout.strip()
        pairs = zip(run.outcomes, self.calls_on(given), strict=False)
        return all(not each.returned and each.value == arguments[call.grid_at] for each, arguments in pairs)

    def _checked_command(self) -> Sequence[str]:
        """Return the command of the build with checks. It is made once, and other threads wait for it."""
        with holding(self._building):
            return self.built.checked_command() if self.built.checked_command else ()

    @contextmanager
    def building_its_checks(self) -> Iterator[None]:
        """Make the build with checks in another thread meanwhile, as nearly every search ends by using it."""
        unwanted = Event()

        def poll(_: float) -> None:
            if unwanted.is_set():
                raise CancelledError

        def build() -> None:
            with reporting(poll):
                self._checked_command()

        with ThreadPoolExecutor(1) as pool:
            pool.submit(build)  # Whatever fails there is tried again by whoever needs the build.
            try:
                yield
            finally:
                unwanted.set()

    def _checked_errors(self, given: Input) -> str:
        """Return the error output of a C or C++ program that is built again to check its own indices."""
        if not (command := self._checked_command()):
            return ""
        usual = self.limits
        limits = Limits(5 * usual.seconds, 8 * usual.megabytes, stack_megabytes=2 * usual.megabytes)
        return replace(self, built=replace(self.built, command=command), limits=limits).run(given).stderr

    def fault_behind(self, verdict: Verdict | None, failed: ProgramRun, given: Input) -> Crash | None:
        """Describe a crash, or a bad index behind a wrong answer. C and C++ are built again to find its line."""
        if verdict is not Verdict.RE:
            return self.unseen_fault(given) if verdict is Verdict.WA else None
        if self.built.checks_itself:
            return crash_of(failed, self.source_name, failed.stderr)
        return crash_of(failed, self.source_name, "" if failed.status in range(256) else self._checked_errors(given))

    def unseen_fault(self, given: Input) -> Crash | None:
        """Return what a C or C++ program does on this input that the language forbids, though it need not crash."""
        errors = self._checked_errors(given)
        stopped = ProgramRun(Verdict.RE, "", errors, 0, 0, 1)
        return crash_of(stopped, self.source_name, errors) if is_stopped_by_a_check(errors) else None

    def extra_bytes(self, given: Input) -> int:
        """Return the most memory that a function holds beyond its arguments. Only Python's driver can tell."""
        measuring = replace(self, environment={**self.environment, "GRIDWRIGHT_MEASURE": "1"})
        return max((each.extra_bytes for each in measuring.run(given).outcomes), default=0)

    def within(self, seconds: float) -> "Program":
        """Return the program with at most this time limit."""
        return replace(self, limits=replace(self.limits, seconds=min(self.limits.seconds, seconds)))


def _limits(judge: Judge, allowance: Allowance, options: Options) -> Limits:
    seconds = judge.seconds * allowance.time_factor + allowance.extra_seconds
    megabytes = judge.megabytes * allowance.memory_factor + allowance.extra_megabytes
    return Limits(options.time_limit or seconds, options.memory_limit or megabytes)


@contextmanager
def build_program(
    solution: str | SourceFile, judge: Judge | None, options: Options, rewrite: Rewrite | None = None
) -> Iterator[Program]:
    """Build a source, or take a command line, and yield it ready to run. Raises CompileError.

    With no judge it has the usual limits, and is never called as a function. On leaving, its folder is deleted and
    nothing of it is left running.
    """
    environment = {name: value for name, value in os.environ.items() if name not in _UNLIKE_A_JUDGE}
    with workplace() as folder, ExitStack() as leaving:
        environment |= {MARKER: folder.name, **_LIKE_A_JUDGE}

        def tool(command: Sequence[str]) -> str:
            try:
                result = run(command, folder, b"", _COMPILING, environment)
            except OSError as error:  # It is no program for this system, as a link to one that is gone is not.
                raise CompileError(f"{command[0]}: {error.strerror}") from None
            if result.fault:
                detail = "" if result.fault is Verdict.RE else f" ({result.fault})"
                raise CompileError((result.stderr or result.stdout).strip() + detail)
            return result.stdout or result.stderr

        if source := solution if isinstance(solution, SourceFile) else source_file(solution, folder):
            path, allowance = source.path, source.language.allowance
            limits = _limits(judge or Judge(), allowance, options)
            with blaming(path.name if folder in path.parents else path):
                job = BuildJob(path, source.text, folder, judge, limits.megabytes, tool, rewrite)
                for file in rewrite.files if rewrite else ():
                    job.copy(file, rewrite.folder if rewrite else "")
                built = source.language.build(job)
            if built.checks_itself:  # Sanitizers take time and memory of their own.
                limits = _limits(judge or Judge(), allowance._replace(time_factor=2, memory_factor=3), options)
        else:
            built = Built(command_line(str(solution)))
            limits = _limits(judge or Judge(), allowance_of_command(built.command[0]), options)
        named = NamedFiles.among(() if built.call or not judge else built.outline.strings)
        # A built-in problem's judge gives standard input alone, so there a file that is only read is a mistake.
        in_files = options.input_txt or (named.inputs and (named.writes or not (judge and judge.site)))
        warm = WarmPool(() if in_files and named.writes else built.warm_command, folder, limits, environment)
        leaving.callback(warm.close)
        name = source.path.name if source else ""
        yield Program(
            built, name, folder, limits, options, environment, warm, named, named.supplied if in_files else ()
        )
