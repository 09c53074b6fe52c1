"""Turn a matrix."""
