"""A run's turns and phases. A turn is a pass of the main loop, and a phase is a call or a loop directly within it.

The statements between two of those are a phase too. Where a function calls itself once for each move, a turn is a call.
"""

import re
from functools import cached_property
from typing import NamedTuple

import numpy as np

from engine.base.text import Words, msg
from engine.languages.sites import NO_FUNCTION, Purpose
from engine.tracing.blocks import TOP
from engine.tracing.records import Kind, Moments, Tag
from engine.tracing.trace import Trace

_SCAN_WEIGHT = 0.15
_MOST_CANDIDATES = 2000


class PhaseSource(NamedTuple):
    """Where a phase stands in the source."""

    function: str
    """Empty unless it is a call."""
    first: int
    last: int

    @property
    def lines(self) -> range:
        return range(self.first, self.last + 1)

    @property
    def title(self) -> Words:
        if self.function:
            return f"{self.function}()"
        return (
            msg("line {n}", n=self.first)
            if self.first == self.last
            else msg("lines {first}–{last}", first=self.first, last=self.last)
        )


def _is_a_scan(trace: Trace, loop: int) -> bool:
    """Say whether a loop goes over the board: its counter and an inner loop's are the indices of one cell."""
    sites, own = trace.run.sites, trace.run.sites[loop]
    within = [each for each in sites if own.line <= each.line <= own.last_line]
    counters = {each.name for each in within if each.in_header}
    outer = {each.name for each in within if each.in_header and each.line == own.line}
    return any(outer & {*each.indices} and len(counters & {*each.indices}) > 1 for each in within)


def _setting_up(trace: Trace) -> set[int]:
    """Return the sites of the loops that read the input, or go through the cases: those open at its first value."""
    run = trace.run
    filled = run.where(Kind.WRITE, Kind.CHANGE, Kind.PUSH)
    filled = filled[(trace.owners[filled] >= 0) & (run.records["value"][filled] != 0)]
    filled = filled[(run.purposes[filled] != Purpose.DECLARE.value) & (run.records["tag"][filled] != Tag.ABSENT)]
    firsts = {*filled[:1].tolist(), *run.of_the_last_case(filled)[:1].tolist()}
    return {
        int(trace.blocks.sites[each])
        for first in firsts
        for each in trace.blocks.around(int(trace.blocks.innermost[first]))
    }


def _never_branches(trace: Trace, site: int) -> bool:
    """Say whether each call of a function lies within the one before."""
    ends = trace.blocks.ends[trace.blocks.by_site[site]]
    return bool((np.diff(ends) <= 0).all())


def main_loop(trace: Trace) -> int | None:
    """Return the site of the outermost loop or recursion that does the most work, or None if that one branches."""
    run, blocks = trace.run, trace.blocks
    every = np.union1d(np.flatnonzero(blocks.is_loop), blocks.recursive)
    every = every[blocks.ends[every] >= run.start]
    outer = blocks.outermost(every[~np.isin(blocks.sites[every], [*_setting_up(trace)]) | ~blocks.is_loop[every]])
    outer = (outer if len(outer) else blocks.outermost(every))[:_MOST_CANDIDATES]
    looking = run.where(Kind.READ, Kind.POP)
    starts, ends = blocks.starts[outer], blocks.ends[outer]
    work = looking.searchsorted(ends) - looking.searchsorted(starts)
    # On a tiny input there is hardly any work, and the longest loop is the likeliest.
    lengths = {
        site: run.sites[site].last_line - run.sites[site].line for site in np.unique(blocks.sites[outer]).tolist()
    }
    totals = {site: work[blocks.sites[outer] == site].sum() + (1 + length) / 2 for site, length in lengths.items()}
    best = max(totals, key=lambda site: totals[site] * (_SCAN_WEIGHT if _is_a_scan(trace, site) else 1), default=None)
    return best if best is None or run.sites[best].purpose is Purpose.LOOP or _never_branches(trace, best) else None


