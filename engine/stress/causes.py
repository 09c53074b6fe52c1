"""The likely cause of a failure. A hint that may be wrong is worse than none, so each must account for all outputs."""

import time
from collections.abc import Sequence
from itertools import islice

from engine.base.text import Words, msg
from engine.judge.process import Verdict
from engine.judge.program import Input
from engine.judge.subject import input_text
from engine.judge.trial import Trial
from engine.model.problem import Mistake
from engine.stress import inputs
from engine.stress.constants import constants_in
from engine.stress.sample_form import columns_first
from engine.stress.trials import Examiner

_MOST_CELLS = 1 << 16
"""A larger failure is not modelled, as the models are plain loops."""
_MOST_FAILURES, _PROBES, _PROBING_SECONDS = 40, 40, 2
_ONE_PROCESS = msg(
    "Each of these inputs passes alone. LeetCode runs all its tests in one process, so what a call leaves in a global, "
    "a static or a class attribute is still there in the next."
)
_CARRIED_OVER = msg("Each of these cases passes alone, but not after the previous case. Is something kept from that?")
_SWAPPED = msg("It passes when the input gives its two sides the other way round: it reads rows and columns swapped.")


def _evidence(examiner: Examiner, failures: Sequence[Trial], seed: int) -> list[Trial]:
    """Return the trials in which the program gave an answer, right or wrong. The smallest failure comes first."""
    # The boards met while shrinking are much alike, so unrelated ones are tried too.
    probes = (cases for _, cases in islice(inputs.mix(examiner.form, seed), _PROBES))
    deadline = time.monotonic() + _PROBING_SECONDS
    while examiner.first_failure(probes, deadline, Verdict.WA):
        pass
    wrong = [each for each in reversed(failures) if each.size <= _MOST_CELLS][:_MOST_FAILURES]
    return wrong and [wrong[0], *(each for each in examiner.tried if each.verdict in (Verdict.AC, Verdict.WA)), *wrong]


def _modelled(examiner: Examiner, mistakes: Sequence[Mistake], evidence: Sequence[Trial]) -> Words | None:
    """Return the hint of the first known mistake that gives just what the program gave in each of these trials."""

    def fits(mistake: Mistake, trial: Trial) -> bool:
        crashed = trial.verdict is Verdict.RE
        return mistake.fits(
            trial.cases, trial.run.stderr.split() if crashed else examiner.referee.outputs.tokens(trial.run.stdout)
        )

    for mistake in mistakes if evidence else ():
        examiner.poll()
        if mistake.verdict == evidence[0].verdict and all(fits(mistake, trial) for trial in evidence):
            return mistake.hint
    return None


def _capped(examiner: Examiner, evidence: Sequence[Trial]) -> Words | None:
    """Say so if the program gives the right answer up to a number in its source, and that number beyond."""
    if not evidence or evidence[0].verdict is not Verdict.WA:
        return None
    tokens = examiner.referee.outputs.tokens
    try:
        pairs = {
            (int(yours), int(right))
            for trial in evidence
            for yours, right in zip(tokens(trial.run.stdout), tokens(trial.expected), strict=True)
        }
    except ValueError:
        return None
    cap = max((yours for yours, _ in pairs), default=0)
    is_capped = all(yours == min(right, cap) for yours, right in pairs) and len({yours for yours, _ in pairs}) > 2
    if is_capped and cap in constants_in(examiner.program.built.outline.code):
        return msg("It answers {n} wherever the right answer is greater: the {n} in the source is too low.", n=cap)
    return None


def _passes_case_by_case(examiner: Examiner, failure: Trial) -> bool:
    alone = (examiner.trial((board,)) for board in failure.cases)
    return len(failure.cases) > 1 and all(trial and trial.verdict is Verdict.AC for trial in alone)


def _has_a_wrong_value(examiner: Examiner, failure: Trial) -> bool:
    """Say whether an answer is wrong, and not just missing, run together with another or wrongly numbered."""
    yours, right = (examiner.referee.outputs.tokens(text) for text in (failure.run.stdout, failure.expected))
    return failure.difference is not None and len(yours) == len(right) and right[failure.difference[0]][0] != "#"


def _passes_with_sides_swapped(examiner: Examiner, failures: Sequence[Trial]) -> bool:
    """Try the sides in the other order. Against a reference program, it is not sure which order is right."""
    if examiner.program.built.call or examiner.referee.programs or len(examiner.form.layout.sides) != 2:
        return False
    swapped = columns_first(examiner.form)

    def passes(trial: Trial) -> bool:
        run = examiner.program.run(Input(input_text(swapped, trial.cases), trial.cases))
        given = examiner.given(trial.cases)
        return examiner.referee.judge(given, run, trial.expected).verdict is Verdict.AC

    others = [each for each in examiner.tried if any(rows != cols for rows, cols in (b.shape for b in each.cases))]
    return all(map(passes, dict.fromkeys([failures[-1], failures[0], *others[-4:]])))


def _suggests_a_cause(examiner: Examiner, mistakes: Sequence[Mistake], last: Trial) -> bool:
    """Say whether any cause could explain the smallest failure. If none can, more evidence is not worth the wait."""
    answers = {*examiner.referee.outputs.tokens(last.run.stdout)}
    return bool(
        answers & {*map(str, constants_in(examiner.program.built.outline.code))}
        or (last.size <= _MOST_CELLS and _modelled(examiner, mistakes, [last]))
        or _passes_with_sides_swapped(examiner, [last])
    )


def likely_causes(examiner: Examiner, mistakes: Sequence[Mistake], failures: Sequence[Trial], seed: int) -> list[Words]:
    """Return at most one hint for failures that a search has found and shrunk. The last of them is the smallest."""
    last = failures[-1]
    if last.verdict not in (Verdict.WA, Verdict.RE):
        return [*filter(None, [_modelled(examiner, mistakes, [last])])]
    if not examiner.form.several and _passes_case_by_case(examiner, last):
        return [_ONE_PROCESS]
    evidence = [last]
    if last.verdict is Verdict.WA:
        evidence = _evidence(examiner, failures, seed) if _suggests_a_cause(examiner, mistakes, last) else []
    if hint := _modelled(examiner, mistakes, evidence) or _capped(examiner, evidence):
        return [hint]
    if examiner.form.several and _has_a_wrong_value(examiner, last) and _passes_case_by_case(examiner, last):
        return [_CARRIED_OVER]
    return [_SWAPPED] if _passes_with_sides_swapped(examiner, failures) else []
