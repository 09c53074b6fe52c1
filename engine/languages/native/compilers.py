"""The C and C++ compilers: which one is here, and the flags that make it take what a judge's GCC takes."""

import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from engine.base.text import msg
from engine.languages import stack
from engine.languages.building import BuildJob, CompileError
from engine.languages.crash_signs import compile_error_of
from engine.languages.native import shortcuts
from engine.languages.tools import Novelty, ToolError, broken, found, not_found, too_old, version_needed

_NAMES = {".c": ("gcc", "clang", "cc"), ".cpp": ("g++", "clang++", "c++")}
_SAMPLES = {".c": "#include <stdio.h>\n", ".cpp": "#include <cstdio>\n"}
_JUDGE = ["-w", "-DONLINE_JUDGE", "-DBOJ"]
_CHECKS = "address,bounds,integer-divide-by-zero,null,return,signed-integer-overflow"
_MOST_MAC_STACK = 512 << 20
_OLDEST, _CLANG_AHEAD = 7, 4
"""The first GCC with C++17, and how much higher the number of a clang of the same year is."""
_NOVELTIES = (
    Novelty(r"<(?:bit|charconv)>|(?:string|map|set)\b.* no member named .(?:starts_with|ends_with|contains)\b", 9),
    Novelty(r"<(?:ranges|span|concepts|numbers|compare)>|\b(?:ranges|views)::|<=>|\bconcept \w+ *=", 10),
    Novelty(r"<format>|\bviews::(?:zip|enumerate|pairwise)\b|\branges::fold_", 13),
    Novelty(r"\( *this +\w|<print>|\branges::to\b", 14),
)
_ONLY_IN_GCC = re.compile("variable-sized object may not be initialized|'(?:ext|bits|tr1)/[^']*' file not found")


class Way(NamedTuple):
    """One way in which a source may build."""

    arguments: Sequence[str]
    prelude: str = ""
    """Lines that are compiled before it."""


