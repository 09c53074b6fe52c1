"""Judge a program on one input, and find out all that this input can tell. The window and every command use this."""

from collections.abc import Callable
from dataclasses import replace
from threading import Event

from engine.base.text import Words, msg
from engine.judge.crashes import crash_of
from engine.judge.input_files import USUAL_NAME, is_within_reach
from engine.judge.outputs import Outputs
from engine.judge.process import ProgramRun, Verdict
from engine.judge.program import Input, Program
from engine.judge.referee import Referee, output_allowed, referee_of
from engine.judge.reference import Reference
from engine.judge.several_calls import suited_to
from engine.judge.subject import Subject, size_of
from engine.judge.trial import Trial
from engine.judge.wrong_cells import is_grid_for, shaped_like, wrong_cells

NOT_A_SANDBOX = msg("This is not a sandbox: the program runs with your rights, so run only code that you trust.")
NO_RIGHT_OUTPUT = msg("The reference fails on this input, so there is no right output.")
_ILLEGAL = msg("This board breaks the problem's rules, so the judge would never give it. Right code may fail on it.")
_ONLY_WHEN_TIDY = msg(
    "It fails on this file's own bytes, and passes on the same text in UTF-8 with plain line ends (LF)."
)
_RERUNS, _QUICK_SECONDS = 3, 0.5


def referee_for(subject: Subject, reference: Reference | None = None) -> Referee | None:
    """Return what judges an input: its own expected output, or else its problem, or else the reference program."""
    judge, cases, expected = subject.judge, subject.given.cases, subject.expected
    referee = referee_of(subject.problem, cases[0]) if subject.problem and cases else None
    if expected is not None:
        outputs = referee.outputs if referee else Outputs(literal_form=judge.gives_a_call)
        checker = referee.checker if referee and len(cases) == 1 else None
        referee = Referee(
            judge.form,
            outputs,
            lambda batch, *_: [expected] * len(batch),
            checker=checker,
            is_exact=bool(referee),
            stated=True,
        )
    elif reference and reference.program and not referee:
        referee = reference.referee_for(judge)
    return replace(referee, checker=reference.complaint) if referee and reference and reference.checker else referee


def verdict_on(run: ProgramRun, program: Program, given: Input, referee: Referee | None) -> Trial:
    """Return the bare verdict on a run that has been made."""
    return _judged(lambda _: run, given, referee and suited_to(program, referee), None, fresh=True)


def _judged(
    run_of: Callable[[int], ProgramRun], given: Input, referee: Referee | None, stop: Event | None, fresh: bool
) -> Trial:
    expected = referee.oracle([given._replace(data=None)], stop, fresh)[0] if referee else None
    run = run_of(output_allowed(expected or given.text))
    if referee and expected is not None:
        return referee.judge(given, run, expected, stop)
    hints = [NO_RIGHT_OUTPUT] if referee else []
    return Trial(given, run.fault or Verdict.UNJUDGED, run, hints=hints)


def try_input(
    program: Program, given: Input, referee: Referee | None, stop: Event | None = None, warm: bool = False
) -> Trial:
    """Run a program once, and give the bare verdict. With `warm` it comes sooner, and may be only proposed."""
    proposed = program.run_warm([given], stop)[0] if warm else None
    proposed = None if proposed and proposed.fault else proposed
    referee = referee and suited_to(program, referee)
    trial = _judged(lambda most: proposed or program.run(given, stop, most), given, referee, stop, not warm)
    if trial.failed and given.data:  # The file's line ends or its encoding are no fault of the program's.
        tidy = try_input(program, given._replace(data=None), referee, stop, warm)
        return tidy if tidy.failed else replace(tidy, hints=[*tidy.hints, _ONLY_WHEN_TIDY])
    refereed_warm = warm and referee and referee.programs and not trial.run.fault
    return replace(trial, fresh=not (proposed or refereed_warm))


def judge_input(
    program: Program, given: Input, referee: Referee | None, stop: Event | None = None, tried: Trial | None = None
) -> Trial:
    """Return a fresh process's verdict with what explains it. `tried` is a trial of this input, if one was made."""
    trial = tried if tried and tried.fresh else try_input(program, given, referee, stop)
    if not trial.failed:
        return replace(trial, hints=[*trial.hints, *passes_by_luck(program, trial), *program.built.caveats])
    call, hints = program.built.call, [*trial.hints]
    validator = suited_to(program, referee).validator if referee else None
    if validator and not validator([given], stop, True)[0]:
        hints.append(_ILLEGAL)
    if trial.verdict is not Verdict.TLE:
        hints += _returned_nothing(program, trial) if call else _input_advice(program, trial, referee, stop)
    return replace(
        at_first_sight(program, trial, referee),
        crash=program.fault_behind(trial.verdict, trial.run, given),
        unsteady=is_unsteady(program, trial, referee, stop),
        hints=hints,
    )


