"""Walks over a matrix, and rules that are carried out move by move."""
