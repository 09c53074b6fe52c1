"""The "My code" page, which runs the user's program on the board and replays it there."""
