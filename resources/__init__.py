"""The icons, the example boards and the translations."""

from pathlib import Path

FOLDER = Path(__file__).parent
CONTEXT = "gridwright"
"""The one context of the translation catalogues."""
