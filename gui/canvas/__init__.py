"""The board on screen. `painter` also draws every export."""
