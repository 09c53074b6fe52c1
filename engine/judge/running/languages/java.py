"""Build a Java source, with the driver that calls its function and the server that keeps a JVM warm."""

import shutil
from contextlib import suppress
from pathlib import Path

from engine.judge.running.building import BuildJob, Built, CompileError, installed
from engine.judge.running.sources.java import JavaSource, readable
from engine.judge.running.sources.outline import LEETCODE_CLASS

_SITE_IMPORTS = "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; "
_PLAIN_OUTPUT = [f"-D{stream}.encoding=UTF-8" for stream in ("file", "stdout", "stderr")]
_PLAIN_OUTPUT += ["-XX:-PrintWarnings"]  # The JVM would print its own among the program's output.
_JAVAC = [f"-J{flag}" for flag in (*_PLAIN_OUTPUT, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC")]
_JAVAC += ["-encoding", "UTF-8", "-nowarn", "-proc:none", "-XDstringConcat=inline", "-d", "classes"]
_DRIVER_FRAMES = "at gridwright.", "jdk.internal.reflect.", "java.lang.reflect.Method."
_JUDGE = ["-Xss512m", "-DONLINE_JUDGE=1", "-DBOJ=1", *_PLAIN_OUTPUT]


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


def build(job: BuildJob) -> Built:
    compiler = installed("javac")
    java = shutil.which("java", path=Path(compiler).resolve().parent) or installed("java")
    source = JavaSource(job.text)
    outline, copy = source.outline, f"{source.public_class or 'GridwrightSource'}.java"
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
    files = [job.write(copy, text), *(job.copy_driver(name, f"drivers/{name}") for name in drivers), *job.flags]

    def as_written(message: str) -> str:
        own = (line for line in message.splitlines(True) if not any(frame in line for frame in _DRIVER_FRAMES))
        return readable("".join(own).replace(copy, job.path.name))

    try:
        has_others = _compile(job, compiler, source, files)
    except CompileError as error:
        raise CompileError(as_written(str(error))) from None
    if not call and not source.main_class:
        raise CompileError("no class has a main method")
    memory = ["-XX:+UseSerialGC", "-XX:-UsePerfData", f"-Xmx{max(16, job.megabytes - 64)}m"]
    # A relative class path works even where the temporary folder's name cannot be spelled in Java's locale.
    start = [java, *_JUDGE, *memory, "-cp", "../classes"]
    warm = [*start, "-XX:TieredStopAtLevel=1", "gridwright.Warm", *main]
    return Built(
        [*start, *main], call, outline.strings, warm if source.leaves_no_trace and not has_others else (), as_written
    )
