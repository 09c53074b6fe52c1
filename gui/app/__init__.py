"""The command line, start-up, the main window and its menus."""
