"""What this family's problems have in common."""
