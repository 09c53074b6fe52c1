"""Draw a board and its marks with any QPainter: on the screen, and in every export."""
