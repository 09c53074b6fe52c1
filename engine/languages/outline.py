"""What the checker needs to know of a source in any language, and which of its functions is the solution."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from engine.base.errors import GridError
from engine.base.text import msg

LEETCODE_CLASS, PROGRAMMERS_FUNCTION = "Solution", "solution"
_LISTS = {"[", "vector", "List", "list", "ArrayList", "Sequence"}
_NUMBERS = {"int", "long", "short", "float", "double", "Integer", "Long", "Double", "bool", "boolean"}
_TEXTS = {"char", "Character", "str", "string", "String"}


class Element(Enum):
    NUMBER = auto()
    TEXT = auto()


@dataclass(frozen=True)
class DeclaredType:
    """A declared type: numbers or text, within this many levels of lists."""

    element: Element
    depth: int

    @classmethod
    def spelled(cls, words: Iterable[str]) -> "DeclaredType | None":
        """Return the kind of a type with these tokens, or None if they do not say, as an alias does not."""
        tokens = list(words)
        element = Element.TEXT if _TEXTS & set(tokens) else Element.NUMBER if _NUMBERS & set(tokens) else None
        return element and cls(element, sum(token in _LISTS for token in tokens))


@dataclass(frozen=True)
class FunctionParameter:
    name: str
    kind: DeclaredType | None = None
    optional: bool = False
    stars: int = 0
    """The number of pointers that lead to its value, in C."""


@dataclass(frozen=True)
class Function:
    name: str
    parameters: Sequence[FunctionParameter]
    in_class: bool
    """Whether it is a method of `class Solution`."""
    mentions: frozenset[str] = frozenset()
    """The names in its body."""
    returns_nothing: bool = False
    """Whether it is declared as `void` or `-> None`."""
    private: bool = False
    returns_value: bool = False
    """Whether it is declared to return a value, in a language that would let it return nothing all the same."""

    def takes(self, count: int) -> bool:
        return sum(not each.optional for each in self.parameters) <= count <= len(self.parameters)

    def looks_submitted(self, names: Sequence[str]) -> bool:
        """Say whether it is declared as LeetCode or Programmers would have it, or has one of these names."""
        return self.in_class or self.name in (*names, PROGRAMMERS_FUNCTION)

    def looks_like_leetcode(self, given_a_call: bool) -> bool:
        """Say whether it is declared as LeetCode has it. Outside a class, only an input that is a call tells so."""
        return self.name != PROGRAMMERS_FUNCTION and (self.in_class or given_a_call)

    @property
    def is_given_a_c_matrix(self) -> bool:
        """Whether it takes rows, their number and their lengths, and perhaps a place for its result's length."""
        return [each.stars for each in self.parameters] in ([2, 0, 1], [2, 0, 1, 1])

    def __str__(self) -> str:
        return f"{self.name}({', '.join(each.name for each in self.parameters)})"


@dataclass(frozen=True)
class SourceOutline:
    functions: Sequence[Function] = ()
    reads_input: bool = False
    reads_when_loaded: bool = False
    """Whether it would read input even if only one of its functions were wanted."""
    strings: Sequence[str] = ()
    """Its string literals, among which are the names of the files that it opens."""
    code: str = ""
    """Its text without the comments."""


def solution_among(functions: Sequence[Function], names: Sequence[str], counts: Sequence[int]) -> Function | None:
    """Return the function that a judge would call with one of these numbers of arguments, or None if there is none.

    That is the one with an expected name, or else the one that no other calls.
    """
    candidates = [each for each in functions if each.parameters and each.name != "main"]
    candidates = [each for each in candidates if each.in_class] or candidates
    named = next(filter(None, ([f for f in candidates if f.name == n] for n in (*names, PROGRAMMERS_FUNCTION))), [])
    called = {name for each in candidates for name in each.mentions - {each.name}}
    public = [each for each in candidates if not each.private]
    likely = named or [each for each in public if each.name not in called]
    fitting = [each for each in likely if any(map(each.takes, counts))]
    if len({each.name for each in fitting}) > 1:
        listed = ", ".join(map(str, fitting))
        raise GridError(msg("any of {functions} could be the solution: take the others out", functions=listed))
    if likely and not fitting and (named or likely[0].in_class):
        raise GridError(
            msg(
                "{function} cannot be called: this input makes {counts} {n:argument|arguments}. A sample holds just "
                "the arguments, with no heading and no result",
                function=str(likely[0]),
                counts=" / ".join(map(str, sorted(set(counts)))),
                n=max(counts),
            )
        )
    return min(fitting, key=lambda each: each.private, default=None)
