"""No program gets a verdict from warm runs that a fresh process would not give."""

import sys
import time

import psutil
import pytest

from engine.judge.program import Input, Options, build_program
from engine.languages.native.cache import being_made
from engine.model.problem import Judge
from engine.stress.search import check
from tests.engine.one_board import PAPER, RIGHT_PAPER

pytestmark = pytest.mark.slow


def java(body, members=""):
    return f"import java.io.*;\npublic class Main {{ {members} public static void main(String[] a) throws Exception {{ {body} }} }}"


# For each: whether it is to run warm at all, and its source.
HABITS = {
    "globals.py": (True, "seen = globals().get('seen', 0) + 1\nprint(seen, input())"),
    "default.py": (True, "def f(a=[]):\n    a.append(input())\n    return a\nprint(f())"),
    "recursion.py": (
        True,
        "import sys\ndef f(n): return n and f(n - 1)\ntry: print(f(1500))\nexcept RecursionError: "
        "print('deep')\nsys.setrecursionlimit(9999)",
    ),
    "descriptors.py": (True, "out = open(1, 'w')\nout.write(open(0).read())"),
    "streams.py": (
        True,
        "import sys, io\nsys.stdin = io.StringIO(sys.stdin.read() * 2)\nprint(sys.stdin.read())\nsys.stdout.close()",
    ),
    "exit.py": (True, "print(n := int(input()))\nexit(n - 1)"),
    "patches.py": (
        True,
        "import math, collections as c\nmath.pi += 1\nc.Counter.n = getattr(c.Counter, 'n', 0) + 1\nprint(math.pi, "
        "c.Counter.n)",
    ),
    "builtins.py": (True, "import builtins\nold = input\nbuiltins.input = lambda: old() + '!'\nprint(input())"),
    "raw.py": (True, "import os\nos.write(1, os.read(0, 99))\nprint('lost')\nos._exit(0)"),
    "thread.py": (
        True,
        "import atexit, threading, time\natexit.register(print, 'last')\nthreading.Thread(target=lambda: "
        "(time.sleep(0.02), print(input()))).start()",
    ),
    "file.py": (False, "f = open('count', 'a+')\nf.write('x')\nprint(f.tell())\nf.close()"),
    "static.java": (True, java('System.out.println(++n + " " + System.in.read() + 5L * n);', "static int n;")),
    "exit.java": (
        True,
        java('try { System.out.print(1); System.exit(System.in.read() - 49); } finally { System.out.print("no"); }'),
    ),
    "thread.java": (
        True,
        java(
            'new Thread(null, () -> System.out.println(new java.util.Scanner(System.in).next()), "", 1 << 26).start();'
        ),
    ),
    "unflushed.java": (True, java("new PrintWriter(System.out).print(1); System.out.print(2); System.out.close();")),
    "raw.java": (
        False,
        java("new FileOutputStream(FileDescriptor.out).write(new FileInputStream(FileDescriptor.in).read());"),
    ),
    "property.java": (False, java('System.out.print(System.setProperty("seen", "yes"));')),
    "prototype.js": (
        True,
        'Array.prototype.n = (Array.prototype.n || 0) + 1; n = (globalThis.n || 0) + 1;\nconsole.log([].n, n, [1, "a"], require("fs").readFileSync(0).toString());',
    ),
    "exit.js": (
        True,
        'const n = +require("fs").readFileSync("/dev/stdin", "utf8");\ntry { process.stdout.write("1"); process.exit(n - 1); } finally { console.log("no"); }',
    ),
    "globals.cpp": (
        True,
        "#include <iostream>\nint runs; struct Early { int n; Early() { std::cin >> n; } } early;\n"
        'int main() { std::ios::sync_with_stdio(0); std::cout << ++runs << " " << early.n; return early.n - 1; }',
    ),
    "crash.c": (
        True,
        '#include <stdio.h>\nint main() { int n; scanf("%d", &n); puts("lost"); if (n > 1) *(volatile int *)0 = 1; }',
    ),
    "heap.c": (
        True,
        '#include <stdio.h>\n#include <stdlib.h>\nint main() { volatile int *a = malloc(400); printf("%d", a[50]); a[50] = 7; }',
    ),
    "file.c": (
        False,
        '#include <stdio.h>\nint main() { FILE *f = fopen("count", "a"); fputc(1, f); printf("%ld", ftell(f)); }',
    ),
    "own_names.c": (
        False,
        '#include <stdio.h>\nint fork[9]; int read() { return getchar(); }\nint main() { printf("%d", read() + fork[1]); }',
    ),
    "later.js": (False, "setTimeout(() => console.log(1));"),
    "daemon.java": (False, java("Thread t = new Thread(() -> { while (true) {} }); t.setDaemon(true); t.start();")),
}


