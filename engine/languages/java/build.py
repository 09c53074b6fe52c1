"""Build a Java source, with the driver that calls its function and the server that keeps a JVM warm."""

import re
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from engine.base.text import msg
from engine.languages.building import BuildJob, Built, CompileError
from engine.languages.crash_signs import compile_error_of
from engine.languages.java.outline import JavaSource, readable
from engine.languages.outline import LEETCODE_CLASS
from engine.languages.tools import Novelty, ToolError, broken, found, not_found, too_old, version_needed

_DRIVER = Path(__file__).with_name("driver")
_SITE_IMPORTS = "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; "
_PLAIN_OUTPUT = [f"-D{stream}.encoding=UTF-8" for stream in ("file", "stdout", "stderr")]
_PLAIN_OUTPUT += ["-XX:-PrintWarnings"]  # The JVM would print its own among the program's output.
_JAVAC = [f"-J{flag}" for flag in (*_PLAIN_OUTPUT, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC")]
_JAVAC += ["-encoding", "UTF-8", "-nowarn", "-proc:none", "-XDstringConcat=inline", "-d", "classes"]
_DRIVER_FRAMES = "at gridwright.", "jdk.internal.reflect.", "java.lang.reflect.Method."
_JUDGE = ["-Xss512m", "-DONLINE_JUDGE=1", "-DBOJ=1", *_PLAIN_OUTPUT]
_OLDEST, _FIRST_COMPACT = 8, 25
_NOVELTIES = (
    Novelty(r"method (?:of|entry)\(.*\n.*interface (?:List|Set|Map)", 9),
    Novelty(r"symbol: +class var$", 10),
    Novelty(r"method (?:repeat|isBlank|strip\w*)\(.*\n.*String$", 11),
    Novelty(r"\b(?:case\b.*|default *)->|[=(] *switch *\(", 14),
    Novelty(r'"""', 15),
    Novelty(r"\brecord +\w+ *[(<]|\binstanceof +[\w.<>]+ +\w|method toList\(\)\n.*Stream<", 16),
    Novelty(r"method clamp\(.*\n.*Math$|method (?:get|remove)(?:First|Last)\(\)\n.*List<", 21),
    Novelty(r"symbol: +variable IO$|\bimport +module\b", _FIRST_COMPACT),
)


def _compile(job: BuildJob, compiler: str, source: JavaSource, files: list[str]) -> bool:
    """Compile, and say whether that needed a class from beside the source.

    Those are looked at only if it does not build without them, or a classmate's Queue.java would hide Java's.
    """
    try:
        job.tool([compiler, *_JAVAC, *files])
        return False
    except CompileError:
        beside = [path for path in job.home.glob("*.java") if path.stem in source.names - {job.path.stem}]
        with suppress(CompileError):
            if beside:
                job.tool([compiler, *_JAVAC, "-sourcepath", str(job.home), *files])
                return True
        raise


def _version(job: BuildJob, compiler: str) -> int | None:
    """Return a JDK's number, or None if this is no compiler. A Mac has a `javac` that only says to install one."""
    try:
        number = re.search(r"javac (?:1\.)?(\d+)", job.ask([compiler, "-version"]))
    except CompileError:
        return None
    return int(number[1]) if number else None


def _blame_of(version: int, source: JavaSource, complaint: str) -> ToolError:
    """Return what is wrong with a JDK that has failed. Raises CompileError if the fault is the source's."""
    needed = _FIRST_COMPACT if source.is_compact else max(_OLDEST, version_needed(_NOVELTIES, complaint))
    if version < needed:
        return too_old(f"JDK {version}", f"JDK {needed}", compile_error_of(complaint))
    if re.search(r"(?im)^(?!drivers).*\.java:\d+: ", complaint):
        raise CompileError(complaint) from None
    return broken(f"JDK {version}", compile_error_of(complaint))


def _compile_with_any(
    job: BuildJob, source: JavaSource, files: list[str], as_written: Callable[[str], str]
) -> tuple[str, bool]:
    """Compile with the first JDK that works and is new enough. Return its `java`, and what `_compile` says."""
    failure = not_found("javac", msg("a JDK"))
    (job.folder / "classes").mkdir()  # JDK 8 does not.
    for compiler in found("javac"):
        try:
            has_others = _compile(job, compiler, source, files)
        except CompileError as error:
            if version := _version(job, compiler):  # Asking takes as long as compiling, so it waits until now.
                failure = _blame_of(version, source, as_written(str(error)))
            continue
        if java := shutil.which("java", path=Path(compiler).resolve().parent) or next(iter(found("java")), None):
            return java, has_others
    raise failure


def build(job: BuildJob) -> Built:
    source = JavaSource(job.text)
    outline, copy = source.outline, f"{source.file_stem}.java"
    call = job.call_in(outline)
    built = JavaSource(job.rewrite.text) if job.rewrite else source
    text, drivers, main = built.text, [], [source.qualified(source.main_class)]
    if call:
        pair = "Pair" in source.names
        text = built.with_imports(_SITE_IMPORTS + ("import javafx.util.*; " if pair else ""))
        drivers = ["Call.java", *(["Pair.java"] if pair else [])]
        function = call.function
        details = function.name, len(function.parameters), call.in_place, call.grid_at
        main = ["gridwright.Call", source.qualified(LEETCODE_CLASS), *map(str, details)]
    drivers += ["Warm.java"] if source.leaves_no_trace else []
    runtime = [file.name for file in job.rewrite.files] if job.rewrite else []
    files = [job.write(copy, text), *(job.copy(_DRIVER / name, "drivers") for name in drivers), *runtime]

    def as_written(message: str) -> str:
        own = (line for line in message.splitlines(True) if not any(frame in line for frame in _DRIVER_FRAMES))
        return readable("".join(own).replace(copy, job.path.name))

    java, has_others = _compile_with_any(job, source, files, as_written)
    if not call and not source.main_class:
        raise CompileError("no class has a main method")
    memory = ["-XX:+UseSerialGC", "-XX:-UsePerfData", f"-Xmx{max(16, job.megabytes - 64)}m"]
    # A relative class path works even where the temporary folder's name cannot be spelled in Java's locale.
    start = [java, *_JUDGE, *memory, "-cp", "../classes"]
    warm = [*start, "-XX:TieredStopAtLevel=1", "gridwright.Warm", *main]
    return Built([*start, *main], call, outline, warm if source.leaves_no_trace and not has_others else (), as_written)
