"""Python."""

import ast
import sys
from pathlib import Path

from engine.languages import crash_signs as signs
from engine.languages.language import SURELY, SURELY_NOT, Allowance, ProgrammingLanguage, Tracing
from engine.languages.python import build, encoding, outline, rewrite

_STATEMENTS = ast.Call, ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef
_ALLOWANCE = Allowance(3, 2, 2, 32)
_RUNTIME = [Path(__file__).with_name("runtime") / f"{name}.py" for name in ("__init__", "records", "tables", "flow")]


def _misfit(text: str) -> float:
    """Tell Python by its tree or, after a syntax error, by its colons. It takes any lines that no other will."""
    tree, lines = outline.tree_of(text), text.strip().splitlines()
    if tree and any(isinstance(node, _STATEMENTS) for node in ast.walk(tree)):
        return sys.maxsize if outline.names_in(tree) & {"console", "require"} else SURELY
    if len(lines) < 2:
        return SURELY_NOT
    colons = sum(line.rstrip().endswith(":") for line in lines)
    return SURELY if colons > text.count("{") + text.count(";") else sys.maxsize


_CAUSES = {
    "IndexError": signs.BAD_INDEX,
    "RecursionError": signs.STACK_OVERFLOW,
    "ZeroDivisionError": signs.ZERO_DIVISION,
    "NoneType": signs.MISSING_VALUE,
    "EOFError": signs.NOTHING_LEFT,
    "invalid literal for int": signs.BAD_NUMBER,
    "NameError": signs.UNDEFINED_NAME,
    "FileNotFound": signs.MISSING_FILE,
}
LANGUAGES = [
    ProgrammingLanguage(
        "Python",
        [".py"],
        "python",
        build.build,
        _misfit,
        signs.CrashSigns(_CAUSES, "MemoryError", frame=r'(?s)\A.*File "FILE", line (\d+)'),
        _ALLOWANCE,
        commands={"py|python.*": _ALLOWANCE, "pypy.*": _ALLOWANCE._replace(extra_megabytes=128)},
        tracing=Tracing(rewrite.rewritten, _RUNTIME, folder=rewrite.PACKAGE),
        declared_encoding=encoding.declared_encoding,
    )
]
