"""Code that runs beside a user's program, in its language: it starts it, calls its function, or keeps it warm."""
