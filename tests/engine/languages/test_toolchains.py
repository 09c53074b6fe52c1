"""Code that builds on a judge builds here, and a tool's own fault is never the student's verdict.

`.ci/toolchains` runs these with the oldest and the newest of each tool on PATH.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from engine.base.errors import GridError
from engine.formats.reader import read_text
from engine.judge.program import Input, Options, build_program
from engine.judge.solutions import SourceFile
from engine.judge.subject import Subject
from engine.languages import tools
from engine.languages.native import compilers
from engine.languages.tools import ToolError
from engine.model.problem import Judge
from engine.problems.catalog import find_problem
from engine.stress.search import check
from engine.tracing.running import build_tracer
from engine.tracing.summary import last_rows
from tests.engine.one_board import ONE_BOARD, PAPER, judged_on

COMPACT = """int[][] seen = new int[2][2];
void main() {
    int n = Integer.parseInt(IO.readln());
    for (int r : List.of(0, 1)) seen[r][1] = n + r;
    IO.println("1 " + seen[1][1]);
}"""
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are shell scripts")


def on_a_board(source, problem=PAPER, board=ONE_BOARD):
    return judged_on(problem, source, Options(time_limit=20), board)


def version_of(*command):
    said = subprocess.run(command, capture_output=True, text=True, check=True)
    return int(re.search(r"(?:1\.(?=8))?(\d+)", said.stdout + said.stderr)[1])


@pytest.fixture
def stand_in(write, tmp_path, monkeypatch):
    """Put a script in a tool's place. With `alone`, nothing else is on PATH."""
    monkeypatch.delenv("JAVA_HOME", raising=False)

    def put(name, script, alone=True):
        Path(write(f"bin/{name}", f"#!/bin/sh\nPATH='{os.environ['PATH']}'\n{script}\n")).chmod(0o755)
        monkeypatch.setenv("PATH", os.pathsep.join([str(tmp_path / "bin"), *([] if alone else os.get_exec_path())]))

    return put


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "a.c",
            '#include <stdlib.h>\nint less(int *a, int *b) { return *a - *b; }\nint v[] = {3, 1}; f() { return; }\nint main() { int *p = 5; qsort(v, 2, sizeof *v, less); printf("%d %d", v[0], v[1]); }',
        ),
        (
            "a.cpp",
            '#include <cstdio>\n#include <string>\nstruct P { int r; }; int main() { std::string s = "abc"; P p{s.size()}; uint8_t one = 1;\nfor (register int i = 0; i < 1; i++) printf("%d %d", one, p.r); }',
        ),
        ("a.cpp", "vector<int> solution(vector<vector<int>> a) { auto [x, y] = pair<int, int>{1, 3}; return {x, y}; }"),
        ("a.java", "class Solution { int[] solution(int[][] a) { return new int[] {1, 3}; } }"),
    ],
    ids=["old C", "narrowing", "a C++ function", "a Java function"],
)
def test_what_the_judge_s_tools_take_builds(write, name, text):
    assert on_a_board(write(name, text)).verdict == "AC"


@pytest.mark.parametrize(
    ("name", "text", "tool", "first"),
    [
        (
            "a.cpp",
            '#include <cstdio>\nint main() {\nauto f = [](this auto&& f, int n) -> int { return n ? f(n - 1) + 1 : 1; };\nprintf("1 %d", f(2)); }',
            ("g++", "-dumpversion"),
            14,
        ),
        (
            "a.cpp",
            '#include <bit>\n#include <cstdio>\nint main() { printf("1 %d", std::popcount(7u)); }',
            ("g++", "-dumpversion"),
            9,
        ),
        (
            "a.java",
            'class A { public static void main(String[] a) {\nvar n = 3;\nSystem.out.print("1 " + n); } }',
            ("javac", "-version"),
            10,
        ),
        ("a.java", COMPACT, ("javac", "-version"), 25),
    ],
    ids=["C++23", "C++20", "Java 10", "Java 25"],
)
def test_a_newer_language_builds_or_the_tool_is_named_as_too_old(write, monkeypatch, name, text, tool, first):
    source = write(name, text)
    monkeypatch.setattr("engine.languages.java.build.found", lambda *names: tools.found(*names)[:1])
    if name == "a.cpp" and b"clang" in subprocess.check_output(["g++", "--version"]):
        first = {14: 18, 9: 9}[first]
    if version_of(*tool) >= first:
        assert on_a_board(source).verdict == "AC"
    else:
        with pytest.raises(ToolError, match=f"is too old for this source. Install (GCC|clang|JDK) {first} or later"):
            on_a_board(source)


