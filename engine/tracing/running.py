"""Run a rewritten copy of a source on one input, for its trace."""

import math
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from threading import Event

import numpy as np

from engine.base.errors import blaming, blaming_the_system
from engine.base.text import Words, joined, msg
from engine.judge.crashes import is_stopped_by_a_check
from engine.judge.process import Limits, ProgramRun, Verdict
from engine.judge.program import Input, Options, Program, build_program
from engine.judge.referee import output_allowed
from engine.judge.solutions import SourceFile, file_named
from engine.judge.subject import Subject
from engine.judge.trial import VERDICT_NAMES
from engine.languages.building import CompileError, Rewrite
from engine.languages.crash_signs import compile_error_of
from engine.languages.registry import is_source_name, language_names
from engine.languages.sites import Sites, UntraceableError
from engine.model.problem import Judge
from engine.model.solving import solve_board
from engine.tracing import records
from engine.tracing.placing import belies
from engine.tracing.references import ProgramReference, ReferenceRun, TaughtReference, lined_up
from engine.tracing.replay import Replay
from engine.tracing.tables import Recording, TracedTable, named_in
from engine.tracing.trace import Trace
from engine.tracing.watched import Watched

MOST_CELLS = 10_000
"""A larger board is not traced."""
_USUAL_SHAPE = 50, 50
"""Stands for the size of an input in which no board was found."""
_LEAST_REACH, _MOST_MARGIN = 16, 28
_SQUARED_SIDE = 100
"""Up to this side, tables are followed as far along every index."""
_TRACING_SECONDS = 4
"""A traced run is stopped after this long, whatever the judge allows."""
_TRACING_MEGABYTES = 192
"""What a traced run gets beyond the limit."""
_NOTHING_FOUND = msg("No table with two or three indices, and no queue of cells, was found in this run.")


@dataclass(frozen=True, eq=False)
class Traced:
    trace: Trace
    run: ProgramRun

    def watched(self, loop_line: int = 0) -> Watched:
        return Watched(self.trace, self.run.stdout, not (self.run.fault or self.trace.is_full), loop_line)

    def notes(self, plain: ProgramRun | None) -> list[Words]:
        """Return what the user must know of this trace's limits, given a plain run on the same input."""
        trace, notes = self.trace, list[Words]()
        if trace.is_full:
            notes.append(msg("The trace stops here, at {n:,} events.", n=records.MOST_RECORDS))
        elif self.run.fault in (Verdict.TLE, Verdict.MLE, Verdict.OLE):
            notes.append(joined(msg("The trace stops where the program was ended:"), VERDICT_NAMES[self.run.fault]))
        elif plain and is_stopped_by_a_check(plain.stderr):
            notes.append(
                msg("The judge stops it at the fault. The replay goes on, as the program would without checks.")
            )
        elif plain and plain.fault in (None, Verdict.RE) and _printed(self.run) != _printed(plain):
            notes.append(
                msg(
                    "The traced run's output differs from the plain run's, so the replay may mislead. The program "
                    "may depend on chance, on time, or on memory that it has not set."
                )
            )
        for queue in trace.queues:
            if len(queue.of_kind(records.Kind.OVERFLOW)):
                notes.append(msg("{name} grew too long to follow.", name=queue.name))
        return notes if trace.named else [*notes, _NOTHING_FOUND]


def _with_a_margin(side: int) -> int:
    return max(_LEAST_REACH, side + min(2 * side + 4, _MOST_MARGIN))


def _start_of_the_rest(made: records.Records) -> int:
    """Return the moment after the last use of a table in a run. The loops' ends that follow are in no longer run."""
    kinds = made["kind"][made["kind"] != records.Kind.SPELL]
    return int(np.flatnonzero(kinds <= records.Kind.PRINT).max(initial=-1)) + 1


def trace_of(run: Recording, source: str, subject: Subject, is_full: bool) -> Trace:
    """Line a run up with its board. With no problem that is a guess from the text, which the program may belie."""
    named = named_in(run)
    board, tables = subject.board, [each for each in named if isinstance(each, TracedTable)]
    return Trace(
        run, named, source, None if board and not subject.problem and belies(tables, board) else board, is_full
    )


