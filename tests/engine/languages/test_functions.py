"""Solutions that are functions, as on LeetCode and Programmers, in every language."""

from itertools import islice

import numpy as np
import pytest

from engine import parse_form
from engine.algorithms.neighbours import neighbours
from engine.formats.reader import read_text
from engine.judge.program import Options
from engine.problems.catalog import find_problem
from engine.stress import inputs
from engine.stress.search import check
from tests.engine.one_board import judged_on
from tests.oracles.mistakes import SOLUTIONS

pytestmark = pytest.mark.slow

SAMPLE = 'board = [["A","B"],["C","A"]], word = "AB", k = 3, extra = [1,2]\n'
TINY = ("--max-side", 2)
# Each lists the places of the word's first letter, and then k plus the sum of the extras.
PLACES = {
    "a.py": """class Solution:
    def find(self, board: List[List[str]], word: str, k: int, extra: List[int]) -> List[List[int]]:
        print("looking")
        found = [(r, c) for r, c in product(range(len(board)), range(len(board[0]))) if self.fits(board, word, r, c)]
        return deque([*found, [k + reduce(add, extra, 0) + 0.0]])

    def fits(self, board, word, r, c):
        return board[r][c] == word[0]
""",
    "a.java": """class Solution {
    private boolean find(char cell, String word) { return cell == word.charAt(0); }
    public List<List<Integer>> find(char[][] board, String word, long k, int[] extra) {
        System.out.println("looking");
        List<List<Integer>> found = new ArrayList<>();
        for (int r = 0; r < board.length; r++) for (int c = 0; c < board[0].length; c++) {
            Pair<Integer, Integer> place = new Pair<>(r, c);
            if (find(board[r][c], word)) found.add(Arrays.asList(place.getKey(), place.getValue()));
        }
        found.add(Arrays.asList((int) k + IntStream.of(extra).sum()));
        return found;
    }
}""",
    "a.cpp": """#include <string>
#include <vector>
#include <cstdio>
using namespace std;
int y1, map[3];
vector<vector<int>> solution(vector<string> board, string word, int k, const vector<int>& extra) {
    puts("looking");
    vector<vector<int>> found;
    for (int r = 0; r < board.size(); r++) for (int c = 0; c < board[0].size(); c++)
        if (board[r][c] == word[0]) found.push_back({r, c});
    for (int each : extra) k += each;
    found.push_back({k});
    return found;
}""",
    "a.js": """const total = (list) => list.reduce((a, b) => a + b, 0);
var find = function (board, word, k, extra) {
    console.log("looking");
    const found = [];
    board.forEach((row, r) => row.forEach((_, c) => board[r][c] == word[0] && found.push([r, c])));
    return [...found, [k + total(extra)]];
};""",
}
SLIPS = {"a.java": ("(r, c);", "(c, r);"), "a.cpp": ("{r, c}", "{c, r}"), "a.js": ("[r, c]", "[c, r]")}
SLIPS["a.py"] = ("[(r, c)", "[(c, r)")


@pytest.mark.parametrize("name", PLACES)
def test_a_function_in_any_language_is_held_against_one_in_python(name, judge, write):
    flags = write("right.py", PLACES["a.py"]), "--like", write("s.txt", SAMPLE), *TINY
    assert judge("compare", write(name, PLACES[name]), *flags)[0] == 0
    status, report = judge("compare", write(name, PLACES[name].replace(*SLIPS[name])), *flags, seconds=60)
    assert (status, report["verdict"], report["prints"].strip()) == (1, "WA", "looking")
    assert {report["output"][:7], report["expected"][:7]} == {"[[0,1],", "[[1,0],"}


def test_a_constant_is_caught(judge, write):
    wrong = write("a.py", "class Solution:\n    def numIslands(self, grid):\n        return 12345")
    right = write("b.py", "class Solution:\n    def numIslands(self, grid):\n        return grid[0].count('1')")
    status, report = judge("compare", wrong, right, "--like", write("s.txt", 'grid = [["0","1"],["1","1"]]'))
    assert (status, report["input"], report["output"]) == (1, '[["0","0"],["0","1"]]\n', "12345\n")


