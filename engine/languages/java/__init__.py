"""Java."""

from pathlib import Path

from engine.languages import crash_signs as signs
from engine.languages.java import build, rewrite
from engine.languages.language import SURELY_NOT, Allowance, ProgrammingLanguage, Tracing
from engine.languages.syntax import flaws_in, of_type, parsed_if_code

_ALLOWANCE = Allowance(2, 1, 2, 16)
_RUNTIME = "Records.java", "Trace.java", "Flow.java"
_CRASH_SIGNS = signs.CrashSigns(
    {
        "IndexOutOfBounds": signs.BAD_INDEX,
        "StackOverflow": signs.STACK_OVERFLOW,
        "by zero": signs.ZERO_DIVISION,
        "NullPointer": signs.MISSING_VALUE,
        "NoSuchElement": signs.NOTHING_LEFT,
        "NumberFormat|InputMismatch": signs.BAD_NUMBER,
        "FileNotFound": signs.MISSING_FILE,
    },
    "OutOfMemoryError",
    thrown=rf'(?m)^(?:Exception in thread "[^"]*" |Caused by: )?{signs.EXCEPTION}',
    frame=r"(?s)\A(?:.*Caused by: )?+.*?(?<![\w.])FILE:(\d+)",
)


def _misfit(text: str) -> float:
    root = parsed_if_code("java", text)
    return flaws_in(root) if root and of_type(root, "class_declaration") else SURELY_NOT


LANGUAGES = [
    ProgrammingLanguage(
        "Java",
        [".java"],
        "java",
        build.build,
        _misfit,
        _CRASH_SIGNS,
        _ALLOWANCE,
        commands={"java|kotlin": _ALLOWANCE},
        tracing=Tracing(rewrite.rewritten, [Path(__file__).with_name("runtime") / name for name in _RUNTIME]),
    )
]
