"""What is open: documents, tabs and their answers, and the threads that work on them. No widgets."""
