"""The taught methods, step by step. Each is loaded when it is first wanted, to keep start-up short."""
