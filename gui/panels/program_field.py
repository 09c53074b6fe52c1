"""A field that names a program, and into which its source may be pasted instead."""

import hashlib
from contextlib import suppress

from PySide6.QtWidgets import QApplication, QLineEdit

from engine.base.atomic import write_atomically
from engine.judge.running.sources.pasted import extension_of_source
from gui.session.settings import data_folder

_LONGEST = 1 << 20


def kept_source(source: str, extension: str) -> str:
    """Save code as a file, and return its name. If that fails return the code, which the checker takes too."""
    data = source.encode(errors="replace")
    path = data_folder() / "pasted" / f"pasted-{hashlib.sha256(data).hexdigest()[:6]}{extension}"
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, [data])
        return str(path)
    return source


class ProgramField(QLineEdit):
    def __init__(self) -> None:
        super().__init__(maxLength=_LONGEST)
        self.textEdited.connect(self._keep_pasted_source)

    def _keep_pasted_source(self, text: str) -> None:
        """Save pasted code as a file, whose name takes the place of all that was in the field."""
        if "\n" not in text.strip():
            return
        pasted = QApplication.clipboard().text()
        source = pasted if "\n" in pasted.strip() and pasted.split()[0] in text else text
        self.setText(kept_source(source, extension_of_source(source) or ""))
