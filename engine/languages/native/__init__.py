"""C and C++, which share their compilers, their sanitizers and their runtime for tracing."""

from engine.base.text import msg
from engine.languages import crash_signs as signs
from engine.languages.language import SURELY, SURELY_NOT, ProgrammingLanguage, Tracing
from engine.languages.native import build, rewrite_c, rewrite_cpp
from engine.languages.syntax import field_text, flaws_in, names_in, of_type, parsed_if_code

_CRASH_SIGNS = signs.CrashSigns(
    {
        r"^index (?P<index>-?\d+) out of bounds for type '[^'[]*\[(?P<size>\d+)\]": msg(
            "An index is out of range: {index}, in an array of size {size}."
        ),
        "out of bounds|buffer-overflow|buffer-underflow|out_of_range|__n < this->size": signs.BAD_INDEX,
        "stack-overflow": signs.STACK_OVERFLOW,
        "by zero": signs.ZERO_DIVISION,
        "null pointer": msg("It touched memory that is not its own, through a null pointer."),
        "!this->empty": signs.NOTHING_LEFT,
        "without returning": msg("A function ended without returning its value."),
        "signed integer overflow": msg("A number is too large for its type."),
        "use-after": msg("It used memory that it had given back."),
        "SEGV": signs.BAD_MEMORY,
    },
    "std::bad_alloc",
    reported=r"(?:runtime error: |AddressSanitizer: (?!DEADLY)(?=[\w-]+)|instance of )([\w-]+(?= on )|.*)"
    r"|(Assertion .*)",
    caught=r": runtime error: |AddressSanitizer: [\w-]*(?:buffer|use-after)|Assertion '.*' failed",
)


def _misfit_c(text: str) -> float:
    """Take a source for C only where it must be, as C++ does not allow `int *p = malloc(…)`."""
    if not (root := parsed_if_code("c", text)):
        return SURELY_NOT
    headers = [field_text(node, "path") for node in of_type(root, "preproc_include")]
    plain = all(name.endswith(".h>") and "++" not in name for name in headers)
    return SURELY if plain and not flaws_in(root) and "malloc" in names_in(root) else SURELY_NOT


def _misfit_cpp(text: str) -> float:
    return flaws_in(root) if (root := parsed_if_code("cpp", text)) else SURELY_NOT


_C, _CPP = (Tracing(each.rewritten) for each in (rewrite_c, rewrite_cpp))
LANGUAGES = [
    ProgrammingLanguage("C", [".c"], "c", build.build_c, _misfit_c, _CRASH_SIGNS, tracing=_C),
    ProgrammingLanguage(
        "C++", [".cpp", ".cc", ".cxx"], "cpp", build.build_cpp, _misfit_cpp, _CRASH_SIGNS, tracing=_CPP
    ),
]
