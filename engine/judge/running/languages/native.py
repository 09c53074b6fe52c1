"""Build a C or C++ source with the judge's flags, and with a main program if it is a function."""

import sys
from collections.abc import Sequence
from functools import partial

from engine.judge.running.arguments import Call
from engine.judge.running.building import BuildJob, Built, CompileError, installed
from engine.judge.running.process import stack_bytes
from engine.judge.running.sources.native import outline
from engine.judge.running.sources.outline import LEETCODE_CLASS

_JUDGE = ["-w", "-fmax-errors=40", "-DONLINE_JUDGE", "-DBOJ"]
_OLD_C = ["-Wno-error=implicit-function-declaration", "-Wno-error=implicit-int"]
"""The judge's gcc only warns of these."""
_CHECKS = ["-g", "-O0", "-fsanitize=address,bounds,integer-divide-by-zero,null,return", "-fno-sanitize-recover=all"]
_USUAL = ["-include", "gridwright_site.hpp"]
_MOST_MAC_STACK = 512 << 20


def _stack_flags(megabytes: int) -> list[str]:
    """On Linux a process inherits the size of its stack. Elsewhere that is written into the program."""
    size = stack_bytes(megabytes)
    flags = {"win32": [f"-Wl,--stack,{size}"], "darwin": [f"-Wl,-stack_size,{min(size, _MOST_MAC_STACK):#x}"]}
    return flags.get(sys.platform, [])


def _link(job: BuildJob, compiler: str, name: str, arguments: Sequence[str]) -> list[str]:
    program = f"{name}.exe" if sys.platform == "win32" else name
    job.tool(
        [
            compiler,
            *_JUDGE,
            "-iquote",
            str(job.home),
            *_stack_flags(job.megabytes),
            "-o",
            program,
            *job.flags,
            *arguments,
        ]
    )
    return [str(job.folder / program)]


def _first_that_builds(
    job: BuildJob, compiler: str, copy: str, ways: Sequence[Sequence[str]], call: Call | None, strings: Sequence[str]
) -> Built:
    """Try each list of arguments in turn. If none builds, the one with the fewest errors was probably meant."""

    def as_written(message: str) -> str:
        return message.replace(str(job.folder / copy), copy).replace(f"./{copy}", copy).replace(copy, job.path.name)

    complaints = []
    for arguments in ways:
        try:
            command = _link(job, compiler, "solution", ["-O2", *arguments])
        except CompileError as error:
            complaints.append(str(error))
            continue
        checked = partial(_link, job, compiler, "checked", [*_CHECKS, "-D_GLIBCXX_ASSERTIONS", *arguments])
        return Built(command, call, strings, readable=as_written, checked_command=checked)
    raise CompileError(as_written(min(complaints, key=lambda text: text.count("error"))))


def build_c(job: BuildJob) -> Built:
    compiler, text = installed("gcc", "clang", "cc"), job.text
    found, main = outline("c", text), job.write_source("solution.c")
    call, method = None, job.judge.method if job.judge else ""
    function = next((each for each in found.functions if each.name == method and each.takes(3)), None)
    arguments = [main]
    if job.judge and function and not found.reads_input:
        call = Call.on_the_grid_alone(function, job.judge.form)
        arguments = [f"-DGRIDWRIGHT_FUNCTION={method}", job.copy_driver("call.c")]
    return _first_that_builds(job, compiler, main, [["-std=gnu11", *_OLD_C, *arguments, "-lm"]], call, found.strings)


def _macros(call: Call) -> str:
    """Return the definitions that fit the driver to this call."""
    function = call.function
    types = [f"Type{at}" for at in range(len(function.parameters))]
    macros = {
        "FUNCTION": f"{LEETCODE_CLASS}::{function.name}" if function.in_class else function.name,
        "CALL": f"(new {LEETCODE_CLASS}())->{function.name}" if function.in_class else function.name,
        "DECLARED": ", ".join(f"class {name}" for name in types),
        "PARAMETERS": ", ".join(types),
        "GIVEN": ", ".join(types[: call.count]),
        "GRID": call.grid_at,
        "IN_PLACE": int(call.in_place),
    }
    return "".join(f"#define GRIDWRIGHT_{name} {value}\n" for name, value in macros.items())


def build_cpp(job: BuildJob) -> Built:
    compiler, text = installed("g++", "clang++", "c++"), job.text
    found, main = outline("cpp", text), job.write_source("solution.cpp")
    job.copy_driver("stdc++.h", "bits/stdc++.h")  # Clang's library has none, so offer one that is searched last.
    call = job.call_in(found)
    ways = [[main]]
    if call:
        job.write("gridwright_site.hpp", "#include <bits/stdc++.h>\nusing namespace std;\n")
        job.write("gridwright_call.hpp", _macros(call))
        calling = [job.copy_driver("call.cpp")]
        # Programmers includes nothing, so there a global may well be called `y1` or `map`.
        ways = [[*_USUAL, *calling]] if call.function.in_class else [calling, [*_USUAL, *calling]]
    standards = [[f"-std=gnu++{year}", "-idirafter", ".", *way] for year in ("17", "2a") for way in ways]
    return _first_that_builds(job, compiler, main, standards, call, found.strings)