@dataclass(frozen=True)
class Compiler:
    path: str
    extension: str
    """The extension of the sources that it compiles: .c or .cpp."""
    is_clang: bool
    version: int

    @classmethod
    def find(cls, job: BuildJob, extension: str) -> "Compiler":
        """Return the first that works. A Mac has a `g++` that only offers to install one."""
        empty = job.write(f"gridwright_empty{extension}", "\n")
        for path in found(*_NAMES[extension]):
            with suppress(CompileError):
                macros = dict(re.findall(r"#define (\w+) (\d+)", job.ask([path, "-dM", "-E", empty])))
                version = macros.get("__clang_major__") or macros.get("__GNUC__", "0")
                return cls(path, extension, "__clang_major__" in macros, int(version))
        remedies = {"darwin": "Command Line Tools (xcode-select --install)", "win32": "MinGW-w64"}
        raise not_found(_NAMES[extension][0], remedies.get(sys.platform, "GCC"))

    @property
    def name(self) -> str:
        return f"{'clang' if self.is_clang else 'GCC'} {self.version}"

    @property
    def _as_gcc(self) -> int:
        return max(_OLDEST, self.version - _CLANG_AHEAD) if self.is_clang else self.version

    def _named(self, gcc_version: int) -> str:
        return f"clang {gcc_version + _CLANG_AHEAD}" if self.is_clang else f"GCC {gcc_version}"

    @property
    def standards(self) -> list[str]:
        """The flags to try in turn: the usual standard, and then the newest that this compiler has."""
        if self.extension == ".c":
            return ["-std=gnu11"]
        newest = ["2b"] if self._as_gcc >= 11 else ["2a"] if self._as_gcc >= 8 or self.is_clang else []
        return [f"-std=gnu++{year}" for year in ("1z", *newest)]

    @property
    def _lenience(self) -> list[str]:
        """The flags that let pass what the judge's GCC only warns of."""
        if self.is_clang:
            return ["-Wno-everything", "-ferror-limit=40"]
        old_c = ["-fpermissive"] if self.extension == ".c" and self.version >= 14 else []
        return [*old_c, "-fmax-errors=40"]

    def link(self, job: BuildJob, name: str, flags: Sequence[str], way: Way, beside: Sequence[str] = ()) -> list[str]:
        """Build a program with these files of ours beside it, and return its command. Raises CompileError."""
        # On Linux a process inherits the size of its stack. Elsewhere that is written into the program.
        size = stack.size_within(job.megabytes)
        deep = {"win32": [f"-Wl,--stack,{size}"], "darwin": [f"-Wl,-stack_size,{min(size, _MOST_MAC_STACK):#x}"]}
        testlib = [] if job.judge else ["-DFOR_LINUX"]  # On Windows a validator would otherwise insist on CRLF.
        compiler = [self.path, *_JUDGE, *self._lenience, *testlib, *flags, "-idirafter", "."]
        arguments = ["-iquote", str(job.home), *deep.get(sys.platform, []), *_making(name), *way.arguments]
        # The judge's library happens to include this. As a flag of its own, it would keep the cache's header from use.
        integers = "#include <stdint.h>\n" if self.extension == ".cpp" and self.version >= 13 else ""
        shortcuts.build(job, compiler, arguments, integers + way.prelude, beside, is_cpp=self.extension == ".cpp")
        return [str(job.folder / _program(name))]

    def link_unoptimised(
        self, job: BuildJob, name: str, flags: Sequence[str], way: Way, beside: Sequence[str] = ()
    ) -> list[str]:
        """Build a copy that has little to do, and so is sooner run than optimised.

        Some sources link only when optimised, such as one with C's plain `inline` or an undefined static constant.
        """
        try:
            return self.link(job, name, [*flags, "-O0"], way, beside)
        except CompileError as error:
            if not re.search("undefined (?:reference|symbol)", str(error), re.IGNORECASE):
                raise
        return self.link(job, name, [*flags, "-O2", *["-fgnu89-inline"] * (self.extension == ".c")], way, beside)

    def _try_out(self, job: BuildJob, flags: Sequence[str]) -> None:
        """Build and run a program that is surely right. Raises CompileError."""
        source = job.write(f"gridwright_sample{self.extension}", _SAMPLES[self.extension] + "int main() { return 0; }")
        job.ask(
            [self.path, *self._lenience, *_making("sample"), *flags, source], [str(job.folder / _program("sample"))]
        )

    def sanitizers(self, job: BuildJob) -> list[str]:
        """Return the flags for AddressSanitizer and its kin, or none where they do not work, as with MinGW."""
        # Older sanitizers crash at random in a program that a recent Linux may load anywhere.
        fixed = ["-fno-pie", "-no-pie"] if sys.platform == "linux" else []
        flags = ["-g1", f"-fsanitize={_CHECKS}", "-fno-sanitize-recover=all", *fixed]
        try:
            self._try_out(job, flags)
        except CompileError:
            return []
        return flags

    def take_the_blame(self, job: BuildJob, complaint: str) -> None:
        """Raise ToolError if a failed build is this compiler's fault, and not the source's."""
        cause = compile_error_of(complaint)
        needed = max(_OLDEST, version_needed(_NOVELTIES, complaint))
        if self.extension == ".cpp" and self._as_gcc < needed:
            raise too_old(self.name, self._named(needed), cause)
        if self.is_clang and _ONLY_IN_GCC.search(cause):
            raise ToolError(
                msg("A judge's GCC takes this, but clang does not. Install GCC, or reword: {cause}", cause=cause)
            )
        try:
            self._try_out(job, [])
        except CompileError as error:
            raise broken(self.name, compile_error_of(str(error))) from None


def _making(name: str) -> list[str]:
    linking = ["-static"] if sys.platform == "win32" else []  # Or a stray DLL on PATH would stop the program.
    return [*linking, "-o", _program(name)]


def _program(name: str) -> str:
    return f"{name}.exe" if sys.platform == "win32" else name
