"""What the commands of the menus do, a file for each menu."""
