"""What a rewritten program calls, in each language. `engine.judge.tracing.records` has the format that they write."""
