"""What a language is given to build a source with, and what it hands back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from engine.base.text import Words, msg
from engine.languages.arguments import FunctionCall, argument_counts
from engine.languages.outline import SourceOutline, solution_among
from engine.model.problem import Judge

Tool = Callable[[Sequence[str]], str]
"""Runs a compiler in the build folder and returns what it printed, or raises CompileError."""
_answers: dict[object, str] = {}


class CompileError(Exception):
    """Holds what the compiler said."""


@dataclass(frozen=True)
class Rewrite:
    """What is built in place of a source, and is fed and called just as that would be."""

    text: str
    files: Sequence[Path]
    """What it needs beside it, by name."""
    folder: str = ""
    """The folder into which its files go."""


@dataclass(frozen=True)
class BuildJob:
    path: Path
    text: str
    folder: Path
    judge: Judge | None
    """None for a validator or a checker, which is never a function."""
    megabytes: int
    tool: Tool
    rewrite: Rewrite | None = None

    def ask(self, *commands: Sequence[str], if_it_fails: str | None = None) -> str:
        """Run commands that try out a tool, and return what the last printed. Each question is asked only once.

        A failure raises CompileError and is not remembered, unless `if_it_fails` gives an answer for it.
        """
        key = *commands[0], Path(commands[0][0]).stat().st_mtime_ns
        if key not in _answers:
            try:
                _answers[key] = [*map(self.tool, commands)][-1]
            except CompileError:
                if if_it_fails is None:
                    raise
                _answers[key] = if_it_fails
        return _answers[key]

    def write_source(self, name: str) -> str:
        return self.write(name, self.rewrite.text if self.rewrite else self.text)

    @property
    def home(self) -> Path:
        """The folder of the user's file, where the files that it imports are."""
        return self.path.resolve().parent

    def write(self, name: str, text: str) -> str:
        (path := self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        return name

    def copy(self, file: Path, into: str = "") -> str:
        """Copy one of our own files into the build folder or a folder within it, and return its name there."""
        return self.write(f"{into}/{file.name}" if into else file.name, file.read_text(encoding="utf-8"))

    def call_in(self, outline: SourceOutline) -> FunctionCall | None:
        """Return how the source is to be called, or None if it is a program that reads its input.

        One that has both a function and a main that reads is called only where the input is a function's arguments.
        """
        judge = self.judge
        if judge is None or outline.reads_when_loaded or (outline.reads_input and not judge.gives_a_call):
            return None
        names = [name for name in (judge.method, judge.function) if name]
        is_program = outline.reads_input or any(each.name == "main" for each in outline.functions)
        functions = [each for each in outline.functions if not is_program or each.looks_submitted(names)]
        function = solution_among(functions, names, argument_counts(judge))
        return FunctionCall(function, judge) if function else None


@dataclass(frozen=True)
class Built:
    command: Sequence[str]
    call: FunctionCall | None = None
    outline: SourceOutline = field(default_factory=SourceOutline)
    warm_command: Sequence[str] = ()
    """Starts a server that runs the program again and again, where that is sound."""
    readable: Callable[[str], str] = str
    """Puts the user's own names back into a message about the copy."""
    checked_command: Callable[[], Sequence[str]] | None = None
    """Builds the program again, so that it stops at a bad index and says where. It is empty if that fails."""
    checks_itself: bool = False
    """Whether it is built so already, as on LeetCode."""
    unlike_the_judge: Words = ""
    """What this build cannot show."""

    @property
    def caveats(self) -> list[Words]:
        """Why the judge may fail what passes here."""
        call, caveats = self.call, [self.unlike_the_judge] if self.unlike_the_judge else []
        if call and call.misnamed:
            words = msg(
                "Warning: the judge calls {wanted}, so it will not find {name}.",
                wanted=call.misnamed,
                name=call.function.name,
            )
            caveats.append(words)
        return caveats
