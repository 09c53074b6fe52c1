"""What a source file holds, found by a parser: its functions, its classes, and whether it reads input."""
