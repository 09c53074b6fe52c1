"""What else can be said of a failure: whether it repeats, a way of input that mends it, and its likely cause."""

import time
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from itertools import islice

from engine.base.text import Words, msg
from engine.judge.running.input_files import is_within_reach
from engine.judge.running.process import Verdict
from engine.judge.searching import inputs
from engine.judge.searching.making import Maker
from engine.judge.searching.trials import Examiner, Trial
from engine.model.problem import Mistake

_RERUNS = 3
_HINT_CELLS = 1 << 16
_HINT_PROBES = 40
_PROBED_SIDE = 64
_SQUARE_ROUNDS = 20
_BYTES_OF_A_COPY = 4
"""For each cell: half of what a list's entry takes."""


def is_unsteady(examiner: Examiner, failure: Trial) -> bool:
    for _ in range(_RERUNS if failure.run.seconds < 0.5 else 1):
        again = examiner.trial(failure.cases)
        if again is None or again.verdict is not failure.verdict:
            return True
        if failure.verdict is Verdict.WA and again.run.stdout != failure.run.stdout:
            return True
    return False


def input_advice(examiner: Examiner, failure: Trial) -> list[Words]:
    """Try the other ways of handing over the input, and suggest one that mends this failure."""
    program, run = examiner.program, failure.run
    if program.built.call:
        return []
    if 0 < run.status < 256 and not run.stderr and examiner.outputs.match(run, failure.expected).same:
        return [msg("Its output is right, but a judge wants exit status 0: end main with return 0.")]
    file = next(iter(program.named_inputs), "input.txt")
    ways = (
        (
            replace(program.options, input_txt=True),
            msg("It passes when its input is in {file}: try --input-txt.", file=file),
        ),
        (replace(program.options, crlf=True), msg("It passes when lines end in CRLF: try --crlf.")),
    )
    for options, advice in ways:
        if options != program.options:
            other = replace(program, options=options)
            trials = (examiner.trial(failure.cases, program=other) for _ in range(_RERUNS))
            if all(trial and trial.verdict is Verdict.AC for trial in trials):
                return [advice]
    out_of_reach = [name for name in program.named_inputs if not is_within_reach(name)]
    if out_of_reach:
        return [
            msg("It seems to read {file}, which cannot be supplied: read standard input.", file=repr(out_of_reach[0]))
        ]
    if file.replace("\\", "/").rpartition("/")[2] in run.stderr and not program.options.input_txt:
        return [msg("It seems to look for {file}: try --input-txt.", file=file)]
    return []


def _fails_on_a_square(examiner: Examiner, failure: Trial) -> bool:
    """Try square boards, from the size of the first failure outwards, and the largest that is quick to try."""
    maker = Maker(examiner.form)
    longest = min(max(max(board.shape) for board in failure.cases), _PROBED_SIDE * 2)
    sides = [longest, _PROBED_SIDE * 2, *range(longest + 6, max(0, longest - 6), -1)]
    shapes = [shape for side in sides if len(set(shape := maker.shape(side, side))) == 1]
    probes = (cases for _, cases in inputs.of_shapes(examiner.form, 0, shapes * _SQUARE_ROUNDS))
    return not shapes or examiner.first_failure(probes, time.monotonic() + 1.5, failure.verdict) is not None


def likely_causes(
    examiner: Examiner, mistakes: Sequence[Mistake], failures: Sequence[Trial], probe_seed: int | None
) -> list[Words]:
    """Return the first known mistake that accounts for every wrong answer seen. With a seed, look at a few more."""

    def fitting(suspects: Sequence[Mistake], trial: Trial) -> list[Mistake]:
        crashed = trial.verdict is Verdict.RE  # Warm runs keep no error output, so the last run speaks for all.
        tokens = failures[-1].run.stderr.split() if crashed else examiner.outputs.tokens(trial.run.stdout)
        return [each for each in suspects if each.fits(trial.cases, tokens)]

    seen = [each for each in failures if sum(board.cells.size for board in each.cases) <= _HINT_CELLS][:40]
    verdict = failures[0].verdict
    timed = verdict not in (Verdict.WA, Verdict.RE)
    if not seen:
        return []
    suspects = reduce(fitting, seen[-1:] if timed else seen, [each for each in mistakes if each.verdict == verdict])
    if probe_seed is not None and verdict is Verdict.WA:
        # The boards met while shrinking are much alike, so a few unrelated failures put the guess to the test.
        probes = (cases for _, cases in islice(inputs.mix(examiner.form, probe_seed), _HINT_PROBES))
        for _ in range(4):
            if suspects and (other := examiner.first_failure(probes, time.monotonic() + 2, Verdict.WA)):
                suspects = fitting(suspects, other)
        # A mistake is not the cause either if it would spoil an answer that the program gets right.
        deadline = time.monotonic() + 1
        for _, cases in islice(inputs.mix(examiner.form, probe_seed), _HINT_PROBES):
            if not suspects or not suspects[0].exact or time.monotonic() > deadline:
                break
            if (trial := examiner.trial(cases, fresh=False)) and trial.verdict is Verdict.AC:
                suspects = [each for each in suspects if not each.exact or fitting([each], trial)]
    if suspects and suspects[0].spares_squares and _fails_on_a_square(examiner, failures[0]):
        suspects = [each for each in suspects if not each.spares_squares]
    call = examiner.program.built.call
    if (
        verdict is Verdict.WA
        and not suspects
        and call
        and not call.in_place
        and not all(each.returned for each in failures[-1].run.outcomes)
    ):
        return [msg("It returned nothing, so the grid that it left was taken as its result.")]
    return [mistake.hint for mistake in suspects[:1]]


def in_place_note(examiner: Examiner) -> list[Words]:
    """Note a function that should work in place, but that holds about a second matrix's worth of memory."""
    call, form = examiner.program.built.call, examiner.form
    if not (call and call.in_place and examiner.program.source_name.lower().endswith(".py")):
        return []
    # On a small board, a few iterators take as much memory as a copy does.
    roomy = Maker(replace(form, sides=replace(form.sides, most=max(form.sides.most, _PROBED_SIDE))))
    board = roomy.structured("random", roomy.shape(_PROBED_SIDE, _PROBED_SIDE))
    if examiner.program.extra_bytes(examiner.given((board,))) < _BYTES_OF_A_COPY * board.cells.size:
        return []
    return [msg("It builds a second matrix, so it does not work in place, though a judge would accept it.")]