@pytest.mark.parametrize(
    ("yours", "verdict"),
    [("[[1, 2], [3]]", "AC"), ("((1.0, 2), (3,))", "AC"), ("[[1], [2, 3]]", "WA"), ("[['1', '2'], ['3']]", "WA")],
)
def test_a_result_s_nesting_and_types_count(judge, write, yours, verdict):
    programs = (
        write(name, f"def solution(a): return {value}") for name, value in (("a.py", yours), ("b.py", "[[1, 2], [3]]"))
    )
    assert judge("compare", *programs, "--like", write("s.txt", "[[0,1],[1,1]]"), *TINY)[1]["verdict"] == verdict


def test_programmers_bare_arguments_with_a_list_of_places(judge, write):
    right = write("b.py", "def solution(m, n, puddles):\n    return sum(x <= m and y <= n for x, y in puddles)")
    mine = "class Solution { public int solution(int m, int n, int[][] puddles) { return puddles.length; } }"
    form = "call; cols; rows; puddles=0..3 * paint col row from 1; sides 1..3"
    assert judge("compare", write("a.java", mine), right, "--form", form)[0] == 0


def test_a_changed_grid_is_the_result_and_its_wrong_cells_are_named(judge, write):
    right = "class Solution { public: void clear(vector<vector<int>>& m) const { for (auto& r : m) r[0] = 0; } };"
    wrong = write("a.py", "class Solution:\n    def clear(self, m):\n        m[0][0] = 0")
    _, report = judge("compare", wrong, write("b.cpp", right), "--like", write("s.txt", "[[5,1],[7,2]]"), seconds=60)
    assert report["wrong_cells"] == [{"row": 2, "col": 1, "output": "1", "expected": "0"}]
    assert "Row 2, column 1: yours is 1, expected 0." in report["summary"]


@pytest.mark.parametrize("text", ["pass", "def solution(grid): print(3)"])
def test_two_programs_that_give_nothing_are_an_error(judge, write, text):
    status, errors = judge(
        "compare", write("a.py", text), write("b.py", text), "--like", write("s.txt", "[[0,1]]"), *TINY
    )
    assert status == 2 and "nothing to compare" in errors


CHESS = "min(min(w, k * k - w) for r in range(len(board) - k + 1) for c in range(len(board[0]) - k + 1) for w in [sum(board[r + i][c + j] != 'WB'[(i + j) % 2] for i in range(k) for j in range(k))])"


@pytest.mark.parametrize(
    ("problem", "board", "source"),
    [
        ("chess", "2 3 2\nWWB\nWBB", f"def solution(board, k): return {CHESS}"),
        ("chess", "2 3 2\nWWB\nWBB", f"def solution(k, board): return {CHESS}"),
        ("chess", "2 3 2\nWWB\nWBB", f"def solution(n, m, k, board): return {CHESS}\nprint(solution(1, 1, 1, ['W']))"),
        ("paper", "2\n0 1\n1 1", "def solution(a): return [sum(r.count(v) for r in a) for v in (0, 1)]"),
        ("quadtree", "2\n01\n11", "def solution(rows: list[str]): return '(' + ''.join(rows) + ')'"),
        ("flip", "2\n2\nWW\nWW\n2\nBB\nBB", "def solution(n, board): return 4 * (board[0][0] == 'B')"),
        ("rotate", "[[1,2],[3,4]]", "def solution(a): return [[a[1][0], a[0][0]], [a[1][1], a[0][1]]]"),
    ],
)
def test_any_problem_takes_a_function(write, problem, board, source):
    sheet = read_text(board).sheet
    assert judged_on(find_problem(problem), write("a.py", source), Options(), sheet).verdict == "AC"
    wrong = source.replace("return ", "return 7 or ")
    assert judged_on(find_problem(problem), write("a.py", wrong), Options(), sheet).verdict == "WA"


def test_a_grid_of_another_shape_is_wrong(write):
    source = write("a.py", "def solution(a): return [[3, 1, 4, 2]]")
    assert judged_on(find_problem("rotate"), source, Options(), read_text("[[1,2],[3,4]]").sheet).verdict == "WA"


def test_a_function_that_does_not_fit_the_input_is_an_error(judge, write):
    status, errors = judge("check", "paper", write("a.py", "def solution(a, b, c, d): return 0"))
    assert status == 2 and "solution(a, b, c, d) cannot be called" in errors


