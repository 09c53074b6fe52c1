"""The kernel of the flipping problems."""
