"""The window and the exports. Nothing here names a problem."""
