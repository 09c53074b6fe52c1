"""Wrong programs, each a right one from tests/solutions with a slip put in."""

from dataclasses import dataclass
from pathlib import Path

SOLUTIONS = Path(__file__).parent.parent / "solutions"


@dataclass(frozen=True)
class Slip:
    problem: str
    name: str
    source: str
    changes: dict
    smallest: tuple = ()
    """The cells of each case of the smallest input that can show it. Empty where it shows only in time."""
    hint: str = ""

    def write(self, folder):
        text = (SOLUTIONS / self.source).read_text(encoding="utf-8")
        for old, new in self.changes.items():
            assert old in text, old
            text = text.replace(old, new)
        path = folder / f"{self.problem}-{self.name}{Path(self.source).suffix}"
        path.write_text(text, encoding="utf-8")
        return str(path)


_LOOK_UPS = "int wrong = table[r + k][c + k] - table[r][c + k] - table[r + k][c] + table[r][c];"
_RECOUNT = """int wrong = 0;
for (int i = r; i < r + k; i++) for (int j = c; j < c + k; j++) wrong += (board[i][j] == 'B') ^ ((i + j) & 1);"""
_RESCAN = '(sum(x == "B" for x in line) + sum(x[c] == "B" for x in board) - '
_TURN = "[list(row) for row in zip(*matrix[::-1], strict=True)]"

SLIPS = [
    Slip(
        "chess8",
        "fixed-corner",
        "chess8.py",
        {"min(white, 64 - white)": 'white if board[top][left] == "W" else 64 - white'},
        (64,),
        "one corner colour",
    ),
    Slip("chess8", "min-of-lists", "chess8.py", {"min(min(row) for row in costs)": "min(min(costs))"}, (81,), "lists"),
    Slip(
        "chess8", "skips-last-row", "chess8.py", {"range(n - 7)": "range(max(1, n - 8))"}, (72,), "last row or column"
    ),
    Slip(
        "chess8",
        "skips-last-column",
        "chess8.py",
        {"range(m - 7)": "range(max(1, m - 8))"},
        (72,),
        "last row or column",
    ),
    Slip("chess8", "swaps-n-and-m", "chess8.py", {"n, m = map": "m, n = map"}, (72,)),
    Slip(
        "chess8",
        "starts-too-low",
        "chess8.py",
        {"min(min(row) for row in costs)": "min(31, *map(min, costs))"},
        (64,),
        "too low",
    ),
    Slip(
        "chess",
        "fixed-corner",
        "chess.cpp",
        {"min(wrong, k * k - wrong)": "(board[r][c] == 'B') ^ ((r + c) & 1) ? k * k - wrong : wrong"},
        (4,),
        "one corner colour",
    ),
    Slip("chess", "skips-last-row", "chess.cpp", {"r + k <= n": "r + k < n"}, (1,), "last row or column"),
    Slip("chess", "swaps-n-and-m", "chess.cpp", {"&n, &m": "&m, &n"}, (6,)),
    Slip("chess", "starts-too-low", "chess.cpp", {"INT_MAX": "64"}, (144,), "too low"),
    Slip("chess", "too-slow", "chess.cpp", {_LOOK_UPS: _RECOUNT}),
    Slip("flip", "rescans", "flip.py", {"(rows[r] + cols[c] - ": _RESCAN}),
    Slip(
        "flip",
        "only-black-cells",
        "flip.py",
        {"in enumerate(line))": 'in enumerate(line) if stone == "B")'},
        (4,),
        "only black",
    ),
    Slip("flip", "forgets-minus-one", "flip.c", {" - (board[r][c] == 'B')": ""}, (4,), "counted twice"),
    Slip("flip", "keeps-counts", "flip.c", {"rows[i] = cols[i] = 0": ""}, (4, 4), "previous case"),
    Slip(
        "paper", "swaps-counts", "paper.py", {'counts["0"], counts["1"]': 'counts["1"], counts["0"]'}, (4,), "swapped"
    ),
    Slip(
        "paper",
        "always-cuts-first",
        "paper.py",
        {"len(colours) == 1": "len(colours) == 1 and (side < n or n == 1)"},
        (4,),
        "one colour",
    ),
    Slip("rotate", "rebinds", "rotate.py", {"matrix[:] =": "matrix ="}, (4,), "unchanged"),
    Slip("rotate", "returns-new", "rotate.py", {f"matrix[:] = {_TURN}": f"return {_TURN}"}, (4,), "unchanged"),
]

JAVA_SLIPS = [
    Slip("chess", "one-corner", "Chess.java", {"cheapest(board, k, 'B')": "99"}, (1,)),
    Slip("chess", "skips-last-row", "Chess.java", {"r + k <= n": "r + k < n"}, (1,)),
    Slip(
        "chess",
        "swaps-n-and-m",
        "Chess.java",
        {"int n = Integer.parseInt(head.nextToken()), m": "int m = Integer.parseInt(head.nextToken()), n"},
    ),
    Slip("chess", "starts-too-low", "Chess.java", {"Integer.MAX_VALUE": "64"}, (144,)),
    Slip("rotate", "only-transposes", "Rotate.java", {"Collections.reverse(Arrays.asList(matrix));": ""}, (4,)),
]

RIGHT = [
    ("chess8", "chess8.py"),
    ("chess", "chess.py"),
    ("chess", "chess.cpp"),
    ("chess", "Chess.java"),
    ("flip", "flip.py"),
    ("flip", "flip.c"),
    ("paper", "paper.py"),
    ("rotate", "rotate.py"),
    ("rotate", "Rotate.java"),
    ("rotate", "rotate.cpp"),
    ("rotate", "rotate.c"),
]

OTHER_PROBLEMS = [
    (Slip("islands", "never-up", "islands.py", {"(r - 1, c), ": ""}), "3 4\n1 1 0 0\n0 1 0 1\n0 0 0 1\n"),
    (Slip("maze", "never-left", "maze.py", {", (r, c - 1)": ""}), "3 5\nS.#..\n..#.#\n....E\n"),
    (Slip("square", "wrong-first-row", "square.py", {'== "1"': '== "1" and r > 0'}), "4 4\n0100\n0111\n1110\n0010\n"),
]
