"""How often the first difference names a planted mistake, and whether right programs are ever said to differ."""

from collections import Counter
from itertools import permutations

from tests.benchmarks.measuring import row
from tests.oracles.simulations import CASES, PLANTED, Tracers, programs_of


def differences(folder):
    named, pairs = Counter(), Counter()
    for problem, cases in CASES.items():
        own = [each for each in PLANTED if each.problem == problem]
        with Tracers() as tracers:
            for number, planted in enumerate(own):
                (path := folder / f"{problem}-{number}" / planted.program).parent.mkdir()
                path.write_text(planted.text)
                difference = tracers.replay(path, planted.reference, planted.input).difference
                source = difference and difference.source
                lines = {*source.lines} if source else set()
                named["right" if lines & planted.lines else "wrong" if lines else "none"] += 1
                named["lines"] += len(lines)
            for given in (*cases["inputs"], *(each.input for each in own)):
                for yours, theirs in permutations(programs_of(problem)):
                    replay = tracers.replay(yours, theirs, given, is_wrong=True)  # As if their outputs differed.
                    pairs["paired"] += bool(replay.comparison.pair or replay.comparison.match)
                    pairs["differing"] += replay.difference is not None
                    pairs["all"] += 1
    length = named["lines"] / (named["right"] + named["wrong"])
    measured = f"{named['right']} of {len(PLANTED)}, in {length:.0f} lines on average"
    row("the mistake's place is named", measured, "45", named["right"] >= 45)
    row("a wrong place is named", f"{named['wrong']}; no line for {named['none']}", "3", named["wrong"] <= 3)
    measured = f"{pairs['differing']} of {pairs['all']} runs; {pairs['paired']} were paired"
    row("right programs are said to differ", measured, "0", not pairs["differing"])
