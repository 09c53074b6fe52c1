"""Repaint a square of the board into a chessboard."""
