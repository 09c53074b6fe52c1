"""The bundle's own Python, for users' solutions: `gridwright-python FILE` or `gridwright-python -c CODE`."""

import os
import site
import sys


def main() -> None:
    if len(sys.argv) < 2 + (sys.argv[1:2] == ["-c"]):
        sys.exit("This is the Python that Gridwright runs solutions with. It takes a FILE, or -c CODE.")
    site.setquit()  # A frozen Python has no exit() and no quit().
    del sys.argv[0]
    name, scope = sys.argv[0], vars(sys.modules["__main__"])
    if name == "-c":
        name, source = "<string>", sys.argv.pop(1).encode()
    else:
        with open(name, "rb") as file:
            source = file.read()
        sys.path.insert(0, os.path.dirname(os.path.abspath(name)))
    scope["__file__"] = name
    try:
        exec(compile(source, name, "exec"), scope)
    except Exception as error:  # The bootloader would add a line of its own.
        sys.excepthook(type(error), error, error.__traceback__)
        raise SystemExit(1) from None


main()
