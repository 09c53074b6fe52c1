"""Files that almost parse, at one size and at ten times that: a reader that backtracks shows as a ratio near 100."""

import io
from contextlib import suppress

from engine.base.errors import GridError
from engine.formats.reader import read_stream
from tests.benchmarks.measuring import best_ms, row

NEAR_MISSES = {
    "rows of digits that end in #": lambda n: ("1" * n + "#\n") * 8,
    "long numbers that end in a letter": lambda n: ("1" * 10 * n + "x,2\n") * 8,
    "a header with a long gap": lambda n: "2" + " " * 30 * n + "x\nWB\n",
    "quotes that never close": lambda n: ('"1,' * n + "\n") * 8,
    "runs of tabs and spaces": lambda n: ("1" + "\t " * n + "x\n") * 8,
    "a long gap between rows": lambda n: "[[1,2]," + " " * 30 * n + "x[3,4]]",
    "comments that never close": lambda n: "[[1,2], " + "/* " * 10 * n + "[3,4]]",
    "brackets that never close": lambda n: ("[1,2,'" * 30 + "\n") + "x = y(" * n,
    "many broken arrays": lambda n: "a = [[1,2],x];\n" * n,
    "many arrays": lambda n: "a = [[1,2],[3,4]];\n" * n,
    "a table whose rule is broken": lambda n: "|1" * n + "|\n|" + "-" * 10 * n + "x|\n" + "|1" * n + "|\n",
    "many false tables": lambda n: "ab|cd\n\n" * n,
    "emphasis that never closes": lambda n: ("| **1 " * n + "|\n") * 8,
    "many titles": lambda n: ("A title " * (n // 8) + "\n") * 190 + "WB\n" * 400,
    "many cases of emoji": lambda n: f"{n // 2}\n" + "1 3\n🟩🟥🟦\n" * (n // 2),
    "a list that is a line short": lambda n: f"3 {n}\n" + "1 2 3\n" * 3 + "1 1 2 2\n" * (n - 1),
    "cases that never end": lambda n: "3 2\n0 1 1\n1 0 0\n" * (n // 2) + "0 0 0\n",
    "lines that each could count a list": lambda n: "9 2 3 4 5 6 7 8\n" + "2\n" * n,
    "arguments that never end": lambda n: "a = [[1,2],[3,4]], b = [" + "[1,2]," * (n // 2),
    "RLE that never ends": lambda n: "2bo$" * (n // 4),
    "PBM comments before no size": lambda n: "P1 " + "# " * 10 * n + "x",
    "PBM comments between pixels": lambda n: f"P1 {n} 8\n" + "1#\n" * 8 * n,
}
SIZE = 1600


def near_misses(folder):
    def read(data):
        with suppress(GridError):
            read_stream(io.BytesIO(data))

    for name, make in NEAR_MISSES.items():
        files = [make(size).encode() for size in (SIZE, 10 * SIZE)]
        small, large = (best_ms(lambda data=data: read(data), 3)[0] for data in files)
        measured = f"{small:.1f} ms, and {large:.0f} ms at 10× ({large / small:.0f}×)"
        row(name, measured, "20×", large <= 20 * small)
