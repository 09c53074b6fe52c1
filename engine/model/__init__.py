"""What a problem is, what solving it gives, and how a board is made to suit it."""
