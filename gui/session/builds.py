"""The programs that were built last, which the runs on the board and the runs of the tests share between threads."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import partial
from threading import Lock
from typing import Generic, TypeVar

from engine.base.errors import GridError
from engine.base.progress import holding
from engine.judge.program import Program, build_program
from engine.judge.reference import Reference, build_reference
from engine.languages.building import CompileError
from engine.languages.sites import UntraceableError
from engine.model.problem import Judge
from gui.session.solution import Terms

_Build = TypeVar("_Build")


@dataclass(eq=False)
class _Kept(Generic[_Build]):
    key: object
    judge: Judge | None
    """None if it suits the inputs of any form."""
    value: _Build
    closing: ExitStack
    users: list[object] = field(default_factory=list)


class LastBuild(Generic[_Build]):
    """Keeps the last build, so that the next input needs none. One that is replaced lasts while a thread uses it."""

    def __init__(self, program_in: Callable[[_Build], Program | None]) -> None:
        self._program_in = program_in
        self._building, self._counting = Lock(), Lock()
        self._last: _Kept[_Build] | None = None
        self._all: list[_Kept[_Build]] = []
        self._failed: tuple[object, Exception] | None = None

    def _build(self, key: object, judge: Judge, build: Callable[[], AbstractContextManager[_Build]]) -> _Kept[_Build]:
        closing = ExitStack()
        program = self._program_in(value := closing.enter_context(build()))
        suits_any = program is None or (program.built.outline.reads_input and not program.built.call)
        return _Kept(key, None if suits_any else judge, value, closing)

    @contextmanager
    def use(
        self, attempt: object, key: object, judge: Judge, build: Callable[[], AbstractContextManager[_Build]]
    ) -> Iterator[_Build]:
        """Lend the build for this key and judge. One that failed is tried again only in a new attempt."""
        key, user = (key, judge.site, judge.seconds, judge.megabytes, judge.gives_a_call), object()
        with holding(self._building):
            try:
                if self._failed and self._failed[0] == (attempt, key, judge):
                    raise self._failed[1].with_traceback(None)
                kept = self._last
                kept = (
                    kept if kept and kept.key == key and kept.judge in (None, judge) else self._build(key, judge, build)
                )
                with self._counting:
                    self._all += [] if kept in self._all else [kept]
                    self._last = kept
                    kept.users.append(user)
            except (CompileError, UntraceableError, GridError) as error:
                self._failed = (attempt, key, judge), error
                raise
        try:
            yield kept.value
        finally:
            kept.users.remove(user)
            self._close_unused()

    def _close_unused(self) -> None:
        with self._counting:
            unused = [each for each in self._all if each is not self._last and not each.users]
            self._all = [each for each in self._all if each not in unused]
        for each in unused:
            each.closing.close()

    def close(self) -> None:
        self._last = None
        self._close_unused()


class Builds:
    """The user's program, and the programs that judge it."""

    def __init__(self) -> None:
        self._program = LastBuild[Program](lambda program: program)
        self._reference = LastBuild[Reference](lambda reference: reference.program)

    @contextmanager
    def use(self, attempt: object, terms: Terms, judge: Judge) -> Iterator[tuple[Program, Reference]]:
        """Raises CompileError if the user's program does not build."""
        assert terms.program
        build = partial(build_reference, terms.referees, judge, terms.options)
        with self._reference.use(
            attempt, (terms.referees, terms.referee_files, terms.options), judge, build
        ) as reference:
            judge = reference.judge_for(judge)
            key = terms.program, terms.helpers, terms.options, judge.function
            with self._program.use(
                attempt, key, judge, partial(build_program, terms.program, judge, terms.options)
            ) as program:
                yield program, reference

    def close(self) -> None:
        self._program.close()
        self._reference.close()
