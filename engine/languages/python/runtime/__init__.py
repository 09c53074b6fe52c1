"""What a rewritten Python program calls. It runs in the user's own Python, 3.7 or later."""
