"""The problem, the right program and the board that most tests of the judge use."""

from engine.formats.reader import read_text
from engine.judge.judging import judge_input, referee_for
from engine.judge.program import build_program
from engine.judge.subject import Subject
from engine.judge.trial import Trial
from engine.languages.building import CompileError
from engine.problems.catalog import find_problem
from tests.oracles.mistakes import SOLUTIONS

PAPER = find_problem("paper")
RIGHT_PAPER = (SOLUTIONS / "paper.py").read_text()
ONE_BOARD = read_text("2\n0 1\n1 1\n").sheet


def judged_on(problem, source, options, sheet):
    """Build a source, and judge it on just these boards."""
    subject = Subject.of(sheet, problem)
    try:
        with build_program(source, problem.judge, options) as program:
            return judge_input(program, subject.given, referee_for(subject))
    except CompileError as error:
        return Trial.unbuilt(str(error))
