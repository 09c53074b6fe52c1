"""How a source file in each language becomes a command. The user's file is copied, and never changed."""

import re
import shutil
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import webencodings

from engine.base.errors import GridError
from engine.base.text import msg
from engine.judge.running import harness
from engine.judge.running.java import JavaSource, without_comments

_C_READING = r"\b(cin|stdin|f?scanf|getchar\w*|f?gets|f?read|ifstream)\b"
Tool = Callable[[Sequence[str]], str]
"""Runs a compiler in the build folder and returns what it printed, or raises CompileError."""


class CompileError(Exception):
    """Holds what the compiler said."""


@dataclass(frozen=True)
class BuildJob:
    path: Path
    folder: Path
    method: str
    megabytes: int
    tool: Tool

    @property
    def text(self) -> str:
        """The source. Bytes that are not UTF-8, as in CP949 comments, are replaced and do no harm there."""
        text: str = webencodings.decode(self.path.read_bytes(), webencodings.UTF8, errors="replace")[0]
        return text

    def write(self, name: str, text: str) -> None:
        (self.folder / name).write_bytes(text.encode())

    def is_bare(self, code: str, reading: str, holder: str = r"\b(class|struct)\s+Solution\b") -> bool:
        """Say whether this is a LeetCode solution: it has the method, and any main of its own reads no input."""
        signs = holder, rf"\b{self.method}\s*\("
        return bool(self.method) and all(re.search(sign, code) for sign in signs) and not re.search(reading, code)


@dataclass(frozen=True)
class Language:
    name: str
    build: Callable[[BuildJob], list[str]]
    time_factor: float = 1
    extra_seconds: float = 0
    memory_factor: int = 1


def _installed(*names: str) -> str:
    found = next(filter(None, map(shutil.which, names)), None)
    if found is None:
        raise GridError(msg("{tool} was not found. Install it, or add its folder to PATH.", tool=names[0]))
    return found


def _python(job: BuildJob) -> list[str]:
    text = job.text
    if re.match(r"(?:.*\n)?[ \t]*#.*coding[:=]\s*(?!utf)\w", text, re.IGNORECASE):
        shutil.copyfile(job.path, job.folder / "solution.py")
    else:
        job.write("solution.py", text)
    names = ("py", "python") if sys.platform == "win32" else ("python3", "python")
    launcher = next(filter(None, map(shutil.which, names)), sys.executable)
    # Asking for the real interpreter saves going through a launcher or a shim on every run.
    probe = "import sys; compile(open('solution.py', 'rb').read(), 'solution.py', 'exec'); print(sys.executable)"
    interpreter = job.tool([launcher, "-c", "import sys; sys.tracebacklimit = 0; " + probe]).strip()
    if job.is_bare(re.sub("#.*", "", text), r"\binput\s*\(|\bstdin\b|\bopen\s*\("):
        job.write("driver.py", harness.PYTHON.replace("METHOD", job.method))
        return [interpreter, str(job.folder / "driver.py")]
    return [interpreter, str(job.folder / "solution.py")]


def _java(job: BuildJob) -> list[str]:
    compiler = _installed("javac")
    java = shutil.which("java", path=Path(compiler).resolve().parent) or _installed("java")
    source = JavaSource(job.text)
    files, main = [f"{source.public_class or 'Source'}.java"], source.main_class
    if job.is_bare(source.code, r"\bSystem\s*\.\s*in\b|File"):
        job.write(files[0], source.with_imports(harness.JAVA_IMPORTS))
        package = f"package {source.package};" if source.package else ""
        job.write("GridwrightDriver.java", package + harness.JAVA.replace("METHOD", job.method))
        files, main = [*files, "GridwrightDriver.java"], "GridwrightDriver"
    else:
        job.write(files[0], source.text)
    try:
        job.tool(
            [
                compiler,
                "-J-Dfile.encoding=UTF-8",
                "-J-XX:TieredStopAtLevel=1",
                "-encoding",
                "UTF-8",
                "-nowarn",
                "-d",
                ".",
                *files,
            ]
        )
    except CompileError as error:
        raise CompileError(JavaSource.readable(str(error))) from None
    if not main:
        raise CompileError("no class has a main method")
    options = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xss64m", f"-Xmx{max(16, job.megabytes - 64)}m"]
    # A relative class path works even where the temporary folder's name cannot be spelled in Java's locale.
    return [java, *options, "-Dfile.encoding=UTF-8", "-cp", "..", f"{source.package}.{main}".lstrip(".")]


def _native(job: BuildJob, compiler: str, name: str, text: str, *options: str) -> list[str]:
    job.write(name, text)
    program = "solution.exe" if sys.platform == "win32" else "solution"
    job.tool([compiler, "-O2", "-w", "-iquote", str(job.path.resolve().parent), "-o", program, name, *options])
    return [str(job.folder / program)]


def _c(job: BuildJob) -> list[str]:
    compiler, text = _installed("gcc", "clang", "cc"), job.text
    if job.is_bare(without_comments(text), _C_READING, holder=r"\bint\s*\*\s*\*"):
        text = harness.around(harness.C_HEADERS, text, harness.C.replace("METHOD", job.method))
    return _native(job, compiler, "solution.c", text, "-std=gnu11", "-lm")


def _cpp(job: BuildJob) -> list[str]:
    compiler, text = _installed("g++", "clang++", "c++"), job.text
    # Clang's library has no bits/stdc++.h, so offer one that is searched last.
    (job.folder / "bits").mkdir()
    job.write("bits/stdc++.h", harness.CPP_HEADERS)
    if job.is_bare(without_comments(text), _C_READING):
        headers = f"{harness.CPP_HEADERS}using namespace std;\n"
        text = harness.around(headers, text, harness.CPP.replace("METHOD", job.method))
    return _native(job, compiler, "solution.cpp", text, "-std=gnu++2a", "-idirafter", ".")


PYTHON = Language("Python", _python, 3, 2, 2)
JAVA = Language("Java", _java, 2, 1, 2)
CPP = Language("C++", _cpp)
BY_EXTENSION = {".py": PYTHON, ".java": JAVA, ".c": Language("C", _c), ".cpp": CPP, ".cc": CPP, ".cxx": CPP}


def language_of_command(program: str) -> Language | None:
    """Return the language whose allowance a command line gets."""
    name = Path(program).stem.lower()
    if name == "py" or name.startswith(("python", "pypy")):
        return PYTHON
    return JAVA if name in ("java", "kotlin") else None
