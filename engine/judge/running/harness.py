"""Main programs for a bare `class Solution`: each reads the matrix, calls METHOD, and prints what is left."""

DIVIDER = "<<gridwright: the matrix>>"
"""What a solution prints before this line is its own debugging, and is not judged."""

PYTHON = f"""\
import os, sys
scope = {{"__name__": "solution"}}
exec("from typing import *; from collections import *; from itertools import *; from functools import *; "
     "from copy import *; import collections, itertools, functools, copy, math, sys", scope)
with open(os.path.join(os.path.dirname(__file__), "solution.py"), "rb") as source:
    exec(compile(source.read(), "solution.py", "exec"), scope)
n, *values = map(int, sys.stdin.read().split())
matrix = [values[row * n:(row + 1) * n] for row in range(n)]
scope["Solution"]().METHOD(matrix)
print("{DIVIDER}")
for row in matrix:
    print(*row)
"""

JAVA_IMPORTS = "import java.util.*; import java.util.function.*; import java.util.stream.*; "
JAVA = f"""\
public class GridwrightDriver {{
    public static void main(String[] arguments) throws Exception {{
        String[] words = new String(System.in.readAllBytes()).trim().split("\\\\s+");
        int n = Integer.parseInt(words[0]);
        int[][] matrix = new int[n][n];
        for (int i = 0; i < n * n; i++) matrix[i / n][i % n] = Integer.parseInt(words[i + 1]);
        new Solution().METHOD(matrix);
        StringBuilder text = new StringBuilder("{DIVIDER}\\n");
        for (int[] row : matrix) {{
            for (int value : row) text.append(value).append(' ');
            text.append('\\n');
        }}
        System.out.print(text);
    }}
}}
"""

_CPP_LIBRARY = (
    "algorithm array bitset cassert climits cmath cstdint cstdio cstdlib cstring deque fstream functional iomanip "
    "iostream list map numeric queue set sstream stack string tuple unordered_map unordered_set utility vector"
)
CPP_HEADERS = "".join(f"#include <{name}>\n" for name in _CPP_LIBRARY.split())
CPP = f"""\
int main() {{
    int n;
    std::cin >> n;
    std::vector<std::vector<int>> matrix(n, std::vector<int>(n));
    for (auto& row : matrix) for (auto& value : row) std::cin >> value;
    Solution().METHOD(matrix);
    std::cout << "{DIVIDER}\\n";
    for (auto& row : matrix) {{
        for (auto value : row) std::cout << value << ' ';
        std::cout << '\\n';
    }}
}}
"""

C_HEADERS = "".join(f"#include <{name}.h>\n" for name in ("limits", "math", "stdbool", "stdio", "stdlib", "string"))
C = f"""\
int main(void) {{
    int n;
    scanf("%d", &n);
    int **matrix = malloc(n * sizeof *matrix), *widths = malloc(n * sizeof *widths);
    for (int r = 0; r < n; r++) matrix[r] = malloc(n * sizeof **matrix), widths[r] = n;
    for (int i = 0; i < n * n; i++) scanf("%d", &matrix[i / n][i % n]);
    METHOD(matrix, n, widths);
    puts("{DIVIDER}");
    for (int i = 0; i < n * n; i++) printf("%d%c", matrix[i / n][i % n], (i + 1) % n ? ' ' : '\\n');
}}
"""


def around(headers: str, solution: str, main: str) -> str:
    """Return a C or C++ program, with the solution's line numbers kept and any main of its own set aside."""
    return f"{headers}#define main own_main\n#line 1\n{solution}\n#undef main\n{main}"
