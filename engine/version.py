"""The release number, read by the build and shown by the program."""

__version__ = "0.1.0"
