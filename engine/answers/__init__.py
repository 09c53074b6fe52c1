"""An answer as text: printing ours, and grading one that the user typed."""
