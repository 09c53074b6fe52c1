"""A traced program prints what it did before, and its last tables are those that a printing copy shows."""

from itertools import islice

import numpy as np
import pytest

from engine.grid.board import Sheet
from engine.judge.judging import referee_for, try_input, verdict_on
from engine.judge.process import Verdict
from engine.judge.program import Options, build_program
from engine.judge.solutions import SourceFile
from engine.judge.subject import Subject
from engine.problems.catalog import find_problem
from engine.stress import inputs
from engine.tracing.running import build_tracer, replay_of
from engine.tracing.summary import events_in, last_rows
from tests.oracles.classic_mistakes import RIGHT
from tests.oracles.compilers import require_compiler_for
from tests.oracles.styles import STYLES

pytestmark = pytest.mark.slow


def subjects_of(problem, count):
    """Return small inputs of one case, those with more than one value first."""
    boards = (cases[0] for _, cases in islice(inputs.mix(problem.judge.form, 1), 60))
    small = [board for board in boards if 3 <= min(board.shape) <= max(board.shape) <= 12]
    chosen = sorted(small, key=lambda board: not np.ptp(board.cells))[:count]
    assert len(chosen) == count
    return [Subject.of(Sheet((board,)), problem) for board in chosen]


def test_there_are_forty_programs_in_four_languages():
    assert len(STYLES) >= 40 and len({style.file.split(".")[1] for style in STYLES}) == 4


@pytest.mark.parametrize("style", STYLES, ids=lambda style: style.file)
def test_a_style_keeps_its_output_and_ends_with_the_tables_that_it_would_print(style, tmp_path):
    source, problem = SourceFile(style.write(tmp_path)), find_problem(style.problem)
    require_compiler_for(source.path)
    copy = SourceFile(style.write(tmp_path / "printing", style.printing_copy))
    with (
        build_program(copy, problem.judge, Options()) as printing,
        build_tracer(source, problem.judge, Options()) as tracer,
    ):
        for subject in subjects_of(problem, 4):
            outcome, traced = try_input(printing, subject.given, referee_for(subject)), tracer.trace(subject)
            trace, as_judged = traced.trace, verdict_on(traced.run, tracer.program, subject.given, referee_for(subject))
            assert outcome.verdict == "AC" and as_judged.run.stdout == outcome.run.stdout
            assert not traced.notes(outcome.run)
            tables = {table.name: np.array(last_rows(trace, table), object) for table in trace.tables}
            for name, line in zip(style.shown, outcome.run.stderr.splitlines(), strict=True):
                assert [*map(style.as_printed, tables[name].ravel())] == line.split(), (name, subject.given.text)
            assert "moves" not in {each.name for each in trace.named}
            replay = replay_of(traced, style.file, subject, outcome.verdict)
            assert not [str(alarm.message) for alarm in replay.alarms]
            assert not replay.difference
            lines = style.text.split("\n")
            assert all("show" not in lines[event["line"] - 1] for event in events_in(trace))
            steps = replay.steps()
            assert all(str(steps[at].sentence) for at in range(0, len(steps), 1 + len(steps) // 15))


@pytest.mark.parametrize("path", RIGHT, ids=lambda path: path.name)
def test_a_right_solution_to_a_classic_is_traced_with_no_warning_and_no_difference(path):
    source, problem = SourceFile(path), find_problem(path.stem)
    require_compiler_for(path)
    with build_tracer(source, problem.judge, Options()) as tracer:
        for subject in subjects_of(problem, 2):
            traced = tracer.trace(subject)
            assert (
                traced.trace.is_full
                or verdict_on(traced.run, tracer.program, subject.given, referee_for(subject)).verdict == "AC"
            )
            replay = replay_of(traced, path.name, subject, Verdict.AC)
            assert not [str(alarm.message) for alarm in replay.alarms] and not replay.difference
