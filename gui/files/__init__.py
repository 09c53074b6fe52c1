"""How boards come and go: opening, saving, recovery, watching the disk, and the clipboard."""
