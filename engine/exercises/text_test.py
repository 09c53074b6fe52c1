"""A test is text: an input, and perhaps its expected output."""

import re
from dataclasses import dataclass
from functools import cached_property

from engine.base.decoding import decode

SAMPLE, FOUND, OWN = "sample", "found", "own"
"""The first word of a new test's name, which says where it came from: a site, a search, or the user."""

MAY_HAVE_AN_OUTPUT = re.compile(r"(?i:output|expected|return|result|answer)|출력|기댓값|出力|[\u1100-\u1112]")
"""A text with none of these holds no examples. The last is Korean whose letters are split, as macOS may do."""


def plain_text(data: bytes) -> str:
    """Return a file's text with no byte-order mark, and with LF at the ends of its lines."""
    return decode(data)[0].replace("\r\n", "\n").replace("\r", "\n")


def with_line_end(text: str) -> str:
    return text if text.endswith("\n") or not text else text + "\n"


@dataclass(frozen=True)
class TextTest:
    name: str
    """The stem of its files."""
    data: bytes
    expected: str | None = None

    @classmethod
    def typed(cls, name: str, text: str, expected: str | None = None) -> "TextTest":
        """Return a test that was typed or pasted. Its texts get the last line end that a judge's files have."""
        return cls(name, with_line_end(text).encode(errors="replace"), expected and with_line_end(expected))

    @classmethod
    def own(cls, text: str) -> "TextTest":
        """Return a test of the user's own, with no expected output. It gets its number when it is stored."""
        return cls.typed(f"{OWN}-1", text)

    @cached_property
    def text(self) -> str:
        return plain_text(self.data)

    @cached_property
    def digest(self) -> str:
        """A hash of the input that ignores line endings and the spaces before them."""
        import hashlib  # It loads OpenSSL, which the window's start need not wait for.

        lines = "\n".join(line.rstrip() for line in self.text.rstrip().split("\n"))
        return hashlib.sha256(lines.encode()).hexdigest()[:16]

    @property
    def title(self) -> str:
        return re.sub(rf"^({SAMPLE}|{FOUND}|{OWN})-(?=[0-9]+$)", r"\1 ", self.name)

    @staticmethod
    def name_titled(title: str) -> str:
        """Return the name of the test that has this title."""
        return re.sub(rf"^({SAMPLE}|{FOUND}|{OWN}) (?=[0-9]+$)", r"\1-", title)

    @property
    def is_found(self) -> bool:
        return self.name.startswith(FOUND)
