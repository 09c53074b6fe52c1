"""The calls and loops of a run, and how they nest."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from engine.languages.sites import NO_FUNCTION, Purpose, Site
from engine.tracing.records import Kind, Moments, last_up_to
from engine.tracing.tables import Recording, grouped

TOP = 0
"""The block that is the whole run."""


class Blocks:
    """A block is one call of a function, or one run of a loop. They are numbered in the order in which they begin."""

    def __init__(self, run: Recording) -> None:
        self._run, opens, closes = run, run.where(Kind.OPEN), run.kinds == Kind.CLOSE
        depths = np.cumsum((run.kinds == Kind.OPEN).view(np.int8) - closes.view(np.int8), dtype=np.int32) + closes
        self.starts: Moments = np.append(-1, opens)
        self.sites = np.append(NO_FUNCTION, run.records["site"][opens])
        own_depths, span = np.append(0, depths[opens]).astype(np.int64), len(run) + 1
        keys = own_depths * span + self.starts
        order = keys.argsort()

        def last_begun(depths: Moments, moments: Moments) -> Moments:
            found: Moments = order[last_up_to(keys[order], depths * span + moments)]
            return found

        self.innermost = np.append(last_begun(depths.astype(np.int64), np.arange(len(run))), TOP).astype(np.int32)
        """The block of each moment, and of the run's end. Its opening and its closing are a block's own."""
        self.parents = np.minimum(last_begun(own_depths - 1, self.starts), np.arange(len(keys)).clip(1) - 1)
        self.ends: Moments = np.full(len(keys), len(run) - 1)
        self.ends[self.innermost[:-1][closes]] = np.flatnonzero(closes)
        self.is_loop = np.array([*(site.purpose is Purpose.LOOP for site in run.sites), False])[self.sites]
        self.calls = np.arange(len(keys))
        """The call that each block is, or else lies in."""
        while (within := self.is_loop[self.calls]).any():
            self.calls[within] = self.parents[self.calls[within]]

    def site_of(self, block: int) -> Site:
        return self._run.sites[int(self.sites[block])]

    def around(self, block: int) -> Iterator[int]:
        """Yield a block and those that it lies in, from the inside out, but not the whole run."""
        while block != TOP:
            yield block
            block = int(self.parents[block])

    def open_calls(self, block: int, most: int) -> list[int]:
        """Return the innermost of the calls that a block is or lies in, from the inside out."""
        calls = [int(self.calls[block])]
        while calls[-1] != TOP and len(calls) <= most:
            calls.append(int(self.calls[self.parents[calls[-1]]]))
        return calls[:-1]

    def outermost(self, blocks: Moments) -> Moments:
        """Return those of these blocks that lie in no other of them."""
        reach = np.maximum.accumulate(np.append(-1, self.ends[blocks]))[:-1]
        kept: Moments = blocks[self.starts[blocks] > reach]
        return kept

    @cached_property
    def by_site(self) -> dict[int, Moments]:
        return dict(grouped(np.arange(1, len(self.sites)), self.sites[1:]))

    @cached_property
    def recursive(self) -> Moments:
        """The calls of the functions that call themselves."""
        own = (each for each in self.by_site.values() if not self.is_loop[each[0]])
        return np.sort(
            np.concatenate([self.starts[:0], *(each for each in own if len(self.outermost(each)) < len(each))])
        )

    @cached_property
    def entries(self) -> Moments:
        """The moment at which each call has been given its parameters."""
        run = self._run
        is_a_parameter = (run.purposes == Purpose.SET.value) | (run.kinds < Kind.PRINT) & (
            run.purposes != Purpose.ACCESS.value
        )
        heads = np.array([*(site.line for site in run.sites), 0])[self.sites[self.innermost[:-1]]]
        others = np.append(np.flatnonzero(~is_a_parameter | (run.lines != heads)), len(run))
        entries: Moments = others[others.searchsorted(self.starts, "right")] - 1
        return entries