def test_a_compact_java_source_is_replayed(write):
    source = SourceFile(Path(write("Mine.java", COMPACT)))
    if version_of("javac", "-version") < 25:
        pytest.skip("needs JDK 25")
    with build_tracer(source, PAPER.judge, Options()) as tracer:
        trace = tracer.trace(Subject.of(ONE_BOARD, PAPER)).trace
    assert [last_rows(trace, table) for table in trace.tables] == [[[0, 2], [0, 3]]]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.cpp", "#include <cstdio>\nint main() {\nint n = one;\nreturn two; }"),
        (
            "a.java",
            "import java.util.*; class A { Queue<Integer> q; int f() {\nq.removeFirst(); int n = one;\nreturn two; } }",
        ),
    ],
    ids=["C++", "Java"],
)
def test_typos_are_the_user_s_own_errors(write, name, text):
    report = on_a_board(write(name, text))
    assert report.verdict == "CE" and "one" in report.run.stderr and "two" in report.run.stderr


@posix_only
def test_a_compiler_from_before_cpp17_is_named_with_the_oldest_that_will_do(write, stand_in):
    source = write("a.cpp", "int solution(vector<vector<int>> a) { return 0; }")
    stand_in(
        "g++",
        'case "$1" in -dM) echo "#define __GNUC__ 6";; *) echo "call.cpp:35:8: error: expected (" >&2; exit 1;; esac',
    )
    with pytest.raises(ToolError, match=r"GCC 6 is too old for this source\. Install GCC 7 or later"):
        on_a_board(source)


@posix_only
@pytest.mark.parametrize(
    ("name", "tool", "script", "said"),
    [
        ("a.java", "javac", "echo 'Unable to locate a Java Runtime.' >&2; exit 1", "Install a JDK"),
        ("a.java", "javac", "echo 'javac 1.7.0_80' >&2; [ $1 = -version ]", "JDK 7 is too old"),
        ("a.c", "gcc", "echo 'xcrun: error: invalid active developer path' >&2; exit 1", "gcc was not found"),
        (
            "a.c",
            "gcc",
            "echo '#define __GNUC__ 12'; [ $1 = -dM ] || ! echo 'error: cannot find ld' >&2",
            "GCC 12 does not work",
        ),
        ("a.js", "node", "echo v12.22.9", "Install Node v16.6 or later"),
    ],
)
def test_a_tool_that_does_not_work_is_no_verdict(write, stand_in, gridwright, name, tool, script, said):
    source = write(name, "// Whatever it is.")
    stand_in(tool, script)
    status, out, errors = gridwright("check", "paper", source)
    assert (status, out) == (2, "") and said in errors


@posix_only
def test_a_stub_is_passed_over_and_finder_s_bare_path_is_made_up_for(write, stand_in, monkeypatch, tmp_path):
    java = write("a.java", 'class A { public static void main(String[] a) { System.out.print("1 3"); } }')
    script, node = write("a.js", "console.log(1, 3)"), shutil.which("node")
    stand_in("javac", "exit 1", alone=False)
    assert on_a_board(java).verdict == "AC"
    stand_in("javac", "exit 1")
    (own := tmp_path / ".nvm" / "versions" / "node" / "v22.1.0" / "bin").mkdir(parents=True)
    (own / "node").symlink_to(node)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(tools, "_ON_A_MAC", ())
    monkeypatch.setattr(tools, "sys", type("sys", (), {"platform": "darwin", "executable": sys.executable}))
    assert on_a_board(script).verdict == "AC"


def test_on_windows_a_program_is_linked_statically_and_a_validator_takes_bare_line_feeds(write, monkeypatch):
    source = write("v.cpp", '#include <cstdio>\nint main() {\n#ifdef FOR_LINUX\nputs("LF");\n#endif\n}')
    for judge, printed in ((None, "LF\n"), (Judge(), "")):
        with build_program(source, judge, Options()) as program:
            assert program.run(Input("")).stdout == printed
    monkeypatch.setattr(compilers, "sys", type("sys", (), {"platform": "win32"}))
    assert "-static" in compilers._making("a")


