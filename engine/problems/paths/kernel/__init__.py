"""What this family computes. Its methods and its problems both build on this."""
