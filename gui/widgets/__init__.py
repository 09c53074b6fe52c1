"""Small controls that several dialogs and panels use."""
