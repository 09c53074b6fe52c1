"""Sentences kept as a template and its arguments, so that whoever shows them can translate them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from string import Formatter


@dataclass(frozen=True)
class Text:
    """A `str.format` template with two extra format specs.

    `{row:@}` is a zero-based index, shown counting from 0 or from 1. `{n:cell|cells}` picks a word by number, and
    a # in that word stands for the number.
    """

    template: str
    arguments: Mapping[str, object] = field(default_factory=dict)

    def __str__(self) -> str:
        return render(self)


Words = Text | str
"""A plain string is users' own text: it is shown as it is, never translated or formatted."""


def msg(template: str, /, **arguments: object) -> Text:
    """Mark a sentence for translation. The template must be a literal, for lupdate to find it."""
    return Text(template, arguments)


def joined(*parts: Words, separator: str = " ") -> Text:
    """Return the parts in a row, each still translated on its own."""
    names = {f"part{number}": part for number, part in enumerate(parts)}
    return Text(separator.join(f"{{{name}}}" for name in names), names)


def quoted(token: str) -> str:
    """Return users' text in quotes, short and on one line."""
    return repr(token if len(token) <= 24 else token[:24] + "…")


def printable(text: str) -> str:
    """Return one line of users' text with a ? for anything that could command a terminal."""
    return "".join(char if char.isprintable() or char == "\t" else "?" for char in text)


def render(words: Words, translate: Callable[[str], str] = str, origin: int = 1) -> str:
    """Fill in a sentence, with rows and columns counted from `origin`."""
    if not isinstance(words, Text):
        return str(words)  # A problem file may well give a number.
    pieces = []
    for literal, name, spec, _ in Formatter().parse(translate(words.template)):
        pieces.append(literal)
        if name is None:
            continue
        value = words.arguments[name]
        if isinstance(value, Text):
            pieces.append(render(value, translate, origin))
        elif spec == "@":
            pieces.append(str(int(str(value)) + origin))
        elif spec and "|" in spec:
            pieces.append(spec.split("|")[0 if value == 1 else 1].replace("#", str(value)))
        else:
            pieces.append(format(value, spec or ""))
    return "".join(pieces)


def set_off(value: str) -> str:
    """Return a value for use in a sentence: in quotes if it could be taken for that sentence's punctuation."""
    return f"“{value}”" if value.endswith((".", ",")) or value.startswith((".", ",")) else value
