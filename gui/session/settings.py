"""Where settings and recovery files are kept."""

import math
import os
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths

VERSION = 1


def data_folder() -> Path:
    """Return the folder of the settings and the recovery files. GRIDWRIGHT_HOME moves it, as for a portable copy."""
    usual = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)) / "gridwright"
    return Path(os.environ.get("GRIDWRIGHT_HOME") or usual)


class Settings(QSettings):
    def __init__(self) -> None:
        super().__init__(str(data_folder() / "settings.ini"), QSettings.Format.IniFormat)
        if not self.contains("version"):
            self.setValue("version", VERSION)

    @property
    def origin(self) -> int:
        """The number of the first row and column, as the user prefers it."""
        return int(self.text("origin") != "0")

    def text(self, key: str, default: str = "") -> str:
        return str(self.value(key, default))

    def texts(self, key: str) -> list[str]:
        """Return a stored list. An INI file gives a list of one back as a string."""
        value = self.value(key)
        return [str(each) for each in value] if isinstance(value, list) else [str(value)] if value else []

    def switch(self, key: str, default: bool = False) -> bool:
        return self.text(key, str(default)).lower() == "true"

    def number(self, key: str, default: float) -> float:
        """Return a stored number. Someone may have edited the file, and written something else."""
        try:
            number = float(self.text(key))
        except ValueError:
            return default
        return number if math.isfinite(number) else default
