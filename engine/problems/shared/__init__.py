"""What several families of problems have in common."""
