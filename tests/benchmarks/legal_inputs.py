"""Whether inputs that are made from one sample are legal, and whether they still catch mistakes."""

from itertools import chain, islice

from engine.exercises.text_test import TextTest
from engine.judge.program import Options
from engine.judge.reference import Referees
from engine.judge.subject import input_text
from engine.stress import inputs
from engine.stress.comparing import Known, compare
from engine.stress.corrections import Corrections
from engine.stress.sample_files import likeness_of_tests
from tests.benchmarks.measuring import row
from tests.oracles.legal_inputs import OUTSIDE, fault_of, samples_in
from tests.oracles.unlisted_mistakes import MISTAKES

SEEDS = range(10)


def _known(sample):
    test = TextTest(sample.stem, sample.read_bytes())
    return Known(likeness_of_tests([test], None, Corrections()), [test])


def _is_always_legal(sample):
    form = _known(sample).like.form
    made = (
        each
        for seed in SEEDS
        for each in chain(inputs.edges(form, seed), islice(inputs.mix(form, seed), 200), inputs.largest(form, seed))
    )
    return not any(fault_of(sample.stem, input_text(form, cases)) for _, cases in made)


def legal_inputs(folder):
    if not OUTSIDE.is_dir():
        return row("judges' samples are kept outside the project, and are not here", "—", "—", False)
    samples = {}
    for name, target in (("simulations", 16), ("samples/unlisted", 10)):
        samples |= {each.stem: each for each in samples_in(name)}
        legal = sum(map(_is_always_legal, samples_in(name)))
        row(f"only legal inputs: {name}", f"{legal} of {len(samples_in(name))}", str(target), legal >= target)
    for mistake in MISTAKES:
        (source := folder / "wrong.py").write_text(mistake.source)
        known, referees = _known(samples[mistake.problem]), Referees(str(mistake.right))
        reports = [compare(str(source), referees, known, Options(seed=seed)) for seed in SEEDS]
        failures = [each.failure for each in reports if each.verdict == "WA"]
        caught = sum(not fault_of(mistake.problem, each.given.text) for each in failures)
        unsure = sum(each.verdict == "UNSURE" for each in reports)
        measured = f"{caught}/10 WA on a legal input" + (f", {unsure} UNSURE" if unsure else "")
        row(f"{mistake.problem}: {mistake.name}", measured, "9/10", caught >= 9)
    return None
