"""The formats that are not text: .npy, pictures, and our own recovery file."""
