"""Boards, and the numpy passes and structures that work on any of them."""