class Turns:
    """A run's turns and phases, each given by its first and its last moment."""

    def __init__(self, trace: Trace, site: int | None) -> None:
        self.trace, self.site = trace, site
        self.is_tested_by_a_call = False
        """Whether the loop is as `while (move())`, where the work of a turn begins with the test."""
        run, blocks = trace.run, trace.blocks
        own = blocks.by_site.get(-1 if site is None else site, blocks.starts[:0])
        own = own[blocks.starts[own] >= min(run.start, blocks.starts[own].max(initial=0))]
        if len(own) and not blocks.is_loop[own[0]]:
            self.starts, self.owners = blocks.starts[own], own
            self.ends = np.minimum(np.append(self.starts[1:] - 1, len(run)), blocks.ends[own])
        else:
            self._find_passes(blocks.outermost(own))
        self._find_phases()

    def __len__(self) -> int:
        return len(self.starts)

    def _find_passes(self, loops: Moments) -> None:
        run, blocks = self.trace.run, self.trace.blocks
        line = run.sites[self.site].line if self.site is not None else 0
        testing = [
            site
            for site in blocks.by_site
            if self._calls(line, run.sites[site].name)
            and re.search(r"\bwhile\b.*[:{)]\s*$", self.trace.listing[line - 1])
        ]
        tests = np.flatnonzero(np.isin(blocks.parents, loops) & np.isin(blocks.sites, testing[:1]))
        if len(tests):
            self.is_tested_by_a_call = True
            self.starts, self.owners = blocks.starts[tests], blocks.parents[tests]
            self.ends = np.minimum(
                np.append(self.starts[1:], len(run)) - 1, np.maximum(blocks.ends[self.owners] - 1, blocks.ends[tests])
            )
            return
        passes = run.where(Kind.PASS)
        passes = passes[np.isin(blocks.innermost[passes], loops)]
        self.owners = blocks.innermost[passes].astype(np.intp)
        """The block of each turn's own statements."""
        ends = np.minimum(np.append(passes[1:], len(run))[: len(passes)] - 1, blocks.ends[self.owners])
        ends -= (run.kinds[ends] == Kind.CLOSE) & (blocks.innermost[ends] == self.owners)
        # A step such as `t++` belongs to the turn that it begins.
        while (stepping := run.in_header[ends] & (blocks.innermost[ends] == self.owners) & (ends > passes)).any():
            ends -= stepping
        self.ends, self.starts = ends, passes.copy()
        self.starts[1:] = np.where(np.diff(self.owners) == 0, ends[:-1] + 1, passes[1:])

    def _past_their_statements(self, children: Moments) -> Moments:
        """Return the moment after each block, or after the rest of its call's line, as in `a = spread(a)`."""
        run, blocks = self.trace.run, self.trace.blocks
        after = blocks.ends[children] + 1
        lines = run.lines.take(after, mode="clip")
        other_lines = np.flatnonzero((np.diff(run.lines) != 0) | (run.kinds[1:] > Kind.SET)) + 1
        keys = blocks.sites[children].astype(np.int64) << 20 | lines
        calling = [key for key in np.unique(keys).tolist() if self._calls(key & 0xFFFFF, run.sites[key >> 20].name)]
        goes_on = np.isin(keys, calling) & (run.kinds.take(after, mode="clip") <= Kind.SET)
        return np.where(goes_on, np.append(other_lines, len(run))[other_lines.searchsorted(after, "right")], after)

    def _calls(self, line: int, function: str) -> bool:
        return bool(
            function and re.search(rf"\b{re.escape(function)}\s*\(", "".join(self.trace.listing[line - 1 : line]))
        )

    def _find_phases(self) -> None:
        run, blocks = self.trace.run, self.trace.blocks
        main = NO_FUNCTION if self.site is None else self.site
        children = np.flatnonzero(np.isin(blocks.parents, self.owners) & (blocks.sites != main))
        starts = np.unique(
            np.concatenate([self.starts, blocks.starts[children], self._past_their_statements(children)])
        )
        turns = self.starts.searchsorted(starts, "right") - 1
        inside = (turns >= 0) & (starts <= self.ends[turns]) if len(self) else turns >= 0
        starts, turns = starts[inside], turns[inside]
        ends = np.minimum(np.append(starts[1:] - 1, len(run))[: len(starts)], self.ends[turns])
        own = np.where(np.isin(starts, blocks.starts[children]), blocks.innermost[starts], TOP)
        # Statements that only count the turn are no phase. They go with the next, or else with the one before.
        acting = np.flatnonzero((run.kinds <= Kind.SET) & ~run.in_header) if len(self) else starts
        kept = (own != TOP) | (acting.searchsorted(ends, "right") > acting.searchsorted(starts))
        kept |= ~np.isin(turns, turns[kept])
        self.phase_turns, self.phase_blocks, self.phase_ends = turns[kept], own[kept], ends[kept]
        is_last = np.append(np.diff(self.phase_turns) != 0, True)[: len(self.phase_turns)]
        self.phase_ends[is_last] = self.ends
        self.phase_starts = np.maximum(
            np.append(0, self.phase_ends[:-1] + 1)[: len(is_last)], self.starts[self.phase_turns]
        )

    def phase_at(self, moment: int) -> int | None:
        at = int(self.phase_ends.searchsorted(moment))
        return at if at < len(self.phase_ends) and self.phase_starts[at] <= moment else None

    def phases_of(self, turn: int) -> range:
        return range(*self.phase_turns.searchsorted([turn, turn + 1]).tolist())

    @cached_property
    def _lines_of_blocks(self) -> set[int]:
        """The lines of the main loop that belong to a call or an inner loop."""
        sites, blocks = self.trace.run.sites, self.trace.blocks
        own = [sites[each] for each in np.unique(blocks.sites[self.phase_blocks[self.phase_blocks != TOP]]).tolist()]
        return {
            line
            for each in own
            for line in self.source.lines
            if (self._calls(line, each.name) if each.name else each.line <= line <= each.last_line)
        }

    @property
    def source(self) -> PhaseSource:
        """The lines of the main loop, or of the function whose calls are the turns."""
        main = self.trace.run.sites[self.site or 0]
        return PhaseSource(main.name, main.line, main.last_line)

    def text_of(self, source: PhaseSource) -> str:
        return "\n".join(self.trace.listing[source.first - 1 : source.last])

    def source_of(self, phase: int) -> PhaseSource:
        """Return a phase's lines. Statements reach as far as the calls and loops on either side of them."""
        run, block = self.trace.run, int(self.phase_blocks[phase])
        if block != TOP:
            site = self.trace.blocks.site_of(block)
            return PhaseSource(site.name, site.line, site.last_line)
        main, lines = run.sites[self.site or 0], run.lines[self.phase_starts[phase] : self.phase_ends[phase] + 1]
        lines = lines[(lines > main.line) & (lines <= main.last_line)]
        first, last = (int(lines.min()), int(lines.max())) if len(lines) else (main.line, main.line)
        while first - 1 > main.line and first - 1 not in self._lines_of_blocks:
            first -= 1
        while last < main.last_line and last + 1 not in self._lines_of_blocks:
            last += 1
        code = [line for line in range(first, last + 1) if re.search(r"\w", self.trace.listing[line - 1])] or [first]
        return PhaseSource("", code[0], code[-1])

    @cached_property
    def has_free_order(self) -> bool:
        """Whether it is a search or a recurrence, which a right program may do in any order, and so no simulation."""
        trace, run = self.trace, self.trace.run
        if self.site is None or not len(self):
            return True
        owned = np.flatnonzero(trace.owners >= 0)
        firsts = owned.take(owned.searchsorted(self.starts), mode="clip") if len(owned) else owned
        header = trace.listing[run.sites[self.site].line - 1]
        for queue in (each for each in trace.queues if not each.is_set):
            is_fed = (queue.of_kind(Kind.PUSH) > self.starts[0]).any() or len(self) == 1
            pops = queue.of_kind(Kind.POP)
            pops = pops[pops >= self.starts[0]]
            takes_first = np.isin(firsts, pops).mean() > 0.9 and len(pops) <= len(self)
            if is_fed and (takes_first or re.search(rf"\b{re.escape(queue.name)}\b", header)):
                return True
        return _is_a_scan(trace, self.site) and all(
            trace.is_filled_once(each, int(self.starts[0])) for each in trace.tables
        )
