"""Shortest paths, found by breadth-first search."""
