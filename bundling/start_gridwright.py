"""The bundle's entry point, for the window and for the commands."""

import ctypes
import os
import sys

from gui.main import main


def spare_other_programs() -> None:
    """Undo what PyInstaller has set up for our own libraries, or compilers and solutions would load those too."""
    own = getattr(sys, "_MEIPASS", "")
    for name in [name for name in os.environ if name.startswith("_PYI_")]:
        del os.environ[name]
    if sys.platform == "win32":
        os.add_dll_directory(own)
        ctypes.windll.kernel32.SetDllDirectoryW(None)
    elif before := os.environ.pop("LD_LIBRARY_PATH_ORIG", ""):
        os.environ["LD_LIBRARY_PATH"] = before
    else:
        os.environ.pop("LD_LIBRARY_PATH", None)


spare_other_programs()
sys.stderr = sys.stderr or open(os.devnull, "w")  # noqa: PTH123, SIM115  (With no console there is none.)
sys.exit(main())
