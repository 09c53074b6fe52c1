"""Clear a board with presses that each flip several cells."""