def at_first_sight(program: Program, trial: Trial, referee: Referee | None) -> Trial:
    """Return a trial with what explains it and needs no further run."""
    call, outputs = program.built.call, referee and referee.outputs
    if referee and trial.verdict is Verdict.WA and not (referee.checker or referee.is_exact):
        trial = replace(trial, near_miss=suited_to(program, referee).outputs.near_miss(trial.run, trial.expected))
    if trial.verdict is Verdict.RE:
        trial = replace(trial, crash=crash_of(trial.run, program.source_name))
    if call and not (outputs and outputs.literal_form):
        trial = replace(trial, arguments="".join(call.as_typed(each) + "\n" for each in program.calls_on(trial.given)))
    if referee and referee.stated and trial.difference and (like := shaped_like(trial.expected, trial.cases)):
        trial = replace(trial, wrong_cells=wrong_cells(trial.run.stdout, trial.expected, like))
    elif outputs and trial.difference and len(trial.cases) == 1:
        board = trial.cases[0]
        # On a narrow board a few numbers would pass for a grid.
        if outputs.grids or (min(board.shape) > 2 and is_grid_for(trial.expected, board)):
            trial = replace(trial, wrong_cells=wrong_cells(trial.run.stdout, trial.expected, board))
    return trial


def is_unsteady(program: Program, failure: Trial, referee: Referee | None, stop: Event | None = None) -> bool:
    """Say whether a failure comes out otherwise when it is run again. One that was too slow is not run again."""
    reruns = 0 if failure.verdict is Verdict.TLE else _RERUNS if failure.run.seconds < _QUICK_SECONDS else 1
    trials = (try_input(program, failure.given, referee, stop) for _ in range(reruns))
    return any(
        again.verdict is not failure.verdict or (again.verdict is Verdict.WA and again.run.stdout != failure.run.stdout)
        for again in trials
    )


def _input_advice(program: Program, failure: Trial, referee: Referee | None, stop: Event | None) -> list[Words]:
    """Try the other ways of handing over the input, and suggest one that mends this failure."""
    run = failure.run
    if referee and 0 < run.status < 256 and not run.stderr and referee.outputs.match(run, failure.expected).same:
        return [msg("Its output is right, but a judge wants exit status 0: end main with return 0.")]
    named = program.named_files
    file = next(iter(named.inputs), USUAL_NAME)
    ways = (
        (
            replace(program, input_files=named.supplied),
            msg("It passes when its input is in {file}: try --input-txt.", file=file),
        ),
        (
            replace(program, options=replace(program.options, crlf=True)),
            msg("It passes when lines end in CRLF: try --crlf."),
        ),
    )
    for other, advice in ways:
        if other != program:
            trials = (try_input(other, failure.given, referee, stop) for _ in range(_RERUNS))
            if not any(trial.failed for trial in trials):
                return [advice]
    out_of_reach = [name for name in named.inputs if not is_within_reach(name)]
    if out_of_reach:
        return [
            msg("It seems to read {file}, which cannot be supplied: read standard input.", file=repr(out_of_reach[0]))
        ]
    if file.replace("\\", "/").rpartition("/")[2] in run.stderr and not program.input_files:
        return [msg("It seems to look for {file}: try --input-txt.", file=file)]
    return []


def _returned_nothing(program: Program, failure: Trial) -> list[Words]:
    call, returned = program.built.call, all(each.returned for each in failure.run.outcomes)
    if failure.verdict is Verdict.WA and call and not (call.in_place or returned):
        return [msg("It returned nothing, so the grid that it left was taken as its result.")]
    return []


def passes_by_luck(program: Program, passed: Trial) -> list[Words]:
    """Warn of a C or C++ program that has passed only because its judge does not check its indices."""
    if not (fault := program.unseen_fault(passed.given)):
        return []
    warning = msg(
        "Warning: on a board of {size} it passes only by luck, as this judge does not check for this. {fault}",
        size=size_of(passed.cases),
        fault=fault.sentence,
    )
    return [warning if passed.verdict is Verdict.AC else fault.sentence]
