"""The commands that need no window. Each module adds its own with `register`."""
