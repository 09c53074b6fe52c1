"""The kernel of the turning problems."""
