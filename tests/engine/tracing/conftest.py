import io
from types import SimpleNamespace

import pytest

from engine.formats.reader import read_stream
from engine.formats.reading_choice import Hints
from engine.judge.judging import judge_input, referee_for
from engine.judge.program import Options, build_program
from engine.judge.solutions import SourceFile
from engine.judge.subject import Subject
from engine.problems.catalog import find_problem
from engine.tracing.running import build_tracer, replay_of
from engine.tracing.summary import last_rows
from tests.oracles.compilers import require_compiler_for


@pytest.fixture
def traced(tmp_path):
    """Run a source plainly and traced. Its input is an open maze, unless another is given."""

    def run(name, text, given="3 4\n1111\n1111\n1111\n", problem=None, plainly=True):
        require_compiler_for(name)
        (path := tmp_path / name).write_text(text, encoding="utf-8")
        problem = problem and find_problem(problem)
        subject = Subject.of(read_stream(io.BytesIO(given.encode()), Hints(problem)).sheet, problem)
        with build_program(SourceFile(path), subject.judge, Options(time_limit=None if plainly else 0.2)) as program:
            outcome = judge_input(program, subject.given, referee_for(subject))
        with build_tracer(SourceFile(path), subject.judge, Options()) as tracer:
            made = tracer.trace(subject)
        replay = replay_of(made, name, subject, outcome.verdict)
        return SimpleNamespace(
            outcome=outcome,
            replay=replay,
            notes=" ".join(map(str, made.notes(outcome.run))),
            tables={} if made.trace.is_full else {t.name: last_rows(made.trace, t) for t in made.trace.tables},
            warnings=[(each.line, str(each.message)) for each in replay.alarms],
        )

    return run
