"""What is said of one step of a replay: its sentence, its lines, the variables in scope and the calls that are open."""

from typing import NamedTuple

from engine.base.text import Words, joined, msg
from engine.languages.sites import Variable
from engine.tracing.call_tree import CallTree
from engine.tracing.moments import Pace, Timeline
from engine.tracing.variables import Binding
from engine.tracing.watched import Watched

_MOST_CALLS = 4


class ShownVariable(NamedTuple):
    variable: Variable
    text: str
    is_new: bool
    """Whether it has changed in the step."""
    is_fixed: bool
    """Whether it is set only once in the run."""


class Narration(NamedTuple):
    title: Words
    detail: Words
    lines: range
    """Counted from 1."""
    variables: list[ShownVariable]
    calls: str


def _open_calls(watched: Watched, block: int) -> str:
    blocks = watched.trace.blocks
    calls = blocks.open_calls(block, _MOST_CALLS + 1)
    names = [f"{blocks.site_of(call).name}()" for call in calls[:_MOST_CALLS]]
    return " › ".join(["…"] * (len(calls) > _MOST_CALLS) + names[::-1])


def _of_a_turn(watched: Watched, moment: int, pace: Pace) -> tuple[Words, range, int | None] | None:
    """Return the sentence and lines of the turn or phase that ends at a moment, and the block it is seen from."""
    turns, phase = watched.turns, watched.turns.phase_at(moment)
    if pace not in (Pace.TURN, Pace.PHASE):
        return None
    main = watched.trace.blocks.site_of(int(turns.owners[0]))
    if moment == turns.starts[0] - 1:
        return msg("Before the first turn."), range(main.line, main.line + 1), None
    if phase is None or moment != turns.phase_ends[phase]:
        return None
    turn, source = int(turns.phase_turns[phase]), turns.source_of(phase)
    if pace is Pace.TURN and moment == turns.ends[turn]:
        title = msg("After turn {turn:,} of {turns:,}.", turn=turn + 1, turns=len(turns))
        return title, range(main.line, main.last_line + 1), int(turns.owners[turn])
    title = msg("Turn {turn:,}, after {phase}.", turn=turn + 1, phase=source.title)
    return title, source.lines, None


def _shown(watched: Watched, binding: Binding) -> ShownVariable:
    trace, variable = watched.trace, binding.variable
    text = f"{variable.name} = {trace.text_at(binding.set_at)}"
    return ShownVariable(variable, text, binding.is_new, is_fixed=len(trace.variables.moments[variable]) == 1)


def _with_the_turns_own(watched: Watched, held: list[Binding], turn: int, moment: int, since: int) -> list[Binding]:
    """Add the main loop's variables to those of a phase that has just ended, as the run is about to go back there."""
    trace, turns = watched.trace, watched.turns
    own = {
        each.variable.name: each
        for each in trace.variables.at(moment, since, int(turns.owners[turn]), turns.source.first)
    }
    for each in held:
        if not ((twin := own.get(each.variable.name)) and trace.text_at(twin.set_at) == trace.text_at(each.set_at)):
            own[each.variable.name] = each
    return [*own.values()]


def narrated(
    watched: Watched, timeline: Timeline, calls: CallTree | None, moment: int, since: int, pace: Pace
) -> Narration:
    trace, blocks, line = watched.trace, watched.trace.blocks, timeline.line_at(moment)
    block, seen_from = int(blocks.innermost[moment]), None
    if told := _of_a_turn(watched, moment, pace):
        title, lines, seen_from = told
    elif calls and pace is Pace.CALL and line and blocks.entries[block] == moment and not blocks.is_loop[block]:
        title, lines = msg("{call} begins.", call=calls.text_of(block)), range(line, line + 1)
    else:
        title, lines = timeline.sentence_at(moment), range(line, line + 1 if line else 0)
    held = trace.variables.at(
        moment if watched.is_whole else min(moment, timeline.end - 1), since, seen_from, lines.start
    )
    if told and seen_from is None and (phase := watched.turns.phase_at(moment)) is not None:
        held = _with_the_turns_own(watched, held, int(watched.turns.phase_turns[phase]), moment, since)
    variables = [_shown(watched, each) for each in held]
    printed = timeline.printed(since if since < moment else -1, moment)
    detail = joined(msg("Printed:"), printed) if printed else ""
    return Narration(title, detail, lines, variables, _open_calls(watched, block if seen_from is None else seen_from))