@pytest.mark.parametrize("inherits_stack", [True, False])
@pytest.mark.parametrize(
    "text",
    [
        'const text = require("fs").readFileSync(process.platform === "linux" ? "/dev/stdin" : "in.txt", "utf8");\nconsole.log(1, text.trim().split(require("os").EOL).length);',
        'const fs = require("node:fs"); fs.writeSync(process.stdout.fd, "1 " + (fs.readFileSync(process.stdin.fd).length - 7));',
    ],
    ids=["platform", "descriptors"],
)
def test_javascript_runs_as_on_the_judge_s_linux(write, monkeypatch, text, inherits_stack):
    pretence = 'Object.defineProperty(process, "platform", { value: "win32" }); Object.defineProperty(require("os"), "EOL", { value: "\\r\\n" });'
    monkeypatch.setenv("NODE_OPTIONS", f'--require "{Path(write("windows.js", pretence)).as_posix()}"')
    if not inherits_stack:
        monkeypatch.setattr("engine.languages.stack.INHERITED", False)
    assert on_a_board(write("a.js", text)).verdict == "AC"


def test_leetcode_s_queue_is_there_and_its_other_packages_are_named(write):
    spiral, row = find_problem("leetcode54"), read_text("[[4,5,6]]").sheet
    queued = "var spiralOrder = (a) => { const q = new Queue(); a[0].forEach((v) => q.enqueue(v));\nreturn [q.dequeue(), q.front(), q.size() + q.back() - 2]; };"
    assert on_a_board(write("a.js", queued), spiral, row).verdict == "AC"
    own = (
        "class Deque { all(a) { return a; } }\nvar spiralOrder = (a) => new Deque().all(a[0].map((_) => _.valueOf()));"
    )
    assert on_a_board(write("a.js", own), spiral, row).verdict == "AC"
    with pytest.raises(GridError, match="MinPriorityQueue, _ from LeetCode's JavaScript packages"):
        on_a_board(write("a.js", "var spiralOrder = (a) => _.flatten(a) || new MinPriorityQueue();"), spiral, row)


def test_a_c_function_of_one_grid_is_called_and_any_other_is_named(write):
    listing = "int* spiralOrder(int** a, int n, int* m, int* size) { *size = *m; return a[0]; }"
    assert on_a_board(write("a.c", listing), find_problem("leetcode54"), read_text("[[4,-5,6]]").sheet).verdict == "AC"
    with pytest.raises(GridError, match=r"solution\(m, n, puddles, rows, cols\) cannot be called"):
        source = write("b.c", "int solution(int m, int n, int** puddles, size_t rows, size_t cols) { return 0; }")
        check(find_problem("programmers42898"), source, Options())


@posix_only
def test_an_old_python_on_path_is_passed_over(write, stand_in):
    source = write("a.py", "def solution(a):\n    return [1, 2 + len([*pairwise(a)])]")
    stand_in("python3", 'case "$1" in -c) printf "3 9 %s" "$0";; *) exit 1;; esac')
    assert on_a_board(source).verdict == "AC"


def test_the_newest_python_that_has_the_modules_runs_it(write):
    minors = [version_of(path, "-c", "import sys; print(sys.version_info[1])") for path in tools.found("python3")[:1]]
    with build_program(write("a.py", "import sys\nprint(sys.version_info[1])"), Judge(), Options()) as program:
        newest = int(program.run(Input("")).stdout)
    assert newest >= max(sys.version_info[1], *minors, 0)
    assert on_a_board(write("a.py", "import pytestqt\nprint(1, 3)")).verdict == "AC"  # Only our own has it.
    for text in (
        'def solution(a):\n    return [1, int(f"{"3"}")]',
        "def solution(a):\n    return [1, len([*batched('abc', 1)])]",
    ):
        if newest >= 12:
            assert on_a_board(write("a.py", text)).verdict == "AC"
        else:
            with pytest.raises(ToolError, match=r"Install Python 3\.12 or later"):
                on_a_board(write("a.py", text))


@posix_only
def test_pypy_gets_the_memory_that_baekjoon_gives_it(write):
    Path(pypy := write("pypy3", "#!/bin/sh\n")).chmod(0o755)
    with build_program(pypy, PAPER.judge, Options()) as program:
        assert (program.limits.seconds, program.limits.megabytes) == (1 * 3 + 2, 128 * 2 + 128)