def _printed(run: ProgramRun) -> Sequence[object]:
    """Return what a run gave. A function's results count, as judging may have spelled its output anew."""
    return run.outcomes or run.stdout, run.prints, run.fault


@dataclass(frozen=True, eq=False)
class Tracer:
    """A rewritten program, built. It can make one run at a time."""

    program: Program
    sites: Sites
    source: str

    def trace(self, subject: Subject, stop: Event | None = None) -> Traced:
        shapes = [board.shape for board in subject.given.cases] or [_USUAL_SHAPE]
        if max(map(math.prod, shapes)) > MOST_CELLS:
            raise UntraceableError(msg("Only boards of up to {most:,} cells are replayed.", most=MOST_CELLS))
        longer, shorter = max(map(max, shapes)), max(map(min, shapes))
        reach, breadth = _with_a_margin(longer), _with_a_margin(longer if longer <= _SQUARED_SIDE else shorter)
        path = self.program.folder / records.FILE_NAME

        def recorded(given: Input) -> tuple[ProgramRun, records.Records]:
            with blaming_the_system():
                records.prepare(path, reach, breadth)
                return self.program.run(given, stop, output_allowed(given.text)), records.read_records(path)

        # The last case begins where a run without it ends.
        start = _start_of_the_rest(recorded(subject.earlier)[1]) if subject.earlier else 0
        run, made = recorded(subject.given._replace(data=None))
        is_full, (made, texts) = len(made) == records.MOST_RECORDS, records.without_spellings(made)
        recording = Recording(made, texts, self.sites, start, max(subject.board.shape) if subject.board else 0)
        return Traced(trace_of(recording, self.source, subject, is_full), run)


@contextmanager
def build_tracer(source: SourceFile, judge: Judge, options: Options) -> Iterator[Tracer]:
    """Rewrite a source and build the copy. Raises UntraceableError."""
    if not (tracing := source.language.tracing):
        raise UntraceableError(msg("Only {languages} can be replayed.", languages=language_names(traced=True)))
    try:
        with blaming(source.path):
            text, sites = tracing.rewrite(source.text)
    except RecursionError:
        raise UntraceableError(msg("Its expressions are nested too deeply to be replayed.")) from None
    rewrite = Rewrite(text, tracing.runtime, tracing.folder)
    with ExitStack() as building:
        try:
            program = building.enter_context(build_program(source, judge, options, rewrite))
        except CompileError as error:
            reason = msg(
                "It cannot be replayed, as its traced copy does not build: {error}", error=compile_error_of(str(error))
            )
            raise UntraceableError(reason) from None
        usual = program.limits
        limits = Limits(_TRACING_SECONDS, usual.megabytes + _TRACING_MEGABYTES, stack_megabytes=usual.megabytes)
        yield Tracer(replace(program, limits=limits), sites, source.text)


def source_of_reference(reference: str) -> SourceFile:
    """Raises UntraceableError if it is a command."""
    if (path := file_named(reference)) and is_source_name(path):
        return SourceFile(path)
    raise UntraceableError(msg("A command cannot be replayed."))


def without_reference(error: UntraceableError) -> Words:
    return joined(msg("Only the reference's output is compared."), error.reason)


def replay_of(
    traced: Traced, name: str, subject: Subject, verdict: Verdict, reference: Traced | None = None, loop_line: int = 0
) -> Replay:
    """Return a run's replay, held against the subject's problem or else against a reference program's run."""
    yours = traced.watched(loop_line)
    against: ReferenceRun | None = None
    if subject.problem and subject.board:
        against = TaughtReference(solve_board(subject.problem, subject.board), subject.board)
    elif reference and not reference.run.fault:
        against = ProgramReference(lined_up(reference.watched(), yours))
    return Replay(yours, name, against, is_wrong=verdict not in (Verdict.AC, Verdict.UNJUDGED))
