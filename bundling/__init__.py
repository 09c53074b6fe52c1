"""Builds `dist/gridwright`, a folder that runs with no Python installed: `python run.py bundle`."""
