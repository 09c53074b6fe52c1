"""Build a C or C++ source as its judge does, and with a main program if it is a function."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import product
from pathlib import Path

from engine.base.errors import GridError
from engine.base.text import msg
from engine.languages.arguments import FunctionCall, argument_counts
from engine.languages.building import BuildJob, Built, CompileError
from engine.languages.native.compilers import Compiler, Way
from engine.languages.native.outline import outline
from engine.languages.native.shortcuts import write_own_files
from engine.languages.outline import LEETCODE_CLASS, DeclaredType, Element, Function, SourceOutline

_DRIVER = Path(__file__).with_name("driver")
_ASSERTIONS = "-D_GLIBCXX_ASSERTIONS"
_USUAL = "#include <bits/stdc++.h>\nusing namespace std;\n"
_SERVER_CALLS = "read", "write", "open", "close", "dup", "fork"
"""A function of the user's with one of these names would stand in for the system's, which the warm server calls."""
_NO_SANITIZER = msg(
    "LeetCode builds with AddressSanitizer, which this compiler lacks. An index out of range may have gone unseen."
)


def _first_that_builds(
    job: BuildJob, compiler: Compiler, ways: Sequence[Way], call: FunctionCall | None, found: SourceOutline
) -> Built:
    """Try each standard and each list of arguments. If none builds, the one with the fewest errors was meant."""
    copy = f"solution{compiler.extension}"

    def as_written(message: str) -> str:
        return message.replace(str(job.folder / copy), copy).replace(f"./{copy}", copy).replace(copy, job.path.name)

    strict = bool(call and call.on_leetcode and not job.rewrite)
    sanitizers = compiler.sanitizers(job) if strict else []
    flags = ["-O1", *sanitizers] if sanitizers else ["-O2", *[_ASSERTIONS] * strict]
    takes_a_name = compiler.extension == ".c" and any(each.name in _SERVER_CALLS for each in found.functions)
    serves = sys.platform != "win32" and not (job.rewrite or takes_a_name)
    link, beside = compiler.link, ["gridwright_serve.c"] if serves else []
    if job.rewrite:
        link, flags, beside = compiler.link_unoptimised, [], ["gridwright_trace.c"]
        ways = [way._replace(prelude='#include "gridwright_trace.h"\n' + way.prelude) for way in ways]
    write_own_files(job)
    complaints = []
    for standard, way in product(compiler.standards, ways):
        try:
            command = link(job, "solution", [standard, *flags], way, beside)
            built = Built(command, call, found, command if serves else (), as_written)
            break
        except CompileError as error:
            complaints.append(as_written(str(error)))
    else:
        complaint = min(complaints, key=lambda text: text.count("error"))
        compiler.take_the_blame(job, complaint)
        raise CompileError(complaint)
    if strict:
        return replace(built, checks_itself=True, unlike_the_judge="" if sanitizers else _NO_SANITIZER)

    @cache
    def checked() -> Sequence[str]:
        try:
            return compiler.link_unoptimised(job, "checked", [standard, *compiler.sanitizers(job), _ASSERTIONS], way)
        except CompileError:
            return ()

    return replace(built, checked_command=checked)


def _c_macros(function: Function, cells: DeclaredType) -> list[str]:
    """Return the definitions that fit the C driver to a function."""
    lists = function.takes(4)
    return [
        f"-DGRIDWRIGHT_FUNCTION={function.name}",
        *["-DGRIDWRIGHT_CHARACTERS"] * (cells.element is Element.TEXT),
        *["-DGRIDWRIGHT_LIST"] * lists,
        *["-DGRIDWRIGHT_NUMBER"] * (not lists and not function.returns_nothing),
    ]


def build_c(job: BuildJob) -> Built:
    compiler, found, main = Compiler.find(job, ".c"), outline("c", job.text), job.write_source("solution.c")
    judge, functions = job.judge, found.functions
    names = (judge.method, judge.function) if judge else ()
    on_a_grid = [each for each in functions if each.is_given_a_c_matrix]
    is_program = any(each.name == "main" for each in functions)
    called = {name for each in functions for name in each.mentions - {each.name}}
    named = [each for each in on_a_grid if each.name in names]
    likely = named or [each for each in on_a_grid if not is_program and each.name not in called]
    if judge and likely and not found.reads_input and 1 in argument_counts(judge):
        function = likely[0]
        cells = DeclaredType((function.parameters[0].kind or DeclaredType(Element.NUMBER, 0)).element, 2)
        call = FunctionCall.on_the_grid_alone(function, cells, judge)
        arguments = [*_c_macros(function, cells), job.copy(_DRIVER / "call.c"), "-lm"]
        return _first_that_builds(job, compiler, [Way(arguments)], call, found)
    uncalled = [each for each in functions if each.parameters and each.name not in called]
    if judge and uncalled and "main" not in found.code:
        reason = msg(
            "{function} cannot be called. In C, only a function of one grid can, as LeetCode declares it: "
            "f(int** grid, int gridSize, int* gridColSize). Add a main that reads the input",
            function=str(uncalled[-1]),
        )
        raise GridError(reason)
    return _first_that_builds(job, compiler, [Way([main, "-lm"])], None, found)


def _macros(call: FunctionCall) -> str:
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
    compiler, found, main = Compiler.find(job, ".cpp"), outline("cpp", job.text), job.write_source("solution.cpp")
    call = job.call_in(found)
    ways = [Way([main])]
    if call:
        job.write("gridwright_call.hpp", _macros(call))
        calling = [job.copy(_DRIVER / "call.cpp")]
        # Programmers includes nothing, so there a global may well be called `y1` or `map`.
        ways = [Way(calling, _USUAL)] if call.function.in_class else [Way(calling), Way(calling, _USUAL)]
    return _first_that_builds(job, compiler, ways, call, found)
