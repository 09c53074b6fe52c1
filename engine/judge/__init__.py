"""Check a program: build it, run it on generated boards, and shrink the first that it gets wrong."""
