"""Turn one generator, which yields a state after each phase, into a whole problem."""
