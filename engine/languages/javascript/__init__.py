"""JavaScript, on Node."""

from pathlib import Path

from engine.languages import crash_signs as signs
from engine.languages.javascript import build, rewrite
from engine.languages.language import SURELY, SURELY_NOT, Allowance, ProgrammingLanguage, Tracing
from engine.languages.syntax import flaws_in, parsed, parsed_if_code

_ALLOWANCE = Allowance(3, 2, 2)
_RUNTIME = [Path(__file__).with_name("runtime") / f"gridwright_{name}.cjs" for name in ("records", "trace")]
_CAUSES = {
    "call stack size": signs.STACK_OVERFLOW,
    "by zero": signs.ZERO_DIVISION,
    "of undefined|of null": signs.MISSING_VALUE,
    "ReferenceError": signs.UNDEFINED_NAME,
    "ENOENT": signs.MISSING_FILE,
}


def _misfit(text: str) -> float:
    if ("console." in text or "require(" in text) and not flaws_in(parsed("javascript", text)):
        return SURELY
    return flaws_in(root) if (root := parsed_if_code("javascript", text)) else SURELY_NOT


LANGUAGES = [
    ProgrammingLanguage(
        "JavaScript",
        [".js"],
        "javascript",
        build.build,
        _misfit,
        signs.CrashSigns(_CAUSES, "heap out of memory"),
        _ALLOWANCE,
        commands={"node": _ALLOWANCE},
        tracing=Tracing(rewrite.rewritten, _RUNTIME),
    )
]