@pytest.mark.parametrize(
    ("body", "copies"),
    [
        ("a[:] = [list(row) for row in zip(*a[::-1])]", True),
        ("a[:] = zip(*a[::-1])", True),
        ("b = deepcopy(a)\n        for r, c in product(range(len(a)), repeat=2): a[c][~r] = b[r][c]", True),
        (
            "a.reverse()\n        for r, c in combinations(range(ceil(len(a))), 2): a[r][c], a[c][r] = a[c][r], "
            "a[r][c]",
            False,
        ),
        (
            "for r, c in combinations(range(len(a)), 2): a[r][c], a[c][r] = a[c][r], a[r][c]\n"
            "        for r in range(len(a)): a[r] = a[r][::-1]",
            False,
        ),
    ],
)
def test_a_second_matrix_passes_with_a_note(write, body, copies):
    source = write(
        "a.py", f'class Solution:\n    def rotate(self, a):\n        """Turn the input (in place)."""\n        {body}'
    )
    report = check(find_problem("rotate"), source, Options(seconds=0.01))
    assert (report.verdict, bool(report.hints)) == ("AC", copies)


FILL = """class Solution:
    def fill(self, image, sr, sc) -> List[List[int]]:
        image[sr][sc] = 7
        return image
"""


def test_a_row_and_a_column_among_the_arguments_stay_on_the_board_and_reach_its_edge(judge, write):
    flags = write("b.py", FILL), "--like", write("s.txt", "image = [[1,2,3],[4,5,6]], sr = 1, sc = 1")
    _, report = judge("compare", write("a.py", FILL.replace("= 7", "= 7 if sr else 8")), *flags, "--min-side", 1)
    assert (report["verdict"], report["skipped"], report["input"]) == ("WA", 0, "image = [[1]], sr = 0, sc = 0\n")


def test_a_missing_return_is_wrong_where_a_value_is_declared_and_else_is_noted(judge, write):
    flags = write("b.py", FILL), "--like", write("s.txt", "image = [[1,2],[4,5]], sr = 1, sc = 1"), *TINY
    silent = FILL.replace("return image", "")
    assert judge("compare", write("a.py", silent), *flags)[1]["output"] == "null\n"
    status, report = judge("compare", write("a.py", silent.replace(" -> List[List[int]]", "")), *flags)
    assert status == 0 and "returned nothing" in report["hints"][0]


def test_two_sides_and_a_list_of_pairs_are_places_on_a_board(judge, write):
    right = (SOLUTIONS / "classics" / "programmers42898.py").read_text()
    flags = write("b.py", right), "--like", write("s.txt", "5\t3\t[[4, 2]]")
    _, report = judge("compare", write("a.py", right.replace("for col, row", "for row, col")), *flags, seconds=60)
    assert report["verdict"] == "WA" and "paint col row from 1" in report["form"]


def test_words_are_often_on_the_board():
    form = parse_form("call board word; grid ABCDEF; word=[ABCDEF]5..5; sides 4..6")
    boards = [cases[0] for name, cases in islice(inputs.mix(form, 0), 300) if name == "random"]

    def starts_on(board, word):
        places = {cell for cell in np.ndindex(board.shape) if board.spell(board.cells[cell]) == word[0]}
        for letter in word[1:]:
            places = {
                at for cell in places for at in neighbours(cell, board.shape) if board.spell(board.cells[at]) == letter
            }
        return bool(places)

    assert sum(starts_on(board, board.fields["word"]) for board in boards) > len(boards) / 2


@pytest.mark.parametrize("cell", ["0", "34"], ids=["nul", "quote"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.c", "void numIslands(char** grid, int n, int* widths) { grid[0][0] = CELL; }"),
        ("a.cpp", "class Solution { public: void numIslands(vector<vector<char>>& grid) { grid[0][0] = CELL; } };"),
    ],
    ids=["c", "cpp"],
)
def test_any_byte_in_a_grid_of_characters_is_only_a_wrong_answer(write, name, text, cell):
    sheet = read_text('[["1","0"]]').sheet
    trial = judged_on(find_problem("leetcode200"), write(name, text.replace("CELL", cell)), Options(), sheet)
    assert trial.verdict == "WA"
