"""One file a problem. A module that defines PROBLEM is in the catalogue; the others are shared kernels."""
