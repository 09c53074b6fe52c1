"""The kernel, overlays and steps of the cutting problems."""