@pytest.mark.parametrize("name", HABITS)
def test_a_warm_run_does_what_a_fresh_one_does_or_has_no_opinion(write, name):
    warms, text = HABITS[name]
    batch = [Input("1\n"), Input("2\n"), Input("1\n")]
    with build_program(write(name, text), Judge(), Options()) as program:
        fresh = [(run.fault, run.stdout) for run in map(program.run, batch)]
        warm = [run and (run.fault, run.stdout) for _ in range(2) for run in program.run_warm(batch)]
    assert warm == (2 * fresh if warms and (sys.platform == "linux" or warm[0]) else [None] * 6)


def test_most_boards_of_a_search_run_warm_and_the_failure_is_a_fresh_one(write):
    report = check(PAPER, write("a.py", RIGHT_PAPER), Options(seconds=0.3))
    assert 4 <= report.tally.fresh < report.tally.runs / 2
    report = check(PAPER, write("a.py", RIGHT_PAPER + "assert n != 8"), Options(seconds=60))
    assert report.failure.fresh and "AssertionError" in report.failure.run.stderr


@pytest.mark.parametrize(
    ("wrong_when", "verdict", "side"),
    [("warm", "AC", None), ("not warm and n > 2", "RE", 4), ("n > 4 or warm and n > 2", "AC RE", 8)],
)
def test_where_the_two_disagree_the_fresh_process_decides(write, wrong_when, verdict, side):
    tail = f"import sys\nwarm = 'serve' in sys.argv[0]\nassert not ({wrong_when})"
    report = check(PAPER, write("a.py", RIGHT_PAPER + tail), Options(seconds=0.2))
    assert report.verdict == verdict.split()[-1]
    assert (report.failure and len(report.failure.cases[0].cells)) == side


@pytest.mark.parametrize(
    ("name", "text", "verdict"),
    [
        ("a.py", RIGHT_PAPER + "while counts['1']: pass", "TLE"),
        ("a.py", RIGHT_PAPER + "while counts['1']: print('x' * 9999)", "OLE"),
        (
            "a.java",
            java('byte[] all = System.in.readAllBytes(); while (all[2] == 49) {} System.out.print("1 0");'),
            "TLE",
        ),
        (
            "a.c",
            '#include <stdio.h>\nint main() { char all[99]; fread(all, 1, 99, stdin); while (all[2] == 49) fflush(0); puts("1 0"); }',
            "TLE",
        ),
    ],
    ids=["loop", "flood", "java", "c"],
)
def test_a_run_without_end_gets_its_verdict_and_leaves_nothing_running(write, name, text, verdict):
    before = set(psutil.Process().children(recursive=True))
    report = check(PAPER, write(name, text), Options(seconds=0.1, time_limit=0.6 if verdict == "TLE" else 20))
    assert (report.verdict, report.failure.fresh) == (verdict, True)
    while being_made():
        time.sleep(0.02)
    time.sleep(0.1)  # The cache's maker ends just after its work.
    assert set(psutil.Process().children(recursive=True)) <= before
