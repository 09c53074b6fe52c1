"""What must be known of a Java source to compile and start it, whatever its file and classes are called."""

import re

_NOT_CODE = re.compile(r'(//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])*\')', re.DOTALL)
_PACKAGE = re.compile(r"\bpackage\s+([\w$.\s]+);")
_STRUCTURE = re.compile(
    r"(?P<public>\bpublic\s+(?:\w+\s+)*?)?(?<![.\w])(?:class|interface|enum|record)\s+(?P<name>[\w$]+)"
    r"|(?P<main>\bvoid\s+main\s*\()|[{}]"
)


def without_comments(text: str) -> str:
    """Blank out comments and strings, keeping every offset. This serves for C and C++ too."""
    return _NOT_CODE.sub(lambda match: " " * len(match[0]), text)


class JavaSource:
    """Names are respelled in ASCII, as under LC_ALL=C Java can neither write nor find a Korean class file."""

    def __init__(self, text: str) -> None:
        parts = _NOT_CODE.split(text)
        parts[0::2] = [re.sub(r"[^\W\x00-\x7f]", lambda char: f"_u{ord(char[0]):06x}", part) for part in parts[0::2]]
        self.text = "".join(parts)
        self.code = without_comments(self.text)
        self._package = _PACKAGE.search(self.code)
        self.package = "".join(self._package[1].split()) if self._package else ""
        self.public_class = ""
        mains: list[str] = []
        enclosing: list[str] = []
        declared = ""
        for match in _STRUCTURE.finditer(self.code):
            if match["name"]:
                declared = match["name"]
                if match["public"] and not enclosing:
                    self.public_class = declared
            elif match["main"]:
                mains.append("$".join(filter(None, enclosing)))
            elif match[0] == "{":
                enclosing.append(declared)
                declared = ""
            elif enclosing:
                enclosing.pop()
        self.main_class = next((name for name in (self.public_class, "Main", *mains) if name in mains), "")

    def with_imports(self, imports: str) -> str:
        """Add imports without moving any line."""
        at = self._package.end() if self._package else 0
        return self.text[:at] + imports + self.text[at:]

    @staticmethod
    def readable(message: str) -> str:
        return re.sub(r"_u(0[0-9a-f]{5})", lambda code: chr(int(code[1], 16)), message)
