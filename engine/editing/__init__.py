"""Edits that make one board of another, and the history that undoes them."""
