"""Colours, icons and language."""
