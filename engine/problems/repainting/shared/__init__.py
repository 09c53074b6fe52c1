"""The kernel, overlays and known mistakes of the repainting problems."""
