"""Cut a square into equal squares until each has one colour."""
