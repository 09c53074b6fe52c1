"""Tables whose entries each come from a few earlier ones."""
